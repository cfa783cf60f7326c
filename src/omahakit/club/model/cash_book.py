"""A cash night with real chips, of which only the buy-ins and cash-outs are written down."""

import datetime
from typing import Literal

from msgspec import Struct

from omahakit.units import Unit

CashKind = Literal["buy_in", "cash_out"]
# Who bears a difference between the cash-outs and the buy-ins. With "nobody" it is left to stand.
Bearers = Literal["winners", "losers", "everyone", "one", "nobody"]
# A member's number, or the name of a guest, who becomes a member when the night ends.
Who = int | str


class CashEntry(Struct, frozen=True):
    id: int
    at: int
    who: Who
    kind: CashKind
    amount: int
    struck: bool = False
    # The first amount, once it has been corrected.
    was: int | None = None


class CashEnding(Struct, frozen=True):
    bearers: Bearers
    # To each member's net, so that the night adds up.
    changes: dict[int, int]


class CashBook(Struct, frozen=True):
    """Its night has the same id."""

    id: int
    date: datetime.date
    title: str
    unit: Unit
    host: int
    entries: dict[int, CashEntry] = {}
    # None while it is open.
    ending: CashEnding | None = None
    # The length of the club's log at its last change.
    changed: int = 0
