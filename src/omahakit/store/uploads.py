"""Uploaded histories, kept as they came. Every call blocks, and may be made from any thread."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from typing import NamedTuple, Self

from sqlalchemy import ColumnElement, Connection, Executable, select

from omahakit.store.chores import Chores
from omahakit.store.database import Database
from omahakit.store.errors import StoreError
from omahakit.store.leases import Leases, SoleLeases
from omahakit.store.location import Location, read_only
from omahakit.store.schema import arrivals, shared_hands, upload_parts, uploads
from omahakit.text import say

# Each part is a commit of its own, so that no table waits for a whole upload to be written.
PART_BYTES = 1 << 19


class Upload(NamedTuple):
    upload_id: str
    browser: str
    names: list[str]
    size: int
    created: int


class Uploads:
    def __init__(self, database: Database, chores: Chores, leases: Leases) -> None:
        self._database = database
        self._chores = chores
        self._leases = leases
        self._arriving: set[str] = set()

    @classmethod
    @contextmanager
    def read_only(cls, location: Location) -> Iterator[Self]:
        """For a process beside the server."""
        with read_only(location) as database:
            yield cls(database, Chores(), SoleLeases(database))

    def add_part(self, upload_id: str, file: int, part: int, content: bytes) -> None:
        """Raises `NoRoom` rather than take the room that tables need."""
        body = zlib.compress(content)
        self._database.keep_room_to_delete()
        self._database.require_room(len(body))
        if upload_id not in self._arriving:
            # Tells other servers that these parts are no waste, for as long as this one lives.
            self._execute(
                arrivals.insert().values(upload_id=upload_id, server=self._leases.server_id)
            )
            self._arriving.add(upload_id)
        self._execute(
            upload_parts.insert().values(upload_id=upload_id, file=file, part=part, body=body)
        )

    def add(self, upload: Upload) -> None:
        """Once all its parts are in."""

        def add(connection: Connection) -> None:
            arrived = arrivals.delete().filter_by(upload_id=upload.upload_id)
            if not connection.execute(arrived).rowcount:
                raise StoreError(say("store.upload_out_of_touch"))
            connection.execute(uploads.insert().values(upload._asdict()))

        self._database.write(add)
        self._arriving.discard(upload.upload_id)

    def get(self, upload_id: str) -> Upload | None:
        return next(iter(self._where(uploads.c.upload_id == upload_id)), None)

    def of(self, browser: str) -> list[Upload]:
        """The newest first."""
        return self._where(uploads.c.browser == browser)

    def _where(self, condition: ColumnElement[bool]) -> list[Upload]:
        query = select(uploads).where(condition).order_by(uploads.c.created.desc())
        with self._database.reading() as connection:
            return [Upload(*row) for row in connection.execute(query)]

    def parts(self, upload_id: str, file: int) -> Iterator[bytes]:
        query = select(upload_parts.c.body).filter_by(upload_id=upload_id, file=file)
        for part in count():
            with self._database.reading() as connection:
                body = connection.scalar(query.filter_by(part=part))
                if body is None:
                    return
                content = zlib.decompress(body)
            yield content

    def check(self, upload: Upload) -> None:
        """Raise `Damaged` if it is. What a reader in another process meets is not seen here."""
        for file in range(len(upload.names)):
            for _ in self.parts(upload.upload_id, file):
                pass

    def delete(self, upload_id: str) -> None:
        """Unlist it, and erase its bytes from the database's files now or as soon as can be."""

        def unlist(connection: Connection) -> None:
            for table in (uploads, shared_hands, arrivals):
                connection.execute(table.delete().filter_by(upload_id=upload_id))

        self._arriving.discard(upload_id)
        with self._database.deleting():
            self._database.write(unlist)
            self._chores.do(partial(self._erase, [upload_id]))

    def sweep(self) -> None:
        """Erase what a crash left of an upload or a deletion. For a server that is starting.

        Never fails, since tables can play without it.
        """
        with suppress(StoreError):
            self._chores.do(self._sweep)
            with self._database.reading() as connection:
                any_listed = connection.scalar(select(select(uploads).exists()))
            if any_listed:
                self._database.keep_room_to_delete()

    def sweep_abandoned(self) -> None:
        """For a server that is running. It costs little unless another has died in an upload."""
        if self._any_abandoned():
            self._chores.do(self._sweep)

    def _abandoned(self) -> ColumnElement[bool]:
        return arrivals.c.server.not_in(self._leases.living())

    def _any_abandoned(self) -> bool:
        with self._database.reading() as connection:
            return bool(connection.scalar(select(arrivals.c.upload_id).where(self._abandoned())))

    def _sweep(self) -> None:
        if self._any_abandoned():
            # First, so that a server that was only frozen cannot list what has lost its parts.
            with self._database.deleting():
                self._execute(arrivals.delete().where(self._abandoned()))
        with self._database.reading() as connection:
            waste = set(connection.scalars(select(upload_parts.c.upload_id).distinct()))
            for table in (uploads, arrivals):
                waste.difference_update(connection.scalars(select(table.c.upload_id)))
        self._erase(sorted(waste))

    def _erase(self, upload_ids: list[str]) -> None:
        keys = select(*upload_parts.primary_key).where(upload_parts.c.upload_id.in_(upload_ids))
        with self._database.deleting():
            with self._database.reading() as connection:
                parts = connection.execute(keys).all()
            for part in parts:
                self._execute(upload_parts.delete().filter_by(**part._asdict()))
            self._database.erase_deleted()

    def _execute(self, statement: Executable) -> None:
        self._database.write(lambda connection: connection.execute(statement))
