"""Each class against all the opposing hands that share no card with it, in linear time.

A row of the table holds the opposing mass that has a given set of cards, with the sign that
inclusion and exclusion give it. Tied classes come in runs that share all but one card, their
*core*, whose subsets are read and written once for the run.
"""

from omahakit.odds.kernels.bits import prefetch, unsigned
from omahakit.odds.kernels.compiler import kernel
from omahakit.odds.kernels.layout import Array
from omahakit.solver.kernels.layout import Removal
from omahakit.solver.kernels.vectors import LANES, add, lanes, lanes_of, put

# The columns for hands of four and of five cards. Loops of a fixed length are unrolled.
_FOUR, _FIVE = 8, 16
_AHEAD = unsigned(24)


@kernel
def arrange(
    subsets: Array,
    classes: Array,
    groups: Array,
    columns: Array,
    tallies: Array,
    places: Array,
    rows: Array,
) -> None:
    """Put each group of classes in long runs, giving each class's place and each place's rows.

    `columns` are those of `subsets` to keep, for each card that may be outside the core.
    `tallies` are three rows of zeros, with a column for each core.
    """
    sharing, lengths, ends = tallies[0], tallies[1], tallies[2]
    start = filled = 0
    for end in groups:
        for at in range(start, end):
            for card in range(len(columns)):
                sharing[subsets[classes[at], columns[card, 0]]] += 1
        for at in range(start, end):
            best = 0
            for card in range(len(columns)):
                core = subsets[classes[at], columns[card, 0]]
                best = max(best, sharing[core] << 32 | core << 3 | card)
            places[at] = best & 7
            lengths[subsets[classes[at], columns[best & 7, 0]]] += 1
        for at in range(start, end):
            outside = places[at]
            core = subsets[classes[at], columns[outside, 0]]
            if lengths[core]:
                ends[core] = filled
                filled += lengths[core]
                lengths[core] = 0
            places[at] = ends[core]
            ends[core] += 1
            for column in range(columns.shape[1]):
                rows[places[at], column] = subsets[classes[at], columns[outside, column]]
            for card in range(len(columns)):
                sharing[subsets[classes[at], columns[card, 0]]] = 0
        start = end


@kernel
def sweep(board: Removal, stakes: Array, values: Array, table: Array) -> None:
    """Add the showdown to `values`. The table's largest sets come filled, as if all hands won."""
    rows, wholes, coefficients, within, below, levels, order, groups = board
    cards = len(levels) - 1
    for level in range(cards):
        # Each smaller set is reached once for each card that it lacks.
        once = lanes_of(table, 1 / (level + 2))
        for row in range(unsigned(levels[level]), unsigned(levels[level + 1])):
            mass = lanes(table, row)
            put(table, row, mass * coefficients[row])
            for card in range(unsigned(cards - 1 - level)):
                add(table, below[row, card], mass * once)

    everyone = base = lanes(table, len(coefficients) - 1)
    five = rows.shape[1] == _FIVE
    # A class is read before and after its own group turns from winning to losing: a tie is half.
    share = lanes_of(table, 1 if len(groups) == 1 else 0.5 * len(wholes) / len(order))
    one, last = unsigned(1), unsigned(len(order) - 1)
    before = start = unsigned(0)
    for group in range(len(groups)):
        end = unsigned(groups[group])
        core = unsigned(len(coefficients))
        for at in range(before, end):
            if rows[at, 0] != core:
                core, base = unsigned(rows[at, 0]), everyone
                for column in range(_FOUR - 1):
                    base += lanes(table, within[core, column])
                if five:
                    for column in range(_FOUR - 1, _FIVE - 1):
                        base += lanes(table, within[core, column])
            met = base
            for column in range(1, _FOUR):
                met += lanes(table, rows[at, column])
            if five:
                for column in range(_FOUR, _FIVE):
                    met += lanes(table, rows[at, column])
            add(values, order[at], met * share)
            coming = order[min(at + _AHEAD, last)] * LANES
            prefetch(values, coming)
            prefetch(stakes, coming)
        if group == len(groups) - 1:
            break
        # The lows are swept downwards, from the table that the highs leave.
        step = lanes_of(table, 2 if start < unsigned(len(wholes)) else -2)
        run = passed = lanes_of(table, 0)
        for at in range(start, end):
            mass = lanes(stakes, order[at]) * step
            run += mass
            for column in range(1, _FOUR):
                into = rows[at, column]
                add(table, into, mass * coefficients[into])
            if five:
                for column in range(_FOUR, _FIVE):
                    into = rows[at, column]
                    add(table, into, mass * coefficients[into])
            if at + one == end or rows[at + one, 0] != rows[at, 0]:
                for column in range(_FOUR - 1):
                    into = within[rows[at, 0], column]
                    add(table, into, run * coefficients[into])
                if five:
                    for column in range(_FOUR - 1, _FIVE - 1):
                        into = within[rows[at, 0], column]
                        add(table, into, run * coefficients[into])
                passed += run
                run = lanes_of(table, 0)
        everyone += passed
        before, start = start, end
