"""The language of whoever asked for the work in hand: a request, with its threads and jobs.

What is stored, cached or told to several people keeps its messages, or names its language.
"""

from contextvars import ContextVar

from omahakit.text.language import ENGLISH, Language
from omahakit.text.message import Text

_READER = ContextVar("reader", default=ENGLISH)


def reader() -> Language:
    return _READER.get()


def worded(text: Text) -> str:
    """In the reader's language."""
    return _READER.get()(text)


class read_in:
    """A `with` block. It is a class since every command passes through one."""

    __slots__ = ("_language", "_token")

    def __init__(self, language: Language) -> None:
        self._language = language

    def __enter__(self) -> None:
        self._token = _READER.set(self._language)

    def __exit__(self, *_: object) -> None:
        _READER.reset(self._token)
