"""The turns that processes take at writing: the server, its jobs and `omaha import`."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import lock_descriptor, unlock_descriptor

from omahakit.store.errors import StoreError
from omahakit.store.sqlite.errors import explained

PATIENCE_SECONDS = 10
_POLL_SECONDS = 0.001
_FAILURE = "cannot write to the database"


class WritingTurns:
    """For one thread at a time. A turn ends with its process, however that ends."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "omahakit.writing"
        # Kept open, since a table's every commit comes through here.
        self._file: int | None = None

    @contextmanager
    def turn(self) -> Iterator[None]:
        deadline = time.monotonic() + PATIENCE_SECONDS
        with explained(_FAILURE):
            if self._file is None:
                self._file = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)
            file = self._file
            while not lock_descriptor(file, blocking=False):
                if time.monotonic() > deadline:
                    raise StoreError(f"{_FAILURE}: another program is stuck in a write")
                time.sleep(_POLL_SECONDS)
        try:
            yield
        finally:
            unlock_descriptor(file)

    def close(self) -> None:
        if self._file is not None:
            os.close(self._file)
            self._file = None
