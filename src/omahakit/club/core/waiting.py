"""The waiting list for a full table."""

from omahakit.club import commands as c
from omahakit.club.core.draft import Draft, Handlers, found
from omahakit.club.model import events as e
from omahakit.club.model.games import Game
from omahakit.club.model.state import State
from omahakit.refusal import Refusal
from omahakit.text import say

# For this long a seat that comes free is kept for the next on the list. Then anyone may take it.
HOLD_MS = 3 * 60_000


def seated_at(state: State, game: Game) -> list[int]:
    return [*dict.fromkeys(state.person(x.member) for x in game.attendees.values() if x.seated)]


def waiting_at(state: State, game_id: str) -> list[int]:
    seated = seated_at(state, state.games[game_id])
    people = dict.fromkeys(map(state.person, state.running.get(game_id, ())))
    return [each for each in people if each not in seated and state.members[each].is_active]


def held_for(state: State, game_id: str, now: int) -> list[int]:
    """Those for whom a seat is being kept."""
    game = state.games[game_id]
    is_held = now < game.freed + HOLD_MS
    return waiting_at(state, game_id)[: game.heading.free_seats or 0] if is_held else []


def require_turn(state: State, game_id: str, member: int, now: int) -> None:
    held = held_for(state, game_id, now)
    if held and member not in held and len(held) == state.games[game_id].heading.free_seats:
        raise Refusal(say("club.seat_held", name=state.name(held[0])), "not_allowed")


def queue(draft: Draft, game_id: str, waiting: list[int]) -> None:
    if tuple(waiting) != draft.state.running.get(game_id, ()):
        draft.emit(e.Queued(game_id, tuple(waiting)))


def _wait_for_seat(draft: Draft, command: c.WaitForSeat) -> None:
    state = draft.state
    found(state.running, command.game, "game")
    game, waiting = state.games[command.game], waiting_at(state, command.game)
    member = draft.active_member(command.member or draft.by).id
    draft.require_organiser(member)
    if not command.waiting:
        queue(draft, command.game, [each for each in waiting if each != member])
    elif member not in waiting:
        held = held_for(state, command.game, draft.context.now)
        if member in seated_at(state, game) or game.heading.free_seats != len(held):
            raise Refusal(say("club.no_need_to_wait"), "not_allowed")
        queue(draft, command.game, [*waiting, member])


HANDLERS: Handlers = {c.WaitForSeat: _wait_for_seat}
