"""Reads an upload in a process of its own, which leaves the server's interpreter to the tables.

For each hand it writes a `HEADER`, the name of its file within a zip, and then the record,
pickled and compressed.
"""

import os
import pickle
import struct
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from omahakit.errors import OmahaError
from omahakit.history.checking import Status
from omahakit.history.formats import Found, find_hands
from omahakit.history.record import Unread
from omahakit.history.replay import replay_hand
from omahakit.store.uploads import Uploads

# The lengths of the name and the record; its file, line and status; whether it is unread; and the
# upload's bytes so far.
HEADER = struct.Struct("<IIIIB?Q")
STATUSES = get_args(Status)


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


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    # Not an argument, which every user of the machine could see.
    upload_id = sys.stdin.read()
    uploads, done = Uploads.read_only(Path(sys.argv[1])), 0
    upload = uploads.get(upload_id)
    for file in range(len(upload.names) if upload else 0):
        content = b"".join(uploads.parts(upload_id, file))
        for hand, member, share_read in _hands(content):
            name, body = member.encode(), zlib.compress(pickle.dumps(hand), 1)
            status, unread = STATUSES.index(replay_hand(hand).status), isinstance(hand, Unread)
            read = done + int(share_read * len(content))
            header = HEADER.pack(len(name), len(body), file, hand.line, status, unread, read)
            sys.stdout.buffer.write(header + name + body)
        done += len(content)


if __name__ == "__main__":
    main()
