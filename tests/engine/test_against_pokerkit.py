"""Random hands played in step with PokerKit, wherever it follows the rulebooks."""

import random
from collections import Counter

import pytest
from pokerkit import (
    Automation,
    BettingStructure,
    Deck,
    Mode,
    OmahaEightOrBetterLowHand,
    OmahaHoldemHand,
    Opening,
    State,
    Street,
)

from omahakit import Hand
from omahakit.cards.card import DECK, spell_cards
from omahakit.cards.variants import VARIANTS

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

HANDS = 20
# Every amount is a multiple of this, so no split leaves the odd chips that PokerKit misplaces.
CHIP = 120
SMALL, BIG = 5 * CHIP, 10 * CHIP
STRUCTURES = {
    "pot": BettingStructure.POT_LIMIT,
    "no": BettingStructure.NO_LIMIT,
    "fixed": BettingStructure.FIXED_LIMIT,
}
BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
AUTOMATIONS = tuple(step for step in Automation if step not in BY_HAND)


def their_hand(variant, limit, stacks, ante):
    fixed = limit == "fixed"
    streets = tuple(
        Street(
            number > 0,
            () if number else (False,) * variant.hole_cards,
            cards,
            False,
            Opening.POSITION,
            2 * BIG if fixed and number > 1 else BIG,
            # PokerKit does not count the big blind as the first bet.
            (4 if number else 3) if fixed else None,
        )
        for number, cards in enumerate(variant.streets)
    )
    kinds = (OmahaHoldemHand, OmahaEightOrBetterLowHand) if variant.low else (OmahaHoldemHand,)
    return State(
        AUTOMATIONS, Deck.STANDARD, kinds, streets, STRUCTURES[limit], True, ante, (SMALL, BIG), 0,
        stacks, len(stacks), mode=Mode.TOURNAMENT,
    )  # fmt: skip


def their_options(state):
    if state.actor_index is None:
        return None
    return (
        state.actor_index,
        state.checking_or_calling_amount,
        state.min_completion_betting_or_raising_to_amount,
        state.max_completion_betting_or_raising_to_amount,
    )


def play_both(chance, game, limit):
    """Compare every step, and name the departure if the two must part."""
    variant = VARIANTS[game]
    ante = chance.choice([0, 0, CHIP])
    # PokerKit lets short blinds lower the price, so every stack covers the blind.
    stacks = [
        CHIP * chance.randint(12, chance.choice([60, 400])) for _ in range(chance.randint(2, 6))
    ]
    ours = Hand(game, stacks, (SMALL, BIG), limit, antes=ante)
    theirs = their_hand(variant, limit, stacks, ante)
    deck = chance.sample(spell_cards(DECK), 52)
    for player in range(len(stacks)):
        cards = "".join(deck.pop() for _ in range(variant.hole_cards))
        ours.apply(f"d dh p{player + 1} {cards}")
        theirs.deal_hole(cards, player)
    raises = []
    while ours.options or ours.cards_due:
        assert (ours.stacks, ours.pot) == (theirs.stacks, theirs.total_pot_amount)
        if ours.options != their_options(theirs):
            short = [not is_full for is_full in raises]
            if limit == "fixed" and any(short):
                return "half-bet rule"
            assert short[:1] == [True], (ours.actions, ours.options, their_options(theirs))
            assert ours.options == (*their_options(theirs)[:2], None, None)
            return "short all-in as first increase"
        if not ours.options:
            cards = "".join(deck.pop() for _ in range(ours.cards_due))
            ours.apply(f"d db {cards}")
            if theirs.can_burn_card("??"):
                theirs.burn_card("??")
            theirs.deal_board(cards)
            raises = []
            continue
        player, call, least, most = ours.options
        roll = chance.random()
        if call and roll < 0.2:
            ours.fold()
            theirs.fold()
        elif least is None or roll < 0.7:
            ours.call()
            theirs.check_or_call()
        else:
            total = chance.choice([least, most, chance.randrange(least, most + 1, CHIP)])
            size = 2 * BIG if limit == "fixed" and len(ours.boards[0]) > 6 else BIG
            raises.append(total - max(ours.bets) >= size)
            ours.raise_to(total)
            theirs.complete_bet_or_raise_to(total)
    for player in ours.showing_order:
        ours.apply(f"p{player + 1} sm -")
    assert ours.is_over and not theirs.status
    with_low = {pay.pot for pay in ours.payouts if pay.half == "low"}
    contested = {pay.pot for pay in ours.payouts if pay.half != "all"}
    if ours.stacks != theirs.stacks and with_low and with_low != contested:
        return "side pot without a low"
    assert ours.stacks == theirs.stacks, ours.actions
    return "agreed"


@pytest.mark.parametrize("limit", STRUCTURES)
@pytest.mark.parametrize("game", ["omaha", "omaha-hilo", "courchevel"])
def test_random_hands_agree(game, limit):
    ends = Counter(
        play_both(random.Random(f"{game} {limit} {seed}"), game, limit) for seed in range(HANDS)
    )
    assert ends["agreed"] >= 0.7 * HANDS, ends
