"""A stream is the logs that change together, and so have one owner.

It is named after its first log. Any others are `<that name>-<something>`, as a tournament's tables.
A club's game is a stream of its own, whose name ends with the club's.
"""

import re

from sqlalchemy import ColumnElement, and_

# What the id of a club begins with. The random part of an id never has it.
CLUB_MARK = "1"
_CLUB = re.compile(CLUB_MARK + r"[a-z2-7]{24}\Z")


def stream_of(log_id: str) -> str:
    return log_id.partition("-")[0]


def is_club(log_id: str) -> bool:
    return _CLUB.match(log_id) is not None


def club_of(log_id: str) -> str:
    """Empty unless this is a log of a club's game."""
    found = _CLUB.search(stream_of(log_id), 1)
    return found[0] if found else ""


def in_stream(stream: str, log_id: ColumnElement[str]) -> ColumnElement[bool]:
    """A range, which can use an index."""
    return and_(log_id >= stream, log_id < end_of(stream))


def end_of(stream: str) -> str:
    """Sorts just after all its logs: a full stop follows a dash, and letters and digits both."""
    return f"{stream}."
