"""Whose turn it is and what they may do. Blinds are 5/10 unless a row says otherwise."""

# ruff: noqa: E501

from dataclasses import replace

import pytest

from omahakit import HouseRules, IllegalAction
from omahakit.cards.variants import VARIANTS
from tests.engine.hands import DEEP, FLOP, RIVER, TURN, carry_on, play, turn

D = DEEP
ON_FLOP = f"calls, {FLOP}"
ON_TURN = f"{ON_FLOP}, calls, {TURN}"
ON_RIVER = f"{ON_TURN}, calls, {RIVER}"
CAPPED = "p3 cbr 20, p1 cbr 30, p2 cbr 40"
NO, FIXED = {"limit": "no"}, {"limit": "fixed"}
FRENCH, CLASSIC = {"rules": "french"}, {"rules": "classic"}
BIG = {"blinds": (50, 100)}
ANTE_ONLY = {"blinds": (0, 0), "game": "boise", "antes": 1}


def fixed_with(**changes):
    return FIXED | {"rules": HouseRules.preset(**changes)}


SHORT_ALL_INS = f"{ON_FLOP}, p1 cbr 40, p2 cbr 55, p3 cc, p4 cbr 80, p5 cc"
# name: (stacks, setup, script, (player, call, smallest raise, largest raise))
TURNS = {
    "pot: first to act": (3, {}, "", ("p3", 10, 20, 35)),
    "pot: 200 facing 200": (2, BIG, f"{ON_FLOP}, p1 cbr 200", ("p2", 200, 400, 800)),
    "pot: 100 facing 20": (10, {}, f"{ON_FLOP}, p1 cbr 20", ("p2", 20, 40, 160)),
    "pot: 10, a bet of 4 and a call": (5, {"blinds": (1, 2)}, f"{ON_FLOP}, p1 cbr 4, p2 cc", ("p3", 4, 8, 26)),
    "the turn's smallest bet is a big blind": (3, {}, ON_TURN, ("p1", 0, 10, 30)),
    "a raise does not carry to the next round": (3, {}, f"p3 cbr 35, {ON_FLOP}", ("p1", 0, 10, 105)),
    "a sixth raise": (2, NO, "p2 cbr 20, p1 cbr 30, p2 cbr 40, p1 cbr 50, p2 cbr 60", ("p1", 10, 70, D)),
    "over an opening all-in of 6": ([16, D, D], NO, f"{ON_FLOP}, p1 cbr 6", ("p2", 6, 16, 990)),
    "a check is an action": ([D, 16, D], NO, f"{ON_FLOP}, p1 cc, p2 cbr 6, p3 cc", ("p1", 6, None, None)),
    "short all-ins are judged for each player": ([D, 65, D, 90, D], NO, f"{SHORT_ALL_INS}, p1 cc", ("p3", 25, None, None)),
    "a full all-in is not added to a short one": ([D, 110, D, 150], NO, f"{ON_FLOP}, p1 cbr 40, p2 cbr 100, p3 cc, p4 cbr 140, p1 cc", ("p3", 40, None, None)),
    "a full raise reopens after a short one": ([D, D, D, 17], {}, "p3 cc, p4 cbr 17, p1 f, p2 cbr 27", ("p3", 17, 37, 103)),
    "a call for less": ([D, D, 7], {}, "", ("p3", 7, None, None)),
    "no raise that nobody can answer": ([D, D, 30], {}, "p3 cbr 30, p1 f", ("p2", 20, None, None)),
    "heads-up the big blind has the option": (2, {}, "p2 cc", ("p1", 0, 20, 30)),
    "heads-up the button closes later rounds": (2, {}, ON_FLOP, ("p1", 0, 10, 20)),

    "fixed: under half does not reopen": ([D, D, 39], FIXED, f"{ON_TURN}, p1 cbr 20, p2 cc, p3 cbr 29", ("p1", 9, None, None)),
    "fixed: an under-half raise is completed": ([D, 39, D], FIXED, f"{ON_TURN}, p1 cbr 20, p2 cbr 29", ("p3", 29, 40, 40)),
    "fixed: under half does not reopen for a check": ([D, 17, D], FIXED, f"{ON_TURN}, p1 cc, p2 cbr 7, p3 cc", ("p1", 7, None, None)),
    "fixed: a completed bet may be raised": ([D, 17, D], FIXED, f"{ON_TURN}, p1 cc, p2 cbr 7, p3 cbr 20", ("p1", 20, 40, 40)),
    "fixed: under-half all-ins add up": ([D, 36, 41, D], FIXED, f"{ON_TURN}, p1 cbr 20, p2 cbr 26, p3 cbr 31, p4 cc", ("p1", 11, 51, 51)),
    "fixed: half a bet counts toward the cap": ([22, D, D], FIXED, f"{ON_TURN}, p1 cbr 12, p2 cbr 32, p3 cbr 52, p2 cbr 72", ("p3", 20, None, None)),
    "fixed: under half does not count": ([17, D, D], FIXED, f"{ON_TURN}, p1 cbr 7, p2 cbr 20, p3 cbr 40, p2 cbr 60", ("p3", 20, 80, 80)),
    "fixed: the flop's bet is small": (3, FIXED, ON_FLOP, ("p1", 0, 10, 10)),
    "fixed: the river's bet is big": (3, FIXED, ON_RIVER, ("p1", 0, 20, 20)),
    "fixed: 3/6 is capped at 12": (3, FIXED | {"blinds": (1, 3), "bets": (3, 6)}, "p3 cbr 6, p1 cbr 9, p2 cbr 12", ("p3", 6, None, None)),
    "fixed: a fourth raise": (3, fixed_with(cap=4), CAPPED, ("p3", 20, 50, 50)),
    "fixed: no fifth raise": (3, fixed_with(cap=4), f"{CAPPED}, p3 cbr 50", ("p1", 20, None, None)),
    "fixed: no cap": (3, fixed_with(capped="none"), f"{CAPPED}, p3 cbr 50", ("p1", 20, 60, 60)),
    "fixed: lifted once two remain": (3, fixed_with(heads_up_cap="lifted"), "p3 cbr 20, p1 f, p2 cbr 30, p3 cbr 40", ("p2", 10, 50, 50)),
    "fixed: a fold does not undo a cap": (3, fixed_with(heads_up_cap="lifted"), f"{CAPPED}, p3 f", ("p1", 10, None, None)),
    "fixed: three began the round": (3, fixed_with(heads_up_cap="lifted_from_start"), "p3 cbr 20, p1 f, p2 cbr 30, p3 cbr 40", ("p2", 10, None, None)),
    "fixed: two began the round": (2, fixed_with(heads_up_cap="lifted_from_start"), "p2 cbr 20, p1 cbr 30, p2 cbr 40", ("p1", 10, 50, 50)),
    "fixed: a short big blind": ([D, 3, D], FIXED, "", ("p3", 10, 20, 20)),
    "fixed: a half kill acts in turn": (4, FIXED | {"posts": [5, 10, 0, 15], "bets": (15, 30), "opener": 2}, "", ("p3", 15, 30, 30)),

    "a dead small blind": (3, BIG | {"posts": [100, 0, 0]}, "", ("p2", 100, 200, 350)),
    "a dead small blind, with a seat before the big": (3, BIG | {"posts": [0, 100, 0]}, "", ("p3", 100, 200, 350)),
    "a dead small blind is not in the flop's pot": (3, BIG | {"posts": [100, 0, 0]}, ON_FLOP, ("p1", 0, 100, 300)),
    "a short small blind": ([20, D, D], BIG, "", ("p3", 100, 200, 350)),
    "a short blind counts whole in a repot": ([2000, 60, 2000], BIG, "p3 cbr 350", ("p1", 300, 600, 1150)),
    "an ante is no part of a call": (4, {"antes": 2}, "p3 cc, p4 cc", ("p1", 5, 20, 58)),
    "a big-blind ante is in the pot": (3, {"antes": [0, 10, 0]}, "", ("p3", 10, 20, 45)),
    "a returning player's posts": (4, {"posts": [5, 10, 0, 10], "dead": [0, 0, 0, 5]}, "", ("p3", 10, 20, 50)),
    "a newcomer may raise": (4, {"posts": [5, 10, 0, 10]}, "p3 cc", ("p4", 0, 20, 45)),
    "a newcomer and a dead small blind": (4, {"posts": [10, 0, 10, 0]}, "", ("p2", 10, 20, 45)),
    "buying the button": (3, {"posts": [10, 0, 0], "dead": [5, 0, 0], "blinds": (0, 10)}, "", ("p2", 10, 20, 35)),
    "straddle": (4, {"posts": [5, 10, 20, 0]}, "", ("p4", 20, 40, 75)),
    "straddle acts last": (4, {"posts": [5, 10, 20, 0]}, "p4 cc, p1 cc, p2 cc", ("p3", 0, 40, 100)),
    "straddle does not set the flop's bet": (4, {"posts": [5, 10, 20, 0]}, ON_FLOP, ("p1", 0, 10, 80)),
    "straddle on the button": (4, {"posts": [5, 10, 0, 20]}, "", ("p1", 15, 40, 70)),
    "straddle twice": (5, {"posts": [5, 10, 20, 40, 0]}, "", ("p5", 40, 80, 155)),
    "straddle and a dead small blind": (4, {"posts": [10, 20, 0, 0]}, "", ("p3", 20, 40, 75)),
    "straddle by the small blind, heads-up": (2, {"posts": [10, 20]}, "", ("p1", 10, 40, 60)),
    "straddle by the big blind": (3, {"posts": [5, 20, 0]}, "", ("p3", 20, 40, 65)),
    "straddle uses no fixed raise": (4, FIXED | {"posts": [5, 10, 20, 0]}, "p4 cbr 30, p1 cbr 40", ("p2", 30, 50, 50)),
    "straddle and three fixed raises": (4, FIXED | {"posts": [5, 10, 20, 0]}, "p4 cbr 30, p1 cbr 40, p2 cbr 50", ("p3", 30, None, None)),
    "equal blinds": (3, {"blinds": (10, 10)}, "", ("p3", 10, 20, 40)),
    "equal blinds, heads-up": (2, {"blinds": (10, 10)}, "", ("p2", 0, 20, 30)),

    "antes alone: left of the button opens": (4, ANTE_ONLY, "", ("p1", 0, 1, 4)),
    "antes alone: the smallest bet beats the pot": (3, ANTE_ONLY | {"min_bet": 10}, "", ("p1", 0, 10, 10)),
    "antes alone: a bet and three raises": (3, ANTE_ONLY | FIXED | {"bets": (2, 4)}, "p1 cbr 2, p2 cbr 4, p3 cbr 6", ("p1", 4, 8, 8)),
    "bomb pot": (6, {"blinds": (0, 0), "antes": 20, "bomb_pot": True}, FLOP, ("p1", 0, 20, 120)),
    "a limit for each round": (3, {"limit": ["pot", "no", "no", "no"]}, ON_FLOP, ("p1", 0, 10, 990)),

    "french: double the bet faced": (4, FRENCH, "p3 cbr 30", ("p4", 30, 60, 105)),
    "french: the small bet on the flop": (3, FRENCH, ON_FLOP, ("p1", 0, 10, 30)),
    "french: the big bet on the turn": (3, FRENCH, ON_TURN, ("p1", 0, 20, 30)),
    "french: pot-limit is capped": (3, FRENCH, "p3 cbr 20, p1 cbr 40, p2 cbr 80", ("p3", 60, None, None)),
    "french: less than double does not reopen": ([55, D, D], FRENCH, "p3 cbr 30, p1 cbr 55, p2 cc", ("p3", 25, None, None)),
    "french: fixed-limit raises by one bet": (3, FRENCH | FIXED, "p3 cbr 20", ("p1", 15, 30, 30)),
    "classic: the usual smallest raise": (4, CLASSIC, "p3 cbr 30", ("p4", 30, 50, 105)),
    "classic: pot-limit is capped": (3, CLASSIC, CAPPED, ("p3", 20, None, None)),
    "classic: no-limit is capped": (3, CLASSIC | NO, CAPPED, ("p3", 20, None, None)),

    "courchevel: the first round": (3, {"game": "courchevel"}, "d db Kh", ("p3", 10, 20, 35)),
    "courchevel: small bets on the flop": (3, FIXED | {"game": "courchevel"}, "d db Kh, calls, d db 9s4c", ("p1", 0, 10, 10)),
    "courchevel: big bets on the turn": (3, FIXED | {"game": "courchevel"}, f"d db Kh, calls, d db 9s4c, calls, {TURN}", ("p1", 0, 20, 20)),
}  # fmt: skip


