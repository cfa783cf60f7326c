"""An upload's index: a SQLite file with a row for each hand, and the text in blocks to replay from.

One reader makes the same rows of the same upload every time. So jobs may write it together, and
one takes up where another was killed. Every call blocks.
"""

import shutil
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from omahakit.collection.index.blocks import Block
from omahakit.history.formats import READER_VERSION
from omahakit.text import say
from omahakit.web.bodies import ProblemInJob

FOLDER_NAME = "upload-index"
NOT_READ = say("hands.not_read")
# Raise the first number with any change to what a row holds.
_FILE_NAME = f"3-reader-{READER_VERSION}.db"
_PATIENCE_SECONDS = 30
_TABLES = """
    CREATE TABLE IF NOT EXISTS hands (
        place INTEGER PRIMARY KEY, file, member, line, status, has_record, block, in_block, told
    );
    CREATE INDEX IF NOT EXISTS by_status ON hands (status);
    CREATE TABLE IF NOT EXISTS blocks (block INTEGER PRIMARY KEY, line, content, after);
    CREATE TABLE IF NOT EXISTS results (name TEXT PRIMARY KEY, content);
"""


class Entry(NamedTuple):
    # In the list, from 0.
    place: int
    file: int
    # The name of its file within a zip.
    member: str | None
    line: int
    status: str
    has_record: bool
    block: int
    in_block: int
    # Its `HandRow`, as JSON.
    told: bytes


class UploadIndex:
    def __init__(self, data: Path, upload_id: str) -> None:
        self._file = data.absolute() / FOLDER_NAME / upload_id / _FILE_NAME

    def create(self) -> None:
        """Unless it is there. Those of other readers go."""
        home = self._file.parent
        # It holds hole cards.
        home.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        home.mkdir(exist_ok=True)
        for other in home.iterdir():
            if not other.name.startswith(_FILE_NAME):
                other.unlink(missing_ok=True)
        with self._opened("rwc") as connection:
            connection.executescript(f"BEGIN IMMEDIATE; {_TABLES} COMMIT;")

    def remove(self) -> None:
        shutil.rmtree(self._file.parent, ignore_errors=True)

    def add(self, entries: Sequence[Entry], blocks: dict[int, Block]) -> None:
        packed = [(n, b.line, zlib.compress(b.content, 1), b.after) for n, b in blocks.items()]
        with self._opened() as connection:
            connection.executemany("INSERT OR IGNORE INTO blocks VALUES (?, ?, ?, ?)", packed)
            marks = ", ".join("?" * len(Entry._fields))
            connection.executemany(f"INSERT OR IGNORE INTO hands VALUES ({marks})", entries)

    def keep(self, name: str, result: bytes) -> None:
        with self._opened() as connection:
            connection.execute("INSERT OR IGNORE INTO results VALUES (?, ?)", (name, result))

    def result(self, name: str) -> bytes | None:
        rows = self._rows("SELECT content FROM results WHERE name = ?", name)
        return rows[0][0] if rows else None

    def count(self, where: str = "true", *values: object) -> int:
        rows = self._rows(f"SELECT count(*) FROM hands WHERE {where}", *values)
        return int(rows[0][0]) if rows else 0

    def entries(self, clauses: str, *values: object) -> list[Entry]:
        return [*map(Entry._make, self._rows(f"SELECT * FROM hands {clauses}", *values))]

    def in_blocks(self) -> list[tuple[int, bool]]:
        """Each block's number, and whether it has text. One without is a file that gave none."""
        has_text = "block IN (SELECT block FROM blocks)"
        return self._rows(f"SELECT DISTINCT block, {has_text} FROM hands ORDER BY block")

    def block(self, number: int) -> Block:
        query = "SELECT line, content, after FROM blocks WHERE block = ?"
        [(line, content, after)] = self._rows(query, number)
        return Block(0, "", 0, line, zlib.decompress(content), after)

    def _rows(self, query: str, *values: object) -> list[Any]:
        """None, until its job has made the tables."""
        if not self._file.exists():
            return []
        with self._opened() as connection:
            made = connection.execute("SELECT 1 FROM sqlite_master").fetchone()
            return connection.execute(query, values).fetchall() if made else []

    @contextmanager
    def _opened(self, mode: str = "rw") -> Iterator[sqlite3.Connection]:
        address = f"{self._file.as_uri()}?mode={mode}"
        try:
            with (
                closing(sqlite3.connect(address, timeout=_PATIENCE_SECONDS, uri=True)) as opened,
                opened,
            ):
                yield opened
        except sqlite3.DatabaseError as error:
            # So that the next request makes it again.
            if error.sqlite_errorname in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
                self.remove()
            raise ProblemInJob(503, NOT_READ) from error


def remove_upload_indexes(data: Path, is_kept: Callable[[str], object]) -> None:
    """Those of uploads that have been deleted, here or through another server."""
    for home in (data / FOLDER_NAME).glob("*"):
        if not is_kept(home.name):
            UploadIndex(data, home.name).remove()
