"""Adding to logs, and finding out whether that was done when a commit gave no answer."""

import time
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from omahakit.store.clubs import StoredReport, add_report
from omahakit.store.database import Database
from omahakit.store.errors import Conflict, InDoubt, LeaseLost, StoreError, Unreachable
from omahakit.store.leases import NEVER_TAKEN, Leases
from omahakit.store.schema import events, headings, members, snapshots, wakings
from omahakit.store.streams import stream_of

_RETRY_SECONDS = 0.1


class Heading(NamedTuple):
    """How a table appears in a list."""

    title: str
    summary: str
    ended: bool
    updated: int


class Awake(NamedTuple):
    """From when a stream must be in some server's memory, even with nobody connected."""

    # None: it need not be.
    since: int | None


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
    # These two are about the table's whole stream.
    awake: Awake | None = None
    epoch: int = NEVER_TAKEN
    # For its club.
    report: StoredReport | None = None


_ADD_EVENTS = events.insert()
_ADD_SNAPSHOTS = snapshots.insert()
_ADD_HEADINGS = headings.insert()
_ADD_MEMBERS = members.insert()
_DROP_HEADINGS = headings.delete().where(headings.c.table_id == bindparam("table_id"))
_DROP_MEMBERS = members.delete().where(members.c.table_id == bindparam("table_id"))


def append(
    database: Database, leases: Leases, writes: Sequence[TableWrite], patience: float
) -> None:
    """Try for `patience` seconds. Only `InDoubt` leaves it open whether they were stored."""
    epochs: dict[str, int] = {}
    for write in writes:
        if epochs.setdefault(stream_of(write.table_id), write.epoch) != write.epoch:
            raise LeaseLost("cannot write to a table that it has loaded again since")

    def add(connection: Connection) -> None:
        leases.check(connection, epochs)
        _append_events(connection, writes)
        _replace_listings(connection, writes)
        _replace_wakings(connection, writes)
        for write in writes:
            if write.report is not None:
                add_report(connection, write.report)

    deadline = time.monotonic() + patience
    doubt: InDoubt | None = None
    while True:
        try:
            return database.write(add)
        except InDoubt as error:
            doubt = error
        except StoreError as error:
            if doubt is None:
                if not isinstance(error, Unreachable) or time.monotonic() > deadline:
                    raise
            # Either of these comes only once the earlier try has let go of its locks. So it has
            # landed by now, or never will.
            elif isinstance(error, Conflict | LeaseLost):
                match _are_stored(database, writes):
                    case True:
                        return None
                    case False:
                        raise
        if doubt is not None and time.monotonic() > deadline:
            raise doubt
        time.sleep(_RETRY_SECONDS)


def _are_stored(database: Database, writes: Sequence[TableWrite]) -> bool | None:
    """None if that cannot be seen."""
    if rows := _event_rows(writes):
        with suppress(StoreError), database.reading() as connection:
            return all(
                connection.scalar(select(events.c.seq).filter_by(**row)) is not None for row in rows
            )
    return None


def _event_rows(writes: Sequence[TableWrite]) -> list[dict[str, object]]:
    return [
        _row(write, seq, body)
        for write in writes
        for seq, body in enumerate(write.events, write.length - len(write.events) + 1)
    ]


def _append_events(connection: Connection, writes: Sequence[TableWrite]) -> None:
    snapshot_rows = [
        _row(write, write.length, zlib.compress(write.snapshot, 1))
        for write in writes
        if write.snapshot is not None
    ]
    if event_rows := _event_rows(writes):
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


def _replace_wakings(connection: Connection, writes: Sequence[TableWrite]) -> None:
    for write in writes:
        if write.awake is not None:
            stream = stream_of(write.table_id)
            connection.execute(wakings.delete().filter_by(stream=stream))
            if write.awake.since is not None:
                connection.execute(wakings.insert().values(stream=stream, at=write.awake.since))
