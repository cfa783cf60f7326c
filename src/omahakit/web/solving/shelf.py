"""The solutions that this server has on disk. Any may be dropped, as its spot gives it again."""

import os
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

import psutil
from msgspec import Struct

MOST_KEPT = 500
_PREFIX = "omahakit-solutions-"


class Summary(Struct):
    iterations: int
    exploitability: float
    # If so, the figures are the merged game's.
    merged: bool
    reached_target: bool
    values: list[float]
    megabytes: int


class Kept(NamedTuple):
    name: str
    summary: Summary
    path: Path
    size: int
    browser: str
    # Whether it is what the spot gives when nobody cuts it short.
    is_whole: bool


class Shelf:
    """Holds `most` bytes, and half as many for one browser. The longest unused goes first."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: list[Kept] = []
        self._folder: Path | None = None

    def new_path(self) -> Path:
        if self._folder is None or not self._folder.is_dir():
            _clear_orphans()
            self._folder = Path(tempfile.mkdtemp(prefix=f"{_PREFIX}{os.getpid()}-"))
        return self._folder / uuid4().hex

    def find(self, name: str, iterations: int | None) -> Kept | None:
        for kept in reversed(self._kept):
            fits = kept.summary.iterations == iterations if iterations else kept.is_whole
            # The system may clear out its temporary files.
            if kept.name == name and fits and kept.path.exists():
                self._kept.remove(kept)
                self._kept.append(kept)
                return kept
        return None

    def add(self, new: Kept) -> list[Path]:
        """Gives the files that are to be deleted to make room."""
        own = [kept for kept in self._kept if kept.browser == new.browser]
        dropped = _excess(own, self._most // 2 - new.size, MOST_KEPT // 10)
        rest = [kept for kept in self._kept if kept not in dropped]
        dropped += _excess(rest, self._most - new.size, MOST_KEPT)
        self._kept = [*(kept for kept in rest if kept not in dropped), new]
        return [kept.path for kept in dropped]

    def close(self) -> None:
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)


def _excess(kept: list[Kept], room: int, places: int) -> list[Kept]:
    size, count = sum(each.size for each in kept), 0
    while count < len(kept) and (size > room or len(kept) - count >= places):
        size -= kept[count].size
        count += 1
    return kept[:count]


def _clear_orphans() -> None:
    """Those of servers that were killed."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*-*"):
        process = folder.name.removeprefix(_PREFIX).split("-")[0]
        if process.isdecimal() and not psutil.pid_exists(int(process)):
            shutil.rmtree(folder, ignore_errors=True)
