"""What the kernels are given. The hero is the player whose values are being worked out."""

from math import prod
from typing import Any, NamedTuple

import numpy as np

from omahakit.odds.kernels.layout import Array

# How the hero acts: by regrets, which are updated; by the best response; by the average.
LEARN, RESPOND, FOLLOW = range(3)
# The columns of `Plan.bounds`.
LINES, OWN, OTHER, ENDINGS, EXITS = range(5)
_CACHE_LINE = 64


class Plan(NamedTuple):
    """One street's betting, for one hero, in bundles of lines that are swept together.

    A slot is one of a player's sequences on this street or, after those, the start of a line.
    """

    # Where each bundle starts in each of the arrays below, and where the last one ends.
    bounds: Array
    # The line, the hero's slot at its start, and the other player's.
    lines: Array
    # A decision's slot, the first of its sequences and their number, with parents first.
    own: Array
    other: Array
    # For each lane, in whole vectors: the hero's slot, or -1, and the other's at the fold and at
    # the showdown that it leads to. Then the hero's gain by that fold, and stake at that showdown.
    endings: Array
    stakes: Array
    # A line of the next street, and the two slots that lead to it.
    exits: Array


class Removal(NamedTuple):
    """One board's classes, as card removal and the showdown need them."""

    # For each place in `order`, the table's rows: the class's core, and then its subsets with
    # the other card, largest first.
    rows: Array
    # The coefficients of each whole class and of each row. The last row is the empty set.
    wholes: Array
    coefficients: Array
    # For each core, the rows of its subsets but the empty one.
    within: Array
    # For each row, those with one card less; and where the rows of each size start.
    below: Array
    levels: Array
    # Classes from the weakest high up and then from the best low down, and where ties end.
    order: Array
    groups: Array


class Stores(NamedTuple):
    """Regrets or averages, as [block, sequence, class]. A locked frequency is stored negated."""

    own: Array
    other: Array
    other_average: Array


class Scratch(NamedTuple):
    """Room for one thread to work in."""

    # For one block, by slot and by lane.
    slots: Array
    folded: Array
    shown: Array
    square: Array
    # For each set of lanes: every class, and every row.
    stakes: Array
    values: Array
    table: Array


def zeros(shape: tuple[int, ...], dtype: Any) -> Array:
    """Aligned, as a vector that straddles two cache lines costs double."""
    size = prod(shape) * np.dtype(dtype).itemsize
    raw = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -raw.__array_interface__["data"][0] % _CACHE_LINE
    return np.ndarray(shape, dtype, raw, start)
