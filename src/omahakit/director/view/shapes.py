"""The shape of what a lobby tells. Prizes and bounties are in the unit of `tournament`."""

from typing import Literal

from msgspec import Struct

from omahakit.director.live.room import RoomView
from omahakit.table.model.state import ChipValue
from omahakit.table.view.shapes import TournamentView


class Place(Struct):
    """Both are counted from 1."""

    table: int
    seat: int


class MoveView(Struct):
    at: int
    player: int
    name: str
    origin: Place
    to: Place


class DeedView(Struct):
    id: int
    at: int
    text: str
    # What must be undone before this can be; empty if nothing.
    obstacle: str


class Yours(Struct):
    # None for one who has never joined.
    player: int | None
    name: str
    host: bool
    status: Literal["watching", "in", "out", "removed"]
    can: list[str]
    seat: Place | None = None
    # When they were last moved, if that is recent.
    moved_at: int | None = None
    # None where the chips are real and have not been counted.
    stack: int | None = None
    rank: int | None = None
    # Once they are out. A prize is 0 until it is certain.
    place: int | None = None
    prize: int = 0
    head: int = 0
    bounties: int = 0


class LobbyView(Struct):
    """Its size does not depend on the field's. `Report` has the whole of each list."""

    seq: int
    now: int
    title: str
    summary: str
    notes: list[str]
    real_chips: bool
    host: str
    status: str
    announcement: str
    starts_at: int | None
    paused: bool
    hand_for_hand: bool
    tables: int
    # Broken ones too.
    tables_opened: int
    table_size: int
    chips: int
    # Whether the stacks in `tournament.standings` are known.
    counted: bool
    bounty: int
    places_paid: int
    # What the next player to go out wins, or else the smallest prize; and for which place.
    next_prize: int
    next_prize_place: int
    # With only the first of its prizes and standings.
    tournament: TournamentView
    # The latest last.
    moves: list[MoveView]
    deeds: list[DeedView]
    you: Yours
    # Only with real chips.
    room: RoomView | None = None


class Seated(Struct):
    player: int
    name: str
    seat: int
    # None where the chips are real and have not been counted.
    stack: int | None


class TableReport(Struct):
    number: int
    players: list[Seated]
    # Where to watch it; empty with real chips.
    url: str = ""


class EntrantReport(Struct):
    player: int
    name: str
    # None while they are in. Those who tie share a place.
    place: int | None
    # 0 until it is certain.
    prize: int
    bounties: int
    # All that they paid in, bounties too.
    paid: int
    stack: int | None
    head: int
    knockouts: int
    seat: Place | None
    bot: bool
    has_device: bool
    removed: bool
    # What the host may record for them, with real chips.
    can: list[str]


class Report(Struct):
    """One consistent moment of the whole tournament."""

    seq: int
    title: str
    started: bool
    finished: bool
    # What the prizes, the bounties and the fees are in, and what such points are worth.
    currency: str
    decimals: int
    chip_value: ChipValue | None
    # Without the bounties.
    pool: int
    bounty_pool: int
    prizes: list[int]
    # All that have been issued.
    chips: int
    tables: list[TableReport]
    # Best first.
    standings: list[EntrantReport]
    deeds: list[DeedView]
