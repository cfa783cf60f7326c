"""Amounts and cards as the sites write them."""

import re
from functools import lru_cache

from omahakit.cards.card import Cards, join_cards, parse_cards
from omahakit.errors import OmahaError
from omahakit.history.currencies import CODES

# Amounts are held in units this fine until the whole hand has shown what its chip is.
PLACES = 8
_AMOUNT = re.compile(
    r"[^\w\s.,-]{0,3}(\d{1,15}|\d{1,3}(?:,\d{2,3}){0,5},\d{3})(?:\.(\d{1,8})|,(\d\d?))?[€$£]?"
)
_SIGN = r" *(?:(?:[^\w\s.,+-]|[A-Z]{3}|R\$|kr\.?|zł|Kč|Ft|lei|chips?) *){0,2}"
_NUMBER = r"([1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3}){0,3}|\d{1,15})(?:[.,](\d\d?))?"
_MONEY = re.compile(_SIGN + _NUMBER + _SIGN, re.ASCII)
_USUAL_CARDS = {join_cards([card]): card for card in range(52)}
_CURRENCY = re.compile(r"[$€£₹]|\b(?:USD|EUR|GBP|CAD|SEK|DKK|NOK)\b")


@lru_cache(maxsize=4096)
def amount(text: str) -> int:
    if not (found := _AMOUNT.fullmatch(_mended(text))):
        raise OmahaError(f"{text[:40]!r} is not an amount")
    return int(found[1].replace(",", "") + (found[2] or found[3] or "").ljust(PLACES, "0"))


@lru_cache(maxsize=4096)
def money(text: str) -> int:
    """An amount in any locale. No money has three decimals, so three digits are thousands."""
    if not (found := _MONEY.fullmatch(_mended(text))):
        raise OmahaError(f"{text[:40]!r} is not an amount")
    return int(re.sub(r"\D", "", found[1]) + (found[3] or "").ljust(PLACES, "0"))


def currency_in(text: str) -> str | None:
    """Of the first symbol or code."""
    found = _CURRENCY.search(_mended(text))
    return CODES.get(found[0], found[0]) if found else None


def _mended(text: str) -> str:
    """Signs and no-break spaces that went through the wrong encoding."""
    if text.isascii():
        return text
    return text.replace("â‚¬", "€").replace("â‚®", "₮").replace("Â", "")


def with_rupee_signs(text: str) -> str:
    """Makes "Rs. 20" one word, like every other amount."""
    return re.sub(r"\bRs\. ?(?=\d)", "₹", text)


def bracketed(text: str) -> Cards:
    """The cards in every pair of square brackets."""
    cards: Cards = ()
    for part in text.split("[")[1:]:
        inside, closed, _ = part.partition("]")
        if not closed:
            raise OmahaError("the cards have no closing bracket")
        cards += listed(inside)
    return cards


def listed(text: str) -> Cards:
    """Cards with spaces or commas between them."""
    words = text.replace(",", " ").split()
    try:
        return tuple([_USUAL_CARDS[word] for word in words])
    except KeyError:
        return sum(map(_cards, words), ())


@lru_cache(maxsize=256)
def _cards(word: str) -> Cards:
    return parse_cards(word, unseen=True)