@pytest.mark.parametrize(("stacks", "setup", "script", "expected"), TURNS.values(), ids=TURNS)
def test_turn(stacks, setup, script, expected):
    assert turn(play(stacks, script, **setup)) == expected


def raise_to_the_cap(hand):
    """What the rounds of a hand cost when every raise is made."""
    costs = []
    while not hand.showing_order:
        before = hand.stacks[0] + hand.bets[0]
        while hand.options:
            most = hand.options.max_raise_to
            hand.raise_to(most) if most else hand.call()
        costs.append(before - hand.stacks[0])
        if hand.cards_due:
            hand.apply("d db " + "??" * hand.cards_due)
    return costs


def test_fixed_limit_one_two_costs_at_most_24():
    assert raise_to_the_cap(play(3, limit="fixed", blinds=(0, 1), bets=(1, 2))) == [4, 4, 8, 8]


def test_a_board_turned_card_by_card_has_big_bets_on_the_last_two():
    game = replace(VARIANTS["boise"], streets=(0, 1, 1, 1, 1, 1))
    hand = play(3, game=game, limit="fixed", blinds=(0, 0), antes=1, bets=(1, 2))
    assert raise_to_the_cap(hand) == [4, 4, 4, 4, 8, 8]


def test_courchevel_waits_for_one_card_and_then_two():
    hand = play(3, game="courchevel")
    assert (hand.options, hand.cards_due) == (None, 1)
    with pytest.raises(IllegalAction, match="takes 1 card now, not 3"):
        hand.apply(FLOP)
    assert carry_on(hand, "d db Kh, calls").cards_due == 2


