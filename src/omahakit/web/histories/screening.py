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

# The status, the message and the field.
Rejection = tuple[int, str, str | None]

_UNPACKS_TOO_LARGE = (
    f"An upload’s zips may unpack to {MOST_BYTES // 10**6} MB at most. Send them in several goes."
)


def screen(
    task: Task, location: Location, upload_id: str, names: Sequence[str]
) -> Rejection | None:
    """Rejects one without any history. Other files beside a history are named in its list."""
    with Uploads.read_only(location) as uploads:
        return _screen(task, uploads, upload_id, names)


def _screen(task: Task, uploads: Uploads, upload_id: str, names: Sequence[str]) -> Rejection | None:
    reasons: list[str | None] = []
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
        which = "There are no hands in any of these files. " if len(names) > 1 else ""
        return 400, f"{which}{names[0]}: {reasons[0]}.", "files"
    return None
