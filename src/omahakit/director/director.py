"""A director as a value. A command gives a new one, and what it and its tables must store."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import msgspec

from omahakit.director.core import ending, entries, people, terms, timing
from omahakit.director.core.scene import Draft, Floor, Handlers, Scene, Who
from omahakit.director.live.desk import add_players
from omahakit.director.live.floor import LiveFloor
from omahakit.director.live.names import read_names
from omahakit.director.model import events as e
from omahakit.director.model.apply import apply
from omahakit.director.model.state import State
from omahakit.director.online.floor import OnlineFloor, add_bots
from omahakit.director.view import lobby
from omahakit.director.view.narration import narrate
from omahakit.director.view.shapes import LobbyView, Report
from omahakit.refusal import Refusal
from omahakit.table import BotLevel, Change, Context, Listing, LogLine, Table, TableForm
from omahakit.table.formats.directed import why_held
from omahakit.table.model.commands import Command, HostCommand, SeatCommand
from omahakit.table.model.lines import Line
from omahakit.table.view.describe import listed_as
from omahakit.table.view.felt import log_line
from omahakit.text import ENGLISH, Language, say, worded
from omahakit.tournament.standings import Field

SNAPSHOT_EVENTS = 500

# The online tables that are in play, by number.
Tables = Mapping[int, Table]

_STATES = msgspec.json.Decoder(State)
_LISTED = (e.Joined, e.SettingsChanged, e.Started, e.Finished, e.Reopened)


class Changes(NamedTuple):
    """To be stored in one write, before any of it is used or told."""

    director: "Director"
    events: list[bytes]
    tables: dict[int, Change]
    lines: list[Line]
    token: str | None
    checkpoint: bool
    members_changed: bool

    @property
    def result(self) -> "Director":
        return self.director


@cache
def _floor(real_chips: bool) -> tuple[Floor, Handlers]:
    floor: Floor = LiveFloor() if real_chips else OnlineFloor()
    shared = people.HANDLERS | entries.HANDLERS | timing.HANDLERS | terms.HANDLERS | ending.HANDLERS
    return floor, floor.handlers(shared)


class Director:
    def __init__(self, state: State) -> None:
        self.state = state
        self.real_chips = state.settings.form.kind == "ledger"
        self._floor, self._handlers = _floor(self.real_chips)

    @staticmethod
    def open(
        form: TableForm,
        key: str,
        name: str,
        context: Context,
        *,
        sit: bool = True,
        bots: int = 0,
        bot_level: BotLevel = "medium",
        players: Sequence[str] = (),
        starts_at: int | None = None,
    ) -> Changes:
        """`bots` are for online play, and `players`, who have no phones yet, for real chips."""
        director = Director(State(terms.read_terms(form)))
        if bots and director.real_chips:
            raise Refusal(say("ledger.no_bots"), field="bots")
        if players and not director.real_chips:
            raise Refusal(say("online.players_join_by_link"), field="players")
        draft = Draft(director._scene({}, context), narrate)
        draft.emit(e.Founded(draft.state.settings))
        name = name if sit or name.strip() else worded(say("director.host"))
        draft.emit(e.HostChanged(people.join(draft, draft.who(key), name)))
        if sit:
            entries.buy(draft, draft.state.host, "entry")
        add_bots(draft, bots, bot_level, "bots")
        add_players(draft, read_names("\n".join(players)), "players")
        timing.start_at(draft, starts_at, "starts_at")
        return _changes(draft)

    @staticmethod
    def restore(snapshot: bytes | None, events: Iterable[bytes]) -> "Director":
        state = _STATES.decode(snapshot) if snapshot else None
        for event in map(e.decode, events):
            state = State(event.settings) if isinstance(event, e.Founded) else state
            if state is None:
                break
            apply(state, event, narrate(state, event))
        if state is None:
            raise ValueError("a tournament's log must begin with its founding")
        return Director(state)

    def snapshot(self) -> bytes:
        return msgspec.json.encode(self.state)

    @property
    def length(self) -> int:
        return self.state.length

    @property
    def form(self) -> TableForm:
        return self.state.settings.form

    @property
    def log(self) -> tuple[LogLine, ...]:
        return tuple(log_line(line, ENGLISH) for line in self.state.log)

    @property
    def table_numbers(self) -> list[int]:
        """The tables that every other method needs."""
        return [] if self.real_chips else list(self.state.tables)

    @property
    def awake_from(self) -> int | None:
        """From when it must be running on some server, whether or not anyone is there."""
        state = self.state
        if state.finished or state.paused or len(state.entrants) < 2:
            return None
        return 0 if state.started and not self.real_chips else state.starts_at

    def members(self) -> dict[str, str]:
        """The name that each browser goes by."""
        return {
            each.key: each.name for each in self.state.people.values() if each.key and not each.bot
        }

    def is_host(self, key: str) -> bool:
        return self.state.by_key.get(key) == self.state.host

    def listing(self) -> Listing:
        state = self.state
        return Listing(state.title, listed_as(state.settings), state.finished)

    def handle(self, key: str, command: Command, tables: Tables, context: Context) -> Changes:
        """Raises `Refusal`."""
        draft = self._caught_up(tables, context)
        who, handler = draft.who(key), self._handlers.get(type(command))
        if handler is None:
            raise Refusal(say("director.no_such_command"), "not_allowed")
        if isinstance(command, HostCommand) and not who.is_host:
            raise Refusal(say("table.host_only"), "not_allowed")
        if isinstance(command, SeatCommand) and command.player not in (None, who.id):
            if not (who.is_host and self._floor.host_acts_for_anyone):
                raise Refusal(say("director.no_proxy"), "not_allowed")
            who = Who("", draft.person(command.player or 0), False)
        if handler.why_not and (reason := handler.why_not(draft, who)):
            raise Refusal(reason, "not_allowed")
        handler.run(draft, who, command)
        timing.keep_time(draft)
        self._floor.run(draft)
        return _changes(draft)

    def hand_to(self, player: int, key: str, tables: Tables, context: Context) -> Changes:
        """As a host's link would, for one whom a club knows to be that person."""
        draft = self._caught_up(tables, context)
        draft.emit(e.Joined(player, draft.state.name(player), key, by_host=not self.real_chips))
        return _changes(draft)

    def tick(self, tables: Tables, context: Context) -> Changes | None:
        """Do what is due. Call it at `due`, and whenever a table `is_waiting`."""
        draft = self._caught_up(tables, context)
        self._floor.run(draft)
        return _changes(draft) if draft.events or draft.changes else None

    def due(self, tables: Tables, context: Context) -> int | None:
        scene = self._scene(tables, context)
        return min((*timing.due(scene), *self._floor.due(scene)), default=None)

    @staticmethod
    def is_waiting(table: Table) -> bool:
        """Whether this table can do nothing more until its director has."""
        game = table.state.game
        return not game.in_hand and why_held(game) is not None

    def views(
        self, keys: Iterable[str], tables: Tables, context: Context, words: Language = ENGLISH
    ) -> dict[str, LobbyView]:
        return lobby.views(self._scene(tables, context), self._handlers, keys, words)

    def report(self, tables: Tables, context: Context, words: Language = ENGLISH) -> Report:
        return lobby.report(self._scene(tables, context), self._handlers, words)

    def field(self, tables: Tables, context: Context) -> Field:
        return self._scene(tables, context).field()

    def _scene(self, tables: Tables, context: Context) -> Scene:
        return Scene(self.state, tables, context, self._floor)

    def _caught_up(self, tables: Tables, context: Context) -> Draft:
        draft = Draft(self._scene(tables, context), narrate)
        timing.keep_time(draft)
        self._floor.catch_up(draft)
        return draft


def _changes(draft: Draft) -> Changes:
    events = draft.events
    return Changes(
        Director(draft.state),
        [msgspec.json.encode(event) for event in events],
        draft.changes,
        draft.lines,
        draft.token,
        checkpoint=draft.state.length % SNAPSHOT_EVENTS < len(events),
        members_changed=any(isinstance(event, _LISTED) for event in events),
    )
