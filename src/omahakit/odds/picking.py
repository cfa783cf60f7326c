"""A range's hands as rows of cards: all of them, or a fair sample of a range that is too wide."""

from typing import NamedTuple

import numpy as np

from omahakit.cards.card import Cards, CardsLike
from omahakit.cards.variants import Variant
from omahakit.errors import OmahaError
from omahakit.odds.grid import count_held
from omahakit.odds.kernels.layout import Array
from omahakit.odds.ranges import Range
from omahakit.text import say


class Picked(NamedTuple):
    # In colex order, or among the hands that were picked from.
    indices: Array
    weights: Array
    # How many there were.
    among: int

    @property
    def is_all(self) -> bool:
        return len(self.indices) == self.among


def as_range(hand: CardsLike | Range, variant: Variant, board: Cards) -> Range:
    if isinstance(hand, str):
        return Range(hand, variant, board)
    if not isinstance(hand, Range):
        return Range.from_hands([hand], variant)
    if hand.game.hole_cards != variant.hole_cards:
        raise OmahaError(f"this is a range for {hand.game.title}, not {variant.title}")
    return hand


def pick(hands: Range, gone: Cards, most: int | None, rng: np.random.Generator) -> Picked:
    """Leaves out the hands that hold a card that is `gone`."""
    free = count_held(gone, hands.game.hole_cards) == 0
    indices = np.flatnonzero(free & (hands.weights > 0))
    if not len(indices):
        raise OmahaError(say("odds.range_is_dead" if len(hands) else "odds.range_is_empty"))
    kept = thin(hands.weights[indices], most or len(indices), rng)
    return kept._replace(indices=indices[kept.indices])


def thin(weights: Array, most: int, rng: np.random.Generator) -> Picked:
    """One from each of `most` stretches of equal weight. The total weight stays the same."""
    if len(weights) <= most:
        return Picked(np.arange(len(weights)), weights.astype(float), len(weights))
    totals = np.cumsum(weights, dtype=float)
    step = totals[-1] / most
    chosen = totals[:-1].searchsorted((np.arange(most) + rng.random(most)) * step, side="right")
    indices, times = np.unique(chosen, return_counts=True)
    return Picked(indices, times * step, len(weights))
