"""Undo, redo and misdeals. Each adds an event that restores an earlier game, and cuts nothing."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from omahakit.refusal import Refusal
from omahakit.table.core import moves
from omahakit.table.core.scene import Draft, Handler, Handlers, Scene
from omahakit.table.core.terms import Who
from omahakit.table.ledger import undone
from omahakit.table.ledger.asking import is_at_table
from omahakit.table.model import commands as c
from omahakit.table.model import events as e
from omahakit.table.model.corrections import Mark
from omahakit.table.model.state import Game, State
from omahakit.text import Message, say

# What starting a hand changes, beside the hand itself.
_OF_GAME = ("hands", "positions", "big_blind", "variant", "hands_left", "chooser_seat")
_OF_PLAYER = ("has_played", "owes_big", "owes_small", "posting", "missed_rounds")


def undoable(handlers: Handlers, *, is_play: bool) -> Handlers:
    """Anyone at the table may undo play; other steps only the host, or the player concerned."""
    return {
        kind: handler._replace(run=partial(_as_step, handler, is_play))
        for kind, handler in handlers.items()
    }


def _as_step(handler: Handler, is_play: bool, draft: Draft, who: Who, command: Any) -> None:
    kept = draft.state.trail.undone.kept
    if is_play:
        # First, since a payout may put out a player whose rebuy is yet to come back.
        undone.bring_back(draft, kept)
    before, length = draft.game.copy(), draft.state.length
    events, lines = len(draft.events), len(draft.lines)
    handler.run(draft, who, command)
    if draft.game == before:
        return
    what = next((line.text for line in draft.lines[lines:]), say("step.last"))
    if isinstance(command, c.StartHand):
        what = say("step.start", number=draft.game.hands)
    elif isinstance(command, c.Pay):
        what = say("step.payout", number=draft.game.hands)
    bought = None if is_play else undone.purchase_in(draft.events[events:])
    mark = Mark(length, what, draft.who(who.key).id, is_play, bought)
    draft.emit(e.Stepped(mark, starts_hand=draft.game.hands > before.hands))
    if not is_play:
        # One that has just been entered again by hand must not come twice.
        undone.bring_back(draft, [p for p in kept if not bought or p.player != bought.player])


def _is_theirs(mark: Mark, who: Who) -> bool:
    return who.is_host or (is_at_table(who) and (mark.is_play or mark.by == who.id))


def _cannot_take_back(mark: Mark | None, who: Who) -> Message | None:
    if mark is None:
        return say("mistakes.nothing_to_undo")
    return None if _is_theirs(mark, who) else say("mistakes.host_undoes")


def _cannot_undo(scene: Scene, who: Who) -> Message | None:
    return _cannot_take_back(scene.state.trail.undo, who)


def _undo(draft: Draft, who: Who, command: c.Undo) -> None:
    draft.require_fresh(command, "step")
    if command.whole_hand and not draft.game.hands:
        raise Refusal(say("mistakes.no_hand_played"), "not_allowed")
    state: State = draft.state
    tally, marks = state.trail.undone, []
    while mark := state.trail.undo:
        if reason := _cannot_take_back(mark, who):
            raise Refusal(reason, "not_allowed")
        later, state = state, draft.past(mark.length)
        tally = undone.add(tally, mark, later.game.hands)
        marks.append(mark)
        if not command.whole_hand or state.game.hands < later.game.hands:
            break
    redo = replace(marks[0], length=draft.state.length)
    if len(marks) > 1:
        is_play = all(mark.is_play for mark in marks)
        redo = Mark(redo.length, say("step.hand", number=later.game.hands), who.id, is_play)
    trail = replace(state.trail, redo=(redo,), undone=tally)
    draft.emit(e.Restored(draft.format.taken_back(draft, state.game), trail, "undo", who.id))


def _cannot_redo(scene: Scene, who: Who) -> Message | None:
    redo = scene.state.trail.redo
    if not redo:
        return say("mistakes.nothing_to_redo")
    return None if _is_theirs(redo[-1], who) else say("mistakes.host_redoes")


def _redo(draft: Draft, who: Who, command: c.Redo) -> None:
    draft.require_fresh(command, "step")
    past = draft.past(draft.state.trail.redo[-1].length)
    trail = replace(past.trail, redo=past.trail.redo[-1:])
    draft.emit(e.Restored(draft.format.taken_back(draft, past.game), trail, "redo", who.id))


def rewind(game: Game, before: Game) -> None:
    """Put the count of hands, the button and the blinds owed back as they were."""
    game.play = None
    for name in _OF_GAME:
        setattr(game, name, getattr(before, name))
    for seat, player in before.seated.items():
        if game.players[player.id].seat == seat:
            for name in _OF_PLAYER:
                setattr(game.players[player.id], name, getattr(player, name))


def _cannot_void(scene: Scene, who: Who) -> Message | None:
    if not is_at_table(who):
        return say("people.not_a_member")
    return None if scene.game.in_hand else say("mistakes.no_hand_in_play")


def _void_hand(draft: Draft, who: Who, command: c.VoidHand) -> None:
    """Rebuys and other changes of seat that were made during the hand stand."""
    draft.require_fresh(command, "hand")
    before, game = draft.past(draft.state.trail.hand_began).game, draft.game.copy()
    game.bomb_called |= before.bomb_called
    rewind(game, before)
    draft.emit(e.Restored(game, draft.state.trail, "misdeal", who.id))
    moves.between_hands(draft)


HANDLERS: Handlers = {
    c.Undo: Handler(_undo, _cannot_undo),
    c.Redo: Handler(_redo, _cannot_redo),
    **undoable({c.VoidHand: Handler(_void_hand, _cannot_void)}, is_play=True),
}
