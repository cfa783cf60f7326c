"""What happens at a table. These are stored for good, so no tag or field is ever renamed.

Events hold facts (the cards, the payouts), never requests, so that a later correction of a rule
cannot rewrite an old night.
"""

from typing import Literal

from msgspec import Struct

from omahakit.table.model.commands import Avatar, Reaction
from omahakit.table.model.corrections import Mark, Trail
from omahakit.table.model.deal import Deal, Win
from omahakit.table.model.orders import Orders
from omahakit.table.model.play import Choice, Named
from omahakit.table.model.positions import Positions
from omahakit.table.model.seal import Seal
from omahakit.table.model.settings import Settings
from omahakit.table.model.state import ChipValue, Correction, Game, Offer, Request, SeatToken
from omahakit.tournament.clock import Clock
from omahakit.tournament.standings import Placing

FORMAT_VERSION = 2


class Event(Struct, kw_only=True, tag_field="type"):
    at: int = 0


class PrivateEvent(Event):
    """Nobody else may learn even that this happened."""


# People


class Opened(Event, tag="Opened"):
    settings: Settings


class Joined(Event, tag="Joined"):
    """A browser is this member from now on: a new one, one who is back, or one renamed."""

    player: int
    name: str
    key: str | None
    bot: str = ""
    # The browser's last member was removed, and a new name is no way round that.
    removed: bool = False


class HostChanged(Event, tag="HostChanged"):
    player: int


class Said(Event, tag="Said"):
    player: int
    text: str


class SpectatorSaid(Event, tag="SpectatorSaid"):
    name: str
    text: str


class AvatarChosen(Event, tag="AvatarChosen"):
    player: int
    avatar: Avatar | None


class Reacted(Event, tag="Reacted"):
    player: int
    reaction: Reaction


class SizesChosen(PrivateEvent, tag="SizesChosen"):
    player: int
    percents: tuple[int, ...]


class Preferred(PrivateEvent, tag="Preferred"):
    player: int
    straddle: bool
    ask_to_show: bool


class TokenMade(PrivateEvent, tag="TokenMade"):
    player: int
    token: SeatToken


class SeatMoved(Event, tag="SeatMoved"):
    player: int
    key: str
    by_host: bool


# Seats and chips


class SeatRequested(Event, tag="SeatRequested"):
    player: int
    request: Request


class RequestDropped(Event, tag="RequestDropped"):
    player: int
    declined: bool


class SatDown(Event, tag="SatDown"):
    player: int
    seat: int
    buy_in: int
    owes_big: bool = False


class ChipsOrdered(Event, tag="ChipsOrdered"):
    player: int
    amount: int


class ChipsCancelled(Event, tag="ChipsCancelled"):
    player: int


class ChipsAdded(Event, tag="ChipsAdded"):
    player: int
    amount: int


class SatOut(Event, tag="SatOut"):
    player: int
    why: Literal["asked", "away", "clock"]


class SatIn(Event, tag="SatIn"):
    player: int
    post: bool


class BlindMissed(Event, tag="BlindMissed"):
    player: int
    big: bool


class Leaving(Event, tag="Leaving"):
    player: int
    why: Literal["asked", "removed", "missed_blinds"]


class Left(Event, tag="Left"):
    player: int
    stack: int


class CorrectionOrdered(Event, tag="CorrectionOrdered"):
    correction: Correction


class Corrected(Event, tag="Corrected"):
    correction: Correction


# The host


class SettingsOrdered(Event, tag="SettingsOrdered"):
    settings: Settings


class SettingsChanged(Event, tag="SettingsChanged"):
    settings: Settings


class Paused(Event, tag="Paused"):
    paused: bool


class BombPotCalled(Event, tag="BombPotCalled"):
    pass


class Ending(Event, tag="Ending"):
    pass


class Ended(Event, tag="Ended"):
    pass


class ChipsValued(Event, tag="ChipsValued"):
    value: ChipValue | None


# Hands


class GameAsked(Event, tag="GameAsked"):
    player: int


class GameSet(Event, tag="GameSet"):
    variant: str
    hands: int
    by: int | None = None


