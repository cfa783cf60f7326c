"""All that a director remembers. Only `apply` changes it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from omahakit.table.model.lines import Line
from omahakit.table.model.settings import Settings
from omahakit.table.model.state import ChipValue, Offer, SeatToken
from omahakit.text import Text, say
from omahakit.tournament.clock import Clock
from omahakit.tournament.schedule import Plan
from omahakit.tournament.standings import Entry, Placing

Purchase = Literal["entry", "re_entry", "rebuy", "add_on"]


class Person(Struct, frozen=True):
    """Anyone known here, entered or not. They have the same number at every table."""

    id: int
    name: str
    # The hash of the browser's secret; None while no browser is this person.
    key: str | None
    bot: str = ""
    removed: bool = False
    token: SeatToken | None = None


class Seat(Struct, frozen=True, array_like=True):
    """Tables are counted from 1, and seats from 0."""

    table: int
    seat: int


class Move(Struct, frozen=True):
    """None is away from the tables."""

    player: int
    origin: Seat | None
    to: Seat | None


class Entrant(Struct, frozen=True):
    entry: Entry = Entry(0)
    re_entries: int = 0
    seat: Seat | None = None
    last_seat: Seat | None = None
    # The bounty on them, what they have been paid for others', and how many they have put out.
    head: int = 0
    bounties: int = 0
    knockouts: int = 0


class Reward(Struct, frozen=True):
    """One player's part of a bounty: what is paid, and what goes onto their own head."""

    player: int
    cash: int
    head: int


class Deed(Struct, frozen=True):
    """Something recorded in a room with real chips, which can be taken back."""

    id: int
    at: int
    kind: Purchase | Literal["knockout", "end"]
    # 0 for the end.
    player: int
    before: Entrant
    rewards: tuple[Reward, ...]
    # The moves that it led to, and `State.seatings` after them.
    moves: tuple[Move, ...]
    seatings: int


class State(Struct):
    settings: Settings
    host: int = 0
    people: dict[int, Person] = {}
    by_key: dict[str, int] = {}
    entrants: dict[int, Entrant] = {}
    # By table and seat, the players who are in. Table numbers are never used twice online.
    tables: dict[int, dict[int, int]] = {}
    tables_opened: int = 0
    seatings: int = 0
    # The last moves between tables, each with its time.
    moves: tuple[tuple[int, Move], ...] = ()
    starts_at: int | None = None
    started: bool = False
    clock: Clock = Clock()
    paused: bool = False
    # Those who go out at a later moment place higher. A round of hand for hand is one moment.
    moment: int = 0
    hand_for_hand: bool = False
    # When the last player went out, the vote on a chop began, or a pause began or ended.
    since: int = 0
    offer: Offer | None = None
    counts: dict[int, int] = {}
    deeds: tuple[Deed, ...] = ()
    ending: bool = False
    result: tuple[Placing, ...] | None = None
    chip_value: ChipValue | None = None
    announcement: str = ""
    length: int = 0
    # The `length` at which each topic last changed. A command that answers an older view is stale.
    changed: dict[str, int] = {}
    lines: int = 0
    log: tuple[Line, ...] = ()

    def copy(self) -> "State":
        """What these hold is replaced, never changed, so that a copy costs little."""
        return replace(
            self,
            people=self.people.copy(),
            by_key=self.by_key.copy(),
            entrants=self.entrants.copy(),
            tables=self.tables.copy(),
            changed=self.changed.copy(),
        )

    @property
    def plan(self) -> Plan:
        assert self.settings.plan is not None
        return self.settings.plan

    @property
    def title(self) -> Text:
        return self.settings.title or say("director.title", name=self.name(1))

    @property
    def finished(self) -> bool:
        return self.result is not None

    @property
    def is_running(self) -> bool:
        return self.started and not self.finished

    @property
    def is_open(self) -> bool:
        """Whether entries, rebuys and the add-on are still taken."""
        if self.finished or self.ending:
            return False
        return not self.started or self.clock.is_open(self.plan)

    @property
    def players_left(self) -> int:
        return sum(map(len, self.tables.values())) if self.started else len(self.entrants)

    @property
    def chips(self) -> int:
        """All that have been issued."""
        plan, entries = self.plan, [entrant.entry for entrant in self.entrants.values()]
        return self.started * sum(plan.stack * e.stacks + plan.add_on * e.add_on for e in entries)

    def name(self, player: int) -> str:
        return self.people[player].name

    def is_in(self, player: int) -> bool:
        return player in self.entrants and self.entrants[player].entry.out is None
