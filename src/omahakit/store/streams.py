"""A stream is the logs that change together, and so have one owner.

It is named after its first log. Any others are `<that name>-<something>`, as a tournament's tables.
"""

from sqlalchemy import ColumnElement, and_


def stream_of(log_id: str) -> str:
    return log_id.partition("-")[0]


def in_stream(stream: str, log_id: ColumnElement[str]) -> ColumnElement[bool]:
    """A range, which can use an index."""
    return and_(log_id >= stream, log_id < end_of(stream))


def end_of(stream: str) -> str:
    """Sorts just after all its logs: a full stop follows a dash, and letters and digits both."""
    return f"{stream}."
