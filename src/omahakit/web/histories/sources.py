"""The hands behind a link. Those of an upload wait in a nameless file, and not in memory."""

import asyncio
import sys
import tempfile
import threading
from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from omahakit.history.record import Record, Unread
from omahakit.review.records import TableHands
from omahakit.server.jobs import Client, Job, JobFailed, Pool
from omahakit.store import Store
from omahakit.store.shared_hands import SharedHand
from omahakit.store.uploads import Upload
from omahakit.text import ENGLISH
from omahakit.web.histories.reading import ReadHand, pack, read_upload, unpack

Packed = Callable[[], Record | Unread]

# The parts of a list that can be asked for, and the statuses that each one takes.
_GROUPS: dict[str, Callable[[str], bool]] = {
    "broken": lambda status: status != "ok",
    "skipped": lambda status: status == "skipped",
    "faulty": lambda status: status not in ("ok", "skipped"),
    "omaha": lambda status: status != "skipped",
}


class Hands(ABC):
    """Counted from 0. Fetching one blocks, so it belongs in `Histories.run`."""

    title: str
    newest_first = False
    # The indexes in each of `_GROUPS`, ascending.
    groups: Mapping[str, Sequence[int]]

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def _packed(self, index: int) -> Packed: ...

    def __getitem__(self, index: int) -> Record | Unread:
        return self._packed(index)()

    def packed(self) -> Iterator[Packed]:
        """For a job's feed: calls that give each hand, leaving the cost to whoever makes them."""
        return map(self._packed, range(len(self)))

    @property
    def progress(self) -> float:
        """The share that has been read; below 1, more hands are to come."""
        return 1.0

    def file_name(self, index: int) -> str:
        return ""

    def neighbours(self, index: int) -> tuple[int, int]:
        """The nearest hands before and after that have a record; -1 for none."""
        return index - 1, index + 1 if index + 1 < len(self) else -1


class PlayedHands(Hands):
    """Those that a table has finished by now. Each is replayed only when it is fetched."""

    newest_first = True

    def __init__(self, table: TableHands, key: str) -> None:
        self._played, self._count, self._key = table.played, len(table.played), key
        self.title = ENGLISH(table.state.title) if self._count else "This table"
        self.groups = {name: range(self._count * takes("ok")) for name, takes in _GROUPS.items()}

    def __len__(self) -> int:
        return self._count

    def _packed(self, index: int) -> Packed:
        return partial(self._played[index].seen_by, self._key)


def upload_title(upload: Upload) -> str:
    first, *others = upload.names
    return f"{first} and {len(others):,} more" if others else first


class UploadedHands(Hands):
    def __init__(self, upload: Upload, store: Store, pool: Pool, client: Client) -> None:
        """Starts to read them."""
        self.upload = upload
        self.title = upload_title(upload)
        self.groups: dict[str, array[int]] = {name: array("I") for name in _GROUPS}
        self._unread = bytearray()
        self._members: list[str | None] = []
        self._files, self._lines, self._ends = array("I"), array("I"), array("Q", [0])
        # Closed with the last reference to it, so a download outlives the cache's copy.
        self._spool = tempfile.TemporaryFile(dir=store.folder)  # noqa: SIM115
        self._lock = threading.Lock()
        self._job = pool.start(client, read_upload, store.location, upload, take=self._add)
        self.reading = asyncio.create_task(self._read())
        # Counted when first asked for, and kept for as long as the hands are.
        self.statistics: Job[bytes] | None = None

    def __del__(self) -> None:
        if hasattr(self, "_spool"):
            self._spool.close()

    def __len__(self) -> int:
        return len(self._ends) - 1

    @property
    def progress(self) -> float:
        return 1.0 if self.reading.done() else min(self._job.progress, 0.99)

    def _packed(self, index: int) -> Packed:
        with self._lock:
            self._spool.seek(self._ends[index])
            body = self._spool.read(self._ends[index + 1] - self._ends[index])
        return partial(unpack, body)

    def file_name(self, index: int) -> str:
        name, member = self.upload.names[self._files[index]], self._members[index]
        return f"{name}/{member}" if member else name

    def neighbours(self, index: int) -> tuple[int, int]:
        return self._unread.rfind(0, 0, index), self._unread.find(0, index + 1, len(self))

    def place(self, index: int) -> SharedHand:
        file, line, member = self._files[index], self._lines[index], self._members[index]
        return SharedHand(self.upload.upload_id, file, line, member)

    def find(self, hand: SharedHand) -> int | None:
        at_line = (index for index in range(len(self)) if self._lines[index] == hand.line)
        return next((index for index in at_line if self.place(index) == hand), None)

    def stop(self) -> None:
        self._job.result.cancel()
        if self.statistics:
            self.statistics.result.cancel()

    async def _read(self) -> None:
        try:
            await self._job.result
        except JobFailed:
            file, line, member = self.place(len(self) - 1)[1:] if len(self) else (0, 1, None)
            rest = Unread("", line, "unreadable", "the server failed to read on from here")
            self._add([ReadHand(pack(rest), file, line, member, rest.status, is_unread=True)])

    def _add(self, hands: list[ReadHand]) -> None:
        with self._lock:
            self._spool.seek(self._ends[-1])
            self._spool.write(b"".join(hand.body for hand in hands))
        for hand in hands:
            self._unread.append(hand.is_unread)
            self._files.append(hand.file)
            self._lines.append(hand.line)
            self._members.append(hand.member and sys.intern(hand.member))
            self._ends.append(self._ends[-1] + len(hand.body))
            for name, takes in _GROUPS.items():
                if takes(hand.status):
                    self.groups[name].append(len(self) - 1)
