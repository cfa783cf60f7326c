"""Multisets of up to five ranks, numbered by size and then in order, and the kernels' types.

A board's multiset is a row of the value tables, and that of two or three hole cards is a column.
Kernels take these arrays in as constants.
"""

from itertools import combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Rules(NamedTuple):
    """A variant as numbers."""

    hole_cards: int
    # Whether two hole cards may play, and whether three may.
    pairs: int
    triples: int
    low: int
    least_high: int
    least_low: int
    # Whether everyone shares a pot for which nobody qualifies.
    split: int


# The planes of a value table.
UNSUITED, SUITED, LOW = range(3)
# A table's high is its category above a place within the category.
CATEGORY_BITS = 12
ANY_SUIT = 4
# Deals are worked on this many at a time, which keeps them in the first-level cache.
BLOCK = 256

MULTISETS = [ranks for size in range(6) for ranks in combinations_with_replacement(range(13), size)]
ROWS = len(MULTISETS)
_NUMBERS = {ranks: number for number, ranks in enumerate(MULTISETS)}

SIZE = np.array([len(ranks) for ranks in MULTISETS], np.uint8)
FIRST_OF_SIZE = np.searchsorted(SIZE, np.arange(7))
FIRST_PAIR, FIRST_TRIPLE, FIRST_FOUR, FIRST_FIVE = FIRST_OF_SIZE[2:6].tolist()

# A multiset is its parent and its last rank, of which it has REPEATS.
PARENT = np.array([_NUMBERS[ranks[:-1]] for ranks in MULTISETS], np.uint16)
LAST = np.array([0, *(ranks[-1] for ranks in MULTISETS[1:])], np.uint8)
REPEATS = np.array([0, *(ranks.count(ranks[-1]) for ranks in MULTISETS[1:])], np.uint8)


def _additions() -> Array:
    plus = np.zeros((FIRST_FIVE, 16), np.uint16)
    plus[PARENT[1:], LAST[1:]] = np.arange(1, ROWS)
    for size in range(1, 5):
        for rank in range(13):
            later = np.flatnonzero((size == SIZE) & (rank < LAST))
            plus[later, rank] = plus[plus[PARENT[later], rank], LAST[later]]
    return plus


# PLUS[multiset, rank] is the multiset with that rank added.
PLUS = _additions()

# The multisets that one suit can hold, smallest first, with their ranks as bits.
_SETS = [ranks for ranks in MULTISETS if len(set(ranks)) == len(ranks)]
SETS = np.array([_NUMBERS[ranks] for ranks in _SETS], np.uint16)
SET_BITS = np.array([sum([1 << rank for rank in ranks]) for ranks in _SETS], np.uint16)
SET_OF_BITS = np.zeros(1 << 13, np.uint16)
SET_OF_BITS[SET_BITS] = SETS


def _columns() -> tuple[Array, Array]:
    cards = np.arange(52)
    pair = np.zeros((ANY_SUIT + 1, 52, 64), np.uint8)
    triple = np.zeros((ANY_SUIT + 1, 52, FIRST_TRIPLE - FIRST_PAIR), np.uint16)
    for suit in range(ANY_SUIT + 1):
        held = cards if suit == ANY_SUIT else cards[suit::4]
        pair[suit, held[:, None], held] = PLUS[PLUS[0, held >> 2]][:, held >> 2] - FIRST_PAIR
        triple[suit, held] = PLUS[FIRST_PAIR:FIRST_TRIPLE, held >> 2].T - FIRST_PAIR
    return pair, triple


# PAIR_COLUMN[suit, card, card] and TRIPLE_COLUMN[suit, card, pair's column]. A card of another
# suit gives column 0, two deuces, which makes no flush: so flushes are looked up with no branch.
PAIR_COLUMN, TRIPLE_COLUMN = _columns()
