"""Bytes on their way between a client and a job, so that a slow client holds no worker."""

import threading
from pathlib import Path
from tempfile import SpooledTemporaryFile

# A night's hands fit, and so can be saved from a server whose disk is full.
_IN_MEMORY_BYTES = 8 << 20
BLOCK_BYTES = 1 << 18


class Spool:
    """Both calls block. The file has no name, and is closed with the last reference to it."""

    def __init__(self, folder: Path) -> None:
        self._file = SpooledTemporaryFile(_IN_MEMORY_BYTES, dir=str(folder))  # noqa: SIM115
        self._lock = threading.Lock()
        self._written = self._read = 0

    def __del__(self) -> None:
        self._file.close()

    def add(self, block: bytes) -> None:
        with self._lock:
            self._file.seek(self._written)
            self._written += self._file.write(block)

    def take(self) -> bytes:
        with self._lock:
            self._file.seek(self._read)
            block = self._file.read(BLOCK_BYTES)
        self._read += len(block)
        return block
