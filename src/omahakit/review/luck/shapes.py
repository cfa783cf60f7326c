"""Luck as the routes send it."""

from msgspec import Struct

from omahakit.units import Unit


class Swing(Struct):
    # The hand's page.
    url: str
    hand: int
    net: int
    expected: int


class LuckRow(Struct):
    # A member's number for a season, and a player's for a night.
    who: int
    name: str
    all_ins: int
    net: int
    expected: int
    gap: int
    # Of a gap at least this large in this direction. None where there is no gap.
    chance: float | None
    # The all-ins with the largest gaps.
    swings: list[Swing]


class LuckTable(Struct):
    unit: Unit
    # A season's tournaments are in hundredths of a big blind.
    big_blinds: bool
    # The luckiest first.
    players: list[LuckRow]


class LuckReport(Struct):
    tables: list[LuckTable]
    # For a season: the nights that were read, and those that have no cards here.
    nights: int | None
    without_cards: int | None
    # From 0 to 1 while it is being worked out: ask again. `tables` is then the last answer, if any.
    progress: float | None
