"""Exact equity of known hands, by classes of boards in place of the boards themselves.

Without flushes only a board's multiset of ranks matters. So every board is counted under its
multiset, and then those on which someone can make a flush are moved to classes of their own: the
suited ranks, and the multiset of the rest. When three hole cards play, a board can offer flushes
in two suits. It has then been moved twice, which inclusion and exclusion puts right.
"""

import numpy as np

from omahakit.cards.variants import MOST_SEATS
from omahakit.odds.kernels.arrays import lanes, look_up, on_stack, put
from omahakit.odds.kernels.bits import count_bits, signed
from omahakit.odds.kernels.judging import add_up, judge
from omahakit.odds.kernels.lanes import all_of, larger
from omahakit.odds.kernels.layout import (
    ANY_SUIT,
    BLOCK,
    FIRST_FIVE,
    FIRST_OF_SIZE,
    FIRST_PAIR,
    JOINS_AT,
    LANES,
    LAST,
    LOW,
    PARENT,
    ROWS,
    SET_BITS,
    SET_OF_BITS,
    SETS,
    SIZE,
    SUITED,
    UNSUITED,
    WIDE_ROWS,
    Array,
    Rules,
)
from omahakit.odds.kernels.lean import lean_kernel

# The rows of `classes`. Each player's flush in the first suit follows, and then in the second.
_MULTISET, _BOARDS, _FLUSHES = range(3)
_CHOOSE = np.array([[1, 0, 0, 0, 0, 0], [1, 1, 0, 0, 0, 0], [1, 2, 1, 0, 0, 0],
                    [1, 3, 3, 1, 0, 0], [1, 4, 6, 4, 1, 0]], np.uint16)  # fmt: skip
# How often each multiset has its last rank, and what it is without those.
_REPEATS, _STEM = np.zeros(ROWS, np.uint8), np.arange(ROWS, dtype=np.uint16)
for _ in range(5):
    _again = (_STEM > 0) & (LAST[_STEM] == LAST)
    _REPEATS, _STEM = _REPEATS + _again, np.where(_again, PARENT[_STEM], _STEM)
_JOINS_AT = JOINS_AT.astype(np.uint32)
_FIRST_SET = np.searchsorted(SIZE[SETS], np.arange(7))
_RANKS = (np.arange(LANES, dtype=np.uint16) % 16)[None]
_HALVES = 2 * MOST_SEATS
_NEVER = 6


@lean_kernel
def _joined(joins: Array, one: int, other: int) -> int:
    return signed(joins[0, _JOINS_AT[one] + other])


@lean_kernel
def _best_by_row(
    columns: Array, joins: Array, rules: Rules, hole: Array, suit: int, best: Array, at: int
) -> None:
    """A hand's value on every multiset of five, or every set of a suit: its best column's."""
    chosen, count = on_stack(1, 64), 0
    for cards in range(1 << len(hole)):
        if count_bits(cards) == 2 * rules.pairs or count_bits(cards) == 3 * rules.triples:
            multiset, fits = 0, cards > 0
            for place in range(len(hole)):
                if cards >> place & 1:
                    multiset = _joined(joins, multiset, 1 + (hole[place] >> 2))
                    fits &= suit == ANY_SUIT or hole[place] & 3 == suit
            chosen[0, count] = multiset - FIRST_PAIR
            count += fits
    begin, end = (FIRST_FIVE, ROWS) if suit == ANY_SUIT else (0, len(SETS))
    for row in range(begin - begin % LANES, end, LANES):
        value = all_of(0)
        for column in range(count):
            value = larger(value, lanes(columns, chosen[0, column], row))
        put(best, at, row, value)


@lean_kernel
def _list_classes(
    joins: Array, best: Array, suits: Array, start: int, first: int, second: int, classes: Array
) -> int:
    """The boards with enough of both suits for a flush; ANY_SUIT asks nothing."""
    deck, board, least = suits[0], suits[1], suits[2]
    due, players = 5 - signed(SIZE[start]), len(classes) // 2 - 1
    # The ways of dealing each multiset from the other suits.
    left, ways = on_stack(1, LANES), on_stack(1, WIDE_ROWS)
    cards = all_of(0)
    for suit in range(4):
        if suit != first and suit != second:
            cards += deck[suit] >> lanes(_RANKS, 0, 0) & 1
    put(left, 0, 0, cards)
    ways[0, 0] = 1
    for row in range(1, FIRST_OF_SIZE[due - least[first] - least[second] + 1]):
        ways[0, row] = ways[0, _STEM[row]] * _CHOOSE[left[0, LAST[row]], _REPEATS[row]]
    count = 0
    for other in range(_FIRST_SET[least[second]], _FIRST_SET[due + 1] if second != ANY_SUIT else 1):
        spare = due - SIZE[SETS[other]]
        if SET_BITS[other] & ~deck[second]:
            continue
        for one in range(
            _FIRST_SET[least[first]], _FIRST_SET[spare + 1] if first != ANY_SUIT else 1
        ):
            if SET_BITS[one] & ~deck[first]:
                continue
            multiset = _joined(joins, _joined(joins, start, SETS[other]), SETS[one])
            rest = spare - SIZE[SETS[one]]
            begin, end = FIRST_OF_SIZE[rest], FIRST_OF_SIZE[rest + 1]
            # Lanes past the end are written over by the next class.
            for row in range(begin, end, LANES):
                to = count + row - begin
                put(classes, _MULTISET, to, lanes(joins, 0, _JOINS_AT[multiset] + row))
                put(classes, _BOARDS, to, lanes(ways, 0, row))
                for which in range((first != ANY_SUIT) + (second != ANY_SUIT)):
                    suit, ranks = (second, other) if which else (first, one)
                    suited = SET_OF_BITS[SET_BITS[ranks] | board[suit]]
                    for player in range(players):
                        flush = best[suit * players + player, suited]
                        put(classes, _FLUSHES + which * players + player, to, flush)
            count += end - begin
    put(classes, _MULTISET, count, FIRST_FIVE)
    return count


