"""What a collection gives back. Amounts are exact decimals, and `as_plain` makes them text."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

import msgspec


@dataclass(frozen=True, slots=True)
class LeftOut:
    """A hand that is not counted, or at line 0 a whole file."""

    file: str
    line: int
    hand: str
    status: str
    reason: str


@dataclass(frozen=True, slots=True)
class Imported:
    added: int
    repeated: int
    # How many, by a replay's status.
    left_out: dict[str, int]
    # The first thousand of those, but for hands of other games.
    faults: list[LeftOut]
    # How many of the files were histories.
    files: int


@dataclass(frozen=True, slots=True)
class HandRow:
    """A hand from one seat. Where there is no such seat, the fields from `player` on are None."""

    id: str
    number: str
    time: datetime | None
    site: str
    table: str
    game: str
    limit: str
    stakes: str
    currency: str
    players: int
    pot_kind: str
    board: str
    pot: Decimal
    file: str
    line: int
    note: str
    tags: list[str]
    player: str | None
    position: str | None
    # Effective, in big blinds.
    stack: float | None
    cards: str | None
    street: str | None
    net: Decimal | None
    net_bb: float | None
    expected: Decimal | None


@dataclass(frozen=True, slots=True)
class HandList:
    # Of all that the question finds.
    count: int
    # How many of them come before these.
    offset: int
    hands: list[HandRow]


class Place(NamedTuple):
    """Where a hand stands in a list, counted from 0, and the ids of its neighbours."""

    offset: int
    before: str | None
    after: str | None


@dataclass(frozen=True, slots=True)
class Figure:
    done: int
    chances: int
    # From 0 to 1; None without a chance.
    share: float | None


@dataclass(frozen=True, slots=True)
class Money:
    currency: str
    hands: int
    net: Decimal
    expected: Decimal
    rake: Decimal


@dataclass(frozen=True, slots=True)
class Report:
    hands: int
    money: list[Money]
    # None without hands.
    bb_per_100: float | None
    expected_bb_per_100: float | None
    # The 95% interval of `bb_per_100`; None for fewer than 30 hands.
    interval: tuple[float, float] | None
    figures: dict[str, Figure]


@dataclass(frozen=True, slots=True)
class Group:
    """`question.but(**{question.by: key})` finds its hands."""

    key: str
    report: Report


@dataclass(frozen=True, slots=True)
class Point:
    """Running totals after this many hands, of which `hand` is the last."""

    hands: int
    hand: str
    net: float
    expected: float
    with_showdown: float
    without_showdown: float


@dataclass(frozen=True, slots=True)
class Chart:
    # A currency, or "bb".
    unit: str
    points: list[Point]


@dataclass(frozen=True, slots=True)
class Name:
    site: str
    name: str
    # The name under which it is joined to others, or else itself.
    person: str
    hands: int
    hero: bool


@dataclass(frozen=True, slots=True)
class Overview:
    """What there is to choose from. Each is by its count of hands, the commonest first."""

    hands: int
    # How many have a player of their own. The others' figures need a `player`.
    own_hands: int
    first: datetime | None
    last: datetime | None
    sites: dict[str, int]
    games: dict[str, int]
    stakes: dict[str, int]
    currencies: dict[str, int]
    tags: dict[str, int]
    left_out: dict[str, int]


@dataclass(frozen=True, slots=True)
class FileRow:
    # What the ids of its hands start with.
    number: int
    name: str
    # When it was added, or last grew.
    added: datetime
    size: int
    # Those that count, and the repeated, broken or skipped.
    hands: int
    left_out: int


@dataclass(frozen=True, slots=True)
class FileList:
    # Of all that were found.
    count: int
    files: list[FileRow]


@dataclass(frozen=True, slots=True)
class Exported:
    hands: int
    files: list[Path]
    # Each hand that the format cannot tell, and why.
    left_out: list[str]


class Rows(NamedTuple):
    columns: list[str]
    rows: list[tuple[Any, ...]]


def as_plain(answer: object) -> Any:
    """For JSON."""
    return _written(msgspec.to_builtins(answer, builtin_types=(Decimal,), enc_hook=str))


def _written(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _written(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_written, value)]
    return f"{value:f}" if isinstance(value, Decimal) else value
