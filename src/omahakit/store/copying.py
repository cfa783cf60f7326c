"""Moving house: everything in one database into another, of either kind."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Table, select

from omahakit.store.errors import StoreError
from omahakit.store.location import Location, opened
from omahakit.store.schema import FLEETING, collection_parts, metadata, upload_parts
from omahakit.store.sqlite.opening import DATABASE_NAME

_COPIED = [table for table in metadata.sorted_tables if table not in FLEETING]


class BadCopy(StoreError):
    """What was read back is not what was written."""


class _Sum(NamedTuple):
    """Of rows in any order, since the two databases need not sort alike."""

    rows: int = 0
    digest: int = 0

    def plus(self, rows: Sequence[Row[Any]]) -> "_Sum":
        hashes = (hashlib.sha256(repr(tuple(row)).encode()).digest() for row in rows)
        return _Sum(self.rows + len(rows), self.digest + sum(map(int.from_bytes, hashes)))


def copy_all(source: Location, destination: Location) -> dict[str, int]:
    """Copy into an empty database, check every row, and say how many of each kind there are.

    Nothing is kept of a copy that fails or is interrupted.
    """
    if isinstance(source, Path) and not (source / DATABASE_NAME).is_file():
        raise StoreError(f"there is no database in {source}")
    if source == destination:
        raise StoreError("the source and the destination are the same")
    with opened(source) as old, opened(destination) as new:
        for location, side in ((source, old), (destination, new)):
            with side.database.reading() as connection:
                if set(connection.scalars(side.leases.living())) - {side.leases.server_id}:
                    raise StoreError(f"a server is using {location}: stop them all first")

        def copy(into: Connection) -> dict[str, int]:
            new.database.be_patient(into)
            if not _is_empty(into):
                raise StoreError(f"{destination} is not empty, and a copy replaces nothing")
            with old.database.reading() as origin:
                old.database.be_patient(origin)
                if _is_empty(origin):
                    raise StoreError(f"there is nothing in {source} to copy")
                return {table.name: _copy(table, origin, into) for table in _COPIED}

        return new.database.write(copy)


def _is_empty(connection: Connection) -> bool:
    return not any(connection.scalar(select(select(table).exists())) for table in _COPIED)


def _copy(table: Table, origin: Connection, into: Connection) -> int:
    written = found = _Sum()
    for rows in _batches(origin, table):
        into.execute(table.insert(), [row._asdict() for row in rows])
        written = written.plus(rows)
    for rows in _batches(into, table):
        found = found.plus(rows)
    if found != written:
        raise BadCopy(f"the copy of {table.name} differs from the original, so nothing was kept")
    return written.rows


def _batches(connection: Connection, table: Table) -> Iterator[Sequence[Row[Any]]]:
    size = 16 if table in (upload_parts, collection_parts) else 2000
    with connection.execute(select(table).execution_options(yield_per=size)) as result:
        yield from result.partitions()
