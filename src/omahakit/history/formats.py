"""Tells the formats apart by content. A new format is a package, and a line in `_FORMATS`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import BinaryIO, NamedTuple

from omahakit.errors import OmahaError
from omahakit.history.decoding import read_lines
from omahakit.history.phh import reader as phh
from omahakit.history.phh import writer as phh_writer
from omahakit.history.pokernow import reader as pokernow
from omahakit.history.pokerstars import reader as pokerstars
from omahakit.history.pokerstars import writer as pokerstars_writer
from omahakit.history.record import Record, Unread
from omahakit.history.writing import Writer

# Enough to see past a mail header or a long comment.
_LINES_TO_TELL = 500


class _Format(NamedTuple):
    name: str
    recognises: Callable[[Sequence[str]], bool]
    read: Callable[[Iterable[str]], Iterator[Record | Unread]]


_FORMATS = (
    _Format("PHH", phh.recognises, phh.read),
    _Format("PokerStars, GGPoker", pokerstars.recognises, pokerstars.read),
    _Format("PokerNow", pokernow.recognises, pokernow.read),
)
WRITERS: dict[str, Writer] = {"phh": phh_writer.write, "pokerstars": pokerstars_writer.write}


class NotAHistory(OmahaError):
    """Text in none of the formats that can be read."""


def read_hands(source: str | bytes | BinaryIO) -> Iterator[Record | Unread]:
    """Every hand of one file, as it is read."""
    lines = read_lines(source)
    try:
        start = list(islice(lines, _LINES_TO_TELL))
    except OmahaError as error:
        raise NotAHistory(str(error)) from None
    for known in _FORMATS:
        if known.recognises(start):
            return known.read(chain(start, lines))
    if not any(map(str.strip, start)):
        raise NotAHistory("the file is empty")
    names = ", ".join(known.name for known in _FORMATS)
    raise NotAHistory(f"not a hand history in a known format ({names})")
