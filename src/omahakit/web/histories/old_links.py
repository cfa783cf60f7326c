"""Links stored under revision 0001 when an uncompressed zip was read as one text."""

import io

from omahakit.history.archives import is_zip
from omahakit.history.formats import read_hands
from omahakit.history.record import Record
from omahakit.store.shared_hands import SharedHand
from omahakit.store.uploads import Uploads


def in_zip_as_text(uploads: Uploads, link: SharedHand) -> Record | None:
    """The hand of a link that counts the lines of a zip itself; None for any other. Blocks."""
    if link.member:
        return None
    parts = uploads.parts(link.upload_id, link.file)
    start = next(parts, b"")
    if not is_zip(io.BytesIO(start)):
        return None
    # Without its first byte it is no zip, and has the same lines.
    text = b"".join([start[1:], *parts]).decode(errors="replace")
    hands = (hand for hand in read_hands(text) if isinstance(hand, Record))
    return next((hand for hand in hands if hand.line == link.line), None)