@lean_kernel
def tally_classes(
    columns: Array,
    joins: Array,
    rules: Rules,
    cards: Array,
    gone: int,
    details: int,
    best: Array,
    paired: Array,
    classes: Array,
    weights: Array,
    tally: Array,
) -> None:
    """Tally every board. `cards` is the hands and then the board; `gone` has the dead ones too.

    `best`, `paired`, `classes` and `weights` are room to work in.
    """
    size, players = rules.hole_cards, tally.shape[1]
    # By suit: ranks as bits, and how many more cards the board needs before someone has a flush.
    suits = on_stack(3, LANES)
    deck, board, least = suits[0], suits[1], suits[2]
    for row in range(3):
        put(suits, row, 0, 0)
    for card in range(52):
        deck[card & 3] |= (~gone >> card & 1) << (card >> 2)
    start = 0
    for place in range(players * size, len(cards)):
        board[cards[place] & 3] |= 1 << (cards[place] >> 2)
        start = _joined(joins, start, 1 + (cards[place] >> 2))
    due = 5 - signed(SIZE[start])
    for suit in range(ANY_SUIT):
        needed = _NEVER
        for player in range(players):
            held = 0
            for place in range(player * size, (player + 1) * size):
                held += cards[place] & 3 == suit
            if rules.triples and held >= 3:
                needed = 2
            elif rules.pairs and held >= 2 and needed > 2:
                needed = 3
        needed -= count_bits(board[suit])
        least[suit] = needed * (needed > 0)

    # `best` has a row for each player: by suit, then without flushes, then for low.
    for kind in range(ANY_SUIT + 1 + rules.low):
        suit = kind if kind < ANY_SUIT else ANY_SUIT
        plane = SUITED if kind < ANY_SUIT else UNSUITED if kind == ANY_SUIT else LOW
        for player in range(players if least[suit] <= due else 0):
            hole = cards[player * size : (player + 1) * size]
            _best_by_row(columns[plane], joins, rules, hole, suit, best, kind * players + player)

    # Looking up is the slow part, and takes no longer for two rows at once.
    halves = players * (1 + rules.low)
    for half in range(0, halves, 2):
        at = ANY_SUIT * players + half
        for row in range(FIRST_FIVE, ROWS):
            paired[half >> 1, row] = best[at, row] | best[at + 1, row] << 16

    moved = on_stack(1, WIDE_ROWS)
    for row in range(0, WIDE_ROWS, LANES):
        put(moved, 0, row, 0)
    high, won = on_stack(_HALVES, BLOCK), on_stack(_HALVES, BLOCK)
    low = high[players:]
    # The boards with no flush come last, when the others have been moved out.
    for first in range(ANY_SUIT + 1):
        for second in range(first + (first < ANY_SUIT), ANY_SUIT + 1):
            if least[first] + least[second] > due:
                continue
            count = _list_classes(joins, best, suits, start, first, second, classes)
            if first == ANY_SUIT:
                for at in range(count):
                    classes[_BOARDS, at] -= moved[0, classes[_MULTISET, at]]
            else:
                times = 1 if second == ANY_SUIT else -1
                for at in range(count):
                    moved[0, classes[_MULTISET, at]] += times * classes[_BOARDS, at]
            # Two suits: add the boards as they are, and take back what each suit alone gave.
            for turn in range(1 if second == ANY_SUIT else 3):
                sign = -1.0 if turn else 1.0
                for begin in range(0, count, BLOCK):
                    deals = BLOCK if begin + BLOCK < count else count - begin
                    for deal in range(deals):
                        weights[deal] = sign * classes[_BOARDS, begin + deal]
                    for deal in range(0, deals, LANES):
                        multisets = lanes(classes, _MULTISET, begin + deal)
                        for half in range(0, halves, 2):
                            one, other = look_up(paired, half >> 1, multisets)
                            put(high, half, deal, one)
                            put(high, half + 1, deal, other)
                        for which in range((first != ANY_SUIT) + (second != ANY_SUIT)):
                            for player in range(players if turn != which + 1 else 0):
                                row = _FLUSHES + which * players + player
                                flush = lanes(classes, row, begin + deal)
                                put(high, player, deal, larger(lanes(high, player, deal), flush))
                    judge(rules, high, low, deals, players, won)
                    add_up(rules, high, won, weights[:deals], details, tally)
