"""Tallies of deals taken one at a time: all of them, or a sample. `dealing` lays them out."""

import numpy as np

from omahakit.odds.kernels.bits import lowest_bit, unsigned
from omahakit.odds.kernels.compiler import kernel
from omahakit.odds.kernels.dealing import (
    CARDS,
    LENGTH,
    PLACE,
    ROW,
    START,
    WEIGHT_SHIFT,
    deal_ranges,
    shuffle,
)
from omahakit.odds.kernels.judging import (
    CARD_SHARES,
    CARD_WEIGHTS,
    DEALS,
    SHARES,
    SQUARES,
    SQUARES_BY_SHARE,
    SQUARES_BY_SQUARE,
    judge,
)
from omahakit.odds.kernels.layout import BLOCK, Array, Rules
from omahakit.odds.kernels.lookups import rank_block


@kernel
def _tally_rows(
    values: Array, rules: Rules, rows: Array, weights: Array, details: int, tally: Array
) -> None:
    players = tally.shape[1]
    high, low = np.empty((players, BLOCK), np.uint16), np.empty((players, BLOCK), np.uint16)
    work = np.empty((SHARES + players, BLOCK), np.uint16)
    # Numba compiles a kernel once more for each constant that it is called with.
    rank_block(values, rules, rows, rows, np.intp(5), np.intp(1), high, low)  # type: ignore[arg-type]
    judge(rules, high, low, weights, details, work, tally)
    for player in range(players):
        shares = work[SHARES + player]
        squares = by_share = by_square = 0.0
        for deal in range(len(rows)):
            taken = weights[deal] * shares[deal]
            squares += weights[deal] * weights[deal]
            by_share += weights[deal] * taken
            by_square += taken * taken
        tally[DEALS, player] += len(rows)
        tally[SQUARES, player] += squares
        tally[SQUARES_BY_SHARE, player] += by_share
        tally[SQUARES_BY_SQUARE, player] += by_square
        # The order of the cards to come does not matter, so each stands for the next.
        for deal in range(len(rows) if details else 0):
            for place in range(ROW - 5, ROW):
                card = rows[deal, place]
                tally[CARD_WEIGHTS + card, player] += weights[deal]
                tally[CARD_SHARES + card, player] += weights[deal] * shares[deal]


@kernel
def _copies(row: Array) -> Array:
    rows = np.empty((BLOCK, ROW), np.uint8)
    for deal in range(BLOCK):
        for place in range(ROW):
            rows[deal, place] = row[place]
    return rows


@kernel
def tally_every_deal(
    values: Array,
    rules: Rules,
    row: Array,
    sources: Array,
    pool: Array,
    first: int,
    last: int,
    details: int,
    tally: Array,
) -> None:
    """Tally choices `first` to `last` of one entry from each source, but for those that clash."""
    rows, weights = _copies(row), np.empty(BLOCK, np.float64)
    made = 0
    for number in range(first, last):
        used, weight, left = 0, 1.0, number
        for source in range(len(sources)):
            length = sources[source, LENGTH]
            entry = pool[unsigned(sources[source, START] + left % length)]
            left //= length
            cards, place = entry & CARDS, sources[source, PLACE]
            weight *= 0 if cards & used else entry >> WEIGHT_SHIFT
            used |= cards
            while cards:
                rows[unsigned(made), unsigned(place)] = lowest_bit(cards)
                cards &= cards - 1
                place += 1
        weights[made] = weight
        made += weight > 0
        if made == BLOCK or number == last - 1:
            _tally_rows(values, rules, rows[:made], weights[:made], details, tally)
            made = 0


@kernel
def tally_sample(
    values: Array,
    rules: Rules,
    row: Array,
    slots: Array,
    due: int,
    sources: Array,
    pool: Array,
    gone: int,
    window: int,
    budget: int,
    state: int,
    deals: int,
    details: int,
    tally: Array,
) -> int:
    """Tally random deals, fewer if the ranges use up the `budget`. Gives what the ranges cost."""
    all_rows, all_weights = _copies(row), np.empty(BLOCK, np.float64)
    for deal in range(BLOCK):
        all_weights[deal] = 1
    spent = 0
    while deals and spent < budget:
        made = min(deals, BLOCK)
        rows, weights = all_rows[:made], all_weights[:made]
        if len(sources):
            size, left = rules.hole_cards, budget - spent
            state, made, cost = deal_ranges(
                rows, weights, slots[:due], sources, pool, size, gone, window, left, state
            )
            spent += cost
        else:
            state = shuffle(rows, slots, due, state)
        _tally_rows(values, rules, rows[:made], weights[:made], details, tally)
        deals -= made
    return spent
