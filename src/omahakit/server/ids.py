"""The ids in links, which are all that it takes to get in."""

import base64
import re
import secrets

# 120 random bits in letters and digits, which no chat program trims from the end of a link.
_ID_BYTES = 15
_GAME_LETTERS = 10
# Base 32 has no use for these, so one in front can tell what kind of stream an id is.
_MARKS = ("0", "1", "8", "9")
_POSSIBLE = re.compile(r"[A-Za-z0-9-]{1,64}")


def new_id(mark: str = "") -> str:
    return mark + base64.b32encode(secrets.token_bytes(_ID_BYTES)).decode().lower()


def new_game_id(mark: str, club: str) -> str:
    """Knowing it lets nobody in, so it need only differ from those of the club's other games."""
    return mark + new_id()[:_GAME_LETTERS] + club


def mark_of(stream: str) -> str:
    """Empty for a table by itself."""
    return stream[0] if stream.startswith(_MARKS) else ""


def could_be_id(text: str) -> bool:
    return _POSSIBLE.fullmatch(text) is not None
