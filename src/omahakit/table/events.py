"""What happens at a table. These are stored for good, so fields are only ever added, with defaults.

Events hold facts (the cards, the payouts), never requests, so that a later correction of a rule
cannot rewrite an old night.
"""

from typing import Literal

from msgspec import Struct

from omahakit.table.deal import Deal, Win
from omahakit.table.positions import Positions
from omahakit.table.settings import Settings
from omahakit.table.state import (
    ChipValue,
    Choice,
    Clock,
    Correction,
    Game,
    Mark,
    Named,
    Offer,
    Placing,
    Request,
    SeatToken,
    Trail,
)

FORMAT_VERSION = 1


class Event(Struct, kw_only=True, tag=True, tag_field="type"):
    at: int = 0


class PrivateEvent(Event):
    """Nobody else may learn even that this happened."""


# People


class Opened(Event):
    settings: Settings


class Joined(Event):
    """A browser is this member from now on: a new one, one who is back, or one renamed."""

    player: int
    name: str
    key: str | None
    bot: str = ""
    # The browser's last member was removed, and a new name is no way round that.
    removed: bool = False


class HostChanged(Event):
    player: int


class Said(Event):
    player: int
    text: str


class Preferred(PrivateEvent):
    player: int
    straddle: bool
    ask_to_show: bool


class TokenMade(PrivateEvent):
    player: int
    token: SeatToken


class SeatMoved(Event):
    player: int
    key: str
    by_host: bool


# Seats and chips


class SeatRequested(Event):
    player: int
    request: Request


class RequestDropped(Event):
    player: int
    declined: bool


class SatDown(Event):
    player: int
    seat: int
    buy_in: int
    owes_big: bool = False


class ChipsOrdered(Event):
    player: int
    amount: int


class ChipsCancelled(Event):
    player: int


class ChipsAdded(Event):
    player: int
    amount: int


class SatOut(Event):
    player: int
    why: Literal["asked", "away", "clock"]


class SatIn(Event):
    player: int
    post: bool


class BlindMissed(Event):
    player: int
    big: bool


class Leaving(Event):
    player: int
    why: Literal["asked", "removed", "missed_blinds"]


class Left(Event):
    player: int
    stack: int


class CorrectionOrdered(Event):
    correction: Correction


class Corrected(Event):
    correction: Correction


# The host


class SettingsOrdered(Event):
    settings: Settings


class SettingsChanged(Event):
    settings: Settings


class Paused(Event):
    paused: bool


class BombPotCalled(Event):
    pass


class Ending(Event):
    pass


class Ended(Event):
    pass


class ChipsValued(Event):
    value: ChipValue | None


# Hands


class GameAsked(Event):
    player: int


class GameSet(Event):
    variant: str
    hands: int
    by: int | None = None


class HandStarted(Event):
    deal: Deal
    # None leaves the blinds where they were, as a bomb pot does.
    positions: Positions | None


class HandAction(Event):
    # As PHH text.
    action: str


class Acted(HandAction):
    place: int
    move: Literal["fold", "check", "call", "bet", "raise"]
    # The chips added by a call; the total of a bet or raise.
    amount: int = 0
    all_in: bool = False
    # Whether the player chose it, the clock forced it, or there was nothing to decide.
    how: Literal["chosen", "timed_out", "automatic"] = "chosen"
    bank_used: int = 0


class BetReturned(Event):
    place: int
    amount: int


class BoardDealt(HandAction):
    street: str
    cards: tuple[str, ...]


class Shown(HandAction):
    place: int
    cards: tuple[str, ...]
    holding: str


class Mucked(HandAction):
    place: int


class ChoseAhead(PrivateEvent):
    place: int
    choice: Choice | None


class RunVoted(Event):
    # None: time ran out, or a ledger's players said no.
    place: int | None
    agree: bool


class RunTwice(HandAction):
    pass


class HandEnded(Event):
    stacks: tuple[int, ...]
    wins: tuple[Win, ...]


# Ledgers


class SeatsArranged(Event):
    players: tuple[int, ...]
    button: int


class WinnersNamed(Event):
    answer: Named


class WinnersCleared(Event):
    pass


class Stepped(Event):
    """The events since `mark.length` are one step, for undo."""

    mark: Mark
    starts_hand: bool


class Restored(Event):
    game: Game
    trail: Trail
    why: Literal["undo", "redo", "misdeal", "winners"]
    by: int


# Tournaments


class TournamentStarted(Event):
    pass


class SeatsDrawn(Event):
    # By player.
    seats: dict[int, int]
    button: int


class LevelBegan(Event):
    clock: Clock


class ClockSaved(Event):
    clock: Clock


class Rebought(Event):
    """Paid for a rebuy or the add-on. Another event brings the chips."""

    player: int
    add_on: bool


class Barred(Event):
    player: int


class Eliminated(Event):
    player: int
    hand: int
    began_with: int


class DealProposed(Event):
    player: int
    offer: Offer


class DealAgreed(Event):
    player: int
    # The host, where they answer for the player.
    by: int | None = None


class DealRefused(Event):
    # None: time ran out.
    player: int | None


class PrizesAwarded(Event):
    result: tuple[Placing, ...]


def _leaves(kind: type[Event]) -> list[type[Event]]:
    return [leaf for child in kind.__subclasses__() for leaf in _leaves(child)] or [kind]


EVENT_TYPES = tuple(_leaves(Event))
