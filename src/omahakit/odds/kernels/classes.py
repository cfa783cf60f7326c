"""Exact equity of known hands, by classes of boards in place of the boards themselves.

Without flushes only a board's multiset of ranks matters. So every board is counted under its
multiset, and then those on which someone can make a flush are moved to classes of their own: the
suited ranks, and the multiset of the rest. When three hole cards play, a board can offer flushes
in two suits. It has then been moved twice, which inclusion and exclusion puts right.
"""

import numpy as np

from omahakit.odds.kernels.bits import count_bits, largest, signed, unsigned
from omahakit.odds.kernels.compiler import kernel
from omahakit.odds.kernels.judging import SHARES, judge
from omahakit.odds.kernels.layout import (
    ANY_SUIT,
    FIRST_OF_SIZE,
    LAST,
    LOW,
    PAIR_COLUMN,
    PARENT,
    PLUS,
    REPEATS,
    ROWS,
    SET_BITS,
    SET_OF_BITS,
    SETS,
    SIZE,
    SUITED,
    TRIPLE_COLUMN,
    UNSUITED,
    Array,
    Rules,
)

_BLOCK = 1024
# The most classes of one suit or pair of suits: 78 * 78 * 13 + 2 * 286 * 78.
_MOST_CLASSES = 123_708
_MULTISET, _FIRST_SET, _SECOND_SET, _BOARDS = range(4)
_CHOOSE = np.array([[1, 0, 0, 0, 0, 0], [1, 1, 0, 0, 0, 0], [1, 2, 1, 0, 0, 0],
                    [1, 3, 3, 1, 0, 0], [1, 4, 6, 4, 1, 0]], np.uint16)  # fmt: skip
# A multiset with all of its last rank taken out.
_STEM = np.arange(ROWS, dtype=np.uint16)
for _repeat in range(5):
    _STEM = np.where(_repeat < REPEATS, PARENT[_STEM], _STEM)
_NEVER = 6


@kernel
def _best_by_row(columns: Array, rules: Rules, hole: Array, suit: int, best: Array) -> None:
    """A hand's value on every multiset: the largest of its columns."""
    for row in range(ROWS):
        best[row] = 0
    for first in range(len(hole)):
        for second in range(first):
            pair = signed(PAIR_COLUMN[suit, hole[first], hole[second]])
            # The last turn is for the pair alone.
            for third in range(0 if rules.triples else second, second + rules.pairs):
                column = pair if third == second else signed(TRIPLE_COLUMN[suit, hole[third], pair])
                if suit == ANY_SUIT or (pair and column):
                    for row in range(ROWS):
                        best[row] = max(best[row], columns[unsigned(column), row])


@kernel
def _count_ways(deck: Array, first: int, second: int, most: int, ways: Array) -> None:
    """The ways of dealing each multiset of up to `most` ranks from all but two suits."""
    left = np.empty(13, np.uint8)
    for rank in range(13):
        cards = 0
        for suit in range(4):
            if suit != first and suit != second:
                cards += deck[suit] >> rank & 1
        left[rank] = cards
    ways[0] = 1
    for row in range(1, FIRST_OF_SIZE[most + 1]):
        ways[row] = ways[_STEM[row]] * _CHOOSE[left[LAST[row]], REPEATS[row]]


@kernel
def _list_classes(
    deck: Array, board: Array, start: int, least: Array, first: int, second: int, classes: Array
) -> int:
    """The boards with enough of both suits for a flush; ANY_SUIT asks nothing.

    `deck` and `board` hold the ranks of each suit as bits, and `start` is the board's multiset.
    """
    due = 5 - signed(SIZE[start])
    ways, joined = np.empty(ROWS, np.uint16), np.empty(ROWS, np.uint16)
    _count_ways(deck, first, second, due - least[first] - least[second], ways)
    others, other_count = np.empty(len(SETS), np.uint16), 0
    for other in range(len(SETS) if second != ANY_SUIT else 1):
        if SIZE[SETS[other]] >= least[second] and not SET_BITS[other] & ~deck[second]:
            others[other_count] = other
            other_count += 1
    count = 0
    for one in range(len(SETS) if first != ANY_SUIT else 1):
        size = SIZE[SETS[one]]
        if size > due:
            break
        if size < least[first] or SET_BITS[one] & ~deck[first]:
            continue
        first_set = SET_OF_BITS[SET_BITS[one] | board[first]]
        for choice in range(other_count):
            other = others[choice]
            rest = due - size - SIZE[SETS[other]]
            if rest < 0:
                break
            second_set = SET_OF_BITS[SET_BITS[other] | board[second]]
            multiset = start
            for part in (SETS[one], SETS[other]):
                while part:
                    multiset, part = PLUS[unsigned(multiset), LAST[part]], PARENT[part]
            joined[0] = multiset
            begin, end = FIRST_OF_SIZE[rest], FIRST_OF_SIZE[rest + 1]
            for row in range(1, end):
                joined[row] = PLUS[joined[PARENT[row]], LAST[row]]
            for row in range(unsigned(begin), unsigned(end)):
                at = unsigned(count)
                classes[at, _MULTISET], classes[at, _BOARDS] = joined[row], ways[row]
                classes[at, _FIRST_SET], classes[at, _SECOND_SET] = first_set, second_set
                count += ways[row] != 0
    return count


