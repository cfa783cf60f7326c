"""What the host records, as deeds. Each can be taken back, and those that followed it stand."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from omahakit.director import commands as d
from omahakit.director.core import ending, entries, seating
from omahakit.director.core.scene import Draft, Scene, Who
from omahakit.director.model import events as e
from omahakit.director.model.state import Deed, Entrant, Move, Seat, State
from omahakit.refusal import Refusal
from omahakit.text import Message, Text, say


@contextmanager
def recording(draft: Draft) -> Iterator[None]:
    """Make a deed of the purchase, the knockout or the end that happens inside this."""
    state, count, before = draft.state, len(draft.events), draft.state.entrants.copy()
    yield
    settle(draft)
    found = [x for x in draft.events[count:] if isinstance(x, e.Bought | e.KnockedOut | e.Finished)]
    if not found or not (state.started or state.finished):
        return
    moves, done = tuple(draft.moves_since(count)), found[0]
    deed = Deed(state.length, done.at, "end", 0, Entrant(), (), moves, state.seatings)
    if isinstance(done, e.Bought | e.KnockedOut):
        deed = replace(deed, player=done.player, before=before.get(done.player, Entrant()))
    if isinstance(done, e.Bought):
        deed = replace(deed, kind=done.purchase)
    elif isinstance(done, e.KnockedOut):
        deed = replace(deed, kind="knockout", rewards=done.rewards)
    draft.emit(e.Recorded(deed))


def settle(draft: Draft) -> None:
    """With one player left it is over, unless another may still come back."""
    state = draft.state
    if not state.is_running:
        return
    seating.reseat(draft)
    if state.players_left < 2 and not any(entries.may_come_back(draft, n) for n in state.entrants):
        ending.finish(draft)


def obstacles(state: State) -> dict[int, Deed]:
    """For each deed that cannot be taken back yet, a later one that rests on it."""
    found: dict[int, Deed] = {}
    own, hunted, fell = dict[int, Deed](), dict[int, Deed](), dict[int, Deed]()
    for deed in reversed(state.deeds):
        later = [own.get(deed.player), None if deed.before.seat else hunted.get(deed.player)]
        # What went onto a hunter's head has since been paid to someone else.
        later += [fell.get(reward.player) for reward in deed.rewards if reward.head]
        if state.finished and deed is not state.deeds[-1]:
            later.insert(0, state.deeds[-1])
        if obstacle := next(filter(None, later), None):
            found[deed.id] = obstacle
        own[deed.player] = deed
        hunted.update({reward.player: deed for reward in deed.rewards})
        if deed.kind == "knockout":
            fell[deed.player] = deed
    return found


def uncredited(state: State) -> Deed | None:
    """The last deed, if it is a knockout by nobody. One with a bounty is credited as it is made."""
    last = [deed for deed in state.deeds[-1:] if deed.kind == "knockout" and not deed.rewards]
    is_free = last and not state.plan.bounty and not state.people[last[0].player].removed
    return last[0] if is_free else None


def told(state: State, deed: Deed) -> Message:
    if deed.kind == "end":
        return say("deed.end")
    by: list[Text] = [state.name(reward.player) for reward in deed.rewards]
    if by:
        return say("deed.knockout_by", name=state.name(deed.player), by=by)
    return say(f"deed.{deed.kind}", name=state.name(deed.player))


def put_back(draft: Draft, moves: Iterable[Move], *, but: int = 0) -> None:
    """Seat everyone where they were before these moves, since nobody may have stood up yet."""
    state, origins = draft.state, dict[int, Seat | None]()
    for move in moves:
        origins.setdefault(move.player, move.origin)
    back = [Move(n, state.entrants[n].seat, seat) for n, seat in origins.items() if n != but]
    for table in {seat.table for seat in origins.values() if seat} - state.tables.keys():
        draft.emit(e.TableOpened(table))
    if back := [move for move in back if move.origin != move.to]:
        draft.emit(e.Seated(tuple(back)))


def nothing_to_take_back(scene: Scene, who: Who) -> Message | None:
    return None if scene.state.deeds else say("mistakes.nothing_to_undo")


def take_back(draft: Draft, who: Who, command: d.TakeBack) -> None:
    state = draft.state
    deed = next((deed for deed in state.deeds if deed.id == command.deed), None)
    if deed is None:
        raise Refusal(say("deed.gone"), "stale")
    if obstacle := obstacles(state).get(deed.id):
        raise Refusal(say("deed.obstacle", deed=told(state, obstacle)), "not_allowed")
    takes_a_player = deed.kind != "knockout" and deed.kind != "end" and deed.before.seat is None
    if takes_a_player and state.players_left < 2:
        raise Refusal(say("deed.last_player"), "not_allowed")
    if state.finished:
        draft.emit(e.Reopened())
    if state.offer:
        draft.emit(e.ChopRefused(None))
    if deed.seatings == state.seatings:
        put_back(draft, deed.moves)
    elif takes_a_player:
        seating.move(draft, deed.player, None)
    draft.emit(e.TakenBack(deed))
    if deed.kind == "knockout" and state.entrants[deed.player].seat is None:
        seating.seat_newcomer(draft, deed.player, deed.before.seat)
    seating.reseat(draft)
