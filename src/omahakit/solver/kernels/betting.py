"""One street on one board: the other player's reach goes down, and the hero's values come up.

Reach and values are [line, class]. Reach is a class's whole mass; a value is for one of its hands.
"""

from omahakit.odds.kernels.bits import prefetch, unsigned
from omahakit.odds.kernels.compiler import kernel
from omahakit.odds.kernels.layout import Array
from omahakit.solver.kernels.layout import (
    ENDINGS,
    EXITS,
    LEARN,
    LINES,
    OTHER,
    OWN,
    RESPOND,
    Plan,
    Removal,
    Scratch,
    Stores,
)
from omahakit.solver.kernels.sweeping import sweep
from omahakit.solver.kernels.vectors import (
    BLOCK,
    LANES,
    add,
    block,
    block_of,
    if_negative,
    if_zero,
    lanes,
    lanes_of,
    larger,
    put,
    transpose,
)

_SQUARES = BLOCK // LANES
_FLOATS_A_LINE = 16
# The least reach that an average counts, so that a hand plays well even where it never gets to.
_LEAST_REACH = 1e-6


@kernel
def _descend(decisions: Array, stores: Stores, part: int, slots: Array, weight: float) -> None:
    """Fill in the reach of each sequence, and add it to the average with this weight."""
    shares, average = stores.other, stores.other_average
    base, ahead = part * shares.shape[1], (part + 1) * shares.shape[1]
    for decision in range(len(decisions)):
        first, count = decisions[decision, 1], decisions[decision, 2]
        total = block_of(slots, 0)
        for sequence in range(first, first + count):
            total += block(shares, base + sequence)
        scale, even = if_zero(total, 0, 1 / total), if_zero(total, 1 / count, 0)
        reach = block(slots, decisions[decision, 0])
        counted = if_negative(total, 0, larger(reach, _LEAST_REACH) * weight)
        for sequence in range(first, first + count):
            frequency = block(shares, base + sequence) * scale + even
            put(slots, sequence, reach * frequency)
            for line in range(0, BLOCK, _FLOATS_A_LINE):
                prefetch(shares, (ahead + sequence) * BLOCK + line)
            if weight:
                for line in range(0, BLOCK, _FLOATS_A_LINE):
                    prefetch(average, (ahead + sequence) * BLOCK + line)
                add(average, base + sequence, counted * frequency)


@kernel
def _ascend(
    decisions: Array, shares: Array, part: int, slots: Array, mode: int, keep: float
) -> None:
    """Add each decision's value to its slot. In learning, `keep` of each regret is kept."""
    base, ahead = part * shares.shape[1], (part + 1) * shares.shape[1]
    for decision in range(len(decisions) - 1, -1, -1):
        first, count = decisions[decision, 1], decisions[decision, 2]
        total = weighted = plain = block_of(slots, 0)
        for sequence in range(first, first + count):
            share, gain = block(shares, base + sequence), block(slots, sequence)
            for line in range(0, BLOCK, _FLOATS_A_LINE):
                prefetch(shares, (ahead + sequence) * BLOCK + line)
            total += share
            weighted += share * gain
            plain += gain
        value = if_zero(total, plain * (1 / count), weighted / total)
        if mode == LEARN:
            for sequence in range(first, first + count):
                regret = block(shares, base + sequence)
                learnt = larger(regret * keep + block(slots, sequence) - value, 0)
                put(shares, base + sequence, if_negative(total, regret, learnt))
        elif mode == RESPOND:
            best = block(slots, first)
            for sequence in range(first + 1, first + count):
                best = larger(best, block(slots, sequence))
            value = if_negative(total, value, best)
        add(slots, decisions[decision, 0], value)


@kernel
def lead_on(plan: Plan, stores: Stores, reach: Array, slots: Array, onward: Array) -> None:
    """Fill `onward` with the other player's reach at each line of the next street."""
    lines, exits = plan.lines, plan.exits
    parts = reach.shape[1] // BLOCK
    for part in range(parts):
        for line in range(len(lines)):
            put(slots, lines[line, 2], block(reach, lines[line, 0] * parts + part))
        _descend(plan.other, stores, part, slots, 0.0)
        for line in range(len(exits)):
            put(onward, exits[line, 0] * parts + part, block(slots, exits[line, 2]))


