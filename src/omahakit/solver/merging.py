"""Which cards are told apart. Cards that are not share a type, named by the lowest of them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from omahakit.cards.card import DECK, Cards
from omahakit.solver.hands import Weighted, mask_of

# The type of each card.
Types = tuple[int, ...]

BY_RANK: Types = tuple(card & ~3 for card in DECK)


class Merging(NamedTuple):
    # What stays apart on every board.
    kept: Types
    # Whether a suit is merged once it can no longer make a flush, which changes the game.
    forgets: bool

    def types_on(self, board: Cards) -> Types:
        return apart(self.kept, flush_cards(board)) if self.forgets else self.kept


def flush_cards(board: Cards) -> list[int]:
    """Those of the suits that can still have three cards on the board."""
    suits = [card & 3 for card in board]
    live = [suits.count(suit) + 5 - len(board) >= 3 for suit in range(4)]
    return [card for card in DECK if live[card & 3]]


def apart(types: Types, cards: Iterable[int]) -> Types:
    """With each of these cards a type of its own."""
    alone = set(cards)
    first: dict[int, int] = {}
    return tuple(card if card in alone else first.setdefault(types[card], card) for card in DECK)


def respecting(types: Types, hands: Weighted, board: Cards) -> Types:
    """Split until swapping two cards of a type changes nothing about the hands."""
    split = list(DECK)
    for rank in range(0, 52, 4):
        cards = [card for card in range(rank, rank + 4) if card not in board]
        if len({types[card] for card in cards}) == len(cards):
            continue
        held = np.flatnonzero(hands.masks & mask_of(cards) != 0)
        holding = Weighted(hands.masks[held], hands.weights.take(held, axis=-1))
        for at, card in enumerate(cards):
            for lower in cards[:at]:
                alike = split[lower] == lower and types[lower] == types[card]
                if alike and _swappable(holding, lower, card):
                    split[card] = lower
                    break
    return tuple(split)


def _swappable(hands: Weighted, one: int, other: int) -> bool:
    both = mask_of([one, other])
    held = hands.masks & both
    # Hands that differ only by the swap come in the same order.
    first, second = (np.flatnonzero(held == mask_of([card])) for card in (one, other))
    return np.array_equal(hands.masks[first] ^ both, hands.masks[second]) and np.array_equal(
        hands.weights.take(first, axis=-1), hands.weights.take(second, axis=-1)
    )
