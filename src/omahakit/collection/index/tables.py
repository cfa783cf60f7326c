"""The index at one moment, as DuckDB's views `all_hands`, `all_players` and `all_left_out`."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import duckdb
import msgspec

from omahakit.collection.index.layout import EMPTY, quoted
from omahakit.collection.index.parts import Part
from omahakit.errors import OmahaError

# Beyond this, DuckDB works through files.
MOST_MEMORY = "400MB"
_THREADS = 2


class BadIndex(OmahaError):
    """The index cannot be read or written. No hand is lost by that."""


class Tables:
    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self.connection = connection

    def rows(self, query: str, values: Mapping[str, Any] | None = None) -> list[tuple[Any, ...]]:
        return self.connection.execute(query, values or {}).fetchall()

    def row(self, query: str, values: Mapping[str, Any] | None = None) -> tuple[Any, ...]:
        return self.rows(query, values)[0]

    def load(self, name: str, columns: Mapping[str, str], rows: Sequence[Sequence[Any]]) -> None:
        """Make a table. JSON is far quicker than DuckDB's own way with Python's lists."""
        unnested = ", ".join(
            f"""unnest(from_json(${column}, '["{kind}"]')) AS {column}"""
            for column, kind in columns.items()
        )
        values = {
            column: msgspec.json.encode([row[at] for row in rows]).decode()
            for at, column in enumerate(columns)
        }
        self.rows(f"CREATE OR REPLACE TEMP TABLE {name} AS SELECT {unnested}", values)

    def write(self, query: str, file: Path, values: Mapping[str, Any] | None = None) -> None:
        self.rows(f"COPY ({query}) TO {quoted(file)} (FORMAT parquet, COMPRESSION zstd)", values)

    def show(self, folder: Path, parts: Sequence[Part]) -> None:
        """Point the views at these parts."""
        folders = [folder / part.name for part in parts]
        # Rows of a file's last block, which was read again when the file had grown.
        withdrawn = [file for each in folders if (file := each / "withdrawn.parquet").exists()]
        if withdrawn:
            self.rows(f"CREATE OR REPLACE TEMP TABLE withdrawn AS FROM {_parquet(withdrawn)}")
        for name, query in EMPTY.items():
            if folders:
                query = f"FROM {_parquet([each / f'{name}.parquet' for each in folders])}"
            if withdrawn:
                query += " ANTI JOIN withdrawn USING (hand)"
            self.rows(f"CREATE OR REPLACE TEMP VIEW all_{name} AS {query}")


@contextmanager
def opened(folder: Path, parts: Sequence[Part]) -> Iterator[Tables]:
    with tempfile.TemporaryDirectory(prefix="omahakit-") as spill:
        settings: dict[str, Any] = {
            "memory_limit": MOST_MEMORY,
            "threads": _THREADS,
            "temp_directory": spill,
            "autoinstall_known_extensions": False,
        }
        try:
            with closing(duckdb.connect(config=settings)) as connection:
                connection.execute("SET enable_progress_bar = false")
                tables = Tables(connection)
                tables.show(folder, parts)
                yield tables
        except duckdb.Error as error:
            cause = str(error).partition("\n")[0]
            raise BadIndex(
                f"the index of the hands failed ({cause}): if the disk has room, "
                "`omaha import --rebuild` makes it again"
            ) from error


def _parquet(files: Sequence[Path]) -> str:
    return f"read_parquet([{', '.join(map(quoted, files))}], hive_partitioning = false)"
