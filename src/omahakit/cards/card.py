"""A card is 4 * rank + suit, with ranks 2..A and suits c, d, h, s."""

import re
import unicodedata
from collections.abc import Iterable
from numbers import Integral
from operator import itemgetter
from typing import Any

from omahakit.errors import OmahaError
from omahakit.text import say

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK = tuple(range(52))
UNSEEN = 52

Cards = tuple[int, ...]
CardsLike = str | Iterable[str | int]

_TEXTS = (*(rank + suit for rank in RANKS for suit in SUITS), "??")
_PLAIN: dict[object, int] = {text: card for card, text in enumerate(_TEXTS)}
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤❤", "cdhscdhsh", "\ufe0e\ufe0f\u200b\ufeff")
_SEPARATORS = re.compile(r"""[\s,;|/\[\](){}'"-]+""")
_TOKEN = re.compile(r"10.?|..?")


def card_text(card: int) -> str:
    return _TEXTS[card]


def join_cards(cards: Iterable[int], separator: str = "") -> str:
    return separator.join([_TEXTS[card] for card in cards])


def spell_cards(cards: Iterable[int]) -> list[str]:
    return [_TEXTS[card] for card in cards]


def parse_cards(cards: CardsLike, *, unseen: bool = False) -> Cards:
    """Read cards in any usual spelling, refusing a repeated one. `unseen` allows "??"."""
    if isinstance(cards, str):
        parsed = _read(cards)
    else:
        try:
            items = list(cards)
        except TypeError:
            raise OmahaError(f"{cards!r} is not a card or a list of cards") from None
        try:
            parsed = [*itemgetter(*items)(_PLAIN)] if len(items) > 1 else _read_items(items)
        except (KeyError, TypeError):
            parsed = _read_items(items)
    if not unseen and UNSEEN in parsed:
        raise OmahaError(say("cards.unknown"))
    refuse_repeats(parsed)
    return tuple(parsed)


def refuse_repeats(cards: list[int] | Cards) -> None:
    if len(set(cards)) < len(cards):
        for card in cards:
            if card != UNSEEN and cards.count(card) > 1:
                raise OmahaError(say("cards.twice", card=_TEXTS[card]))


def _read_items(items: list[Any]) -> list[int]:
    if set(map(type, items)) == {int} and min(items) >= 0 and max(items) <= UNSEEN:
        return items
    return [card for item in items for card in _read_item(item)]


def _read_item(item: object) -> list[int]:
    if isinstance(item, str):
        return _read(item)
    if isinstance(item, int | Integral) and not isinstance(item, bool) and 0 <= int(item) <= UNSEEN:
        return [int(item)]
    raise OmahaError(f"{item!r} is not a card")


def _read(text: str) -> list[int]:
    try:
        return [_PLAIN[text[at : at + 2]] for at in range(0, len(text), 2)]
    except KeyError:
        pass
    cards = []
    for word in _SEPARATORS.split(unicodedata.normalize("NFKC", text).translate(_SYMBOLS)):
        for token in _TOKEN.findall(word):
            card = _PLAIN.get(token.replace("10", "T").capitalize())
            if card is None:
                raise OmahaError(say("cards.not_a_card", typed=repr(token)))
            cards.append(card)
    return cards
