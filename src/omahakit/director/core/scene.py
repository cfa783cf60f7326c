"""A tournament at one moment, the copy on which a command runs, and the Floor that it asks."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from omahakit.director.model import events as e
from omahakit.director.model.apply import apply
from omahakit.director.model.state import Move, Person, Purchase, State
from omahakit.refusal import Refusal, stale
from omahakit.table import Change, Context, Table
from omahakit.table import events as at_table
from omahakit.table.model.commands import Command
from omahakit.table.model.lines import Line, Told
from omahakit.text import Message, say
from omahakit.tournament.standings import Field


class Who(NamedTuple):
    """Whoever sends a command or gets a view, or the player for whom the host sends one."""

    key: str
    person: Person | None
    is_host: bool

    @property
    def id(self) -> int:
        """0 for one who has never joined."""
        return self.person.id if self.person else 0


class Scene:
    """For reading. `tables` has every online table that is in play, by its number."""

    def __init__(
        self, state: State, tables: Mapping[int, Table], context: Context, floor: "Floor"
    ) -> None:
        self.state, self.tables, self.context, self.floor = state, tables, context, floor

    def who(self, key: str) -> Who:
        person = self.state.people.get(self.state.by_key.get(key, 0))
        return Who(key, person, person is not None and person.id == self.state.host)

    def person(self, player: int) -> Person:
        if player not in self.state.people:
            raise Refusal(say("people.no_such_person"), field="player")
        return self.state.people[player]

    def field(self) -> Field:
        entries = {player: entrant.entry for player, entrant in self.state.entrants.items()}
        return Field(self.state.plan, entries, self.floor.stacks(self))

    def require_fresh(self, command: Command, *topics: str) -> None:
        last_change = max(self.state.changed.get(topic, 0) for topic in topics)
        if not last_change <= command.seq <= self.state.length:
            raise stale()


class Draft(Scene):
    """Thrown away, with what it did to the tables, if a command is refused or cannot be stored."""

    def __init__(self, scene: Scene, narrate: Callable[[State, e.Event], list[Told]]) -> None:
        self._tables = dict(scene.tables)
        super().__init__(scene.state.copy(), self._tables, scene.context, scene.floor)
        self._narrate = narrate
        self.events: list[e.Event] = []
        self.lines: list[Line] = []
        self.changes: dict[int, Change] = {}
        # For the sender alone.
        self.token: str | None = None

    def emit(self, event: e.Event) -> None:
        event.at = self.context.now
        self.lines += apply(self.state, event, self._narrate(self.state, event))
        self.events.append(event)
        self.floor.follow(self, event)

    def tell(self, number: int, *events: at_table.Event, new: Table | None = None) -> None:
        """Give one table these events, which are stored with the director's own."""
        change = (new or self.tables[number]).obey(events, self.context)
        earlier = self.changes.get(number)
        self.changes[number] = earlier.then(change) if earlier else change
        self._tables[number] = change.table

    def moves_since(self, count: int) -> Iterable[Move]:
        """Those made after this many of the draft's events."""
        return [m for each in self.events[count:] if isinstance(each, e.Seated) for m in each.moves]


WhyNot = Callable[[Scene, Who], Message | None]


class Handler(NamedTuple):
    run: Callable[[Draft, Who, Any], None]
    # Views list what can be sent by the same test that refuses it.
    why_not: WhyNot | None = None


Handlers = dict[type[Command], Handler]


class Floor(Protocol):
    """Where a tournament is played: at the server's tables, or in a room with real chips."""

    # Then the host records what players buy, and answers for them.
    host_acts_for_anyone: bool
    # Whether the clock stands still while the server is down.
    stops_with_server: bool

    def handlers(self, shared: Handlers) -> Handlers: ...

    def stacks(self, scene: Scene) -> dict[int, int]:
        """Of each player who is in, counting their chips in a pot."""

    def is_between_hands(self, scene: Scene) -> bool:
        """At every table."""

    def is_free(self, scene: Scene, table: int) -> bool:
        """Whether players can be taken from this table now."""

    def due_big_blind(self, draft: Draft, table: int) -> int:
        """The player to move from it."""

    def worst_seat(self, draft: Draft, table: int, free: Collection[int]) -> int:
        """Where one who is moved to balance the tables sits."""

    def new_table_number(self, state: State) -> int: ...

    def final_table_number(self, state: State) -> int: ...

    def follow(self, draft: Draft, event: e.Event) -> None:
        """Carry to the tables something that has just been decided."""

    def may_buy(self, scene: Scene, player: int, purchase: Purchase) -> bool:
        """Whether the chips that this player has allow it."""

    def old_seat_again(self, draft: Draft, player: int) -> None:
        """Before a rebuy is seated: undo any moves that only their knockout caused."""

    def hands_left(self, scene: Scene) -> int | None:
        """Of a level that goes by hands."""

    def rebuy_until(self, scene: Scene) -> int | None:
        """When it stops waiting for someone to come back and play the last player."""

    def catch_up(self, draft: Draft) -> None:
        """Record what has happened at the tables, before a command is judged."""

    def run(self, draft: Draft) -> None:
        """Do all that is due: after each command, and at `due`."""

    def due(self, scene: Scene) -> Sequence[int]:
        """Times at which `run` may have something to do."""
