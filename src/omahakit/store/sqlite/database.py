"""The database in a data folder."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Self, TypeVar

from sqlalchemy import Connection, Engine, create_engine

from omahakit.store.errors import NoRoom, StoreError
from omahakit.store.sqlite.errors import explained
from omahakit.store.sqlite.opening import (
    DATABASE_NAME,
    connect_read_only,
    lock_folder,
    open_beside,
    open_database,
)
from omahakit.store.sqlite.room import JOURNAL_BYTES, PLAY_BYTES, SpareRoom
from omahakit.store.sqlite.turns import WritingTurns
from omahakit.store.watching import READING, WRITING, Watched

T = TypeVar("T")

# How long emptying the write-ahead log waits for readers. No table can write meanwhile.
_PATIENCE_MS = 50
_WRITES_BETWEEN_LOOKS = 8

logger = logging.getLogger(__name__)


class SqliteDatabase(Watched):
    def __init__(self, folder: Path, engine: Engine) -> None:
        self._path = folder / DATABASE_NAME
        super().__init__(self._path, explained)
        self._engine = engine
        self._spare = SpareRoom(folder)
        self._writes = 0
        self._writer, self._next_writer = threading.Lock(), threading.Lock()
        self._processes = WritingTurns(folder)

    @classmethod
    @contextmanager
    def opened(cls, folder: Path, close_seconds: float) -> Iterator[Self]:
        """Claim the folder, and afterwards leave everything in the one file."""
        with ExitStack() as stack:
            stack.callback(lock_folder(folder).release)
            # Even reading needs room, for the log's index.
            with SpareRoom(folder).lent():
                engine = open_database(folder / DATABASE_NAME)
            stack.callback(engine.dispose)
            database = cls(folder, engine)
            stack.callback(database._processes.close)
            stack.callback(database._settle, round(1000 * close_seconds))
            yield database

    @classmethod
    @contextmanager
    def beside(cls, folder: Path) -> Iterator[Self]:
        """For a process that takes turns at writing with any server, and claims no folder."""
        database = cls(folder, open_beside(folder))
        try:
            yield database
        finally:
            database._engine.dispose()
            database._processes.close()

    @classmethod
    @contextmanager
    def read_only(cls, folder: Path) -> Iterator[Self]:
        """For a process beside the server, which holds the folder's lock."""
        path = folder / DATABASE_NAME
        engine = create_engine("sqlite://", creator=lambda: connect_read_only(path))
        try:
            yield cls(folder, engine)
        finally:
            engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._watched(READING), self._engine.begin() as connection:
            yield connection

    def write(self, work: Callable[[Connection], T]) -> T:
        with self._only_writer():
            self._keep_journal_short()
            with suppress(NoRoom):
                return self._commit(work)
            # It may be only the write-ahead log that cannot grow.
            self._empty_journal(_PATIENCE_MS)
            return self._commit(work)

    def be_patient(self, connection: Connection) -> None:
        pass

    def require_room(self, size: int) -> None:
        with self.reading() as connection:
            page, pages, unused = (
                connection.exec_driver_sql(f"PRAGMA {name}").scalar_one()
                for name in ("page_size", "page_count", "freelist_count")
            )
            still_to_grow = max(page * pages - self._path.stat().st_size, 0)
        free = self._spare.free() - still_to_grow - size
        # The file never shrinks, but what was deleted from it is used again.
        if free < JOURNAL_BYTES or free + page * unused < PLAY_BYTES:
            raise NoRoom(f"keeps the disk's last {PLAY_BYTES >> 20} MB for play")

    def keep_room_to_delete(self) -> None:
        if self._spare.free() >= PLAY_BYTES:
            self._spare.keep()

    def deleting(self) -> AbstractContextManager[None]:
        return self._spare.lent()

    def erase_deleted(self) -> None:
        # The write-ahead log keeps old pages, and with them whatever was deleted.
        with self._only_writer():
            if not self._empty_journal(_PATIENCE_MS):
                raise StoreError("cannot erase what was deleted while the database is being read")

    def _settle(self, patience_ms: int) -> None:
        # SQLite does this by itself only if no backup is running, and is silent when it cannot.
        with suppress(StoreError), self.deleting(), self._only_writer():
            if self._empty_journal(patience_ms):
                return
        logger.warning("The latest play is in %s-wal: keep it with the database", self._path)

    @contextmanager
    def _only_writer(self) -> Iterator[None]:
        """SQLite up to 3.51.2 can corrupt a file that two connections write and checkpoint."""
        # Locks are not fair. Queueing at a second one stops a long run of writes from starving
        # the tables.
        with self._next_writer:
            self._writer.acquire()
        try:
            with self._processes.turn():
                yield
        finally:
            self._writer.release()

    def _keep_journal_short(self) -> None:
        """A log that has taken the last of the disk cannot be emptied into the database."""
        self._writes += 1
        with suppress(StoreError):
            if self._writes % _WRITES_BETWEEN_LOOKS == 0 and self._spare.free() < JOURNAL_BYTES:
                self._empty_journal(0)

    def _commit(self, work: Callable[[Connection], T]) -> T:
        with self._watched(WRITING), self._engine.begin() as connection:
            return work(connection)

    def _empty_journal(self, patience_ms: int) -> bool:
        """False if a reader was in the way."""
        with (
            self._watched(WRITING),
            closing(self._engine.raw_connection()) as connection,
            closing(connection.cursor()) as cursor,
        ):
            cursor.execute("PRAGMA busy_timeout")
            [(usual,)] = cursor.fetchall()
            cursor.execute(f"PRAGMA busy_timeout = {patience_ms}")
            try:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                [(busy, _, _)] = cursor.fetchall()
            finally:
                cursor.execute(f"PRAGMA busy_timeout = {usual}")
        return not busy
