"""The tables in memory. Each is loaded when first asked for, so starting up reads none."""

import asyncio
import base64
import logging
import secrets

from omahakit.errors import OmahaError
from omahakit.store import Membership, Store, StoreError
from omahakit.table import Change, Table
from omahakit.web.journal import Journal
from omahakit.web.logs import table_label
from omahakit.web.odds_worker import OddsWorker
from omahakit.web.room import Room, now_ms
from omahakit.web.settings import ServerSettings

# 120 random bits in letters and digits, which no chat program trims from the end of a link.
_ID_BYTES = 15

logger = logging.getLogger(__name__)


def new_id() -> str:
    return base64.b32encode(secrets.token_bytes(_ID_BYTES)).decode().lower()


class NoSuchTable(OmahaError):
    def __init__(self) -> None:
        super().__init__("There is no table at this link. Check that all of it was copied.")


class TableUnreadable(OmahaError):
    def __init__(self) -> None:
        super().__init__("This table cannot be loaded. The server's log says why.")


class Lobby:
    def __init__(self, store: Store, settings: ServerSettings) -> None:
        self.journal = Journal(store)
        self.odds = OddsWorker()
        self.rooms: dict[str, Room] = {}
        self._store = store
        self._settings = settings
        self._loading: dict[str, asyncio.Task[None]] = {}

    async def add(self, opening: Change) -> str:
        """Store a new table and return its id. It comes into memory with its first visitor."""
        table_id = new_id()
        await self.journal.record(table_id, opening, now_ms())
        logger.info("Table %s was created", table_label(table_id))
        return table_id

    async def room(self, table_id: str) -> Room:
        """The table's room, which stays open at least until the caller next awaits."""
        while table_id not in self.rooms:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            # Everyone comes back at once after a restart, and one may give up waiting.
            await asyncio.shield(self._loading[table_id])
        return self.rooms[table_id]

    async def require(self, table_id: str) -> None:
        """Raise `NoSuchTable` unless it exists, without loading it."""
        if table_id not in self.rooms and not await asyncio.to_thread(self._store.has, table_id):
            raise NoSuchTable

    async def tables_of(self, key: str) -> list[Membership]:
        return await asyncio.to_thread(self._store.tables_of, key)

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(room.close() for room in self.rooms.values()))
        await self.odds.close()
        await self.journal.close()

    async def _load(self, table_id: str) -> None:
        try:
            table = await self._restore(table_id)
        finally:
            del self._loading[table_id]
        if table is None:
            raise NoSuchTable
        self.rooms[table_id] = Room(
            table_id,
            table,
            self.journal,
            self.odds,
            self._settings,
            lambda: self.rooms.pop(table_id),
        )

    async def _restore(self, table_id: str) -> Table | None:
        try:
            return await self.journal.restore(table_id)
        except StoreError as error:
            logger.error("Table %s cannot be loaded: %s", table_label(table_id), error)
        except Exception:
            logger.exception("Table %s cannot be loaded", table_label(table_id))
        raise TableUnreadable
