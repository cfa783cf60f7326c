"""Copying a database that may be in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from omahakit.store.errors import Damaged
from omahakit.store.sqlite.errors import explained
from omahakit.store.sqlite.opening import connect_read_only, read_revision

_PAGES_AT_ONCE = 1024


def copy_database(source: Path, draft: Path) -> None:
    """Write a checked copy of one moment to a new file."""
    draft.touch(mode=0o600)
    with (
        explained(f"cannot back up {source}"),
        closing(connect_read_only(source)) as live,
        closing(sqlite3.connect(draft)) as copy,
    ):
        # Without one read around them all, each write by the server would start the steps again.
        live.execute("BEGIN")
        read_revision(live, source)
        # Python sees a Ctrl-C only when it is called back.
        live.backup(copy, pages=_PAGES_AT_ONCE, progress=lambda *_: None)
        live.rollback()
        # Out of WAL mode, the copy is one file that opens from read-only media too.
        copy.execute("PRAGMA journal_mode = DELETE")
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(f"{source} is damaged: {' '.join(verdict.split())}")
