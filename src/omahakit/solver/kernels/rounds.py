"""Discounted CFR+ on a small tree between buckets of hands, for the bots. It is float32 alone."""

import numba
import numpy as np

from omahakit.odds.kernels.compiler import kernel
from omahakit.odds.kernels.layout import Array
from omahakit.solver.kernels.vectors import LANES, add, lanes, lanes_of, larger, put

# A row is two vectors.
BUCKETS = 2 * LANES
# What a node is, after 0 and 1 for each player's turn. DEAL passes from buckets to levels.
FOLDED, SHOWN, SHOWN_LATER, DEAL = 2, 3, 4, 5
# Matrices come in pairs, one for each player: the results at the last three kinds, then these.
_TO_LEVELS, _FROM_LEVELS = 6, 8
# The planes of `work`.
REACHED, EARNED, SHARES, _REGRETS, _REACH, _VALUES, PLANES = range(7)


# As a kernel of its own it rounds one way when fresh and another from the cache, which would give
# one seed two matches.
@numba.njit(inline="always")  # type: ignore[untyped-decorator]
def _add_product(
    work: Array, to: int, scale: np.float32, row: int, matrices: Array, which: int
) -> None:
    """Add one row of `work` times a matrix to another."""
    a = b = c = d = lanes_of(work, 0)
    for at in range(0, BUCKETS, 2):
        place = 2 * (which * BUCKETS + at)
        even, odd = work[np.uint64(row), np.uint64(at)], work[np.uint64(row), np.uint64(at + 1)]
        a, b = a + lanes(matrices, place) * even, b + lanes(matrices, place + 1) * even
        c, d = c + lanes(matrices, place + 2) * odd, d + lanes(matrices, place + 3) * odd
    add(work, 2 * to, (a + c) * scale)
    add(work, 2 * to + 1, (b + d) * scale)


@kernel
def iterate(
    nodes: Array,
    payoffs: Array,
    matrices: Array,
    masses: Array,
    forced: Array,
    free: Array,
    iterations: int,
    work: Array,
) -> None:
    """A node is its kind, its first child and its children's number. It stands for its move too.

    `payoffs[node, player]` is what they get for a tie and what a win adds. A move's frequency is
    its `forced` part, and a share of `free[parent]` that is learnt. `work` has a row for each plane
    and node, and gathers each move's reach and counterfactual value over the iterations.
    """
    count, zero, one = len(nodes), lanes_of(work, 0), np.float32(1)
    earned, shares, regrets = 2 * EARNED * count, 2 * SHARES * count, 2 * _REGRETS * count
    reach, values = 2 * _REACH * count, 2 * _VALUES * count
    for turn in range(2 * iterations):
        hero, step = turn & 1, turn // 2 + 1
        other, done = 1 - hero, step / iterations
        weight, keep = done * done * done, step / (step + 0.5)
        put(work, reach, lanes(masses, 2 * other))
        put(work, reach + 1, lanes(masses, 2 * other + 1))
        for node in range(count):
            kind, first = nodes[node, 0], nodes[node, 1]
            for at in range(2 * first, 2 * (first + nodes[node, 2])):
                held = zero if kind == DEAL else lanes(work, reach + 2 * node + (at & 1))
                if kind == other:
                    held = held * (lanes(forced, at) + lanes(work, shares + at) * free[node])
                    add(work, at, held * weight)
                put(work, reach + at, held)
            if kind == DEAL:
                row = reach // 2
                _add_product(work, row + first, one, row + node, matrices, _TO_LEVELS + other)
        for node in range(count - 1, -1, -1):
            kind, first = nodes[node, 0], nodes[node, 1]
            if kind >= FOLDED:
                mass, row, to = np.float32(0), reach // 2 + node, values // 2 + node
                for bucket in range(BUCKETS):
                    mass += work[np.uint64(row), np.uint64(bucket)]
                tie = zero + mass * payoffs[node, hero, 0]
                put(work, 2 * to, tie)
                put(work, 2 * to + 1, tie)
                if kind != FOLDED:
                    stake = payoffs[node, hero, 1]
                    _add_product(work, to, stake, row, matrices, 2 * (kind - SHOWN) + hero)
                if kind == DEAL:
                    _add_product(work, to, one, values // 2 + first, matrices, _FROM_LEVELS + hero)
                continue
            for half in range(2):
                start, stop = 2 * first + half, 2 * (first + nodes[node, 2])
                value = learnt = total = zero
                for at in range(start, stop, 2):
                    move = lanes(work, values + at)
                    if kind == hero:
                        add(work, earned + at, move * weight)
                        learnt += move * lanes(work, shares + at)
                        move = move * lanes(forced, at)
                    value += move
                put(work, values + 2 * node + half, value + learnt * free[node])
                if kind == hero:
                    for at in range(start, stop, 2):
                        regret = lanes(work, regrets + at) * keep + lanes(work, values + at)
                        regret = larger(regret - learnt, 1e-15)
                        put(work, regrets + at, regret)
                        total += regret
                    for at in range(start, stop, 2):
                        put(work, shares + at, lanes(work, regrets + at) / total)