@pytest.mark.parametrize("stacks", [[3, D], [D, 3], [5, 5], [1, 1]])
def test_blinds_that_leave_nothing_to_decide_go_straight_to_the_board(stacks):
    hand = play(stacks)
    assert (hand.options, hand.cards_due, hand.pot) == (None, 3, 2 * min(stacks))


def test_a_check_with_nobody_to_bet_against_may_be_left_out():
    script = "p3 cc, p1 f"
    written = play([D, D, 8], f"{script}, p2 cc, {FLOP}")
    left_out = play([D, D, 8], f"{script}, {FLOP}")
    assert left_out.actions == written.actions
    assert left_out.stacks == [995, 992, 0]


@pytest.mark.parametrize(
    ("stacks", "setup", "script", "message"),
    [
        (
            3,
            {},
            "p3 cbr 36",
            "36 is too large: p3 may fold, call 10, or raise to between 20 and 35",
        ),
        (3, {}, "p3 cbr 19", "19 is too small"),
        (3, {}, "p1 cc", "it is not p1's turn: p3 may"),
        (3, {}, "p4 f", "there is no p4 among 3 players"),
        (3, FIXED, f"{CAPPED}, p3 cbr 50", "the betting is capped: p3 may fold or call 20"),
        ([D, D, D, 17], {}, "p3 cc, p4 cbr 17, p1 f, p2 cc, p3 cbr 27", "does not reopen"),
        ([D, D, 30], {}, "p3 cbr 30, p1 f, p2 cbr 60", "nobody has the chips"),
        (3, {}, "p3 f, p1 f, p2 cc", "the hand is over"),
        (3, {}, "p3 raise 30", "is not an action"),
    ],
)
def test_a_refusal_says_what_is_allowed(stacks, setup, script, message):
    with pytest.raises(IllegalAction, match=message):
        play(stacks, script, **setup)