class DeckSealed(PrivateEvent, tag="DeckSealed"):
    """This and the next change no view. Those who check the deal are told of them apart."""

    seal: Seal


class SeedsGiven(PrivateEvent, tag="SeedsGiven"):
    seeds: dict[int, bytes]


class HandStarted(Event, tag="HandStarted"):
    deal: Deal
    # None leaves the blinds where they were, as a bomb pot does.
    positions: Positions | None


class HandAction(Event):
    # As PHH text.
    action: str


class Acted(HandAction, tag="Acted"):
    place: int
    move: Literal["fold", "check", "call", "bet", "raise"]
    # The chips added by a call; the total of a bet or raise.
    amount: int = 0
    all_in: bool = False
    # Whether the player chose it, the clock forced it, or there was nothing to decide.
    how: Literal["chosen", "timed_out", "automatic"] = "chosen"
    bank_used: int = 0


class BetReturned(Event, tag="BetReturned"):
    place: int
    amount: int


class BoardDealt(HandAction, tag="BoardDealt"):
    cards: tuple[str, ...]


class Shown(HandAction, tag="Shown"):
    place: int
    cards: tuple[str, ...]


class Mucked(HandAction, tag="Mucked"):
    place: int


class ChoseAhead(PrivateEvent, tag="ChoseAhead"):
    place: int
    choice: Choice | None


class RunVoted(Event, tag="RunVoted"):
    # None: time ran out, or a ledger's players said no.
    place: int | None
    agree: bool


class RunTwice(HandAction, tag="RunTwice"):
    pass


class HandEnded(Event, tag="HandEnded"):
    stacks: tuple[int, ...]
    wins: tuple[Win, ...]


class RabbitHunted(Event, tag="RabbitHunted"):
    """No part of the hand, which is over."""

    player: int
    # The rest of each board.
    cards: tuple[tuple[str, ...], ...]


# Ledgers


class SeatsArranged(Event, tag="SeatsArranged"):
    players: tuple[int, ...]
    button: int


class WinnersNamed(Event, tag="WinnersNamed"):
    answer: Named


class WinnersCleared(Event, tag="WinnersCleared"):
    pass


class Stepped(Event, tag="Stepped"):
    """The events since `mark.length` are one step, for undo."""

    mark: Mark
    starts_hand: bool


class Restored(Event, tag="Restored"):
    game: Game
    trail: Trail
    why: Literal["undo", "redo", "misdeal", "winners"]
    by: int


# Tournaments


class TournamentStarted(Event, tag="TournamentStarted"):
    pass


class SeatsDrawn(Event, tag="SeatsDrawn"):
    # By player.
    seats: dict[int, int]
    button: int


class LevelBegan(Event, tag="LevelBegan"):
    clock: Clock


class ClockSaved(Event, tag="ClockSaved"):
    clock: Clock


class Rebought(Event, tag="Rebought"):
    """Paid for a rebuy or the add-on. Another event brings the chips."""

    player: int
    add_on: bool


class Barred(Event, tag="Barred"):
    player: int


class Eliminated(Event, tag="Eliminated"):
    player: int
    hand: int
    began_with: int


class ChopProposed(Event, tag="DealProposed"):
    player: int
    offer: Offer


class ChopAgreed(Event, tag="DealAgreed"):
    player: int
    # The host, where they answer for the player.
    by: int | None = None


class ChopRefused(Event, tag="DealRefused"):
    # None: time ran out.
    player: int | None


class PrizesAwarded(Event, tag="PrizesAwarded"):
    result: tuple[Placing, ...]


# A director's tables


class Ordered(Event, tag="Ordered"):
    orders: Orders


class Arrived(Event, tag="Arrived"):
    """With the chips that they had at another table, or have just bought."""

    player: int
    seat: int
    stack: int
    time_bank: int
    sitting_out: bool = False
    barred: bool = False


class ButtonDrawn(Event, tag="ButtonDrawn"):
    seat: int


def _leaves(kind: type[Event]) -> list[type[Event]]:
    return [leaf for child in kind.__subclasses__() for leaf in _leaves(child)] or [kind]


EVENT_TYPES = tuple(_leaves(Event))
