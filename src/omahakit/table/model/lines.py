"""The lines of a table's log, before they are put into words."""

from typing import Literal, NamedTuple

from msgspec import Struct

from omahakit.text import Text

# "hand" opens a hand; "table" is seats, chips and the host's doings.
LineKind = Literal["hand", "action", "deal", "win", "table", "chat", "correction"]


class Told(NamedTuple):
    """Something that the whole table may read."""

    kind: LineKind
    text: Text
    # The speaker of a chat line.
    name: str = ""
    cards: tuple[str, ...] = ()
    # The player to whom it happened unasked; 0 for none.
    concerns: int = 0


class Line(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int
    at: int
    kind: LineKind
    # Plain text is chat, or a line that format 1 stored in words.
    text: Text
    name: str = ""
    cards: tuple[str, ...] = ()
    concerns: int = 0
