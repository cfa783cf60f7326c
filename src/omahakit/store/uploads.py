"""Uploaded histories, kept as they came. Every call blocks, and may be made from any thread."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from sqlalchemy import ColumnElement, Connection, Executable, select

from omahakit.store.chores import Chores
from omahakit.store.database import Database
from omahakit.store.errors import StoreError
from omahakit.store.schema import shared_hands, upload_parts, uploads
from omahakit.store.sqlite.database import SqliteDatabase

# Each part is a commit of its own, so that no table waits for a whole upload to be written.
PART_BYTES = 1 << 19


class Upload(NamedTuple):
    upload_id: str
    browser: str
    names: list[str]
    size: int
    created: int


class Uploads:
    def __init__(self, database: Database, chores: Chores) -> None:
        self._database = database
        self._chores = chores

    @classmethod
    @contextmanager
    def read_only(cls, folder: Path) -> Iterator[Self]:
        """For a process beside the server, which holds the folder's lock."""
        with SqliteDatabase.read_only(folder) as database:
            yield cls(database, Chores())

    def add_part(self, upload_id: str, file: int, part: int, content: bytes) -> None:
        """Raises `NoRoom` rather than take the room that tables need."""
        body = zlib.compress(content)
        self._database.keep_room_to_delete()
        self._database.require_room(len(body))
        self._execute(
            upload_parts.insert().values(upload_id=upload_id, file=file, part=part, body=body)
        )

    def add(self, upload: Upload) -> None:
        """Once all its parts are in."""
        self._execute(uploads.insert().values(upload._asdict()))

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
            for table in (uploads, shared_hands):
                connection.execute(table.delete().filter_by(upload_id=upload_id))

        with self._database.deleting():
            self._database.write(unlist)
            self._chores.do(partial(self._erase, [upload_id]))

    def sweep(self) -> None:
        """Erase what a crash left of an upload or a deletion. Only while none is arriving.

        Never fails, since tables can play without it.
        """
        query = select(upload_parts.c.upload_id).distinct()
        with suppress(StoreError):
            with self._database.reading() as connection:
                owners = set(connection.scalars(query))
                listed = set(connection.scalars(select(uploads.c.upload_id)))
            self._chores.do(partial(self._erase, sorted(owners - listed)))
            if listed:
                self._database.keep_room_to_delete()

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
