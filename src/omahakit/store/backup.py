"""A consistent copy of the database, taken without stopping the server."""

import sqlite3
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

from omahakit.store.database import DATABASE_NAME, connect_read_only
from omahakit.store.errors import StoreError, explained


def back_up(folder: Path, destination: Path) -> Path:
    """Copy the database to a new file, or into a folder under a dated name, and return its path.

    The copy gets its name only once it is whole and checked.
    """
    source = folder / DATABASE_NAME
    if not source.is_file():
        raise StoreError(f"there is no database in {folder}: name the server's folder with --data")
    if destination.is_dir():
        destination /= f"omahakit-{datetime.now():%Y%m%d-%H%M%S}.db"
    if destination.exists():
        raise StoreError(f"{destination} already exists, and a backup replaces nothing")
    if not destination.parent.is_dir():
        raise StoreError(f"there is no folder {destination.parent}")
    with tempfile.TemporaryDirectory(dir=destination.parent, prefix=".omahakit-") as scratch:
        draft = Path(scratch) / DATABASE_NAME
        draft.touch(mode=0o600)
        with explained(f"cannot back up {source}"):
            _copy(source, draft)
        draft.rename(destination)
    return destination


def _copy(source: Path, draft: Path) -> None:
    with closing(connect_read_only(source)) as live, closing(sqlite3.connect(draft)) as copy:
        live.backup(copy)
        # Out of WAL mode, the copy is one file that opens from read-only media too.
        copy.execute("PRAGMA journal_mode = DELETE")
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise StoreError(f"{source} is damaged: {verdict}")
