"""The index on the disk: folders that appear whole, by a rename, and never change.

So any process may read it while one other, which holds the lock, adds to it.
"""

import os
import re
import shutil
import tempfile
import time
from bisect import bisect
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from omahakit.collection.index.layout import VERSION
from omahakit.store.collections.files import Files, Version

FOLDER_NAME = "hand-index"
_NAME = re.compile(r"([0-9]+)-([0-9]+)-([0-9]+)-([0-9]+)-(\w+)")
_DRAFT = "draft-"
# A reader may still be using the parts that a merged one has replaced.
_GRACE_SECONDS = 120


class Part(NamedTuple):
    """The hands that came with the versions after `after`, up to `last`."""

    after: int
    last: int
    # Its rows are numbered from `start`, and the next part's from `end`.
    start: int
    end: int
    # Of version `last`. It tells when the database has been replaced, as by a backup, and when a
    # file has been removed that this part or an earlier one may hold.
    stamp: str

    @property
    def name(self) -> str:
        return "-".join(map(str, self))


def stamp_of(version: Version | None, removed: Sequence[int]) -> str:
    if version is None:
        return ""
    return f"{version.digest[:12]}{version.created:x}_{bisect(removed, version.version)}"


class Parts:
    def __init__(self, data: Path, collection_id: str, files: Files) -> None:
        self._home = data.absolute() / FOLDER_NAME / collection_id
        self.folder = self._home / VERSION
        self._files = files

    def current(self) -> list[Part]:
        """In order, without those that a merged one covers or the database does not bear out."""
        following: dict[int, list[Part]] = {}
        for part in sorted(self._all(), reverse=True):
            following.setdefault(part.after, []).append(part)
        parts: list[Part] = []
        while found := following.get(parts[-1].last if parts else 0):
            parts.append(found[0])
        removed = self._files.removed()
        while parts and parts[-1].stamp != stamp_of(self._files.version(parts[-1].last), removed):
            parts.pop()
        return parts

    def _all(self) -> list[Part]:
        names = (_NAME.fullmatch(path.name) for path in self.folder.glob("*"))
        return [Part(int(n[1]), int(n[2]), int(n[3]), int(n[4]), n[5]) for n in names if n]

    @contextmanager
    def locked(self, waiting: Callable[[], None]) -> Iterator[None]:
        """For the one process that may add to it. `waiting` may raise, to give up."""
        self._home.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # It holds hole cards.
        self._home.parent.mkdir(mode=0o700, exist_ok=True)
        self.folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self._home / "lock")
        while not lock.is_locked:
            with suppress(Timeout):
                lock.acquire(timeout=0.2)
            if not lock.is_locked:
                waiting()
        try:
            self.tidy()
            yield
        finally:
            lock.release()

    @contextmanager
    def draft(self) -> Iterator[Path]:
        draft = Path(tempfile.mkdtemp(prefix=_DRAFT, dir=self.folder))
        try:
            yield draft
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def publish(self, draft: Path, part: Part) -> None:
        for file in list(draft.iterdir()):
            if file.suffix != ".parquet":
                file.unlink()
                continue
            with file.open("rb+") as written:
                os.fsync(written.fileno())
        draft.rename(self.folder / part.name)

    def clear(self) -> None:
        # The last first, so that what is left at any moment is a sound beginning.
        for part in sorted(self._all(), key=lambda part: (-part.last, part.after)):
            self._remove(self.folder / part.name)

    def tidy(self) -> None:
        """Remove what a kill has left, what was merged or outdated, and other readers' indexes."""
        current = self.current()
        kept = {part.name for part in current}
        for part in self._all():
            merged = next((m for m in current if m.after <= part.after < part.last <= m.last), None)
            if (
                merged
                and time.time() - (self.folder / merged.name).stat().st_mtime < _GRACE_SECONDS
            ):
                kept.add(part.name)
        for path in [*self._home.iterdir(), *self.folder.iterdir()]:
            if path.is_dir() and path != self.folder and path.name not in kept:
                self._remove(path)

    def _remove(self, path: Path) -> None:
        # By way of a draft, so that a kill leaves no half of a part under its name.
        with self.draft() as draft, suppress(OSError):
            path.rename(draft / "removed")


def remove_indexes(data: Path, kept: Callable[[], Container[str]]) -> None:
    """Those of collections that have been deleted, here or through another server."""
    # Listed first, so that one which is made meanwhile is not taken for deleted.
    if homes := list((data / FOLDER_NAME).glob("*")):
        ids = kept()
        for home in homes:
            if home.name not in ids:
                shutil.rmtree(home, ignore_errors=True)
