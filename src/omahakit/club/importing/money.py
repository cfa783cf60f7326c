"""A file's amounts and their currencies. The amounts themselves are read by `amounts`."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from omahakit.amounts import AmbiguousAmount, decimal_mark, parse_signed
from omahakit.club.importing.doubts import Doubts
from omahakit.errors import OmahaError
from omahakit.history.currencies import SYMBOLS
from omahakit.text import say
from omahakit.units import CENTS

_WORDS = frozenset(
    [
        "AUD",
        "BRL",
        "CAD",
        "CHF",
        "CZK",
        "DKK",
        "HUF",
        "JPY",
        "MXN",
        "NOK",
        "NZD",
        "PLN",
        "SEK",
        "ZAR",
        "kr",
        "zł",
        "Kč",
        "Ft",
    ]
)
_AFFIX = re.compile(r"[^\d\s.,+\-−–()\[\]'’]+")


class Money(NamedTuple):
    hundredths: int
    currency: str


def currency_in(text: str) -> tuple[str, str]:
    """As it is written there, and as a club names it. Both are empty if there is none."""
    for word in _AFFIX.findall(text):
        if word.upper() in SYMBOLS or word == "US$":
            return word, SYMBOLS.get(word.upper(), "$")
        if word in _WORDS or (len(word) <= 3 and unicodedata.category(word[-1]) == "Sc"):
            return word, word
        if unicodedata.category(word[0]) == "Sc":
            return word[0], word[0]
    return "", ""


class Amounts:
    """A file has one decimal mark, which any one amount in it may show."""

    def __init__(self, cells: Iterable[str], doubts: Doubts) -> None:
        marks = {*map(decimal_mark, cells)} - {""}
        self._point, self._doubts = marks.pop() if len(marks) == 1 else "", doubts

    def read(self, line: int, cell: str) -> Money | None:
        """None for a fault, which is noted."""
        text = cell.removeprefix("'")
        written, currency = currency_in(text)
        # Accountants' formats show nothing as a dash.
        if text.replace(written, "").strip() in ("-", "–", "—"):
            return Money(0, currency)
        try:
            return Money(parse_signed(text, CENTS, written, point=self._point), currency)
        except AmbiguousAmount:
            options = {".": say("import.point"), ",": say("import.comma")}
            question = say("import.ask.point", line=line, cell=cell)
            self._point = self._doubts.ask("point", question, options)
            return self.read(line, cell)
        except OmahaError:
            self._doubts.fault(line, say("import.bad_amount", cell=cell[:40]))
            return None
