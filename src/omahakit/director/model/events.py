"""What happens in a tournament. As a table's, these are facts, and are stored for good."""

from functools import reduce
from operator import or_

from msgspec import Struct, json

from omahakit.director.model.state import Deed, Move, Purchase, Reward
from omahakit.table.model.settings import Settings
from omahakit.table.model.state import ChipValue, Offer, SeatToken
from omahakit.tournament.clock import Clock
from omahakit.tournament.standings import Placing


class Event(Struct, kw_only=True, tag_field="type"):
    at: int = 0


class Founded(Event, tag="Founded"):
    settings: Settings


class SettingsChanged(Event, tag="SettingsChanged"):
    settings: Settings


# People


class Joined(Event, tag="Joined"):
    """A new person, one renamed, or one whom another browser is from now on."""

    player: int
    name: str
    key: str | None
    bot: str = ""
    # By a link that the host made, which must be no way to see a hand in play.
    by_host: bool = False


class TokenMade(Event, tag="TokenMade"):
    player: int
    token: SeatToken


class HostChanged(Event, tag="HostChanged"):
    player: int


class Removed(Event, tag="Removed"):
    player: int


class Said(Event, tag="Said"):
    player: int
    text: str


class Announced(Event, tag="Announced"):
    text: str


# Entries


class Bought(Event, tag="Bought"):
    player: int
    purchase: Purchase


class Unregistered(Event, tag="Unregistered"):
    player: int


class KnockedOut(Event, tag="KnockedOut"):
    player: int
    moment: int
    began_with: int
    rewards: tuple[Reward, ...]


class Recorded(Event, tag="Recorded"):
    deed: Deed


class Credited(Event, tag="Credited"):
    """The last deed, a knockout, was the work of these players."""

    rewards: tuple[Reward, ...]


class TakenBack(Event, tag="TakenBack"):
    """Other events give or take the seat."""

    deed: Deed


class ChipsCounted(Event, tag="ChipsCounted"):
    stacks: dict[int, int]


# Tables


class TableOpened(Event, tag="TableOpened"):
    table: int


class Seated(Event, tag="Seated"):
    """All at once, so that two may change places."""

    moves: tuple[Move, ...]


class TableBroken(Event, tag="TableBroken"):
    table: int


class RoundBegan(Event, tag="RoundBegan"):
    """Of hand for hand."""


class HandForHandEnded(Event, tag="HandForHandEnded"):
    pass


# The clock and the end


class StartSet(Event, tag="StartSet"):
    starts_at: int | None


class Started(Event, tag="Started"):
    pass


class LevelBegan(Event, tag="LevelBegan"):
    clock: Clock


class ClockSaved(Event, tag="ClockSaved"):
    clock: Clock


class Paused(Event, tag="Paused"):
    paused: bool


class ChopProposed(Event, tag="ChopProposed"):
    player: int
    offer: Offer


class ChopAgreed(Event, tag="ChopAgreed"):
    player: int


class ChopRefused(Event, tag="ChopRefused"):
    # None: time ran out, or the field changed.
    player: int | None


class Ending(Event, tag="Ending"):
    # And not at the host's word.
    abandoned: bool = False


class Finished(Event, tag="Finished"):
    result: tuple[Placing, ...]


class Reopened(Event, tag="Reopened"):
    pass


class ChipsValued(Event, tag="ChipsValued"):
    value: ChipValue | None


EVENT_TYPES = tuple(Event.__subclasses__())
_DECODER: json.Decoder[Event] = json.Decoder(reduce(or_, EVENT_TYPES))


def decode(stored: bytes) -> Event:
    return _DECODER.decode(stored)
