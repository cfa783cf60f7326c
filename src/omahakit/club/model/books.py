"""A club's nights, seasons and money."""

import datetime
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from omahakit.text import Text
from omahakit.units import CENTS, Unit


class NightResult(Struct, frozen=True, array_like=True, gc=False):
    member: int
    net: int
    # In a tournament.
    place: int | None = None


# A club holds thousands of these and of postings, and none can be part of a cycle.
class Night(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int
    date: datetime.date
    title: Text
    unit: Unit
    results: tuple[NightResult, ...]
    # How many played a tournament, bots and all; 0 for cash.
    entrants: int = 0
    # The table or tournament. A night from outside has none, but was entered by a member.
    game: str = ""
    by: int = 0
    # Whether its results go into the balances.
    owed: bool = False
    # It counts for nothing, by an organiser's word.
    struck: bool = False


class Formula(Struct, frozen=True, forbid_unknown_fields=True):
    """How a place in a tournament gives points."""

    kind: Literal["beaten", "root", "places"] = "beaten"
    # With "places": the points for first, second and so on.
    places: tuple[int, ...] = ()


class Season(Struct, frozen=True):
    id: int
    title: str
    first: datetime.date
    last: datetime.date | None
    formula: Formula

    def holds(self, day: datetime.date) -> bool:
        return self.first <= day <= (self.last or datetime.date.max)


# "settled" is a night paid up on the spot.
PostingKind = Literal["night", "payment", "settled", "merge", "reversal"]


class Posting(Struct, frozen=True, omit_defaults=True, gc=False):
    """A line of the ledger, which is never changed. Its changes add up to zero."""

    # The length of the club's log with it.
    id: int
    at: int
    kind: PostingKind
    unit: Unit
    # To what each member is owed.
    changes: dict[int, int]
    by: int = 0
    night: int = 0
    reverses: int = 0
    note: str = ""


def summed(amounts: Iterable[tuple[int, int]]) -> dict[int, int]:
    """By member, without those that come to nothing."""
    totals: Counter[int] = Counter()
    for member, amount in amounts:
        totals[member] += amount
    return {member: total for member, total in totals.items() if total}


def name_of(unit: Unit) -> str:
    """No currency is as long as these words."""
    return unit.currency or ("money" if unit.decimals else "chips")


def unit_named(name: str) -> Unit:
    return {"chips": Unit("", 0), "money": Unit("", CENTS)}.get(name, Unit(name, CENTS))
