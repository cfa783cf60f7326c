"""A tournament's director in memory, with the lobby's sockets and the rooms of its tables."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from random import SystemRandom
from typing import Self

import msgspec

from omahakit.director import Changes, Director, Report
from omahakit.director.commands import AnyCommand
from omahakit.server import messages
from omahakit.server.actor import Actor, Surroundings
from omahakit.server.clock import now_ms
from omahakit.server.journal import Logged, NoSuchTable
from omahakit.server.messages import Ok, Ping, Refused
from omahakit.server.outbox import MAX_LINES, Outbox, by_language
from omahakit.server.presence import Presence
from omahakit.server.streams import Answer, Census, Place
from omahakit.server.timer import LONGEST_WAIT_MS
from omahakit.server.tournament.directed_room import DirectedRoom
from omahakit.server.tournament.turns import Turns
from omahakit.store import Awake, StoredTable
from omahakit.table import Context, Table
from omahakit.table.model.commands import Command
from omahakit.table.model.lines import Line
from omahakit.text import Language, reader
from omahakit.tournament.schedule import MOST_ENTRANTS
from omahakit.tournament.standings import Field

# What the id of a tournament begins with.
MARK = "0"
MOST_SOCKETS = 3 * MOST_ENTRANTS
# The whole lobby is told at most this often for each socket or entrant, so that the cost of
# telling a large field stays in proportion. Whoever a change concerns is told at once.
MS_PER_SOCKET = 4

_rng = SystemRandom()


class GetReport(Command, tag="report", kw_only=True):
    """The reply holds the whole field."""

    seq: int = 0


_Message = AnyCommand | GetReport | Ping
_decoder: msgspec.json.Decoder[_Message] = msgspec.json.Decoder(_Message)


def table_id(tournament_id: str, number: int) -> str:
    return f"{tournament_id}-{number}"


class Lobby(Actor):
    def __init__(
        self,
        tournament_id: str,
        director: Director,
        tables: dict[int, Table],
        broken: dict[str, StoredTable],
        around: Surroundings,
        on_close: Callable[[], None],
    ) -> None:
        super().__init__(tournament_id, around, Presence(MOST_SOCKETS), on_close)
        self.director, self._broken = director, broken
        self._turns, self._loaded = Turns(), now_ms()
        self._rooms: dict[str, DirectedRoom] = {}
        for number, table in tables.items():
            self._open_room(table_id(tournament_id, number), table)
        self._due: int | None = 0
        self._reports: dict[Language, Report] = {}
        # What the lobby has yet to be told, and when it may next be.
        self._has_news, self._lines, self._tell_at = False, list[Line](), 0

    @classmethod
    async def load(cls, around: Surroundings, stream: str, on_close: Callable[[], None]) -> Self:
        def build(
            logs: dict[str, StoredTable],
        ) -> tuple[Director, dict[int, Table], dict[str, StoredTable]]:
            own = logs.pop(stream)
            director = Director.restore(own.snapshot, own.events)
            stored = {n: logs.pop(table_id(stream, n)) for n in director.table_numbers}
            return (
                director,
                {n: Table.restore(x.snapshot, x.events) for n, x in stored.items()},
                logs,
            )

        return cls(stream, *await around.journal.restore_stream(stream, build), around, on_close)

    def place(self, log_id: str) -> Place:
        if log_id == self._id:
            return self
        if stored := self._broken.pop(log_id, None):
            self._open_room(log_id, Table.restore(stored.snapshot, stored.events))
        if log_id not in self._rooms:
            raise NoSuchTable
        return self._rooms[log_id]

    def census(self) -> Census:
        sockets = self.sockets + sum(room.sockets for room in self._rooms.values())
        return Census(len(self.director.table_numbers), sockets)

    async def close(self) -> None:
        # The director first, which might open another room.
        await super().close()
        await asyncio.gather(*(room.close() for room in self._rooms.values()))

    def read(self, data: str | bytes) -> _Message | Refused:
        return messages.read_with(_decoder, data)

    def join(self, outbox: Outbox) -> None:
        if self._presence.admit(outbox, self.director.state.by_key):
            untold = {line.id for line in self._lines}
            self._show(
                [outbox], [line for line in self.director.state.log if line.id not in untold]
            )
            self.wake()

    def leave(self, outbox: Outbox) -> None:
        self._presence.release(outbox, self.director.state.by_key)
        self.wake()

    def submit(self, key: str, command: Command, answer: Answer) -> None:
        if isinstance(command, GetReport) and self._is_open:
            # Whoever keeps asking keeps it in memory.
            self._presence.empty_since = now_ms()
            answer(Ok(command.id, report=self._whole_field()))
        else:
            super().submit(key, command, answer)

    def _whole_field(self) -> Report:
        language = reader()
        if (report := self._reports.get(language)) is None:
            report = self.director.report(self._tables(), self._context(), language)
            for table in report.tables if self.director.table_numbers else ():
                table.url = f"/t/{table_id(self._id, table.number)}"
            self._reports[language] = report
        return report

    def _open_room(self, log_id: str, table: Table) -> None:
        self._rooms[log_id] = DirectedRoom(
            log_id,
            table,
            self._around,
            self._turns,
            self._between_hands,
            self._field,
            self._on_close,
        )

    def _field(self) -> Field:
        return self.director.field(self._tables(), self._context())

    def _between_hands(self, table: Table) -> None:
        self._reports = {}
        if Director.is_waiting(table):
            self._due = 0
            self.wake()
        elif self._presence.outboxes and not self._has_news:
            self.wake()
        self._has_news = True

    def _tables(self) -> dict[int, Table]:
        return {n: self._rooms[table_id(self._id, n)].table for n in self.director.table_numbers}

    def _context(self) -> Context:
        return Context(now_ms(), _rng, self._presence.seen, self._loaded, self._around.pace)

    def _is_wanted(self) -> bool:
        awake_from = self.director.awake_from
        is_awake = awake_from is not None and awake_from <= now_ms()
        return is_awake or super()._is_wanted() or self.census().sockets > 0

    async def _obey(self, key: str, command: Command) -> Ok:
        async with self._turns.of_the_director():
            context = self._context()
            changes = self.director.handle(key, command, self._tables(), context)
            await self._commit(changes, key)
            self._due = self.director.due(self._tables(), context)
        return Ok(command.id, changes.token)

    async def _keep_time(self) -> None:
        if self._due is not None and max(self._due, self._retry_at) <= now_ms():
            async with self._turns.of_the_director():
                context = self._context()
                if changes := self.director.tick(self._tables(), context):
                    await self._commit(changes, None)
                self._due = self.director.due(self._tables(), context)
        if self._has_news and self._tell_at <= now_ms():
            self._tell_everyone()

    async def _commit(self, changes: Changes, sender: str | None) -> None:
        logs: dict[str, Logged] = {table_id(self._id, n): c for n, c in changes.tables.items()}
        awake_from = changes.director.awake_from
        awake = None if awake_from == self.director.awake_from else Awake(awake_from)
        await self._around.journal.record({self._id: changes} | logs, awake)
        self._stored(partial(self._take, changes, sender))

    def _take(self, changes: Changes, sender: str | None) -> None:
        self.director, self._reports, self._has_news = changes.director, {}, True
        for number, change in changes.tables.items():
            if room := self._rooms.get(log_id := table_id(self._id, number)):
                room.adopt(change)
            else:
                self._open_room(log_id, change.table)
        self._lines = [*self._lines, *changes.lines][-MAX_LINES // 2 :]
        if self._tell_at <= now_ms():
            self._tell_everyone()
            return
        people = self.director.state.people
        keys = {sender, *(people[line.concerns].key for line in changes.lines if line.concerns)}
        self._show([outbox for outbox in self._presence.outboxes if outbox.key in keys])

    def _tell_everyone(self) -> None:
        self._show(self._presence.outboxes, self._lines)
        self._has_news, self._lines = False, []
        self._tell_at = now_ms() + MS_PER_SOCKET * max(
            self.sockets, len(self.director.state.entrants)
        )

    def _show(self, outboxes: Sequence[Outbox], lines: Sequence[Line] = ()) -> None:
        for language, readers in by_language(outboxes).items():
            keys = {outbox.key for outbox in readers}
            views = self.director.views(keys, self._tables(), self._context(), language)
            written = messages.write_lines(lines, language)
            for outbox in readers:
                outbox.add_view(msgspec.json.encode(views[outbox.key]), written)
        if outboxes:
            self._loop.call_soon(self._presence.flush)

    def _plan(self) -> None:
        now = now_ms()
        times = [now + LONGEST_WAIT_MS]
        if self._due is not None:
            times.append(max(self._due, self._retry_at))
        if self._has_news and self._presence.outboxes:
            times.append(self._tell_at)
        self._ring_by(min(times), now)
