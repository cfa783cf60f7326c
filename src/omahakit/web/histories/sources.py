"""The hands behind a link. Those of an upload wait in a nameless file, and not in memory."""

import pickle
import subprocess
import sys
import tempfile
import threading
import time
import zlib
from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from omahakit.history.record import Record, Unread
from omahakit.review.records import TableHands
from omahakit.store.shared_hands import SharedHand
from omahakit.store.uploads import Upload
from omahakit.table.view.viewing import table_title
from omahakit.web.histories.upload_reader import HEADER, STATUSES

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
    # The share that has been read; below 1, more hands are to come.
    progress = 1.0
    newest_first = False
    # The indexes in each of `_GROUPS`, ascending.
    groups: Mapping[str, Sequence[int]]

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def __getitem__(self, index: int) -> Record | Unread: ...

    def file_name(self, index: int) -> str:
        return ""

    def neighbours(self, index: int) -> tuple[int, int]:
        """The nearest hands before and after that have a record; -1 for none."""
        return index - 1, index + 1 if index + 1 < len(self) else -1

    def records(self) -> Iterator[Record]:
        """Every hand that gave a record, whether or not it replays."""
        for index in range(len(self)):
            # Offers the interpreter to the event loop, which would otherwise wait 5 ms for it.
            time.sleep(0)
            if isinstance(hand := self[index], Record):
                yield hand


class PlayedHands(Hands):
    """Those that a table has finished by now. Each is replayed only when it is fetched."""

    newest_first = True

    def __init__(self, table: TableHands, key: str) -> None:
        self._played, self._count, self._key = table.played, len(table.played), key
        self.title = table_title(table.state) if self._count else "This table"
        self.groups = {name: range(self._count * takes("ok")) for name, takes in _GROUPS.items()}

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Record:
        return self._played[index].seen_by(self._key)


def upload_title(upload: Upload) -> str:
    first, *others = upload.names
    return f"{first} and {len(others):,} more" if others else first


class UploadedHands(Hands):
    def __init__(self, upload: Upload, folder: Path) -> None:
        self.upload = upload
        self.title = upload_title(upload)
        self.progress = 0.0
        self.groups: dict[str, array[int]] = {name: array("I") for name in _GROUPS}
        self._folder = folder
        self._unread = bytearray()
        self._members: list[str | None] = []
        self._files, self._lines, self._ends = array("I"), array("I"), array("Q", [0])
        # Closed with the last reference to it, so a download outlives the cache's copy.
        self._spool = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self._lock = threading.Lock()
        self._reader: subprocess.Popen[bytes] | None = None
        self._stopped = False

    def __del__(self) -> None:
        if hasattr(self, "_spool"):
            self._spool.close()

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __getitem__(self, index: int) -> Record | Unread:
        with self._lock:
            self._spool.seek(self._ends[index])
            body = self._spool.read(self._ends[index + 1] - self._ends[index])
        hand: Record | Unread = pickle.loads(zlib.decompress(body))
        return hand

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

    def read(self) -> None:
        """Blocks until the upload has been read, or `stop` is called."""
        if self._stopped:
            return
        command = [
            sys.executable,
            "-P",
            "-m",
            "omahakit.web.histories.upload_reader",
            str(self._folder),
        ]
        pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=quiet) as reader:
            assert reader.stdin and reader.stdout
            self._reader = reader
            reader.stdin.write(self.upload.upload_id.encode())
            reader.stdin.close()
            while not self._stopped and len(head := reader.stdout.read(HEADER.size)) == HEADER.size:
                named, length, file, line, status, unread, done = HEADER.unpack(head)
                name = reader.stdout.read(named)
                if len(body := reader.stdout.read(length)) == length:
                    place = file, line, sys.intern(name.decode()) or None
                    self._add(body, place, STATUSES[status], unread)
                self.progress = min(done / (self.upload.size + 1), 0.99)
        if reader.returncode:
            place = self.place(len(self) - 1)[1:] if len(self) else (0, 1, None)
            rest = Unread("", place[1], "unreadable", "the server failed to read on from here")
            self._add(zlib.compress(pickle.dumps(rest)), place, rest.status, unread=True)
        self.progress = 1.0

    def stop(self) -> None:
        self._stopped = True
        if self._reader:
            self._reader.kill()

    def _add(
        self, body: bytes, place: tuple[int, int, str | None], status: str, unread: bool
    ) -> None:
        file, line, member = place
        with self._lock:
            self._spool.seek(self._ends[-1])
            self._spool.write(body)
        self._unread.append(unread)
        self._files.append(file)
        self._lines.append(line)
        self._members.append(member)
        self._ends.append(self._ends[-1] + len(body))
        for name, takes in _GROUPS.items():
            if takes(status):
                self.groups[name].append(len(self) - 1)
