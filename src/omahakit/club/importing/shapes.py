"""What passes between the page and the server while results are brought in."""

import datetime
from typing import Literal

from msgspec import Struct

from omahakit.club.model.cash_book import Who
from omahakit.club.view.shapes import ClubUnit


class ImportChoices(Struct, forbid_unknown_fields=True):
    # An option's value, by the question's key.
    answers: dict[str, str] = {}
    # A member, or the name of a new one, by the key of a name in the file.
    names: dict[str, Who] = {}
    # Whether to bring a night in, by its key.
    nights: dict[str, bool] = {}
    # Whether the nights that add up go into the balances.
    owed: bool = False


class ImportOption(Struct):
    value: str
    label: str


class ImportQuestion(Struct):
    key: str
    text: str
    options: list[ImportOption]
    answer: str | None


class ImportName(Struct):
    key: str
    name: str
    # None until the organiser has chosen, where the name is only like another.
    who: Who | None
    like: list[Who]
    nights: int


class ImportResult(Struct):
    name: str
    net: int


class ImportNight(Struct):
    key: str
    date: datetime.date
    title: str
    unit: ClubUnit
    results: list[ImportResult]
    # What its results add up to.
    total: int
    repeat: Literal["same", "similar"] | None
    notes: list[str]
    included: bool


class ImportPreview(Struct):
    questions: list[ImportQuestion]
    # Lines that cannot be read, and what else was not used.
    faults: list[str]
    notes: list[str]
    # These are empty while a question is open.
    names: list[ImportName]
    nights: list[ImportNight]
    # Why it cannot be saved yet, or None.
    obstacle: str | None
    # How many nights the club has. Saving names it, so that a second tap saves nothing.
    club_nights: int
