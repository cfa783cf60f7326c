"""The hands behind a link: a table's from its log, and an upload's from its index."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import msgspec

from omahakit.history.record import Record, Unread
from omahakit.review.records import Played, TableHands
from omahakit.review.retelling import HandRow, hand_row
from omahakit.server.jobs import Job
from omahakit.store.shared_hands import SharedHand
from omahakit.store.uploads import Upload
from omahakit.text import say, worded
from omahakit.web.histories.reading import hands_of
from omahakit.web.histories.upload_index import Entry, UploadIndex

# A call that gives some hands, leaving the cost to whoever makes it.
Packed = Callable[[], Iterable[Record | Unread]]
# A hand's index, its file's name and its row.
Listed = tuple[int, str, HandRow]

# The parts of a list that can be asked for. Any other name is all of it.
_GROUPS = {
    "broken": "status <> 'ok'",
    "skipped": "status = 'skipped'",
    "faulty": "status NOT IN ('ok', 'skipped')",
    "omaha": "status <> 'skipped'",
}


class Hands(ABC):
    """Counted from 0. Every method may block, and so belongs in `Histories.run`."""

    title: str
    newest_first = False

    @abstractmethod
    def count(self, group: str = "", before: int = 2**62) -> int: ...

    @abstractmethod
    def listed(self, group: str, start: int, count: int) -> list[Listed]:
        """In the list's order."""

    @abstractmethod
    def packed(self) -> Iterator[Packed]:
        """All of them, for a job's feed."""

    @abstractmethod
    def neighbours(self, index: int) -> tuple[int, int]:
        """The nearest hands before and after that have a record; -1 for none."""

    @property
    def progress(self) -> float:
        """The share that has been read; below 1, more hands are to come. It does not block."""
        return 1.0


class PlayedHands(Hands):
    """Those that a table has finished by now. Each is replayed only when it is fetched."""

    newest_first = True

    def __init__(self, table: TableHands, key: str) -> None:
        self._played, self._key = table.played.copy(), key
        self.title = worded(table.state.title if self._played else say("hands.this_table"))

    def count(self, group: str = "", before: int = 2**62) -> int:
        return 0 if group in _GROUPS.keys() - {"omaha"} else min(len(self._played), before)

    def listed(self, group: str, start: int, count: int) -> list[Listed]:
        indexes = range(self.count(group))[::-1][start : start + count]
        return [(index, "", hand_row(self.record(index)).in_words()) for index in indexes]

    def record(self, index: int) -> Record:
        return self._played[index].seen_by(self._key)

    def packed(self) -> Iterator[Packed]:
        return (partial(_seen, played, self._key) for played in self._played)

    def dealt_in(self) -> list[Packed]:
        """Without those that this viewer only watched."""
        return [
            partial(_seen, each, self._key) for each in self._played if self._key in each.places
        ]

    def neighbours(self, index: int) -> tuple[int, int]:
        return index - 1, index + 1 if index + 1 < len(self._played) else -1


def _seen(played: Played, key: str) -> list[Record]:
    return [played.seen_by(key)]


def upload_title(upload: Upload) -> str:
    first, *others = upload.names
    return worded(say("hands.and_more", first=first, count=len(others))) if others else first


class UploadedHands(Hands):
    def __init__(self, upload: Upload, index: UploadIndex, reading: Job[None] | None) -> None:
        """`reading` is the job that fills the index, unless that is whole."""
        self.upload, self.index, self.reading = upload, index, reading
        self.title = upload_title(upload)

    @property
    def progress(self) -> float:
        job = self.reading
        if job is None or (job.result.done() and not _has_failed(job)):
            return 1.0
        return min(job.progress, 0.99)

    def count(self, group: str = "", before: int = 2**62) -> int:
        return self.index.count(f"{_GROUPS.get(group, 'true')} AND place < ?", before)

    def listed(self, group: str, start: int, count: int) -> list[Listed]:
        page = f"WHERE {_GROUPS.get(group, 'true')} ORDER BY place LIMIT ? OFFSET ?"
        entries = self.index.entries(page, count, start)
        return [(each.place, self._file_name(each), row_of(each)) for each in entries]

    def packed(self) -> Iterator[Packed]:
        for number, has_text in self.index.in_blocks():
            yield partial(hands_of, self.index.block(number)) if has_text else _unreadable

    def neighbours(self, index: int) -> tuple[int, int]:
        before = self._first("has_record AND place < ? ORDER BY place DESC", index)
        after = self._first("has_record AND place > ? ORDER BY place", index)
        return before.place if before else -1, after.place if after else -1

    def entry(self, index: int) -> Entry | None:
        return self._first("place = ?", index) if index < 2**62 else None

    def link_to(self, entry: Entry) -> SharedHand:
        return SharedHand(self.upload.upload_id, entry.file, entry.line, entry.member)

    def find(self, hand: SharedHand) -> int | None:
        entry = self._first("file = ? AND line = ? AND member IS ? ORDER BY place", *hand[1:])
        return entry.place if entry else None

    def _first(self, condition: str, *values: object) -> Entry | None:
        return next(iter(self.index.entries(f"WHERE {condition} LIMIT 1", *values)), None)

    def _file_name(self, entry: Entry) -> str:
        name = self.upload.names[entry.file]
        return f"{name}/{entry.member}" if entry.member else name


def _unreadable() -> list[Unread]:
    return [Unread("", 0, "unreadable", "")]


def row_of(entry: Entry) -> HandRow:
    return msgspec.json.decode(entry.told, type=HandRow).in_words()


def _has_failed(job: Job[None]) -> bool:
    return job.result.cancelled() or job.result.exception() is not None
