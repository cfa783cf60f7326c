"""Table talk: chat, avatars and quick reactions."""

from omahakit.refusal import Refusal
from omahakit.table.core.people import is_name_taken, not_a_member
from omahakit.table.core.scene import Draft, Handler, Handlers, Scene
from omahakit.table.core.seats import coming_settings
from omahakit.table.core.terms import Who
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.typed_text import LONGEST_CHAT, LONGEST_NAME, one_line
from omahakit.text import Message, say

# How long a reaction is shown, and so how soon its sender may send another.
REACTION_MS = 3000


def is_barred(scene: Scene, who: Who) -> Message | None:
    """Removed from a tournament, in which their chips may still be at the table."""
    player = scene.game.players.get(who.id)
    return say("tournament.barred") if player and player.barred and not who.is_host else None


def _cannot_chat(scene: Scene, who: Who) -> Message | None:
    """A host who silences spectators need not wait for the hand's end."""
    anyone_may = coming_settings(scene.game).form.spectator_chat
    return is_barred(scene, who) or (None if anyone_may else not_a_member(scene, who))


def _chat(draft: Draft, who: Who, command: c.Chat) -> None:
    text = one_line(command.text, "message", LONGEST_CHAT)
    if who.member:
        draft.emit(e.Said(who.id, text))
        return
    # A spectator does not join: a member could go on chatting once the host had forbidden it.
    name = one_line(command.name, "name", LONGEST_NAME)
    if is_name_taken(draft, name):
        raise Refusal(say("talk.name_taken", name=name), field="name")
    draft.emit(e.SpectatorSaid(name, text))


def _choose_avatar(draft: Draft, who: Who, command: c.ChooseAvatar) -> None:
    if command.avatar != draft.state.members[who.id].avatar:
        draft.emit(e.AvatarChosen(who.id, command.avatar))


def _cannot_react(scene: Scene, who: Who) -> Message | None:
    return is_barred(scene, who) if who.player else say("people.not_a_member")


def _react(draft: Draft, who: Who, command: c.React) -> None:
    if 0 <= draft.context.now - draft.state.members[who.id].reacted_at < REACTION_MS:
        raise Refusal(say("talk.too_soon"), "too_fast")
    draft.emit(e.Reacted(who.id, command.reaction))


HANDLERS: Handlers = {
    c.Chat: Handler(_chat, _cannot_chat),
    c.ChooseAvatar: Handler(_choose_avatar, not_a_member),
    c.React: Handler(_react, _cannot_react),
}
