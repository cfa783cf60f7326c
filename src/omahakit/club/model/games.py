"""A club's games: those that are planned, and those that were opened."""

from datetime import date
from typing import Literal

from msgspec import Struct

from omahakit.table import TableForm
from omahakit.text import Text
from omahakit.units import Unit

Coming = Literal["yes", "maybe", "no"]


class SavedSetup(Struct, frozen=True):
    id: int
    title: str
    form: TableForm
    # A tournament with a director, and not one table.
    many_tables: bool


class PlannedNight(Struct, frozen=True):
    id: int
    title: str
    starts: int
    minutes: int
    place: str
    note: str
    setup: int | None
    # How often it has been changed, which calendars go by.
    revision: int = 0
    answers: dict[int, Coming] = {}

    @property
    def ends(self) -> int:
        return self.starts + 60_000 * self.minutes


class GameHeading(Struct, frozen=True):
    title: Text
    summary: Text
    real_chips: bool
    tournament: bool
    started: bool
    ended: bool
    # None where nobody can wait for a seat.
    free_seats: int | None


class SheetLine(Struct, frozen=True, omit_defaults=True):
    """A person or bot, under their number and name at the game."""

    player: int
    name: str
    bot: bool = False
    seated: bool = False
    # Once the game has ended, for those who played.
    net: int | None = None
    place: int | None = None


class Sheet(Struct, frozen=True):
    """What a game tells its club, whenever any of it changes."""

    heading: GameHeading
    unit: Unit
    lines: tuple[SheetLine, ...]


class Attendee(Struct, frozen=True, array_like=True, gc=False):
    name: str
    member: int
    seated: bool


class Game(Struct, frozen=True, omit_defaults=True, gc=False):
    # The length of the game's log at its last sheet, so that none is taken twice.
    length: int
    heading: GameHeading
    # On which play began, in the club's zone.
    day: date | None = None
    # By their numbers at the game.
    attendees: dict[int, Attendee] = {}
    # When a seat last came free.
    freed: int = 0
    night: int = 0
    deleted: bool = False

    @property
    def is_running(self) -> bool:
        return not (self.heading.ended or self.deleted)
