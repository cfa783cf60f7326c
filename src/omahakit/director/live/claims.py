"""Who is who in a room with real chips: which phone is whose, and who runs the desk."""

from omahakit.director import commands as d
from omahakit.director.core import entries
from omahakit.director.core.people import host_is_here, names_taken, not_joined
from omahakit.director.core.scene import Draft, Scene, Who
from omahakit.director.model import events as e
from omahakit.refusal import Refusal
from omahakit.table.model.typed_text import LONGEST_NAME, fold, one_line
from omahakit.text import Message, say


def cannot_register(scene: Scene, who: Who) -> Message | None:
    """After entries close, one whom the host entered can still claim their name."""
    reason = entries.cannot_register(scene, who)
    return None if reason and _may_claim(scene, who) else reason


def _may_claim(scene: Scene, who: Who) -> bool:
    is_someone = (
        who.is_host or who.id in scene.state.entrants or (who.person and who.person.removed)
    )
    return not is_someone and not scene.state.finished


def register(draft: Draft, who: Who, command: d.Register) -> None:
    holder = names_taken(draft.state).get(fold(" ".join(command.name.split())))
    if holder and holder.key is None and holder.id != draft.state.host and _may_claim(draft, who):
        draft.emit(e.Joined(holder.id, holder.name, who.key))
    elif reason := entries.cannot_register(draft, who):
        raise Refusal(reason, "not_allowed")
    else:
        entries.register(draft, who, command)


def rename(draft: Draft, who: Who, command: d.Rename) -> None:
    person = draft.person(command.player)
    name = one_line(command.name, "name", LONGEST_NAME)
    if names_taken(draft.state).get(fold(name), person).id != person.id:
        raise Refusal(say("director.name_twice", name=name), field="name")
    if name != person.name:
        draft.emit(e.Joined(person.id, name, person.key))


def cannot_disown(scene: Scene, who: Who) -> Message | None:
    return say("desk.host_keeps_name") if who.is_host else not_joined(scene, who)


def disown(draft: Draft, who: Who, command: d.NotMe) -> None:
    draft.emit(e.Joined(who.id, draft.state.name(who.id), None))


def cannot_take_host(scene: Scene, who: Who) -> Message | None:
    state = scene.state
    if who.is_host or who.person is None or who.person.removed or who.id not in state.entrants:
        return say("director.cannot_take_over")
    return host_is_here(scene)
