"""Balance, memory and prizes, seen from the moves that `strong` makes."""

from dataclasses import replace
from random import Random

import pytest

from omahakit.bots import Strong
from omahakit.bots.bot import ending_of, spot_of
from omahakit.cards.card import DECK, join_cards, parse_cards
from omahakit.engine.open_hand import OpenHand

FLOP = "p2 cbr 30, p1 cc, d db Kh9d4c"
RIVER = f"{FLOP}, p1 cc, p2 cc, d db 2s, p1 cc, p2 cc, d db 7h"
NAMES = ("Bot", "Ann")


def spot_after(actions, hole="AsAhKsKd", stacks=(1000, 1000)):
    hand = OpenHand("omaha", stacks, (5, 10))
    for action in [f"d dh p{p + 1} ????????" for p in range(len(stacks))] + actions.split(", "):
        hand.apply(action)
    return replace(spot_of(hand, hand.options.player), hole=hole)


def moves_with_any_hand(spot, bot=None, count=150):
    rng, bot = Random(1), bot or Strong()
    bot.rng = Random(1)
    deck = [card for card in DECK if card not in parse_cards(spot.board)]
    return [bot.act(replace(spot, hole=join_cards(rng.sample(deck, 4)))) for _ in range(count)]


def folds(spot, bot=None):
    moves = moves_with_any_hand(spot, bot)
    return moves.count("fold") / len(moves)


def test_it_defends_each_size_about_as_often_as_its_price_demands():
    # A bet of a quarter of the pot profits with any cards above 20% folds, and the pot above 50%.
    small, half, pot = (folds(spot_after(f"{FLOP}, p1 cc, p2 cbr {to}")) for to in (15, 30, 60))
    assert small < 0.2 < half < 0.4 < pot < 0.62


def test_it_checks_strong_hands_too():
    holes = ("KsKd5s3d", "KsKcQdJs", "9s9cAd2d", "9h9sJhTc", "4s4dAh8h", "Ks9sQh3h")
    spots = [spot_after(FLOP, hole) for hole in holes]
    moves = [Strong(Random(seed)).act(spot) for spot in spots for seed in range(10)]
    assert 0.15 < moves.count("check") / len(moves) < 0.9


def test_it_bluffs_the_river_with_nothing_and_checks_down_a_middling_hand():
    def bets(hole):
        spot = spot_after(f"{RIVER}, p1 cc", hole)
        return sum(Strong(Random(seed)).act(spot) != "check" for seed in range(20))

    assert bets("KsKd5s3d") == 20 and bets("6s5s3dTd") > 10 and bets("9sAdQc3c") < 4


def ending_after(river, hole):
    hand = OpenHand("omaha", (1000, 1000), (5, 10))
    actions = f"d dh p1 KsQs8c3c, d dh p2 {hole}, {RIVER}, p1 cc, {river}"
    for action in f"{actions}, p1 sm KsQs8c3c, p2 sm {hole}".split(", "):
        hand.apply(action)
    return ending_of(hand, 0, NAMES)


def having_seen_bets_with(hole):
    bot, checked = Strong(Random(1)), ending_after("p2 cc", "9sAdQc3h")
    for ending in [ending_after("p2 cbr 60, p1 cc", hole), checked, checked] * 30:
        bot.observe(ending)
    return bot


def test_it_calls_down_a_player_whose_bluffs_it_has_seen_and_no_other():
    bluffed, shown_the_nuts = map(having_seen_bets_with, ("6s5s3dTd", "KdKcAs5s"))
    spot = replace(spot_after(f"{RIVER}, p1 cc, p2 cbr 60"), names=NAMES)
    assert folds(spot, bluffed) + 0.15 < folds(spot, shown_the_nuts)
    assert folds(replace(spot, names=("Bot", "Ben")), bluffed) == folds(spot)


@pytest.mark.parametrize("elsewhere", [(5,), (5, *[60] * 30)])
def test_on_the_bubble_it_folds_what_it_would_play_for_chips(elsewhere):
    spot = spot_after("p3 f, p1 cbr 30", stacks=(300, 30, 300))
    paid = (100,) * (len(elsewhere) + 2)
    assert folds(spot) < 0.1
    assert folds(replace(spot, prizes=paid, other_stacks=elsewhere)) > 0.5


def test_a_short_stack_raises_good_hands_and_folds_bad_ones():
    def first_in(hole):
        return Strong(Random(1)).act(spot_after("p3 f", hole, (300, 300, 300, 35, 300, 300)))

    assert (first_in("AsAhJsTh"), first_in("2s2h7d2c")) == (35, "fold")
