"""The best high and low of each hand in a block of deals."""

import numpy as np

from omahakit.odds.compiling import kernel
from omahakit.odds.kernels.bits import count_bits, lowest_bit, signed, unsigned
from omahakit.odds.kernels.layout import (
    ANY_SUIT,
    BLOCK,
    LOW,
    PAIR_COLUMN,
    PLUS,
    SET_OF_BITS,
    SUITED,
    TRIPLE_COLUMN,
    UNSUITED,
    Array,
    Rules,
)

# Summed over a board, these give 16 bits to each suit: 13 for its ranks, and a count above them.
_SUIT_FIELDS = np.array(
    [(1 << (card >> 2) | 1 << 13) << 16 * (card & 3) for card in range(52)], np.uint64
)
_EACH_SUIT = 0x0001_0001_0001_0001
_DEAL, _ROW, _SUIT = range(3)


@kernel
def _look_up(
    plane: Array, rules: Rules, holes: Array, players: int, jobs: Array, best: Array
) -> None:
    """Raise `best[player, deal]` by each job's row, counting only hole cards of the job's suit."""
    size = rules.hole_cards
    if rules.pairs:
        for player in range(players):
            at = unsigned(player * size)
            for job in range(len(jobs)):
                deal, row, suit = jobs[job, _DEAL], jobs[job, _ROW], jobs[job, _SUIT]
                a, b = holes[deal, at], holes[deal, at + unsigned(1)]
                c, d = holes[deal, at + unsigned(2)], holes[deal, at + unsigned(3)]
                value = max(
                    best[player, deal],
                    plane[row, PAIR_COLUMN[suit, a, b]],
                    plane[row, PAIR_COLUMN[suit, a, c]],
                    plane[row, PAIR_COLUMN[suit, a, d]],
                    plane[row, PAIR_COLUMN[suit, b, c]],
                    plane[row, PAIR_COLUMN[suit, b, d]],
                    plane[row, PAIR_COLUMN[suit, c, d]],
                )
                if size > 4:
                    e, f = holes[deal, at + unsigned(4)], holes[deal, at + unsigned(size - 1)]
                    value = max(
                        value,
                        plane[row, PAIR_COLUMN[suit, a, e]],
                        plane[row, PAIR_COLUMN[suit, b, e]],
                        plane[row, PAIR_COLUMN[suit, c, e]],
                        plane[row, PAIR_COLUMN[suit, d, e]],
                    )
                    if size > 5:
                        value = max(
                            value,
                            plane[row, PAIR_COLUMN[suit, a, f]],
                            plane[row, PAIR_COLUMN[suit, b, f]],
                            plane[row, PAIR_COLUMN[suit, c, f]],
                            plane[row, PAIR_COLUMN[suit, d, f]],
                            plane[row, PAIR_COLUMN[suit, e, f]],
                        )
                best[player, deal] = value
    if rules.triples:
        for player in range(players):
            start = player * size
            for first in range(start, start + size):
                for second in range(start, first):
                    for third in range(start, second):
                        x, y, z = unsigned(first), unsigned(second), unsigned(third)
                        for job in range(len(jobs)):
                            deal, row, suit = jobs[job, _DEAL], jobs[job, _ROW], jobs[job, _SUIT]
                            pair = PAIR_COLUMN[suit, holes[deal, x], holes[deal, y]]
                            value = plane[row, TRIPLE_COLUMN[suit, holes[deal, z], pair]]
                            best[player, deal] = max(best[player, deal], value)


@kernel
def rank_block(
    values: Array,
    rules: Rules,
    holes: Array,
    boards: Array,
    board_size: int,
    with_high: int,
    high: Array,
    low: Array,
) -> None:
    """A deal is a row of `holes`, hand after hand, and the last cards of that row of `boards`."""
    deals, players = len(holes), len(high)
    jobs = np.empty((3 * deals + 1, 3), np.uint16)
    at = unsigned(boards.shape[1] - board_size)
    count = deals
    to_four = 2 if rules.triples else 1
    for deal in range(deals):
        a, b, c = boards[deal, at], boards[deal, at + unsigned(1)], boards[deal, at + unsigned(2)]
        row = PLUS[PLUS[1 + (a >> 2), b >> 2], c >> 2]
        fields = _SUIT_FIELDS[a] + _SUIT_FIELDS[b] + _SUIT_FIELDS[c]
        if board_size > 3:
            d = boards[deal, at + unsigned(3)]
            row, fields = PLUS[row, d >> 2], fields + _SUIT_FIELDS[d]
            if board_size > 4:
                e = boards[deal, at + unsigned(4)]
                row, fields = PLUS[row, e >> 2], fields + _SUIT_FIELDS[e]
        jobs[deal, _DEAL], jobs[deal, _ROW], jobs[deal, _SUIT] = deal, row, ANY_SUIT
        # A flush job is always written, and kept only if the board has enough of a suit.
        suits = signed(fields)
        enough = (suits >> 13 & 7 * _EACH_SUIT) + to_four * _EACH_SUIT & 4 * _EACH_SUIT
        for _ in range(2):
            suit, job = lowest_bit(enough) >> 4 & 3, unsigned(count)
            jobs[job, _DEAL], jobs[job, _SUIT] = deal, suit
            jobs[job, _ROW] = SET_OF_BITS[suits >> 16 * suit & 0x1FFF]
            count += enough != 0
            enough &= enough - 1
            if not rules.triples:
                break
    for player in range(players):
        for deal in range(deals):
            high[player, deal] = low[player, deal] = 0
    if with_high:
        _look_up(values[UNSUITED], rules, holes, players, jobs[:deals], high)
        _look_up(values[SUITED], rules, holes, players, jobs[deals:count], high)
    if rules.low:
        _look_up(values[LOW], rules, holes, players, jobs[:deals], low)


@kernel
def rank_batch(
    values: Array, rules: Rules, holes: Array, boards: Array, plain: Array, ranks: Array
) -> int:
    """Fill `ranks` with lows if `rules.low`, else highs. Gives the first bad deal, or -1."""
    high, low = np.empty((1, BLOCK), np.uint16), np.empty((1, BLOCK), np.uint16)
    best = low if rules.low else high
    size, board_size = holes.shape[1], boards.shape[1]
    for start in range(0, len(ranks), BLOCK):
        held, shared = holes[start : start + BLOCK], boards[start : start + BLOCK]
        for deal in range(len(held)):
            seen = every = 0
            # Fixed counts unroll; a shorter hand or board gives its last card again.
            for place in range(6):
                card = signed(held[deal, unsigned(min(place, size - 1))])
                seen, every = seen | 1 << (card & 63), every | card
            for place in range(5):
                card = signed(shared[deal, unsigned(min(place, board_size - 1))])
                seen, every = seen | 1 << (card & 63), every | card
            if every >> 6 or seen >> 52 or count_bits(seen) != size + board_size:
                return start + deal
        rank_block(values, rules, held, shared, board_size, 1 - rules.low, high, low)
        for deal in range(len(held)):
            ranks[unsigned(start + deal)] = plain[best[0, deal]]
    return -1
