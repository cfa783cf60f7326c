"""One hand as a file tells it, in the same form whatever the format."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Literal, NamedTuple

from msgspec import Struct

from omahakit.engine.actions import Action
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import Payout
from omahakit.engine.setup import Setup
from omahakit.errors import IllegalAction, OmahaError


class Unit(NamedTuple):
    """The smallest amount in a hand, as decimal places. The engine counts in these."""

    places: int = 0

    @classmethod
    def fitting(cls, amounts: Iterable[Decimal]) -> "Unit":
        """The largest unit in which every amount is whole."""
        return cls(max(map(decimal_places, amounts), default=0))

    def chips(self, amount: Decimal) -> int:
        return round(amount.scaleb(self.places))

    def amount(self, chips: int) -> Decimal:
        return Decimal(chips).scaleb(-self.places)

    def text(self, chips: int) -> str:
        return f"{self.amount(chips):f}"


def decimal_places(amount: Decimal) -> int:
    exponent = amount.normalize().as_tuple().exponent
    return max(-exponent, 0) if isinstance(exponent, int) else 0


class RakeScale(NamedTuple):
    """A share of the pot, up to a cap. Anything else that is missing from a pot is a fault."""

    least_percent: float
    most_percent: float


# Not a named tuple, which takes several times as long to make and to read.
class Step(Struct, frozen=True, gc=False):
    action: Action
    # As the file has it, for naming an action that fails.
    text: str
    line: int
    # The chips that the file says a call adds, 0 for a check. A replay checks it.
    call: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """Players are in the engine's order, and every amount is in `unit`."""

    # The hand's number or name, and the line on which it starts.
    hand: str
    line: int
    setup: Setup
    steps: tuple[Step, ...]
    unit: Unit
    players: tuple[str, ...] = ()
    # What the site knows each player by, where a player can change their name.
    ids: tuple[str, ...] = ()
    # Whether the names, the hero's apart, are made up for this hand and so identify nobody.
    anonymous: bool = False
    # "USD", or a bare symbol where that is all there is. None is chips.
    currency: str | None = None
    # Where and when it was played, as far as the file says. `time` is naive if no zone is known.
    site: str = ""
    table: str = ""
    time: datetime | None = None
    # The tournament's number or name; None in a cash game. With one, amounts are its chips.
    tournament: str | None = None
    # Each player's seat, counted from 1; the button's, which may be empty; and how many there are.
    seats: tuple[int, ...] = ()
    button: int | None = None
    seat_count: int | None = None
    # The player whose history this is.
    hero: int | None = None
    # (player, amount) for each who took the house's price in place of whatever the cards won them.
    cash_outs: tuple[tuple[int, int], ...] = ()
    # Those whose stack the file does not give. In `setup` they have more than anyone can bet.
    unknown_stacks: frozenset[int] = frozenset()
    # The recorded results, which a replay checks. None is not recorded.
    finishing_stacks: tuple[int | None, ...] | None = None
    winnings: tuple[int, ...] | None = None
    # The bets given back to each player, and all the pots before rake.
    uncalled: tuple[int, ...] | None = None
    total_pot: int | None = None
    # Whether the file leaves the rake to be told from what `winnings` lack of the pot.
    rake_unstated: bool = False
    # The site's, where a reader has taken what they lack for its rake.
    rake_scale: RakeScale | None = None
    # How far apart the site may pay hands that tie. Within this, `winnings` say how it did.
    ties_apart: int = 0
    # The payouts of a hand that was played here and stored. With them the record is a fact: today's
    # rules neither judge its actions nor choose its winners. No reader gives them.
    paid: tuple[Payout, ...] | None = None


class Unread(NamedTuple):
    """A hand that gave no record."""

    hand: str
    line: int
    status: Literal["unreadable", "unfinished", "skipped"]
    reason: str


class BadLine(OmahaError):
    """What a reader raises within a hand, to make an `Unread` of it."""

    def __init__(self, line: int, fault: str) -> None:
        super().__init__(fault)
        self.line = line


def played(record: Record, setup: Setup) -> OpenHand | None:
    """The hand after the record's last step, from this setup; None if a step is illegal."""
    hand = OpenHand(**setup._asdict())
    try:
        for step in record.steps:
            hand.take(step.action)
    except IllegalAction:
        return None
    return hand
