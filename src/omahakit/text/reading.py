"""The language of whoever asked for the work in hand: a request, with its threads and jobs.

What is stored, cached or told to several people keeps its messages, or names its language.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from omahakit.text.language import ENGLISH, Language
from omahakit.text.message import Text

_READER = ContextVar("reader", default=ENGLISH)


def reader() -> Language:
    return _READER.get()


def worded(text: Text) -> str:
    """In the reader's language."""
    return _READER.get()(text)


@contextmanager
def read_in(language: Language) -> Iterator[None]:
    token = _READER.set(language)
    try:
        yield
    finally:
        _READER.reset(token)
