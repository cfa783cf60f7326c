"""Between tables and the store: what is written for a change, and how a table is read back."""

import asyncio
import logging
import time

from omahakit.store import Conflict, Damaged, GroupWriter, Heading, Store, StoreError, TableWrite
from omahakit.table import FORMAT_VERSION, Change, Table

# How long a failed write counts against the server's health, if no write succeeds meanwhile.
FAILURE_SECONDS = 60

NOT_SAVED = "The server could not save that, so it was not done. Its disk may be full."

logger = logging.getLogger(__name__)


class Journal:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._writer = GroupWriter(store)
        self._failed_at: float | None = None

    @property
    def is_damaged(self) -> bool:
        return self._store.is_damaged

    @property
    def is_failing(self) -> bool:
        return self._failed_at is not None and time.monotonic() - self._failed_at < FAILURE_SECONDS

    async def record(self, table_id: str, change: Change, now: int) -> None:
        """Return once the change is on disk, or raise `StoreError`."""
        if not change.events:
            return
        try:
            await self._writer.write(_write_for(table_id, change, now))
        except (Conflict, Damaged):
            raise
        except StoreError as error:
            if not self.is_failing:
                logger.error("Refusing actions until there is room on the disk: %s", error)
                self._failed_at = time.monotonic()
            raise
        if self._failed_at is not None:
            logger.info("The database is taking writes again")
            self._failed_at = None

    async def restore(self, table_id: str, length: int | None = None) -> Table | None:
        """The table as it is, or as it was when its log had this length."""
        return await asyncio.to_thread(self._restore, table_id, length)

    async def close(self) -> None:
        await self._writer.close()

    def _restore(self, table_id: str, length: int | None) -> Table | None:
        stored = self._store.load(table_id, length)
        if stored is None:
            return None
        if stored.version > FORMAT_VERSION:
            raise StoreError("it was last played with a newer omahakit")
        return Table.restore(stored.snapshot, stored.events)


def _write_for(table_id: str, change: Change, now: int) -> TableWrite:
    table = change.table
    heading = None
    # Not at every event: the time in the home list would give away a bet-ahead.
    if change.members_changed or any(line.kind == "hand" for line in change.lines):
        listing = table.listing()
        heading = Heading(listing.title, listing.summary, listing.ended, now)
    return TableWrite(
        table_id,
        table.length,
        FORMAT_VERSION,
        change.events,
        snapshot=table.snapshot() if change.checkpoint else None,
        heading=heading,
        members=table.members() if change.members_changed else None,
    )
