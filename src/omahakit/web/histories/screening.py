"""Whether an upload that has arrived is worth keeping. Blocks."""

import io
from collections.abc import Sequence
from contextlib import suppress

from omahakit.errors import OmahaError
from omahakit.history.archives import is_zip, members
from omahakit.history.decoding import MOST_BYTES
from omahakit.history.formats import why_no_hands
from omahakit.store.uploads import Uploads
from omahakit.web.bodies import Problem

_UNPACKS_TOO_LARGE = (
    f"An upload’s zips may unpack to {MOST_BYTES // 10**6} MB at most. Send them in several goes."
)


def screen(uploads: Uploads, upload_id: str, names: Sequence[str]) -> None:
    """Refuses one without any history. Other files beside a history are named in its list."""
    reasons: list[str | None] = []
    unpacked = 0
    for file in range(len(names)):
        parts = uploads.parts(upload_id, file)
        content = io.BytesIO(next(parts, b""))
        if is_zip(content):
            content = io.BytesIO(b"".join([content.read(), *parts]))
            with suppress(OmahaError):
                for _, member in members(content):
                    unpacked += member.seek(0, io.SEEK_END)
            if unpacked > MOST_BYTES:
                raise Problem(413, _UNPACKS_TOO_LARGE)
            content.seek(0)
        if None not in reasons:
            reasons.append(why_no_hands(content))
    if None not in reasons:
        which = "There are no hands in any of these files. " if len(names) > 1 else ""
        raise Problem(400, f"{which}{names[0]}: {reasons[0]}.", "files")
