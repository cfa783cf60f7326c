"""Reads an upload in a process of its own, which leaves the server's interpreter to the tables.

For each hand it writes a `HEADER`, and then the record, pickled and compressed.
"""

import io
import os
import pickle
import struct
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

from omahakit.errors import OmahaError
from omahakit.history.formats import read_hands
from omahakit.history.record import Record, Unread
from omahakit.history.replay import replay_hand
from omahakit.store.uploads import Uploads

# The record's length, file and line; whether it is broken, and unread; the upload's bytes so far.
HEADER = struct.Struct("<III??Q")


def _hands(content: io.BytesIO) -> Iterator[Record | Unread]:
    line = 1
    try:
        for hand in read_hands(content):
            line = hand.line
            yield hand
    except OmahaError as error:
        yield Unread("", line, "unreadable", str(error))


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    # Not an argument, which every user of the machine could see.
    upload_id = sys.stdin.read()
    uploads, done = Uploads.read_only(Path(sys.argv[1])), 0
    upload = uploads.get(upload_id)
    for file in range(len(upload.names) if upload else 0):
        content = io.BytesIO()
        content.writelines(uploads.parts(upload_id, file))
        size = content.tell()
        content.seek(0)
        for hand in _hands(content):
            body = zlib.compress(pickle.dumps(hand), 1)
            broken = replay_hand(hand).status != "ok"
            unread = isinstance(hand, Unread)
            header = HEADER.pack(len(body), file, hand.line, broken, unread, done + content.tell())
            sys.stdout.buffer.write(header + body)
        done += size


if __name__ == "__main__":
    main()
