"""What happens in a club. These are stored, so add fields only with defaults."""

from functools import reduce
from operator import or_

from msgspec import Struct, json

from omahakit.club.model.books import Night, Posting, Season
from omahakit.club.model.cash_book import CashBook, CashEntry
from omahakit.club.model.games import Coming, Game, PlannedNight, SavedSetup
from omahakit.club.model.people import Applicant, Device, Link, LinkKind
from omahakit.club.model.state import Terms


class Event(Struct, kw_only=True, tag_field="type"):
    at: int = 0
    # The member who did it, if any did.
    by: int = 0


class TermsSet(Event, tag="TermsSet"):
    """The first event of every club."""

    terms: Terms


class InvitationRenewed(Event, tag="InvitationRenewed"):
    invitation: str


class Applied(Event, tag="Applied"):
    applicant: Applicant


class ApplicationClosed(Event, tag="ApplicationClosed"):
    applicant: int


class MemberAdded(Event, tag="MemberAdded"):
    member: int
    name: str


class Renamed(Event, tag="Renamed"):
    member: int
    name: str


class Appointed(Event, tag="Appointed"):
    member: int
    organiser: bool


class Removed(Event, tag="Removed"):
    member: int


class Reinstated(Event, tag="Reinstated"):
    member: int


class Merged(Event, tag="Merged"):
    member: int
    into: int


class LinkMade(Event, tag="LinkMade"):
    member: int
    kind: LinkKind
    link: Link


class LinkVoided(Event, tag="LinkVoided"):
    member: int
    kind: LinkKind


class DeviceAdded(Event, tag="DeviceAdded"):
    member: int
    device: Device


class DeviceDropped(Event, tag="DeviceDropped"):
    member: int
    device: int


class SetupSaved(Event, tag="SetupSaved"):
    setup: SavedSetup


class SetupDeleted(Event, tag="SetupDeleted"):
    setup: int


class Planned(Event, tag="Planned"):
    plan: PlannedNight


class PlanDropped(Event, tag="PlanDropped"):
    plan: int


class Answered(Event, tag="Answered"):
    plan: int
    member: int
    coming: Coming


class GameSeen(Event, tag="GameSeen"):
    game_id: str
    game: Game


class Queued(Event, tag="Queued"):
    game_id: str
    waiting: tuple[int, ...]


class NightRecorded(Event, tag="NightRecorded"):
    """A new night, or one in the place of its earlier self."""

    night: Night


class SeasonSaved(Event, tag="SeasonSaved"):
    season: Season


class SeasonDeleted(Event, tag="SeasonDeleted"):
    season: int


class Posted(Event, tag="Posted"):
    posting: Posting


class CashBookKept(Event, tag="CashBookKept"):
    book: CashBook


class CashEntered(Event, tag="CashEntered"):
    """A new entry, or one in the place of its earlier self."""

    book: int
    entry: CashEntry


class CashBookDiscarded(Event, tag="CashBookDiscarded"):
    book: int


EVENT_TYPES = tuple(Event.__subclasses__())
_DECODER: json.Decoder[Event] = json.Decoder(reduce(or_, EVENT_TYPES))


def decode(stored: bytes) -> Event:
    return _DECODER.decode(stored)
