"""Multisets of up to five ranks, numbered by size and then in order, and the kernels' arrays.

A board's multiset is a row of the value tables, and that of two or three hole cards is a column.
Nothing here loads Numba.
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


# The planes of the tables by column. That of flushes has its rows in the order of SETS.
UNSUITED, SUITED, LOW = range(3)
# A high is its category's start, and then its different ranks in order of weight as digits of base
# 13: four for one pair, one for a straight, and otherwise three. High cards and flushes have their
# ranks as bits instead, without the deuce's, which the others imply.
START_SHIFT = 12
STARTS = tuple(start << START_SHIFT for start in (0, 1, 8, 9, 10, 11, 12, 13, 14))
# A low is this less the same figure, with the ace lowest.
LOW_TOP = 0xFFFF
PAIRED_LOW = LOW_TOP - STARTS[1]
ANY_SUIT = 4
# Deals are worked on a block at a time, which keeps them in the first-level cache. An array of
# deals has a column for each, and its width is a multiple of the lanes that one instruction takes.
BLOCK, LANES = 256, 32
# A deal has this many places for cards: each hand in turn, spare places, and the board last.
PLACES = 52

# A set of cards is a mask with a bit for each. A listed hand has its weight above that.
WEIGHT_SHIFT = 52
CARDS = (1 << WEIGHT_SHIFT) - 1
# A source of cards is a stretch of the pool. With no PLANES it lists LENGTH hands. A range too
# wide to list has planes of a bit for each of LENGTH hands, in colex order. A hand's bits number
# its weight in a list that follows them. TOP is the largest weight, and the cards go from PLACE
# up to END.
START, LENGTH, PLANES, TOP, PLACE, END = range(6)

# Half of this divides among any number of players up to ten, so sums of shares are whole numbers.
POT = 5040
# The rows of a tally, which has a column for each player. All but DEALS are weighted sums.
WEIGHT, SHARE, DEALS = range(3)
# For the standard error: squared weights, alone and times the share and its square.
SQUARES, SQUARES_BY_SHARE, SQUARES_BY_SQUARE = range(3, 6)
WINS, TIES, HIGHS, LOWS, QUARTERED, CATEGORIES = range(6, 12)
# By each card that comes to the board.
CARD_WEIGHTS = CATEGORIES + 9
CARD_SHARES = CARD_WEIGHTS + 52
TALLY_ROWS = CARD_SHARES + 52

MULTISETS = [ranks for size in range(6) for ranks in combinations_with_replacement(range(13), size)]
ROWS = len(MULTISETS)
# With room to read whole lanes from any row on.
WIDE_ROWS = (ROWS // LANES + 2) * LANES
_NUMBERS = {ranks: number for number, ranks in enumerate(MULTISETS)}

SIZE = np.array([len(ranks) for ranks in MULTISETS], np.uint8)
FIRST_OF_SIZE = np.searchsorted(SIZE, np.arange(7))
FIRST_PAIR, _, _, FIRST_FIVE = FIRST_OF_SIZE[2:6].tolist()

# A multiset is its parent and its last rank.
PARENT = np.array([_NUMBERS[ranks[:-1]] for ranks in MULTISETS], np.uint16)
LAST = np.array([0, *(ranks[-1] for ranks in MULTISETS[1:])], np.uint8)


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


def _joins() -> tuple[Array, Array]:
    parts = []
    for size in range(6):
        joined = np.empty((FIRST_OF_SIZE[6 - size], np.count_nonzero(size == SIZE)), np.uint16)
        joined[0] = np.flatnonzero(size == SIZE)
        for added in range(1, 6 - size):
            rows = slice(FIRST_OF_SIZE[added], FIRST_OF_SIZE[added + 1])
            joined[rows] = PLUS[joined[PARENT[rows]], LAST[rows, None]]
        parts.append(joined.T.ravel())
    lengths = FIRST_OF_SIZE[6 - SIZE]
    return np.concatenate([*parts, np.zeros(LANES, np.uint16)])[None], lengths.cumsum() - lengths


# JOINS[0, JOINS_AT[one] + other] is two multisets together, if they have at most five ranks.
JOINS, JOINS_AT = _joins()

# The multisets that one suit can hold, smallest first, with their ranks as bits.
_SETS = [ranks for ranks in MULTISETS if len(set(ranks)) == len(ranks)]
SETS = np.array([_NUMBERS[ranks] for ranks in _SETS], np.uint16)
SET_BITS = np.array([sum([1 << rank for rank in ranks]) for ranks in _SETS], np.uint16)
SET_OF_BITS = np.zeros(1 << 13, np.uint16)
SET_OF_BITS[SET_BITS] = np.arange(len(SETS))

# The most classes of one suit or pair of suits, 78 * 78 * 13 + 2 * 286 * 78, and spare lanes.
MOST_CLASSES = 123_776
