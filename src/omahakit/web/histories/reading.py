"""The job that reads an upload into its index, and reading a block of it again."""

import io
import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from omahakit.collection.index.blocks import Block, cut, hands_in, in_its_file
from omahakit.errors import OmahaError
from omahakit.history.archives import is_zip, members
from omahakit.history.decoding import Text
from omahakit.history.formats import NotAHistory, find_hands
from omahakit.history.record import Record, Unread
from omahakit.review.retelling import hand_row
from omahakit.server.jobs import Task
from omahakit.store.location import Location
from omahakit.store.uploads import Upload, Uploads
from omahakit.text import say
from omahakit.web.histories.upload_index import Entry, UploadIndex

# The result that says an index has every hand.
WHOLE = "whole"
_COMMIT_SECONDS = 0.4


class _Piece(NamedTuple):
    """A block of one file, or why there is none."""

    member: str | None
    content: Block | Unread
    # The shares of the file at which it starts and ends.
    span: tuple[float, float]


def hands_of(block: Block) -> Iterator[Record | Unread]:
    return (hand for hand, _ in _read(block))


def _read(block: Block, in_zip: bool = False) -> Iterator[tuple[Record | Unread, float]]:
    """Each with the share of the block that has been read. Lines count from the file's first."""
    line = block.line
    try:
        for hand, _, share in hands_in(block):
            if isinstance(hand, Record):
                hand = in_its_file(hand, block)
            else:
                hand = hand._replace(line=hand.line + block.line - 1)
            line = hand.line
            yield hand, share
    except OmahaError as error:
        if not (in_zip and isinstance(error, NotAHistory)):
            yield Unread("", 0 if in_zip else line, "unreadable", str(error)), 1


def read_upload(task: Task, location: Location, upload: Upload, index: UploadIndex) -> None:
    index.create()
    if index.result(WHOLE):
        return
    writer, done = _Writer(index), 0
    with Uploads.read_only(location) as uploads:
        for file in range(len(upload.names)):
            content = b"".join(uploads.parts(upload.upload_id, file))
            for share in writer.add_file(file, content):
                task.report((done + share * len(content)) / (upload.size + 1))
            done += len(content)
    writer.commit()
    index.keep(WHOLE, b"yes")


class _Writer:
    def __init__(self, index: UploadIndex) -> None:
        self._index = index
        self._entries: list[Entry] = []
        self._blocks: dict[int, Block] = {}
        self._count = self._block = 0
        self._committed = time.monotonic()

    def add_file(self, file: int, content: bytes) -> Iterator[float]:
        """Yields the share done."""
        met: Counter[tuple[str | None, int]] = Counter()
        for member, block, (start, end) in _pieces(content):
            self._block += 1
            hands = _read(block, bool(member)) if isinstance(block, Block) else [(block, 1.0)]
            for at, (hand, share) in enumerate(hands):
                if isinstance(block, Block) and not at:
                    self._blocks[self._block] = block
                # A zip may hold two files of one name, and a link must tell their hands apart.
                met[member, hand.line] += bool(member)
                name = f"{member} ({n})" if (n := met[member, hand.line]) > 1 else member
                row = hand_row(hand)
                where = self._count, file, name, hand.line
                told = self._block, at, msgspec.json.encode(row)
                self._entries.append(Entry(*where, row.status, isinstance(hand, Record), *told))
                self._count += 1
                if time.monotonic() > self._committed + _COMMIT_SECONDS:
                    self.commit()
                yield start + share * (end - start)

    def commit(self) -> None:
        self._index.add(self._entries, self._blocks)
        self._entries, self._blocks, self._committed = [], {}, time.monotonic()


def _pieces(content: bytes) -> Iterator[_Piece]:
    if not is_zip(stream := io.BytesIO(content)):
        yield from _of_text(None, content, 0, 1)
        return
    done = 0.0
    try:
        # Refuses a zip without a history, in the words that the commands use.
        find_hands(content)
        for name, member in members(stream):
            before, done = done, max(done, stream.tell() / len(content))
            yield from _of_text(name, member.read(), before, done)
    except OmahaError as error:
        yield _Piece(None, Unread("", 1, "unreadable", str(error)), (1, 1))


def _of_text(member: str | None, content: bytes, start: float, end: float) -> Iterator[_Piece]:
    try:
        if is_zip(io.BytesIO(content)):
            raise OmahaError(say("file.zip_in_zip"))
        # Decoded whole, so that its blocks agree on the encoding and UTF-16 can be cut.
        text = bytearray()
        for line in Text(content):
            text += f"{line}\n".encode(errors="replace")
    except OmahaError as error:
        yield _Piece(member, Unread("", 0 if member else 1, "unreadable", str(error)), (end, end))
        return
    scale = (end - start) / (len(text) or 1)
    for block in cut(Block(0, "", 0, 1, bytes(text)), ()):
        first = start + scale * block.start
        yield _Piece(member, block, (first, first + scale * len(block.content)))
