"""Between tables and the store: what is written for a change, and how a table is read back."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from typing import Protocol, TypeVar

from omahakit.errors import OmahaError
from omahakit.server.clock import now_ms
from omahakit.server.ids import could_be_id, mark_of, new_game_id, new_id
from omahakit.server.leases import Leaseholder
from omahakit.server.logs import table_label
from omahakit.server.reporting import Reporter
from omahakit.store import (
    Awake,
    Conflict,
    Damaged,
    GroupWriter,
    Heading,
    InDoubt,
    LeaseLost,
    Membership,
    Store,
    StoredTable,
    StoreError,
    TableWrite,
    Unreachable,
    stream_of,
)
from omahakit.store.streams import club_of
from omahakit.table import FORMAT_VERSION, Listing, Table
from omahakit.table.model.lines import Line
from omahakit.text import packed, say

T = TypeVar("T")

# How long a failed write counts against the server's health, if no write succeeds meanwhile.
FAILURE_SECONDS = 60

NOT_SAVED = say("server.not_saved")

logger = logging.getLogger(__name__)


class Kept(Protocol):
    """Whatever has a log: a table, a director or a club."""

    @property
    def length(self) -> int: ...

    def snapshot(self) -> bytes: ...

    def listing(self) -> Listing: ...

    def members(self) -> dict[str, str]: ...


class Logged(Protocol):
    """A change to one log."""

    @property
    def result(self) -> Kept: ...

    @property
    def events(self) -> list[bytes]: ...

    @property
    def lines(self) -> list[Line]: ...

    @property
    def checkpoint(self) -> bool: ...

    @property
    def members_changed(self) -> bool: ...


class NoSuchTable(OmahaError):
    def __init__(self) -> None:
        super().__init__(say("server.no_table"))


class TableUnreadable(OmahaError):
    def __init__(self) -> None:
        super().__init__(say("server.table_unreadable"))


class Journal:
    def __init__(self, store: Store, leases: Leaseholder) -> None:
        self._store, self._leases = store, leases
        self._writer = GroupWriter(store)
        self._reporter = Reporter()
        self._failed_at: float | None = None

    @property
    def is_damaged(self) -> bool:
        return self._store.is_damaged

    @property
    def is_failing(self) -> bool:
        return self._is_refused or not self._leases.tenure.holds

    @property
    def _is_refused(self) -> bool:
        return self._failed_at is not None and time.monotonic() - self._failed_at < FAILURE_SECONDS

    async def create(
        self, opening: Logged, mark: str = "", awake: Awake | None = None, club: str = ""
    ) -> str:
        """Store the first log of a new stream, of the kind with this mark, and return its id."""
        stream = new_game_id(mark, club) if club else new_id(mark)
        await self.record({stream: opening}, awake)
        logger.info("Table %s was created", table_label(stream))
        return stream

    async def record(self, changes: Mapping[str, Logged], awake: Awake | None = None) -> None:
        """Return once the changes to one stream's logs are on disk, or raise `StoreError`.

        Then none is stored, unless it is `InDoubt`. After that, `Conflict` or `LeaseLost`, the
        stream must be loaded again. `awake` replaces the time from which it must be in memory.
        """
        writes = [
            _write_for(log_id, change, awake, self._leases.epoch(stream_of(log_id)))
            for log_id, change in changes.items()
            if change.events or awake
        ]
        if not writes:
            return
        for at, write in enumerate(writes):
            game_id = write.table_id
            if write.events and club_of(game_id) and game_id == stream_of(game_id):
                game = changes[game_id].result
                with self._reporter.writing(game_id, game, len(write.events)) as report:
                    writes[at] = write._replace(report=report)
                    await self._write(writes)
                return
        await self._write(writes)

    async def _write(self, writes: list[TableWrite]) -> None:
        try:
            await self._writer.write(*writes)
        except (Conflict, Damaged, InDoubt, LeaseLost, Unreachable):
            raise
        except StoreError as error:
            if not self._is_refused:
                logger.error("Refusing actions until there is room on the disk: %s", error)
                self._failed_at = time.monotonic()
            raise
        if self._failed_at is not None:
            logger.info("The database is taking writes again")
            self._failed_at = None

    async def require(self, table_id: str) -> None:
        """Raise `NoSuchTable` or `TableUnreadable` as `restore` would, but read only one row."""
        await self.require_log(_of_a_table(table_id))

    async def require_log(self, log_id: str) -> None:
        """Likewise for a log of any kind."""
        await read_table(log_id, lambda: require_known(self._store.version(log_id)))

    async def restore(self, table_id: str, length: int | None = None) -> Table:
        """The table as it is, or as it was when its log had this length."""
        return await self.restore_log(_of_a_table(table_id), Table.restore, length)

    async def restore_log(
        self,
        log_id: str,
        build: Callable[[bytes | None, list[bytes]], T],
        length: int | None = None,
    ) -> T:
        """What `build` makes, off the event loop, of a snapshot and the events after it."""

        def read() -> T:
            if (stored := self._store.load(log_id, length)) is None:
                raise NoSuchTable
            require_known(stored.version)
            return build(stored.snapshot, stored.events)

        return await read_table(log_id, read)

    async def restore_stream(self, stream: str, build: Callable[[dict[str, StoredTable]], T]) -> T:
        """What `build` makes, off the event loop, of all its logs as they were at one moment."""

        def read() -> T:
            logs = self._store.load_stream(stream)
            require_known(max((stored.version for stored in logs.values()), default=None))
            return build(logs)

        return await read_table(stream, read)

    async def tables_of(self, key: str, *, clubs: bool = False) -> list[Membership]:
        return await asyncio.to_thread(self._store.tables_of, key, clubs=clubs)

    async def settle(self) -> None:
        await self._writer.settle()

    def time_commits(self, observe: Callable[[float], None]) -> None:
        self._writer.on_commit = observe

    async def close(self) -> None:
        await self._writer.close()


async def read_table(table_id: str, read: Callable[[], T], on: Executor | None = None) -> T:
    """Call `read` off the event loop. If the table cannot be read, only the log is told why."""
    if not could_be_id(table_id):
        raise NoSuchTable
    try:
        return await asyncio.get_running_loop().run_in_executor(on, read)
    except (NoSuchTable, Unreachable):
        raise
    except StoreError as error:
        logger.error("Table %s cannot be loaded: %s", table_label(table_id), error)
    except Exception:
        logger.exception("Table %s cannot be loaded", table_label(table_id))
    raise TableUnreadable


def _of_a_table(log_id: str) -> str:
    """The first log of any other kind of stream is no table's."""
    if mark_of(log_id) and log_id == stream_of(log_id):
        raise NoSuchTable
    return log_id


def require_known(version: int | None) -> None:
    if version is None:
        raise NoSuchTable
    if version > FORMAT_VERSION:
        raise StoreError("it was last played with a newer omahakit")


def _write_for(table_id: str, change: Logged, awake: Awake | None, epoch: int) -> TableWrite:
    table, heading = change.result, None
    # A tournament is listed, and its tables are not.
    is_listed = table_id == stream_of(table_id)
    # Not at every event: the time in the home list would give away a bet-ahead.
    if is_listed and (change.members_changed or any(line.kind == "hand" for line in change.lines)):
        listing = table.listing()
        heading = Heading(packed(listing.title), packed(listing.summary), listing.ended, now_ms())
    return TableWrite(
        table_id,
        table.length,
        FORMAT_VERSION,
        change.events,
        snapshot=table.snapshot() if change.checkpoint else None,
        heading=heading,
        members=table.members() if is_listed and change.members_changed else None,
        awake=awake,
        epoch=epoch,
    )
