"""The best high and low of each hand in a block of deals."""

import numpy as np

from omahakit.odds.kernels.bits import count_bits, largest, lowest_bit, prefetch, signed, unsigned
from omahakit.odds.kernels.compiler import kernel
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
_AHEAD = 12
# What is no card has no bit, so it is missed in a count just as a repeated card is.
_BITS = np.array([1 << card if card < 52 else 0 for card in range(256)])
# Every three cards of a hand are among the first few of these fours: how few goes by its size.
_FOURS = np.array(
    [
        list(map(int, four))
        for four in ("0123", "0124", "0134", "0234", "0125", "0345", "1345", "2345")
    ],
    np.uint8,
)
_FOURS_NEEDED = np.array([0, 0, 0, 0, 1, 4, 8])


@kernel
def _look_up(
    plane: Array, rules: Rules, holes: Array, players: int, jobs: Array, best: Array
) -> None:
    """Raise `best[player, deal]` by each job's row, counting only hole cards of the job's suit."""
    size = rules.hole_cards
    one, two, three = unsigned(1), unsigned(2), unsigned(3)
    for job in range(len(jobs) if rules.pairs else 0):
        deal, row, suit = jobs[job, _DEAL], jobs[job, _ROW], jobs[job, _SUIT]
        # The table outgrows the nearer caches. A row's pairs lie on three or four lines.
        coming = jobs[unsigned(min(job + _AHEAD, len(jobs) - 1)), _ROW] * plane.shape[1]
        prefetch(plane, coming)
        prefetch(plane, coming + 32)
        prefetch(plane, coming + 64)
        prefetch(plane, coming + 90)
        for player in range(players):
            at = unsigned(player * size)
            a, b = holes[deal, at], holes[deal, at + one]
            c, d = holes[deal, at + two], holes[deal, at + three]
            of_four = (
                plane[row, PAIR_COLUMN[suit, a, b]],
                plane[row, PAIR_COLUMN[suit, a, c]],
                plane[row, PAIR_COLUMN[suit, a, d]],
                plane[row, PAIR_COLUMN[suit, b, c]],
                plane[row, PAIR_COLUMN[suit, b, d]],
                plane[row, PAIR_COLUMN[suit, d, c]],
                best[player, deal],
            )
            best[player, deal] = largest(of_four)
    for place in range(4, size if rules.pairs else 0):
        for job in range(len(jobs)):
            deal, row, suit = jobs[job, _DEAL], jobs[job, _ROW], jobs[job, _SUIT]
            for player in range(players):
                at = unsigned(player * size)
                card = holes[deal, at + unsigned(place)]
                with_card = (
                    plane[row, PAIR_COLUMN[suit, card, holes[deal, at]]],
                    plane[row, PAIR_COLUMN[suit, card, holes[deal, at + one]]],
                    plane[row, PAIR_COLUMN[suit, card, holes[deal, at + two]]],
                    plane[row, PAIR_COLUMN[suit, card, holes[deal, at + three]]],
                    plane[row, PAIR_COLUMN[suit, card, holes[deal, at + unsigned(place - 1)]]],
                    best[player, deal],
                )
                best[player, deal] = largest(with_card)
    for job in range(len(jobs) if rules.triples else 0):
        deal, row, suit = jobs[job, _DEAL], jobs[job, _ROW], jobs[job, _SUIT]
        coming = jobs[unsigned(min(job + _AHEAD, len(jobs) - 1)), _ROW] * plane.shape[1]
        for column in range(90, plane.shape[1], 32):
            prefetch(plane, coming + column)
        for player in range(players):
            at = unsigned(player * size)
            for four in range(_FOURS_NEEDED[size]):
                a, b = holes[deal, at + _FOURS[four, 0]], holes[deal, at + _FOURS[four, 1]]
                c, d = holes[deal, at + _FOURS[four, 2]], holes[deal, at + _FOURS[four, 3]]
                first, last = PAIR_COLUMN[suit, a, b], PAIR_COLUMN[suit, c, d]
                of_three = (
                    plane[row, TRIPLE_COLUMN[suit, c, first]],
                    plane[row, TRIPLE_COLUMN[suit, d, first]],
                    plane[row, TRIPLE_COLUMN[suit, a, last]],
                    plane[row, TRIPLE_COLUMN[suit, b, last]],
                    best[player, deal],
                )
                best[player, deal] = largest(of_three)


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
    for deal in range(unsigned(deals)):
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
        for deal in range(unsigned(len(held))):
            seen = _BITS[held[deal, 0]] | _BITS[held[deal, 1]] | _BITS[held[deal, 2]]
            seen |= _BITS[held[deal, 3]] | _BITS[shared[deal, 0]] | _BITS[shared[deal, 1]]
            seen |= _BITS[shared[deal, 2]]
            if board_size > 3:
                seen |= _BITS[shared[deal, 3]] | _BITS[shared[deal, unsigned(board_size - 1)]]
            if size > 4:
                seen |= _BITS[held[deal, 4]] | _BITS[held[deal, unsigned(size - 1)]]
            if count_bits(seen) != size + board_size:
                return start + signed(deal)
        rank_block(values, rules, held, shared, board_size, 1 - rules.low, high, low)
        for deal in range(len(held)):
            ranks[unsigned(start + deal)] = plain[best[0, deal]]
    return -1
