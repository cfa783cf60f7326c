"""The values of a question's filters, from how people write them to one spelling."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal

from omahakit.errors import OmahaError
from omahakit.text import say

Speller = Callable[[str], str]

MOST_TAG_LETTERS = 40
_NUMBER = r"([0-9]{1,13}(?:\.[0-9]{1,8})?)"
_SPAN = re.compile(rf"{_NUMBER}?\s*([-+]?)\s*{_NUMBER}?")
_STAKES = re.compile(rf"[$€£₹]?{_NUMBER}\s*/\s*[$€£₹]?{_NUMBER}")
_DAY = re.compile(r"([0-9]{4})(?:[-/]([0-9]{1,2})(?:[-/]([0-9]{1,2}))?)?")


def _bare(text: str) -> str:
    return re.sub(r"[\s_-]", "", text.lower())


def one_of(words: Sequence[str], others: Mapping[str, str] | None = None) -> Speller:
    known = {_bare(word): word for word in words} | dict(others or {})

    def spell(text: str) -> str:
        if (word := known.get(_bare(text))) is None:
            raise OmahaError(
                say("collection.choose_from", choices=", ".join(words), typed=repr(text))
            )
        return word

    return spell


yes_or_no = one_of(("yes", "no"), {"true": "yes", "1": "yes", "false": "no", "0": "no"})


def period(text: str) -> str:
    """A year, a month or a day."""
    if found := _DAY.fullmatch(text):
        parts = [int(part) for part in found.groups() if part]
        with suppress(ValueError):
            day = date(*(*parts, 1, 1)[:3])
            return "-".join(day.isoformat().split("-")[: len(parts)])
    raise OmahaError(say("collection.bad_date", typed=repr(text)))


def month(text: str) -> str:
    if text != "unknown" and len(text := period(text)) != len("2026-03"):
        raise OmahaError(say("collection.bad_month", typed=repr(text)))
    return text


def span(text: str) -> str:
    ends(text)
    return text.replace(" ", "")


def ends(text: str) -> tuple[float | None, float | None]:
    """Of 6, 40-100, 100+ or -40. Both belong to it."""
    if found := _SPAN.fullmatch(text):
        low, sign, high = found.groups()
        least, most = (float(end) if end else None for end in (low, high))
        if not sign and low and not high:
            return least, least
        is_rising = least is None or most is None or least <= most
        if (sign == "-" and (low or high) and is_rising) or (sign == "+" and low and not high):
            return least, most
    raise OmahaError(say("collection.bad_span", typed=repr(text)))


def stakes(text: str) -> str:
    if text.lower() == "tournament":
        return "tournament"
    if not (found := _STAKES.fullmatch(text)):
        raise OmahaError(say("collection.bad_stakes", typed=repr(text)))
    return stakes_text(Decimal(found[1]), Decimal(found[2]))


def stakes_text(small: Decimal, big: Decimal) -> str:
    places = max(len(f"{blind.normalize():f}".partition(".")[2]) for blind in (small, big))
    places = places and max(places, 2)
    return f"{small:.{places}f}/{big:.{places}f}"


def tag(text: str) -> str:
    word = " ".join(text.lower().split())
    if not 0 < len(word) <= MOST_TAG_LETTERS or "," in word or not word.isprintable():
        raise OmahaError(say("collection.bad_tag", most=MOST_TAG_LETTERS, typed=repr(text)))
    return word


def storable(text: str) -> str:
    """Without what neither database, nor JSON, can hold."""
    return text.encode(errors="replace").decode().replace("\0", "")
