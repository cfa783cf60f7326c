"""The best high and low of each hand in a block of deals."""

from typing import Any

from omahakit.odds.kernels import best_five
from omahakit.odds.kernels.arrays import any_of, lanes, on_stack, put
from omahakit.odds.kernels.bits import count_bits
from omahakit.odds.kernels.lanes import all_of, larger, where
from omahakit.odds.kernels.layout import BLOCK, LANES, PAIRED_LOW, Array, Rules
from omahakit.odds.kernels.lean import lean_kernel

_ALL = -1


@lean_kernel
def _ranks(cards: Array, first: int, end: int, chosen: int, deal: int) -> tuple[Any, Any, Any]:
    """Those held once or more, twice and three times, in the places whose bits are `chosen`."""
    once = twice = thrice = all_of(0)
    for place in range(first, end):
        if chosen >> place - first & 1:
            bit = best_five.rank_bit(lanes(cards, place, deal))
            once, twice, thrice = once | bit, twice | once & bit, thrice | twice & bit
    return once, twice, thrice


@lean_kernel
def _suited(cards: Array, first: int, end: int, suit: Any, deal: int) -> Any:
    ranks = all_of(0)
    for place in range(first, end):
        card = lanes(cards, place, deal)
        ranks |= where(card & 3 == suit, best_five.rank_bit(card), 0)
    return ranks


@lean_kernel
def _any_low(cards: Array, first: int, end: int, other: int, other_end: int, deal: int) -> Any:
    """Try every two of some places with every three of others."""
    best = all_of(0)
    for two in range(1 << end - first):
        for three in range(1 << other_end - other if count_bits(two) == 2 else 0):
            if count_bits(three) == 3:
                a, aa, _ = _ranks(cards, first, end, two, deal)
                b, bb, bbb = _ranks(cards, other, other_end, three, deal)
                best = larger(best, best_five.low_of_five(a, aa, b, bb, bbb))
    return best


@lean_kernel
def rank_block(rules: Rules, cards: Array, board: int, deals: int, high: Array, low: Array) -> None:
    """`cards` has a hand for each row of `high`, and the board from row `board` to its end."""
    size, end, players = rules.hole_cards, len(cards), len(high)
    for deal in range(0, deals, LANES):
        b, bb, bbb = _ranks(cards, board, end, _ALL, deal)
        for player in range(players):
            first, last = player * size, (player + 1) * size
            a, aa, aaa = _ranks(cards, first, last, _ALL, deal)
            best = lowest = all_of(0)
            if rules.pairs:
                best = best_five.high(a, aa, b, bb, bbb)
                lowest = best_five.unpaired_low(a, b) if rules.low else lowest
            if rules.triples:
                best = larger(best, best_five.high(b, bb, a, aa, aaa))
                lowest = larger(lowest, best_five.unpaired_low(b, a))
            if rules.low and rules.least_low <= PAIRED_LOW and any_of(lowest == 0):
                if rules.pairs:
                    lowest = larger(lowest, _any_low(cards, first, last, board, end, deal))
                if rules.triples:
                    lowest = larger(lowest, _any_low(cards, board, end, first, last, deal))
            put(high, player, deal, best)
            put(low, player, deal, lowest)

        # Four bits count each suit, from a start that sets the top one at enough for a flush.
        enough = all_of((5 + rules.triples) * 0x1111)
        for place in range(board, end):
            enough += 1 << 4 * (lanes(cards, place, deal) & 3)
        enough &= 0x8888
        while any_of(enough > 0):
            suit = (enough > 0x8) + (enough > 0x88) + (enough > 0x888)
            enough &= (1 << 4 * suit) - 1
            b = _suited(cards, board, end, suit, deal)
            for player in range(players):
                a = _suited(cards, player * size, (player + 1) * size, suit, deal)
                best = lanes(high, player, deal)
                for own in range(3 - rules.pairs, 3 + rules.triples):
                    two, three = (a, b) if own == 2 else (b, a)
                    best = larger(best, best_five.flush(two, three))
                    if any_of(best_five.runs(a | b) > 0):
                        best = larger(best, best_five.straight_flush(two, three))
                put(high, player, deal, best)


@lean_kernel
def rank_batch(rules: Rules, holes: Array, boards: Array, plain: Array, ranks: Array) -> int:
    """Fill `ranks` with lows if `rules.low`, else highs. Gives the first bad block, or -1."""
    size = holes.shape[1]
    cards = on_stack(11, BLOCK)[: size + boards.shape[1]]
    high, low = on_stack(1, BLOCK), on_stack(1, BLOCK)
    best = low if rules.low else high
    for start in range(0, len(ranks), BLOCK):
        deals = min(BLOCK, len(ranks) - start)
        for place in range(len(cards)):
            given, at = (holes, place) if place < size else (boards, place - size)
            for deal in range(deals):
                cards[place, deal] = given[start + deal, at]
            for spare in range(deals, BLOCK):
                cards[place, spare] = place
        for deal in range(0, deals, LANES):
            wrong = all_of(0)
            for place in range(len(cards)):
                card = lanes(cards, place, deal)
                wrong += card > 51
                for other in range(place):
                    wrong += card == lanes(cards, other, deal)
            if any_of(wrong > 0):
                return start
        rank_block(rules, cards, size, deals, high, low)
        for deal in range(deals):
            ranks[start + deal] = plain[best[0, deal]]
    return -1
