"""Weights that come from a program, not from text."""

from collections.abc import Iterable, Mapping
from math import comb

import numpy as np
from numpy.typing import ArrayLike

from omahakit.cards.card import CardsLike
from omahakit.cards.variants import Variant
from omahakit.errors import OmahaError
from omahakit.odds.grid import indices_of
from omahakit.odds.kernels.layout import Array
from omahakit.odds.ranges.parsing import MOST_WEIGHT
from omahakit.odds.rivals import read_hand

# Products and sums of these stay far inside a float.
LARGEST_WEIGHT = 1e18


def checked_weights(given: ArrayLike, count: int) -> Array:
    """A copy: in bytes if text could have written them, and else in floats."""
    try:
        weights = np.asarray(given)
    except ValueError:
        raise OmahaError("each weight is one number") from None
    if weights.dtype.kind not in "biuf":
        raise OmahaError("weights are numbers")
    if weights.shape != (count,):
        raise OmahaError(f"{count:,} weights are needed, not the shape {weights.shape}")
    least, most = weights.min(initial=0), weights.max(initial=0)
    if not 0 <= float(least) <= float(most) <= LARGEST_WEIGHT:
        wrong = least if least < 0 else most
        raise OmahaError(f"a weight is a number from 0 to {LARGEST_WEIGHT:g}, not {wrong}")
    if most <= MOST_WEIGHT and ((small := weights.astype(np.uint8)) == weights).all():
        return small
    return weights.astype(np.float64)


def weights_of_hands(hands: Iterable[CardsLike] | Mapping[str, float], variant: Variant) -> Array:
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise OmahaError(f"hands is a list of whole hands or {{hand: weight}}, not {hands!r}")
    cards = [sorted(read_hand(hand, variant)) for hand in hands]
    given = list(hands.values()) if isinstance(hands, Mapping) else [1] * len(cards)
    each = checked_weights(given, len(cards))
    weights = np.zeros(comb(52, variant.hole_cards), each.dtype)
    rows = np.array(cards, np.uint8).reshape(-1, variant.hole_cards)
    np.maximum.at(weights, indices_of(rows), each)
    return weights


def whole_weights(weights: Array, most: int) -> tuple[Array, bool]:
    """Whole numbers up to `most` in the same ratios, and whether the ratios are exactly kept."""
    if not weights.any():
        return weights.astype(np.int64), True
    shares = weights / weights.max()
    if len(levels := np.unique(shares)) <= most + 1:
        scaled = np.arange(1, most + 1)[:, None] * levels
        fits = np.isclose(scaled, scaled.round(), rtol=1e-12, atol=0).all(axis=1)
        if fits.any():
            return (shares * (fits.argmax() + 1)).round().astype(np.int64), True
    # What one hand loses to rounding goes to the next, so that many tiny weights still count.
    totals = (np.cumsum(shares) * most).round()
    return np.minimum(np.diff(totals, prepend=0), most).astype(np.int64), False
