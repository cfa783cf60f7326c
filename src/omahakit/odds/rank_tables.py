"""A variant as the kernels take it, and tables of its hands from the plain ranker.

Rows, columns and values are those of `kernels.layout`. 0 stands where there is no such hand.
"""

from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np

from omahakit.cards.ranking import CATEGORY_SHIFT, LOW_TOP, Category, high_of_ranks, low_of_ranks
from omahakit.cards.variants import Variant
from omahakit.cards.winners import least_low
from omahakit.errors import OmahaError
from omahakit.odds.kernels import layout
from omahakit.odds.kernels.layout import (
    FIRST_FIVE,
    FIRST_OF_SIZE,
    FIRST_PAIR,
    JOINS,
    JOINS_AT,
    MULTISETS,
    PLUS,
    ROWS,
    SETS,
    STARTS,
    SUITED,
    WIDE_ROWS,
    Array,
    Rules,
)

# What each of a plain value's five ranks counts for, by category.
_DIGITS = np.zeros((len(Category), 5), np.int64)
_DIGITS[Category.ONE_PAIR] = 13**3, 0, 13**2, 13, 1
_DIGITS[Category.TWO_PAIR] = 13**2, 0, 13, 0, 1
_DIGITS[Category.THREE_OF_A_KIND] = 13**2, 0, 0, 13, 1
_DIGITS[[Category.FULL_HOUSE, Category.FOUR_OF_A_KIND]] = 13**2, 0, 0, 0, 13
_DIGITS[[Category.STRAIGHT, Category.STRAIGHT_FLUSH], 0] = 1


@lru_cache(maxsize=64)
def rules_for(variant: Variant) -> Rules:
    if not (4 <= variant.hole_cards <= 6 and set(variant.plays) <= {2, 3}):
        raise OmahaError(
            f"odds are for games of four to six hole cards, of which two or three play, "
            f"and {variant.title} is not one"
        )
    any_low = variant.low_qualifier is None
    return Rules(
        hole_cards=int(variant.hole_cards),
        pairs=int(2 in variant.plays),
        triples=int(3 in variant.plays),
        low=int(bool(variant.low)),
        least_high=STARTS[variant.high_qualifier],
        least_low=1 if any_low else int(_low_values(np.array(least_low(variant)))),
        split=int(variant.unqualified == "split"),
    )


@cache
def plain_highs() -> Array:
    """The plain ranker's value for each of the kernels'."""
    plain = np.zeros(1 << 16, np.int32)
    plain[_high_values(_highs())] = _highs()
    return plain


@cache
def plain_lows(least: int) -> Array:
    """The same, with NO_HAND for those below `least`."""
    plain = np.zeros(1 << 16, np.int32)
    plain[_low_values(_lows())] = _lows()
    plain[:least] = 0
    return plain


@cache
def columns_for(triples: int, low: int) -> Array:
    """`columns[plane, column, row]`: the best hand of these hole ranks on a board of those."""
    fives, most_held = _high_values(_highs()), 2 + triples
    if low:
        fives = np.vstack([fives, _low_values(_lows())])
    values = np.zeros((len(fives), WIDE_ROWS, FIRST_OF_SIZE[most_held + 1] - FIRST_PAIR), np.uint16)
    for held in range(2, most_held + 1):
        own, shared = _of_size(held), _of_size(5 - held)[:, None]
        values[:, shared, own - FIRST_PAIR] = fives[:, JOINS[0, JOINS_AT[shared] + own]]
    # A longer board is as good as the best of those that it has one card more than.
    for size in range(5 - most_held, 5):
        shorter = _of_size(size)
        for rank in range(13):
            longer = PLUS[shorter, rank]
            for plane in values:
                plane[longer] = np.maximum(plane[longer], plane[shorter])
    values[SUITED, : len(SETS)] = values[SUITED, SETS]
    return np.ascontiguousarray(values.transpose(0, 2, 1))


def _of_size(size: int) -> Array:
    return np.arange(FIRST_OF_SIZE[size], FIRST_OF_SIZE[size + 1])


def _ranked(rank: Callable[[tuple[int, ...]], int], fewest_ranks: int) -> Array:
    plain = np.zeros(ROWS, np.int32)
    fives = MULTISETS[FIRST_FIVE:]
    plain[FIRST_FIVE:] = [rank(five) if len(set(five)) >= fewest_ranks else 0 for five in fives]
    return plain


@cache
def _highs() -> Array:
    """The plain value of each multiset of five, unsuited and suited."""
    return np.stack([_ranked(high_of_ranks, 2), _ranked(lambda five: high_of_ranks(five, True), 5)])


@cache
def _lows() -> Array:
    return _ranked(low_of_ranks, 2)


def _high_values(plain: Array) -> Array:
    categories, ranks = plain >> CATEGORY_SHIFT, plain[..., None] >> np.arange(16, -1, -4) & 15
    digits = _DIGITS[categories]
    place = np.where(digits.any(-1), (digits * ranks).sum(-1), (1 << ranks).sum(-1) >> 1)
    return np.where(plain, np.array(STARTS)[categories] + place, 0)


def _low_values(plain: Array) -> Array:
    return np.where(plain, layout.LOW_TOP - _high_values((LOW_TOP - plain) % LOW_TOP), 0)