@kernel
def tally_classes(
    columns: Array, rules: Rules, cards: Array, players: int, gone: int, details: int, tally: Array
) -> None:
    """Tally every board. `cards` is the hands and then the board; `gone` has the dead ones too."""
    size = rules.hole_cards
    deck, board = np.zeros(ANY_SUIT + 1, np.int64), np.zeros(ANY_SUIT + 1, np.int64)
    for card in range(52):
        deck[card & 3] |= (~gone >> card & 1) << (card >> 2)
    start = signed(0)
    for card in cards[players * size :]:
        board[card & 3] |= 1 << (card >> 2)
        start = signed(PLUS[start, card >> 2])
    due = 5 - signed(SIZE[start])

    # By suit, then without flushes, then for low.
    best = np.empty((ANY_SUIT + 2, players, ROWS), np.uint16)
    # How many more cards of a suit the board needs before someone has a flush.
    least = np.zeros(ANY_SUIT + 1, np.int64)
    for suit in range(ANY_SUIT):
        needed = _NEVER
        for player in range(players):
            held = 0
            for place in range(player * size, (player + 1) * size):
                held += cards[place] & 3 == suit
            if rules.triples and held >= 3:
                needed = 2
            elif rules.pairs and held >= 2:
                needed = min(needed, 3)
        least[suit] = max(0, needed - count_bits(board[suit]))
    for kind in range(ANY_SUIT + 1 + rules.low):
        suit = min(kind, ANY_SUIT)
        plane = SUITED if kind < ANY_SUIT else UNSUITED if kind == ANY_SUIT else LOW
        if least[suit] <= due:
            for player in range(players):
                hole = cards[player * size : (player + 1) * size]
                _best_by_row(columns[plane], rules, hole, suit, best[kind, player])

    classes = np.empty((_MOST_CLASSES + 1, 4), np.uint16)
    moved = np.zeros(ROWS, np.int64)
    high, low = np.empty((players, _BLOCK), np.uint16), np.empty((players, _BLOCK), np.uint16)
    work, weights = np.empty((SHARES + players, _BLOCK), np.uint16), np.empty(_BLOCK, np.float64)
    # The boards with no flush come last, when the others have been moved out.
    for first in range(ANY_SUIT + 1):
        for second in range(min(first + 1, ANY_SUIT), ANY_SUIT + 1):
            if least[first] + least[second] > due:
                continue
            count = _list_classes(deck, board, start, least, first, second, classes)
            # Two suits: add the boards as they are, and take back what each suit alone gave.
            for turn in range(1 if second == ANY_SUIT else 3):
                sign = -1.0 if turn else 1.0
                for begin in range(0, count, _BLOCK):
                    block = classes[begin : min(begin + _BLOCK, count)]
                    if first == ANY_SUIT:
                        for at in range(len(block)):
                            weights[at] = block[at, _BOARDS] - moved[block[at, _MULTISET]]
                    else:
                        for at in range(len(block)):
                            boards = signed(block[at, _BOARDS])
                            weights[at] = sign * boards
                            moved[block[at, _MULTISET]] += -boards if turn else boards
                    for player in range(players):
                        plain = best[ANY_SUIT, player]
                        suit = second if turn == 1 else first
                        flush = best[suit, player]
                        row = _MULTISET if suit == ANY_SUIT else _FIRST_SET + (turn == 1)
                        for at in range(len(block)):
                            value = flush[block[at, unsigned(row)]]
                            high[player, at] = largest((value, plain[block[at, _MULTISET]]))
                        if second != ANY_SUIT and not turn:
                            for at in range(len(block)):
                                value = best[second, player, block[at, _SECOND_SET]]
                                high[player, at] = largest((value, high[player, at]))
                        if rules.low:
                            for at in range(len(block)):
                                low[player, at] = best[ANY_SUIT + 1, player, block[at, _MULTISET]]
                    judge(rules, high, low, weights[: len(block)], details, work, tally)
