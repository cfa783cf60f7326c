"""The server's log, which must be safe to paste into a bug report."""

import hashlib
import logging
import traceback
from types import TracebackType

_ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class Discreet(Exception):
    """An exception whose text is fit for the log."""


class DiscreetFormatter(logging.Formatter):
    def formatException(self, ei: _ExcInfo) -> str:
        return describe(ei[1]) if ei[1] else ""


def describe(error: BaseException) -> str:
    """An exception's type and place but not its text, which could name cards or a link."""
    lines = ["".join(traceback.format_tb(error.__traceback__)) + type(error).__name__]
    if isinstance(error, Discreet):
        lines.append(str(error))
    if isinstance(error, BaseExceptionGroup):
        lines += map(describe, error.exceptions)
    return "\n".join(lines)


def table_label(table_id: str) -> str:
    """Tells tables apart in the log without giving away their links."""
    return hashlib.sha256(table_id.encode()).hexdigest()[:8]


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s"))
    # Below warnings, Uvicorn logs the path of every socket.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("omahakit").setLevel(logging.INFO)
    # A log on a full disk must not take the server with it.
    logging.raiseExceptions = False
