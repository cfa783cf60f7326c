"""Each class against all the opposing hands that share no card with it, in linear time.

A row of the table holds the opposing mass that has a given set of cards, with the sign that
inclusion and exclusion give it.
"""

from omahakit.odds.kernels.bits import unsigned
from omahakit.odds.kernels.compiler import kernel
from omahakit.odds.kernels.layout import Array
from omahakit.solver.kernels.layout import Removal
from omahakit.solver.kernels.vectors import add, lanes, lanes_of, put

# Loops of a fixed length are unrolled.
_ROWS_OF_FOUR, _ROWS_OF_FIVE = 14, 30


@kernel
def sweep(board: Removal, stakes: Array, values: Array, table: Array) -> None:
    """Add the showdown to `values`. The table's largest sets come filled, as if all hands won."""
    rows, coefficients, order, levels = board.rows, board.coefficients, board.order, board.levels
    below, groups = board.below, board.groups
    cards = len(levels) - 1
    for level in range(cards):
        for row in range(unsigned(levels[level]), unsigned(levels[level + 1])):
            mass = lanes(table, row)
            put(table, row, mass * coefficients[row])
            # Each smaller set is reached once for each card that it lacks.
            mass = mass * (1 / (level + 2))
            for card in range(unsigned(cards - 1 - level)):
                add(table, below[row, card], mass)

    everyone = lanes(table, len(coefficients) - 1)
    five = rows.shape[1] == _ROWS_OF_FIVE
    # A class is read before and after its own group turns from winning to losing: a tie is half.
    share = lanes_of(table, 1 if len(groups) == 1 else 0.5 * len(rows) / len(order))
    before = start = unsigned(0)
    for group in range(len(groups)):
        end = unsigned(groups[group])
        for at in range(before, end):
            held = order[at]
            even, odd = everyone, lanes_of(table, 0)
            for subset in range(0, _ROWS_OF_FOUR, 2):
                even += lanes(table, rows[held, subset])
                odd += lanes(table, rows[held, subset + 1])
            if five:
                for subset in range(_ROWS_OF_FOUR, _ROWS_OF_FIVE, 2):
                    even += lanes(table, rows[held, subset])
                    odd += lanes(table, rows[held, subset + 1])
            add(values, held, (even + odd) * share)
        if group == len(groups) - 1:
            break
        # The lows are swept downwards, from the table that the highs leave.
        step = lanes_of(table, 2 if start < unsigned(len(rows)) else -2)
        passed = lanes_of(table, 0)
        for at in range(start, end):
            held = order[at]
            mass = lanes(stakes, held) * step
            passed += mass
            for subset in range(_ROWS_OF_FOUR):
                into = rows[held, subset]
                add(table, into, mass * coefficients[into])
            if five:
                for subset in range(_ROWS_OF_FOUR, _ROWS_OF_FIVE):
                    into = rows[held, subset]
                    add(table, into, mass * coefficients[into])
        everyone += passed
        before, start = start, end
