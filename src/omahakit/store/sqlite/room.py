"""Room on the disk: some is kept for play, and some for deleting, which is itself a write."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from omahakit.store.errors import StoreError
from omahakit.store.sqlite.errors import explained

PLAY_BYTES = 32 << 20
# The write-ahead log is emptied into the database at 4 MB, and for a moment both hold those pages.
JOURNAL_BYTES = 8 << 20
# Enough for a log that is emptied whenever it meets the end of the disk.
_LEAST_BYTES = 1 << 20


class SpareRoom:
    """A file of no meaning, which gives way when the disk is full."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "omahakit.spare"
        self._lock = threading.RLock()

    def free(self) -> int:
        with explained("cannot look at its disk"):
            return shutil.disk_usage(self._path.parent).free

    def keep(self) -> None:
        """Take as much of it as the disk can give."""
        with self._lock, suppress(OSError, StoreError), self._path.open("ab") as file:
            wanted = min(JOURNAL_BYTES - file.tell(), self.free() - _LEAST_BYTES)
            # Random, since a file system that compresses would store zeros in no room at all.
            file.write(os.urandom(max(wanted, 0)))

    @contextmanager
    def lent(self) -> Iterator[None]:
        with self._lock:
            needed = self.free() < JOURNAL_BYTES and self._path.exists()
            if needed:
                with explained("cannot make room on its disk"):
                    self._path.unlink()
            try:
                yield
            finally:
                if needed:
                    self.keep()
