"""Ranking and judging arrays of deals, for figures that the kernels' tallies do not keep."""

import numpy as np

from omahakit.odds.kernels.entries import judge, rank_block
from omahakit.odds.kernels.layout import LANES, POT, Array, Rules


def ranked(rules: Rules, holes: Array, boards: Array, players: int) -> tuple[Array, Array]:
    """Highs and lows by player and deal. A row of `holes` is hand after hand."""
    assert len(holes) == len(boards) and players * rules.hole_cards <= holes.shape[1]
    cards, deals = in_lanes(np.hstack([holes, boards]).T), len(holes)
    high, low = np.empty((2, players, cards.shape[1]), np.uint16)
    rank_block(rules, cards, holes.shape[1], deals, high, low)
    return high[:, :deals], low[:, :deals]


def shares_of(rules: Rules, high: Array, low: Array) -> Array:
    """Each player's share of each deal's pot."""
    return parts_of(rules, high, low) / POT


def parts_of(rules: Rules, high: Array, low: Array) -> Array:
    """The same in whole numbers, which add up to `POT`."""
    players, deals = high.shape
    high, low = in_lanes(high), in_lanes(low)
    won = np.zeros((2 * players, high.shape[1]), np.uint16)
    judge(rules, high, low, deals, players, won)
    return np.asarray(won[:players, :deals] + won[players:, :deals])


def in_lanes(numbers: Array) -> Array:
    """With a column for each deal, as wide as the kernels need."""
    rows, deals = numbers.shape
    wide = np.zeros((rows, -(-deals // LANES) * LANES), np.uint16)
    wide[:, :deals] = numbers
    return wide
