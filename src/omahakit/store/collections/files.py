"""A collection's files, kept as they came.

Each arrival is a version, numbered from 1 without gaps: a new file, which takes that number as its
own, or what an earlier file has grown by. The versions of a file that is removed stay, empty.
"""

import zlib
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from omahakit.store.collections.rows import NoCollection, hold, now
from omahakit.store.database import Database
from omahakit.store.errors import Conflict, Damaged, StoreError
from omahakit.store.schema import collection_files, collection_parts, collections
from omahakit.text import say

# A commit holds about this much, so that no table waits for a whole file to be written.
PART_BYTES = 1 << 19


class Version(NamedTuple):
    version: int
    file: int
    name: str
    # Of the whole file, as far as this version.
    size: int
    digest: str
    created: int


class Arrival(NamedTuple):
    name: str
    content: bytes
    digest: str
    # The latest version of the file that this one begins with, if it has grown from one.
    grown_from: Version | None


def digest_of(content: bytes | memoryview) -> str:
    return sha256(content).hexdigest()


class Files:
    def __init__(self, database: Database, collection_id: str) -> None:
        self._database = database
        self._id = collection_id
        self._own = {"collection_id": collection_id}

    def count(self) -> int:
        """Of versions."""
        with self._database.reading() as connection:
            count = connection.scalar(select(collections.c.versions).filter_by(**self._own))
        if count is None:
            raise NoCollection
        return int(count)

    def versions(self, after: int = 0) -> list[Version]:
        return self._where(collection_files.c.version > after)

    def version(self, number: int) -> Version | None:
        return next(iter(self._where(collection_files.c.version == number)), None)

    def removed(self) -> list[int]:
        """The numbers of those files, rising."""
        query = select(collection_files.c.file).filter_by(**self._own, size=0).distinct()
        with self._database.reading() as connection:
            return sorted(connection.scalars(query))

    def _where(self, condition: ColumnElement[bool]) -> list[Version]:
        query = select(*collection_files.c[Version._fields]).filter_by(**self._own)
        with self._database.reading() as connection:
            rows = connection.execute(query.where(condition).order_by("version"))
            return [*map(Version._make, rows)]

    def add(self, arrivals: Sequence[Arrival]) -> list[Version]:
        """All or none. Raises `Conflict` if a file has meanwhile grown or been removed.

        Raises `NoRoom` rather than take the room that tables need.
        """
        self._database.keep_room_to_delete()
        waiting: dict[str, memoryview] = {}
        parts: list[list[str]] = []
        for arrival in arrivals:
            parts.append([])
            for at in range(_start(arrival), len(arrival.content), PART_BYTES):
                if sum(map(len, waiting.values())) >= PART_BYTES:
                    self._add_parts(waiting)
                    waiting = {}
                part = memoryview(arrival.content)[at : at + PART_BYTES]
                parts[-1].append(digest_of(part))
                waiting[parts[-1][-1]] = part
        self._add_parts(waiting)
        return self._database.write(lambda connection: self._list(connection, arrivals, parts))

    def _add_parts(self, parts: dict[str, memoryview]) -> None:
        # The quickest level: the best is a quarter smaller and takes three times as long.
        bodies = {digest: zlib.compress(part, 1) for digest, part in parts.items()}
        self._database.require_room(sum(map(len, bodies.values())))
        digests = collection_parts.c.digest
        known = select(digests).filter_by(**self._own).where(digests.in_(list(parts)))

        def add(connection: Connection) -> None:
            hold(connection, self._id)
            if rows := [
                {**self._own, "digest": digest, "size": len(parts[digest]), "body": bodies[digest]}
                for digest in parts.keys() - set(connection.scalars(known))
            ]:
                connection.execute(collection_parts.insert(), rows)

        self._database.write(add)

    def _list(
        self, connection: Connection, arrivals: Sequence[Arrival], parts: Sequence[list[str]]
    ) -> list[Version]:
        first = hold(connection, self._id, len(arrivals)) - len(arrivals) + 1
        latest = select(func.max(collection_files.c.version)).filter_by(**self._own)
        latest = latest.where(collection_files.c.size > 0)
        wanted, named = (
            {digest for digests in parts for digest in digests},
            collection_parts.c.digest,
        )
        held = select(named).filter_by(**self._own).where(named.in_(wanted))
        # A part that was found here already may since have gone with a removed file.
        if wanted.difference(connection.scalars(held)):
            raise Conflict(say("kept_file.removed_meanwhile"))
        added, rows = [], []
        for number, (arrival, digests) in enumerate(zip(arrivals, parts, strict=True), first):
            name, content, digest, old = arrival
            if old and connection.scalar(latest.filter_by(file=old.file)) != old.version:
                raise Conflict(say("file.being_added", name=name))
            new = Version(number, old.file if old else number, name, len(content), digest, now())
            added.append(new)
            rows.append(self._own | new._asdict() | {"start": _start(arrival), "parts": digests})
        connection.execute(collection_files.insert(), rows)
        return added

    def read(self, file: int, start: int, end: int) -> Iterator[bytes]:
        """These bytes of a file, a piece at a time."""
        row = collection_files.c
        query = select(row.start, row.parts).filter_by(**self._own, file=file)
        with self._database.reading() as connection:
            versions = connection.execute(
                query.where(row.start < end, row.size > start).order_by(row.version)
            ).all()
        if not versions and start < end:
            raise self._why_missing(file)
        for first, digests in versions:
            for number, digest in enumerate(digests):
                at = first + number * PART_BYTES
                if start - PART_BYTES < at < end:
                    yield self._part(file, digest)[max(start - at, 0) : end - at]

    def _part(self, file: int, digest: str) -> bytes:
        query = select(collection_parts.c.body).filter_by(**self._own, digest=digest)
        with self._database.reading() as connection:
            if (body := connection.scalar(query)) is not None:
                return zlib.decompress(body)
        raise self._why_missing(file)

    def _why_missing(self, file: int) -> StoreError:
        # Raises, if the cause is that the collection has been deleted.
        self.count()
        if file in self.removed():
            return Conflict(say("kept_file.removed_meanwhile"))
        return Damaged(say("file.part_missing"))


def _start(arrival: Arrival) -> int:
    return arrival.grown_from.size if arrival.grown_from else 0