@kernel
def visit(
    plan: Plan,
    board: Removal,
    stores: Stores,
    scratch: Scratch,
    reach: Array,
    later: Array,
    mode: int,
    weight: float,
    keep: float,
    watched: Array,
    seen: Array,
) -> None:
    """Replace `reach` with the hero's values, given those of the next street's lines in `later`.

    `seen` gets the values of the hero's sequences in `watched`.
    """
    slots, folded, shown, square, stakes, values, table = scratch
    bounds, lines, endings, exits = plan.bounds, plan.lines, plan.endings, plan.exits
    rows, wholes, ending_stakes = board.rows, board.wholes, plan.stakes
    parts, cards = reach.shape[1] // BLOCK, len(board.levels) - 1
    nothing = block_of(slots, 0)
    for bundle in range(len(bounds) - 1):
        start, end = bounds[bundle], bounds[bundle + 1]
        own, other = plan.own[start[OWN] : end[OWN]], plan.other[start[OTHER] : end[OTHER]]
        planes = (end[ENDINGS] - start[ENDINGS]) // LANES
        for plane in range(planes):
            for row in range(len(board.coefficients)):
                put(table, plane * table.shape[1] + row, lanes_of(table, 0))

        for part in range(parts):
            for line in range(start[LINES], end[LINES]):
                put(slots, lines[line, 2], block(reach, lines[line, 0] * parts + part))
            _descend(other, stores, part, slots, weight)
            for lane in range(planes * LANES):
                ending = start[ENDINGS] + lane
                put(folded, lane, block(slots, endings[ending, 1]) * ending_stakes[ending, 0])
                put(shown, lane, block(slots, endings[ending, 2]) * ending_stakes[ending, 1])
            for plane in range(planes):
                at, top = plane * stakes.shape[1], plane * table.shape[1]
                for column in range(_SQUARES):
                    first, corner = part * BLOCK + column * LANES, plane * BLOCK + column
                    transpose(folded, corner, _SQUARES, square, 0, 1)
                    transpose(shown, corner, _SQUARES, stakes, at + first, 1)
                    for held in range(first, min(first + LANES, len(wholes))):
                        prefetch(stakes, (at + held + BLOCK) * LANES)
                        prefetch(values, (at + held + BLOCK) * LANES)
                        fold = lanes(square, held - first)
                        put(values, at + held, fold * wholes[unsigned(held)])
                        lost = fold - lanes(stakes, at + held)
                        for subset in range(4):
                            add(table, top + rows[unsigned(held), subset], lost)
                        if cards == 5:
                            add(table, top + rows[unsigned(held), 4], lost)

        for plane in range(planes):
            for held in range(len(wholes), parts * BLOCK):
                put(values, plane * values.shape[1] + held, lanes_of(values, 0))
            sweep(board, stakes[plane], values[plane], table[plane])

        for part in range(parts):
            for plane in range(planes):
                for column in range(_SQUARES):
                    first = plane * values.shape[1] + part * BLOCK + column * LANES
                    for coming in range(first + BLOCK, first + BLOCK + LANES):
                        prefetch(values, coming * LANES)
                    transpose(values, first, 1, shown, plane * BLOCK + column, _SQUARES)
            for line in range(start[LINES], end[LINES]):
                put(slots, lines[line, 1], nothing)
            for decision in range(len(own)):
                for sequence in range(own[decision, 1], own[decision, 1] + own[decision, 2]):
                    put(slots, sequence, nothing)
            for ending in range(start[ENDINGS], end[ENDINGS]):
                if endings[ending, 0] >= 0:
                    put(slots, endings[ending, 0], block(shown, ending - start[ENDINGS]))
            for line in range(start[EXITS], end[EXITS]):
                add(slots, exits[line, 1], block(later, exits[line, 0] * parts + part))
            _ascend(own, stores.own, part, slots, mode, keep)
            for line in range(start[LINES], end[LINES]):
                put(reach, lines[line, 0] * parts + part, block(slots, lines[line, 1]))
            for decision in range(len(own) if len(watched) else 0):
                if own[decision, 1] == watched[0]:
                    for action in range(len(watched)):
                        put(seen, action * parts + part, block(slots, watched[action]))
