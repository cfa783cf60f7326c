"""The append-only log. Every call blocks, and may be made from any thread."""

import zlib
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from sqlalchemy import Connection, func, select

from omahakit.store.appending import Heading, TableWrite, append
from omahakit.store.chores import Chores
from omahakit.store.clubs import ClubMail
from omahakit.store.collections import Collections
from omahakit.store.errors import StoreError
from omahakit.store.keeping import Keeping
from omahakit.store.location import Location, opened, read_address
from omahakit.store.schema import events, headings, members, snapshots
from omahakit.store.shared_hands import SharedHands
from omahakit.store.streams import CLUB_MARK, end_of, in_stream
from omahakit.store.uploads import Uploads

# How long an append waits for a database that has stopped answering.
PATIENCE_SECONDS = 3


@dataclass(frozen=True, slots=True)
class StoredTable:
    """What rebuilds a table: a snapshot, if there is one, and the events after it."""

    snapshot: bytes | None
    events: list[bytes]
    # The newest format among them.
    version: int


@dataclass(frozen=True, slots=True)
class Membership:
    table_id: str
    name: str
    heading: Heading


class Store:
    """A data folder, which no other `Store` can open meanwhile, or else a PostgreSQL database."""

    def __init__(
        self, folder: Path, database: str | None = None, *, close_seconds: float = 5
    ) -> None:
        """With the address of a `database`, the folder is only for temporary files.

        `close_seconds` is how long closing waits for a backup that is still reading.
        """
        self.folder = folder
        self.location: Location = read_address(database) if database else folder
        self._open = ExitStack()
        self._database, self.leases, self.buckets = self._open.enter_context(
            opened(self.location, close_seconds)
        )
        chores = Chores()
        self._open.callback(chores.close)
        self.uploads = Uploads(self._database, chores, self.leases)
        self.keeping = Keeping(self._database, chores, self.leases)
        self.shared_hands = SharedHands(self._database)
        self.collections = Collections(self._database, chores)
        self.club_mail = ClubMail(self._database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._open.close()

    @property
    def is_damaged(self) -> bool:
        """Whether any read or write has met damage since the store was opened."""
        return self._database.is_damaged

    def append(self, writes: Sequence[TableWrite]) -> None:
        """Put all the writes on disk in one commit, or raise `StoreError` and store none.

        The one exception is `InDoubt`, after which all are stored or none.
        """
        append(self._database, self.leases, writes, PATIENCE_SECONDS)

    def load(self, table_id: str, up_to: int | None = None) -> StoredTable | None:
        """The table as it is now, or as it was after event `up_to`. None if there is no such."""
        with self._database.reading() as connection:
            return _load(connection, table_id, up_to)

    def load_stream(self, stream: str) -> dict[str, StoredTable]:
        """All its logs by their ids, as they were at one moment."""
        logs: dict[str, StoredTable] = {}
        ids = events.c.table_id
        # From one log to the next through the index, where DISTINCT would visit every event.
        first = select(func.min(ids))
        with self._database.reading() as connection:
            log_id = connection.scalar(first.where(in_stream(stream, ids)))
            while log_id is not None and (stored := _load(connection, log_id)):
                logs[log_id] = stored
                log_id = connection.scalar(first.where(ids > log_id, ids < end_of(stream)))
        return logs

    def events(self, table_id: str, after: int = 0, limit: int | None = None) -> list[bytes]:
        """The table's events in order, from the one that follows event `after`."""
        query = (
            select(events.c.seq, events.c.body)
            .where(events.c.table_id == table_id, events.c.seq > after)
            .order_by(events.c.seq)
            .limit(limit)
        )
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        if rows and rows[-1].seq != after + len(rows):
            raise StoreError("the table's log has events missing")
        return [row.body for row in rows]

    def lengths(self, stream: str) -> dict[str, int]:
        """How many events each of its logs has."""
        ids = events.c.table_id
        query = select(ids, func.max(events.c.seq)).where(in_stream(stream, ids)).group_by(ids)
        with self._database.reading() as connection:
            return {row[0]: row[1] for row in connection.execute(query.order_by(ids))}

    def version(self, table_id: str) -> int | None:
        """The format of the table's last event. None if there is no such table."""
        query = select(events.c.version).where(events.c.table_id == table_id)
        with self._database.reading() as connection:
            version: int | None = connection.scalar(query.order_by(events.c.seq.desc()).limit(1))
        return version

    def tables_of(self, browser: str, limit: int = 100, *, clubs: bool = False) -> list[Membership]:
        """The tables that a browser has joined, or else its clubs. The last played first."""
        is_club = members.c.table_id.startswith(CLUB_MARK)
        query = (
            select(headings, members.c.name)
            .join(members, members.c.table_id == headings.c.table_id)
            .where(members.c.browser == browser, is_club if clubs else ~is_club)
            .order_by(headings.c.updated.desc())
            .limit(limit)
        )
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return [
            Membership(
                row.table_id, row.name, Heading(row.title, row.summary, row.ended, row.updated)
            )
            for row in rows
        ]


def _load(connection: Connection, table_id: str, up_to: int | None = None) -> StoredTable | None:
    latest = select(snapshots).where(snapshots.c.table_id == table_id)
    later = select(events).where(events.c.table_id == table_id)
    if up_to is not None:
        latest = latest.where(snapshots.c.seq <= up_to)
        later = later.where(events.c.seq <= up_to)
    base = connection.execute(latest.order_by(snapshots.c.seq.desc()).limit(1)).first()
    start = base.seq if base else 0
    rows = connection.execute(later.where(events.c.seq > start).order_by("seq")).all()
    if base is None and not rows:
        return None
    if rows and rows[-1].seq != start + len(rows):
        raise StoreError("the table's log has events missing")
    return StoredTable(
        snapshot=zlib.decompress(base.body) if base else None,
        events=[row.body for row in rows],
        version=max(row.version for row in (base, *rows) if row),
    )
