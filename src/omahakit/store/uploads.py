"""Uploaded histories, kept as they came. Every call blocks, and may be made from any thread."""

import zlib
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from sqlalchemy import ColumnElement, Engine, create_engine, select

from omahakit.store.database import DATABASE_NAME, connect_read_only, empty_journal
from omahakit.store.errors import explained
from omahakit.store.schema import shared_hands, upload_parts, uploads

# Each part is a commit of its own, so that no table waits for a whole upload to be written.
PART_BYTES = 1 << 19

_READING, _WRITING = "cannot read the database", "cannot write to the database"


class Upload(NamedTuple):
    upload_id: str
    browser: str
    names: list[str]
    size: int
    created: int


class Uploads:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    @classmethod
    def read_only(cls, folder: Path) -> Self:
        """For a process beside the server, which holds the folder's lock."""
        path = folder / DATABASE_NAME
        return cls(create_engine("sqlite://", creator=lambda: connect_read_only(path)))

    def add_part(self, upload_id: str, file: int, part: int, content: bytes) -> None:
        row = {"upload_id": upload_id, "file": file, "part": part, "body": zlib.compress(content)}
        with explained(_WRITING), self._engine.begin() as connection:
            connection.execute(upload_parts.insert(), row)

    def add(self, upload: Upload) -> None:
        """Once all its parts are in."""
        with explained(_WRITING), self._engine.begin() as connection:
            connection.execute(uploads.insert(), upload._asdict())

    def get(self, upload_id: str) -> Upload | None:
        return next(iter(self._where(uploads.c.upload_id == upload_id)), None)

    def of(self, browser: str) -> list[Upload]:
        """The newest first."""
        return self._where(uploads.c.browser == browser)

    def _where(self, condition: ColumnElement[bool]) -> list[Upload]:
        query = select(uploads).where(condition).order_by(uploads.c.created.desc())
        with explained(_READING), self._engine.begin() as connection:
            return [Upload(*row) for row in connection.execute(query)]

    def parts(self, upload_id: str, file: int) -> Iterator[bytes]:
        query = select(upload_parts.c.body).filter_by(upload_id=upload_id, file=file)
        for part in count():
            with explained(_READING), self._engine.begin() as connection:
                body = connection.scalar(query.filter_by(part=part))
            if body is None:
                return
            yield zlib.decompress(body)

    def delete(self, upload_id: str) -> None:
        """Leaves none of its bytes in the database's files."""
        parts = select(upload_parts.c.file, upload_parts.c.part).filter_by(upload_id=upload_id)
        with explained(_WRITING):
            with self._engine.begin() as connection:
                for table in (uploads, shared_hands):
                    connection.execute(table.delete().filter_by(upload_id=upload_id))
                keys = connection.execute(parts).all()
            for file, part in keys:
                one = upload_parts.delete().filter_by(upload_id=upload_id, file=file, part=part)
                with self._engine.begin() as connection:
                    connection.execute(one)
            empty_journal(self._engine)

    def sweep(self) -> None:
        """Delete what a crash left of an upload or a deletion. Only while none is arriving."""
        owner = upload_parts.c.upload_id
        query = select(owner).distinct().where(owner.not_in(select(uploads.c.upload_id)))
        with explained(_READING), self._engine.begin() as connection:
            waste = connection.scalars(query).all()
        for upload_id in waste:
            self.delete(upload_id)
