"""The job that reads an upload. It gives each hand packed, for the server to keep unopened."""

import pickle
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from omahakit.errors import OmahaError
from omahakit.history.formats import Found, find_hands
from omahakit.history.record import Record, Unread
from omahakit.history.replay import replay_hand
from omahakit.server.jobs import Task
from omahakit.store.location import Location
from omahakit.store.uploads import Upload, Uploads

HANDS_AT_ONCE = 25


class ReadHand(NamedTuple):
    body: bytes
    file: int
    line: int
    # The name of its file within a zip.
    member: str | None
    status: str
    is_unread: bool


def pack(hand: Record | Unread) -> bytes:
    return zlib.compress(pickle.dumps(hand), 1)


def unpack(body: bytes) -> Record | Unread:
    hand: Record | Unread = pickle.loads(zlib.decompress(body))
    return hand


def read_upload(task: Task, location: Location, upload: Upload) -> None:
    """Gives lists of `ReadHand`."""
    done, read = 0, []
    with Uploads.read_only(location) as uploads:
        for file in range(len(upload.names)):
            content = b"".join(uploads.parts(upload.upload_id, file))
            for hand, member, share_read in _hands(content):
                status, is_unread = replay_hand(hand).status, isinstance(hand, Unread)
                read.append(
                    ReadHand(pack(hand), file, hand.line, member or None, status, is_unread)
                )
                task.report((done + share_read * len(content)) / (upload.size + 1))
                if len(read) == HANDS_AT_ONCE:
                    task.give(read)
                    read = []
            done += len(content)
    task.give(read)


def _hands(content: bytes) -> Iterator[Found]:
    found = None
    met: Counter[tuple[str, int]] = Counter()
    try:
        for found in find_hands(content):
            # A zip may hold two files of one name, and a link must tell their hands apart.
            place = found.member, found.hand.line
            met[place] += bool(found.member)
            yield (
                found._replace(member=f"{found.member} ({met[place]})") if met[place] > 1 else found
            )
    except OmahaError as error:
        line = found.hand.line if found and not found.member else 1
        yield Found(Unread("", line, "unreadable", str(error)), "", 1)
