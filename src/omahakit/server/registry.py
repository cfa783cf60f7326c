"""The way to every table. Only a socket brings one into memory, so starting up reads none."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple, Protocol

from omahakit.server.ids import new_id
from omahakit.server.logs import table_label
from omahakit.server.outbox import Outbox
from omahakit.server.room import Answer, Room, Surroundings
from omahakit.store import stream_of
from omahakit.table import AnyCommand, Change, Table

logger = logging.getLogger(__name__)


class Attended(Protocol):
    """All that a socket may do at its table. Neither waits, and what comes back is JSON."""

    def submit(self, key: str, command: AnyCommand, answer: Answer) -> None: ...

    def leave(self, outbox: Outbox) -> None: ...


class Census(NamedTuple):
    tables: int
    sockets: int


class Registry:
    """What takes a table's id raises `NoSuchTable` or `TableUnreadable`."""

    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._withheld: dict[str, asyncio.Event] = {}

    async def add(self, opening: Change) -> str:
        """Store a new table and return its id."""
        table_id = new_id()
        await self._around.journal.record({table_id: opening})
        logger.info("Table %s was created", table_label(table_id))
        return table_id

    async def require(self, table_id: str) -> None:
        """Check that it exists in a format that is known, without loading it."""
        if table_id not in self._rooms:
            await self._around.journal.require(table_id)

    async def table(self, table_id: str) -> Table:
        """The table as it stands. Looking starts no clock and no bot."""
        if room := self._rooms.get(table_id):
            return room.table
        return await self._around.journal.restore(table_id)

    async def attend(self, table_id: str, outbox: Outbox) -> Attended:
        """Fill `outbox` with the table's views until it leaves or is closed."""
        while table_id not in self._rooms:
            if released := self._withheld.get(stream_of(table_id)):
                await released.wait()
                continue
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            # Everyone comes back at once after a restart, and one may give up waiting.
            await asyncio.shield(self._loading[table_id])
        room = self._rooms[table_id]
        try:
            room.join(outbox)
        except Exception:
            room.leave(outbox)
            raise
        return room

    @asynccontextmanager
    async def withheld(self, stream: str) -> AsyncIterator[None]:
        """Inside this none of its tables is in memory or being written. Their pages reconnect."""
        while released := self._withheld.get(stream):
            await released.wait()
        self._withheld[stream] = asyncio.Event()
        try:
            if loads := [load for key, load in self._loading.items() if stream_of(key) == stream]:
                await asyncio.wait(loads)
            rooms = [room for key, room in self._rooms.items() if stream_of(key) == stream]
            await asyncio.gather(*(room.close() for room in rooms))
            await self._around.journal.settle()
            yield
        finally:
            self._withheld.pop(stream).set()

    def census(self) -> Census:
        """What is in memory."""
        return Census(len(self._rooms), sum(room.sockets for room in self._rooms.values()))

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(room.close() for room in self._rooms.values()))

    async def _load(self, table_id: str) -> None:
        try:
            table = await self._around.journal.restore(table_id)
        finally:
            del self._loading[table_id]
        self._rooms[table_id] = Room(
            table_id, table, self._around, lambda: self._rooms.pop(table_id)
        )
