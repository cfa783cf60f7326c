"""Names, titles and chat as people type them."""

import unicodedata

from omahakit.refusal import Refusal
from omahakit.text import say

LONGEST_NAME = 32
LONGEST_TITLE = 60
LONGEST_CHAT = 500

# These reverse the text around them, and would let a name rewrite the line that it is in.
_DIRECTION_MARKS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def one_line(text: str, what: str, longest: int, *, required: bool = True) -> str:
    line = " ".join(unicodedata.normalize("NFC", text).translate(_DIRECTION_MARKS).split())
    line = "".join(char for char in line if unicodedata.category(char) not in ("Cc", "Cs"))
    if required and not fold(line):
        raise Refusal(say(f"typed.no_{what}"), field=what)
    if len(line) > longest:
        raise Refusal(
            say("typed.too_long", what=say(f"typed.{what}"), most=longest, count=len(line)),
            field=what,
        )
    return line


def fold(name: str) -> str:
    """The same for two names that would be taken for each other."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in plain if unicodedata.category(char) != "Cf").strip()
