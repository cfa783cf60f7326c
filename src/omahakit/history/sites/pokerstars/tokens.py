"""Amounts and cards as the sites write them."""

import re
from functools import lru_cache

from omahakit.cards.card import Cards, parse_cards
from omahakit.errors import OmahaError

# Amounts are held in units this fine until the whole hand has shown what its chip is.
PLACES = 8
_AMOUNT = re.compile(
    r"[^\w\s.,-]{0,3}(\d{1,15}|\d{1,3}(?:,\d{2,3}){0,5},\d{3})(?:\.(\d{1,8})|,(\d\d?))?[€$£]?"
)


@lru_cache(maxsize=4096)
def amount(text: str) -> int:
    # The second form is a euro sign that went through the wrong encoding.
    if not (found := _AMOUNT.fullmatch(text.replace("â‚¬", "€").replace("Â", ""))):
        raise OmahaError(f"{text[:40]!r} is not an amount")
    return int(found[1].replace(",", "") + (found[2] or found[3] or "").ljust(PLACES, "0"))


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
        for word in inside.split():
            cards += _cards(word)
    return cards


@lru_cache(maxsize=256)
def _cards(word: str) -> Cards:
    return parse_cards(word, unseen=True)
