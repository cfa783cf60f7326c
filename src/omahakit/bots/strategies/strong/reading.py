"""From how often a player does something to the hands with which they do it."""

import numpy as np

from omahakit.bots.strategies.strong.habits import FOLD, LARGE, SMALL, Tendency
from omahakit.bots.strategies.strong.sample import Floats, Indices

# The share of good hands that are played slowly, though not by those who raise everything.
_SLOW = 0.2


def places_in(weights: Floats, order: Indices | slice = slice(None)) -> Floats:
    """Each hand's place in this range, from 0 to 1. `order` lists the hands from the weakest."""
    ordered, places = weights[order], np.empty_like(weights)
    places[order] = (ordered.cumsum() - ordered / 2) / max(ordered.sum(), 1e-30)
    return places


def chances(places: Floats, tendency: Tendency) -> Floats:
    """By action and hand: the best hands raise, the worst fold, and bluffs come from all others."""
    rates, (small_bluffs, large_bluffs) = tendency.rates, tendency.bluffs
    raising = rates[SMALL] + rates[LARGE]
    small, large = rates[SMALL] * (1 - small_bluffs), rates[LARGE] * (1 - large_bluffs)
    value, bluffs = max(small + large, 1e-6), max(raising - small - large, 1e-6)
    fast = 1 - _SLOW * (1 - raising**2)
    shares = np.array(
        [value / fast, large / fast, 1 - rates[FOLD] * (1 - value) / (1.001 - raising)]
    )
    good, best, staying = _top(places, shares)
    for_value = fast * good
    # The size says something of the hand, but not all.
    large_value = np.minimum(fast * (best + good * (large / value)) / 2, for_value)
    bluffing = (1 - for_value) * min(bluffs / (1.001 - value), 1)
    large_bluffing = bluffing * (rates[LARGE] * large_bluffs / bluffs)
    passive = 1 - for_value - bluffing
    folding = passive * (1 - staying) * (0.98 if rates[FOLD] else 0)
    large_raise = large_value + large_bluffing
    found = np.array([folding, passive - folding, 1 - passive - large_raise, large_raise])
    return np.asarray(np.maximum(found, 1e-4), np.float32)


def _top(places: Floats, shares: Floats) -> Floats:
    """For each share, near 1 for about that part of the best places."""
    shares = shares.clip(0.002, 1)[:, None]
    blur = 0.004 + 0.5 * shares * (1 - shares)
    top: Floats = (1 + np.tanh((places - 1 + shares) / blur)) / 2
    return top
