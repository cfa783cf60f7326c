"""Moving the button and the blinds, by the dead-button rule."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct

from omahakit.cards.variants import MOST_SEATS


class Positions(Struct, frozen=True):
    """Seats. The button and the small blind may be dead: on a seat that is not dealt in."""

    button: int
    small: int
    big: int


class Lineup(NamedTuple):
    positions: Positions
    # The seats dealt in, from the button's left.
    seats: list[int]


def clockwise(seats: Collection[int], after: int) -> list[int]:
    return sorted(seats, key=lambda seat: (seat - after - 1) % MOST_SEATS)


def between(seat: int, after: int, before: int) -> bool:
    return 0 < (seat - after) % MOST_SEATS < (before - after) % MOST_SEATS


def from_button(button: int, seats: Collection[int]) -> Lineup:
    """Everyone is dealt in: a first hand, a bomb pot, or a game with no blinds."""
    order = clockwise(seats, button)
    small, big = (order[1], order[0]) if len(order) == 2 else order[:2]
    return Lineup(Positions(button, small, big), order)


def advance_blinds(
    last: Positions, ready: Collection[int], waiting: Collection[int], small_is_live: bool
) -> Lineup:
    """The big blind moves to the next ready seat, and the small blind and button trail it.

    `waiting` are the ready seats that come in only as the big blind. `small_is_live` says that
    whoever paid the last big blind is still in that seat.
    """
    big = clockwise(ready, last.big)[0]
    willing = [seat for seat in ready if seat == big or seat not in waiting]
    button, small = last.small, last.big
    # Nobody comes in just behind the big blind and ahead of the button.
    dealt = [
        seat
        for seat in willing
        if not between(seat, button, big) or (seat == small and small_is_live)
    ]
    if len(dealt) >= 3 and between(button, big, small):
        return Lineup(Positions(button, small, big), clockwise(dealt, button))
    # Going to or from heads-up, the button is put where the big blind needs it.
    order = clockwise(willing, big)
    return from_button(order[0] if len(order) == 2 else order[-3], willing)
