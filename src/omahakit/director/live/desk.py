"""The host's desk in a room with real chips: names, knockouts, chip counts and moves."""

from collections import Counter
from collections.abc import Sequence

from omahakit.director import commands as d
from omahakit.director.core import ending, entries
from omahakit.director.core.people import add_person, names_taken
from omahakit.director.core.scene import Draft, Handler, Scene, Who
from omahakit.director.live import deeds
from omahakit.director.live.names import read_names
from omahakit.director.model import events as e
from omahakit.director.model.state import Move, Reward
from omahakit.refusal import Refusal
from omahakit.table import commands as c
from omahakit.table.model.typed_text import fold
from omahakit.text import Message, say


def add_players(draft: Draft, names: Sequence[str], field: str) -> None:
    state, taken = draft.state, names_taken(draft.state)
    entries.require_places(state, len(names), field)
    times = Counter(map(fold, names))
    for name in names:
        holder = taken.get(fold(name))
        if times[fold(name)] > 1 or (holder and holder.id in state.entrants):
            raise Refusal(say("director.name_twice", name=name), field=field)
        player = holder.id if holder else add_person(draft, name, None)
        with deeds.recording(draft):
            entries.buy(draft, player, "entry")


def add_typed_players(draft: Draft, who: Who, command: d.AddPlayers) -> None:
    if not (names := read_names(command.names)):
        raise Refusal(say("typed.no_name"), field="names")
    add_players(draft, names, "names")


def draw_seats(start: Handler, draft: Draft, who: Who, command: d.DrawSeats) -> None:
    start.run(draft, who, command)
    draft.emit(e.Paused(True))


def _require_in(draft: Draft, player: int, field: str) -> None:
    name = draft.person(player).name
    if not draft.state.is_in(player):
        raise Refusal(say("director.not_in", name=name), field=field)


def _put_out(draft: Draft, player: int, by: Sequence[int], *, tied: bool = False) -> None:
    state = draft.state
    if state.players_left < 2:
        raise Refusal(say("deed.last_player"), "not_allowed")
    entries.knock_out(draft, player, state.moment + (not tied), 0, by)


def knock_out(draft: Draft, who: Who, command: d.KnockOut) -> None:
    draft.require_fresh(command, f"player {command.player}")
    _require_in(draft, command.player, "player")
    by = _hunters(draft, command.player, command.by, needed=bool(draft.state.plan.bounty))
    _put_out(draft, command.player, by, tied=command.tied)


def _hunters(draft: Draft, loser: int, named: Sequence[int], *, needed: bool) -> list[int]:
    by = [*dict.fromkeys(named)]
    for hunter in by:
        _require_in(draft, hunter, "by")
    if loser in by or (needed and not by):
        raise Refusal(say("director.by_whom"), field="by")
    return by


def credit(draft: Draft, who: Who, command: d.Credit) -> None:
    deed = deeds.uncredited(draft.state)
    if deed is None or deed.id != command.deed:
        raise Refusal(say("deed.credit_too_late"), "stale")
    by = _hunters(draft, deed.player, command.by, needed=True)
    draft.emit(e.Credited(tuple(Reward(hunter, 0, 0) for hunter in by)))


def remove(draft: Draft, who: Who, command: c.RemovePlayer) -> None:
    person, state = draft.person(command.player), draft.state
    if not state.started and person.id in state.entrants:
        draft.emit(e.Unregistered(person.id))
    elif state.is_in(person.id):
        _put_out(draft, person.id, ())
    if not person.removed:
        draft.emit(e.Removed(person.id))


def count_chips(draft: Draft, who: Who, command: d.CountChips) -> None:
    draft.require_fresh(command, "field")
    state = draft.state
    if command.stacks.keys() != set(filter(state.is_in, state.entrants)):
        raise Refusal(say("director.count_everyone"), field="stacks")
    stacks = {
        player: state.settings.read_between(
            stack, 1, None, say("director.stack_of", name=state.name(player))
        )
        for player, stack in command.stacks.items()
    }
    draft.emit(e.ChipsCounted(stacks))


def cannot_propose(scene: Scene, who: Who) -> Message | None:
    uncounted = None if scene.state.counts else say("director.count_first")
    return ending.cannot_propose(scene, who) or uncounted


def nobody_moves(scene: Scene, who: Who) -> Message | None:
    moves = scene.state.moves and scene.state.is_running
    return None if moves else say("director.nobody_moves")


def move_instead(draft: Draft, who: Who, command: d.MoveInstead) -> None:
    state = draft.state
    move = next((move for _, move in state.moves if move.player == command.drawn), None)
    _require_in(draft, command.player, "player")
    seat = state.entrants[command.player].seat
    if move is None or move.origin is None or move.to is None or seat is None:
        raise Refusal(say("director.nobody_moves"), "stale")
    is_vacant = move.origin.seat not in state.tables.get(move.origin.table, [move.origin.seat])
    if seat.table != move.origin.table or seat.table == move.to.table or not is_vacant:
        raise Refusal(say("director.same_table"), field="player")
    # The one who was drawn never stood up, so their way back is no move to call out.
    back = Move(move.player, move.to, None), Move(move.player, None, move.origin)
    draft.emit(e.Seated((*back, Move(command.player, seat, move.to))))
