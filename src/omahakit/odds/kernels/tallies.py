"""The tally of deals taken one at a time."""

from omahakit.cards.variants import BOARD_CARDS, MOST_SEATS
from omahakit.odds.kernels.arrays import on_stack, put
from omahakit.odds.kernels.dealing import deal_block
from omahakit.odds.kernels.judging import add_up, judge
from omahakit.odds.kernels.layout import (
    BLOCK,
    CARD_SHARES,
    CARD_WEIGHTS,
    DEALS,
    LANES,
    PLACES,
    Array,
    Rules,
)
from omahakit.odds.kernels.lean import lean_kernel
from omahakit.odds.kernels.ranking import rank_block

_BOARD = PLACES - BOARD_CARDS
_HALVES = 2 * MOST_SEATS


@lean_kernel
def tally_deals(
    rules: Rules,
    known: Array,
    sources: Array,
    hands: Array,
    weights: Array,
    slots: Array,
    gone: int,
    state: int,
    details: int,
    tally: Array,
) -> None:
    """A deal for each weight: the `known` card of each place, and then as `deal_block` has it."""
    players = tally.shape[1]
    cards, won = on_stack(PLACES, BLOCK), on_stack(_HALVES, BLOCK)
    high, low = on_stack(MOST_SEATS, BLOCK)[:players], on_stack(MOST_SEATS, BLOCK)
    for place in range(PLACES):
        for deal in range(0, BLOCK, LANES):
            put(cards, place, deal, known[place])
    for start in range(0, len(weights), BLOCK):
        block = weights[start : start + BLOCK]
        state = deal_block(cards, len(block), sources, hands, start, slots, gone, state)
        rank_block(rules, cards, _BOARD, len(block), high, low)
        judge(rules, high, low, len(block), players, won)
        add_up(rules, high, won, block, details, tally)
        for player in range(players):
            tally[DEALS, player] += len(block)
            # The order of the cards to come does not matter, so each stands for the next.
            for deal in range(len(block) if details else 0):
                for place in range(_BOARD, PLACES):
                    card = cards[place, deal]
                    tally[CARD_WEIGHTS + card, player] += block[deal]
                    tally[CARD_SHARES + card, player] += block[deal] * won[player, deal]
