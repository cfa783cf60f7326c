"""The job that says whether an upload that has arrived is worth keeping."""

import io
from collections.abc import Sequence
from contextlib import suppress

from omahakit.errors import OmahaError
from omahakit.history.archives import is_zip, members
from omahakit.history.decoding import MOST_BYTES
from omahakit.history.formats import why_no_hands
from omahakit.server.jobs import Task
from omahakit.store.location import Location
from omahakit.store.uploads import Uploads
from omahakit.text import Text, say

# The status, the message and the field.
Rejection = tuple[int, Text, str | None]

_UNPACKS_TOO_LARGE = say("hands.unpacks_too_large", most=MOST_BYTES // 10**6)


def screen(
    task: Task, location: Location, upload_id: str, names: Sequence[str]
) -> Rejection | None:
    """Rejects one without any history. Other files beside a history are named in its list."""
    with Uploads.read_only(location) as uploads:
        return _screen(task, uploads, upload_id, names)


def _screen(task: Task, uploads: Uploads, upload_id: str, names: Sequence[str]) -> Rejection | None:
    reasons: list[Text | None] = []
    unpacked = 0
    for file in range(len(names)):
        task.report(file / len(names))
        parts = uploads.parts(upload_id, file)
        content = io.BytesIO(next(parts, b""))
        if is_zip(content):
            content = io.BytesIO(b"".join([content.read(), *parts]))
            with suppress(OmahaError):
                for _, member in members(content):
                    unpacked += member.seek(0, io.SEEK_END)
            if unpacked > MOST_BYTES:
                return 413, _UNPACKS_TOO_LARGE, None
            content.seek(0)
        if None not in reasons:
            reasons.append(why_no_hands(content))
    if None not in reasons:
        key = "hands.none_in_any" if len(names) > 1 else "hands.none_in_file"
        return 400, say(key, file=names[0], reason=reasons[0] or ""), "files"
    return None
