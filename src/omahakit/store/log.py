"""The append-only log. Every call blocks, and may be made from any thread."""

import zlib
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from sqlalchemy import Connection, bindparam, select

from omahakit.store.chores import Chores
from omahakit.store.errors import StoreError
from omahakit.store.keeping import Keeping
from omahakit.store.schema import events, headings, members, snapshots
from omahakit.store.shared_hands import SharedHands
from omahakit.store.sqlite.database import SqliteDatabase
from omahakit.store.uploads import Uploads


class Heading(NamedTuple):
    """How a table appears in a list."""

    title: str
    summary: str
    ended: bool
    updated: int


class TableWrite(NamedTuple):
    """One change to one table, stored whole or not at all."""

    table_id: str
    # How many events the table has once these are added. Events are numbered from 1.
    length: int
    version: int
    events: Sequence[bytes]
    # The state after the last of these events.
    snapshot: bytes | None = None
    # None leaves each of these as it is. `members` gives each browser's name at the table.
    heading: Heading | None = None
    members: Mapping[str, str] | None = None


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


_ADD_EVENTS = events.insert()
_ADD_SNAPSHOTS = snapshots.insert()
_ADD_HEADINGS = headings.insert()
_ADD_MEMBERS = members.insert()
_DROP_HEADINGS = headings.delete().where(headings.c.table_id == bindparam("table_id"))
_DROP_MEMBERS = members.delete().where(members.c.table_id == bindparam("table_id"))


class Store:
    """A data folder, which no other `Store` can open until this one is closed."""

    def __init__(self, folder: Path, *, close_seconds: float = 5) -> None:
        """`close_seconds` is how long closing waits for a backup that is still reading."""
        self._open = ExitStack()
        self._database = self._open.enter_context(SqliteDatabase.opened(folder, close_seconds))
        chores = Chores()
        self._open.callback(chores.close)
        self.folder = folder
        self.uploads = Uploads(self._database, chores)
        self.keeping = Keeping(self._database, chores)
        self.shared_hands = SharedHands(self._database)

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
        """Put all the writes on disk in one commit, or raise `StoreError` and store none."""

        def add(connection: Connection) -> None:
            _append_events(connection, writes)
            _replace_listings(connection, writes)

        self._database.write(add)

    def load(self, table_id: str, up_to: int | None = None) -> StoredTable | None:
        """The table as it is now, or as it was after event `up_to`. None if there is no such."""
        latest = select(snapshots).where(snapshots.c.table_id == table_id)
        later = select(events).where(events.c.table_id == table_id)
        if up_to is not None:
            latest = latest.where(snapshots.c.seq <= up_to)
            later = later.where(events.c.seq <= up_to)
        with self._database.reading() as connection:
            base = connection.execute(latest.order_by(snapshots.c.seq.desc()).limit(1)).first()
            start = base.seq if base else 0
            rows = connection.execute(later.where(events.c.seq > start).order_by("seq")).all()
            snapshot = zlib.decompress(base.body) if base else None
        if base is None and not rows:
            return None
        if rows and rows[-1].seq != start + len(rows):
            raise StoreError("the table's log has events missing")
        return StoredTable(
            snapshot=snapshot,
            events=[row.body for row in rows],
            version=max(row.version for row in (base, *rows) if row),
        )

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

    def version(self, table_id: str) -> int | None:
        """The format of the table's last event. None if there is no such table."""
        query = select(events.c.version).where(events.c.table_id == table_id)
        with self._database.reading() as connection:
            version: int | None = connection.scalar(query.order_by(events.c.seq.desc()).limit(1))
        return version

    def tables_of(self, browser: str, limit: int = 100) -> list[Membership]:
        """The tables that a browser has joined, the last played first."""
        query = (
            select(headings, members.c.name)
            .join(members, members.c.table_id == headings.c.table_id)
            .where(members.c.browser == browser)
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


def _append_events(connection: Connection, writes: Sequence[TableWrite]) -> None:
    event_rows = [
        _row(write, seq, body)
        for write in writes
        for seq, body in enumerate(write.events, write.length - len(write.events) + 1)
    ]
    snapshot_rows = [
        _row(write, write.length, zlib.compress(write.snapshot, 1))
        for write in writes
        if write.snapshot is not None
    ]
    if event_rows:
        connection.execute(_ADD_EVENTS, event_rows)
    if snapshot_rows:
        connection.execute(_ADD_SNAPSHOTS, snapshot_rows)


def _row(write: TableWrite, seq: int, body: bytes) -> dict[str, object]:
    return {"table_id": write.table_id, "seq": seq, "version": write.version, "body": body}


def _replace_listings(connection: Connection, writes: Sequence[TableWrite]) -> None:
    """Of two for one table, the later stands."""
    heading_rows = {
        write.table_id: {"table_id": write.table_id, **write.heading._asdict()}
        for write in writes
        if write.heading is not None
    }
    if heading_rows:
        connection.execute(_DROP_HEADINGS, [{"table_id": table_id} for table_id in heading_rows])
        connection.execute(_ADD_HEADINGS, list(heading_rows.values()))
    for write in writes:
        if write.members is None:
            continue
        table = {"table_id": write.table_id}
        connection.execute(_DROP_MEMBERS, table)
        if write.members:
            rows = [table | {"browser": key, "name": name} for key, name in write.members.items()]
            connection.execute(_ADD_MEMBERS, rows)
