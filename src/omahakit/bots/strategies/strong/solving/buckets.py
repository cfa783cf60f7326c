"""Hands that play alike, and how each such bucket fares against each other."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from omahakit.bots.strategies.strong.reading import places_in
from omahakit.bots.strategies.strong.sample import (
    Floats,
    Indices,
    Sample,
    Showdowns,
    sample_on,
    stock_of,
)
from omahakit.cards.variants import Variant
from omahakit.solver.kernels.rounds import BUCKETS

# Below 1, buckets get narrower towards the nuts.
_NARROWING = 0.6
# Of one level at the showdown against another: 1, 0 or -1.
LEVEL_SIGNS: Floats = np.sign(np.subtract.outer(*[np.arange(BUCKETS, dtype=np.float32)] * 2))
LEVEL_WIDTHS: Floats = -np.diff(
    np.linspace(1, 0, BUCKETS + 1, dtype=np.float32) ** (1 / _NARROWING)
)


class Buckets(NamedTuple):
    """They run from the weakest up."""

    # For each sampled hand: its bucket, its weight in both ranges together, and its traits.
    of: Indices
    pooled: Floats
    strengths: Floats
    spreads: Floats
    # By the first player's bucket and the second's: the mean result, from -1 to 1.
    results: Floats
    # By player, bucket and level: the chance of ending at that level of the two ranges.
    levels: Floats

    def bucket_of(self, showdowns: Showdowns) -> int:
        """That of the sampled hand which is most like this one."""
        shares = showdowns.shares(self.pooled)
        strength = (shares * shares).mean()
        unlike = abs(self.strengths - strength) + abs(self.spreads - shares.var()) / 2
        return int(self.of[unlike.argmin()])


def buckets_for(sample: Sample, ranges: Floats) -> Buckets:
    """`ranges` is by player and sampled hand, and each adds up to 1."""
    if not sample.board_cards:
        return _before_any_card(sample.game)
    # A little of every hand, so that those which neither range should hold are still told apart.
    pooled = ranges.sum(axis=0) + 0.1 / ranges.shape[1]
    standings = sample.standings(pooled)
    strengths, spreads = sample.traits(standings)
    _, grade = np.unique(strengths, return_inverse=True)
    places = places_in(np.bincount(grade, pooled).astype(np.float32))[grade]
    if len(standings) == 1:
        of = _band(places, BUCKETS)
    else:
        # Draws go apart from made hands of the same strength.
        band = _band(places, BUCKETS // 2)
        usual = np.bincount(band, spreads * pooled) / np.maximum(np.bincount(band, pooled), 1e-30)
        of = 2 * band + (spreads < usual[band])
    return Buckets(of, pooled, strengths, spreads, *_meet(sample, standings, of, ranges))


@lru_cache(maxsize=64)
def _before_any_card(game: Variant) -> Buckets:
    """Ranges go by the order of starting hands too, so these buckets serve for all of them."""
    sample, (_, _, ranks, weights) = sample_on(game, ((),)), stock_of(game)
    of, ranges = _band(places_in(weights), BUCKETS), np.array([weights, weights])
    met = _meet(sample, sample.standings(weights), of, ranges)
    return Buckets(of, weights, ranks, np.zeros_like(ranks), *met)


def _band(places: Floats, count: int) -> Indices:
    bands = count * (1 - np.maximum(1 - places, 0) ** np.float32(_NARROWING))
    return np.minimum(bands.astype(np.intp), count - 1)


def _meet(sample: Sample, standings: Floats, of: Indices, ranges: Floats) -> tuple[Floats, Floats]:
    count = len(standings)
    # The hands that do not fit a runout go to a level of their own, which is then dropped.
    levels = _band(standings, BUCKETS)
    levels[:, 0] = BUCKETS
    levels += np.arange(count)[:, None] * (BUCKETS + 1) * BUCKETS
    cells = (levels.take(sample.grades) + of * (BUCKETS + 1)).ravel()
    first, second = (
        np.bincount(cells, np.tile(weights, count), count * (BUCKETS + 1) * BUCKETS)
        .reshape(count, BUCKETS, -1)[:, :, :BUCKETS]
        .astype(np.float32)
        for weights in ranges
    )
    # Stacks of small products, which start no threads.
    won = (first @ LEVEL_SIGNS @ second.transpose(0, 2, 1)).sum(axis=0)
    met = np.einsum("ra,rb->ab", np.einsum("ral->ra", first), np.einsum("ral->ra", second))
    ends = np.array([first.sum(axis=0), second.sum(axis=0)])
    return won / np.maximum(met, 1e-30), ends / np.maximum(ends.sum(axis=2, keepdims=True), 1e-30)
