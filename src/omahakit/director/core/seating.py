"""Drawing seats, and keeping the tables few and even."""

from collections.abc import Iterable, Mapping
from math import ceil

from omahakit.director.core.scene import Draft
from omahakit.director.model import events as e
from omahakit.director.model.state import Move, Seat, State


def draw_seats(draft: Draft) -> None:
    state, rng = draft.state, draft.context.rng
    players, size = list(state.entrants), state.settings.seats
    rng.shuffle(players)
    count = ceil(len(players) / size)
    for at in range(count):
        _draw_into(draft, _open_table(draft), players[at::count])


def seat_newcomer(draft: Draft, player: int, wanted: Seat | None = None) -> None:
    """In the seat `wanted` if it is free, or else in one drawn at a shortest table."""
    state = draft.state
    if wanted and wanted.table in state.tables and wanted.seat in _free_seats(state, wanted.table):
        seat = wanted
    elif state.players_left < len(state.tables) * state.settings.seats:
        seat = _draw_seat(draft, state.tables)
    else:
        seat = _draw_seat(draft, [_open_table(draft)])
    move(draft, player, seat)


def move(draft: Draft, player: int, to: Seat | None) -> None:
    draft.emit(e.Seated((Move(player, draft.state.entrants[player].seat, to),)))


def reseat(draft: Draft) -> None:
    """Make every move that can be made now. The rest wait for `tables_to_move_from`."""
    for table in [table for table, seats in draft.state.tables.items() if not seats]:
        draft.emit(e.TableBroken(table))
    while _draw_final_table(draft) or _break_table(draft) or _balance(draft):
        pass


def tables_to_move_from(state: State) -> set[int]:
    """The tables that may not deal, since players are to be taken from them."""
    if _needs_final_table(state):
        return set(state.tables)
    breaking = _table_to_break(state)
    sizes = {n: len(seats) for n, seats in state.tables.items() if n != breaking}
    shortest = min(sizes.values(), default=0)
    return {n for n in state.tables if n == breaking or sizes[n] > shortest + 1}


def _needs_final_table(state: State) -> bool:
    return len(state.tables) > 1 and state.players_left <= state.settings.seats


def _table_to_break(state: State) -> int | None:
    tables = state.tables
    if len(tables) < 2 or state.players_left > (len(tables) - 1) * state.settings.seats:
        return None
    return min(tables, key=lambda table: (len(tables[table]), -table))


def _draw_final_table(draft: Draft) -> bool:
    state = draft.state
    if not _needs_final_table(state) or not all(
        draft.floor.is_free(draft, n) for n in state.tables
    ):
        return False
    players = [player for seats in state.tables.values() for player in seats.values()]
    final = draft.floor.final_table_number(state)
    if final not in state.tables:
        draft.emit(e.TableOpened(final))
    _draw_into(draft, final, players)
    for table in [table for table in state.tables if table != final]:
        draft.emit(e.TableBroken(table))
    return True


def _break_table(draft: Draft) -> bool:
    state, table = draft.state, _table_to_break(draft.state)
    if table is None or _needs_final_table(state) or not draft.floor.is_free(draft, table):
        return False
    players = list(state.tables[table].values())
    draft.context.rng.shuffle(players)
    for player in players:
        move(draft, player, _draw_seat(draft, state.tables.keys() - {table}))
    draft.emit(e.TableBroken(table))
    return True


def _balance(draft: Draft) -> bool:
    state, floor = draft.state, draft.floor
    sizes = {table: len(seats) for table, seats in state.tables.items()}
    if len(sizes) < 2 or _table_to_break(state) is not None:
        return False
    most, least = max(sizes.values()), min(sizes.values())
    if most - least < 2:
        return False
    givers = [table for table in sizes if sizes[table] == most and floor.is_free(draft, table)]
    if not givers:
        return False
    rng = draft.context.rng
    table = rng.choice([table for table in sizes if sizes[table] == least])
    seat = floor.worst_seat(draft, table, _free_seats(state, table))
    move(draft, floor.due_big_blind(draft, rng.choice(givers)), Seat(table, seat))
    return True


def _open_table(draft: Draft) -> int:
    table = draft.floor.new_table_number(draft.state)
    draft.emit(e.TableOpened(table))
    return table


def _free_seats(state: State, table: int) -> list[int]:
    return [seat for seat in range(state.settings.seats) if seat not in state.tables[table]]


def _draw_seat(draft: Draft, among: Iterable[int]) -> Seat:
    state, rng = draft.state, draft.context.rng
    sizes: Mapping[int, int] = {table: len(state.tables[table]) for table in sorted(among)}
    least = min(sizes.values())
    table = rng.choice([table for table in sizes if sizes[table] == least])
    return Seat(table, rng.choice(_free_seats(state, table)))


def _draw_into(draft: Draft, table: int, players: list[int]) -> None:
    entrants = draft.state.entrants
    seats = draft.context.rng.sample(range(draft.state.settings.seats), len(players))
    drawn = zip(players, seats, strict=True)
    draft.emit(e.Seated(tuple(Move(n, entrants[n].seat, Seat(table, at)) for n, at in drawn)))
