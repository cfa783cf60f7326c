"""Luck as it is kept: names and amounts, never a card."""

from typing import NamedTuple

from omahakit.units import Unit


class Stake(NamedTuple):
    """One player's part in one all-in, in the table's chips."""

    log: str
    hand: int
    player: int
    big_blind: int
    net: int
    expected: float
    # Each amount that they could have taken from the pots, less the one that they did take, and
    # how likely it was.
    others: tuple[float, ...]
    chances: tuple[float, ...]


class GameLuck(NamedTuple):
    """Of a table, or of all a tournament's tables."""

    stakes: list[Stake]
    names: dict[int, str]
    tournament: bool
    # What its chips are counted in, what it is settled in, and how much of that a chip is.
    unit: Unit
    pay_unit: Unit
    chip_worth: float
