"""The best hand for each multiset of board ranks and of hole ranks, from the plain ranker.

`values[plane, row, column]` has the rows and columns of `kernels.layout`. An entry is a small
number that orders as the plain ranker's value does, and 0 where there is no such hand.
"""

import threading
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from omahakit.cards.ranking import CATEGORY_SHIFT, NO_HAND, rank_high, rank_low
from omahakit.cards.variants import Variant
from omahakit.cards.winners import least_low
from omahakit.errors import OmahaError
from omahakit.odds.kernels.layout import (
    CATEGORY_BITS,
    FIRST_FIVE,
    FIRST_OF_SIZE,
    FIRST_PAIR,
    LAST,
    LOW,
    MULTISETS,
    PARENT,
    PLUS,
    ROWS,
    SUITED,
    UNSUITED,
    Array,
    Rules,
)

_building = threading.Lock()


class Tables(NamedTuple):
    rules: Rules
    values: Array
    # The same with each column in one piece, for known hands.
    columns: Array
    # The plain ranker's value for each entry; NO_HAND for a low that does not qualify.
    plain_highs: Array
    plain_lows: Array


@lru_cache(maxsize=64)
def tables_for(variant: Variant) -> Tables:
    if not (4 <= variant.hole_cards <= 6 and set(variant.plays) <= {2, 3}):
        raise OmahaError(
            f"odds are for games of four to six hole cards, of which two or three play, "
            f"and {variant.title} is not one"
        )
    with _building:
        _, highs, lows = _fives()
        values, columns = _values(max(variant.plays))
    qualifying = lows >= least_low(variant)
    rules = Rules(
        hole_cards=int(variant.hole_cards),
        pairs=int(2 in variant.plays),
        triples=int(3 in variant.plays),
        low=int(bool(variant.low)),
        least_high=int(variant.high_qualifier) << CATEGORY_BITS,
        least_low=int(qualifying.argmax()),
        split=int(variant.unqualified == "split"),
    )
    return Tables(rules, values, columns, highs, np.where(qualifying, lows, np.int32(NO_HAND)))


def _ranked(rank: Callable[[list[int]], int], suited: bool) -> Array:
    plain = np.zeros(ROWS, np.int32)
    for row, ranks in enumerate(MULTISETS[FIRST_FIVE:], FIRST_FIVE):
        if len(set(ranks)) >= (5 if suited else 2):
            plain[row] = rank([4 * r + (0 if suited else at % 4) for at, r in enumerate(ranks)])
    return plain


@cache
def _fives() -> tuple[Array, Array, Array]:
    """The entry of each multiset of five in each plane, and the plain highs and lows of entries."""
    fives = np.empty((3, ROWS), np.uint16)
    both = np.stack([_ranked(rank_high, suited=False), _ranked(rank_high, suited=True)])
    highs, places = np.unique(both, return_inverse=True)
    categories = highs >> CATEGORY_SHIFT
    within = np.arange(len(highs)) - np.searchsorted(categories, categories)
    entries = categories << CATEGORY_BITS | within
    fives[UNSUITED], fives[SUITED] = entries[places].reshape(2, ROWS)
    plain_highs = np.zeros(entries[-1] + 1, np.int32)
    plain_highs[entries] = highs
    lows, fives[LOW] = np.unique(_ranked(rank_low, suited=False), return_inverse=True)
    return fives, plain_highs, lows


@cache
def _values(most_held: int) -> tuple[Array, Array]:
    fives = _fives()[0]
    values = np.zeros((3, ROWS, FIRST_OF_SIZE[most_held + 1] - FIRST_PAIR), np.uint16)
    for held in range(2, most_held + 1):
        own, shared = _of_size(held), _of_size(5 - held)
        joined, rest = shared[:, None], own
        for _ in range(held):
            joined, rest = PLUS[joined, LAST[rest]], PARENT[rest]
        values[:, shared[:, None], own - FIRST_PAIR] = fives[:, joined]
    # A longer board is as good as the best of those that it has one card more than.
    for size in range(5 - most_held, 5):
        shorter = _of_size(size)
        for rank in range(13):
            longer = PLUS[shorter, rank]
            for plane in values:
                plane[longer] = np.maximum(plane[longer], plane[shorter])
    return values, np.ascontiguousarray(values.transpose(0, 2, 1))


def _of_size(size: int) -> Array:
    return np.arange(FIRST_OF_SIZE[size], FIRST_OF_SIZE[size + 1])
