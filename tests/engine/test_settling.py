"""Pots, showing and payouts."""

import pytest

from omahakit import Hand, HouseRules, IllegalAction, Winners
from tests.engine.hands import DEEP, FLOP, RIVER, TURN, carry_on, checked_down, play, state

D = DEEP
BOARD = "Kh9s4c2d7h"
RUN_OUT = f"{FLOP}, {TURN}, {RIVER}"
# On BOARD, from best to worst. Only LOW makes a low.
KINGS, NINES, ACES, QUEENS, LOW = "KsKdJcTc", "9c9dJdTd", "AsAdJsTs", "QsQdJhTh", "Ac3cQcQh"
NAMED = checked_down("??" * 5)


def holes(*hands):
    return " ".join(hands)


def won(hand):
    totals = [0] * len(hand.stacks)
    for payout in hand.payouts:
        totals[payout.player] += payout.amount
    return totals


def pot_of(amount, players, **setup):
    """A showdown for exactly `amount`, whose winners are to be named."""
    hand = Hand(stacks=[D] * players, min_bet=1, house_chips=amount, **setup)
    hand.deal("??" * 52)
    return carry_on(hand, "calls")


def test_the_pots_of_the_one_heart_hand():
    hand = play([1200] * 3, holes="9c9d5s3s AhKcQdJs 8h6hTcTd")
    rounds = [
        "p3 cbr 35, calls",
        "d db Kh9h4h, p1 cc, p2 cbr 100, calls",
        "d db 2s, calls",
        "d db 7h, p1 cc, p2 cbr 400, p3 cbr 800, p1 f, p2 cc",
    ]
    assert [carry_on(hand, script).pot for script in rounds] == [105, 405, 405, 2005]


def test_an_uncalled_bet_goes_back_before_pots_are_formed():
    hand = play([300, D], "p2 cbr 500, p1 cc", limit="no")
    assert (hand.stacks, hand.pot, hand.pots) == ([0, 700], 600, [(600, (0, 1))])


def test_a_walk_wins_unshown():
    hand = play(3, "p3 f, p1 f", game="boise")
    assert (hand.is_over, hand.stacks, hand.pot) == (True, [995, 1005, D], 0)


def test_a_short_big_blind_plays_for_the_main_pot():
    assert play([D, 60, D], "calls", blinds=(50, 100)).pots == [(180, (0, 1, 2)), (80, (0, 2))]


def test_folded_players_leave_chips_but_keep_no_claim():
    hand = play([20, D, D, D], f"p3 cbr 35, calls, {FLOP}, p2 cbr 50, p3 f, p4 cc")
    assert hand.pots == [(80, (0, 1, 3)), (145, (1, 3))]


def test_a_side_pot_that_everyone_folds_goes_to_the_last_of_them():
    hand = play([20, D, D], f"p3 cbr 35, calls, {FLOP}, p2 f, p3 f")
    assert hand.stacks == [60, 965, 995]


def test_tied_runners_up_share_the_side_pot():
    cards = holes(KINGS, ACES, "AcAhJhTh", "3c3d5s5d")
    hand = play([50, 200, 200, 200], "p3 cbr 200, calls", holes=cards, limit="no")
    assert carry_on(hand, f"shows, {RUN_OUT}").stacks == [200, 225, 225, 0]


def test_side_pots_are_never_pooled():
    hand = play([D, D, 15, D], f"p3 cbr 15, calls, {FLOP}, p1 cbr 15, calls", house_chips=25)
    carry_on(hand, f"{TURN}, p1 cc, p2 cc, p4 f, {RIVER}, calls")
    assert [pot.amount for pot in hand.pots] == [85, 45]
    hand.award({0: [Winners((0, 1))], 1: [Winners((0, 1))]})
    assert won(hand) == [66, 64, 0, 0]


def test_a_low_is_judged_pot_by_pot():
    hand = play([20, D, D], "p3 cbr 35", game="o8", holes=holes(LOW, KINGS, NINES))
    carry_on(hand, f"{checked_down(BOARD)}, shows")
    assert hand.payouts == [(0, 0, "high", 1, 30), (0, 0, "low", 0, 30), (1, 0, "high", 1, 30)]


def test_boise_qualifiers_are_judged_pot_by_pot():
    cards = holes(KINGS + "8c", LOW + "8d", "AsAdJsQdQs")
    hand = play([20, D, D], "p3 cbr 35", game="boise", holes=cards)
    carry_on(hand, f"{checked_down('Kh9s4c2d6h')}, shows")
    assert hand.payouts == [(0, 0, "high", 0, 30), (0, 0, "low", 1, 30), (1, 0, "low", 1, 30)]


@pytest.mark.parametrize(
    ("amount", "winners", "rules", "expected"),
    [
        (35, Winners((1,), (0,)), "standard", [17, 18, 0]),
        (35, Winners((0,), (2, 1)), "standard", [18, 9, 8]),
        (35, Winners((0, 1, 2)), "standard", [12, 12, 11]),
        (35, Winners((0, 1, 2)), "french", [12, 12, 11]),
        (35, Winners((2, 1, 0)), "classic", [13, 11, 11]),
        (36, Winners((0, 1, 2)), "classic", [12, 12, 12]),
        (30, Winners((0, 1), (0, 1)), "standard", [16, 14, 0]),
    ],
)
def test_odd_chips(amount, winners, rules, expected):
    hand = pot_of(amount, 3, game="o8", rules=rules)
    hand.award({0: [winners]})
    assert won(hand) == expected


@pytest.mark.parametrize(
    ("amount", "by_board", "expected"),
    [
        (101, [Winners((1,)), Winners((0,))], [50, 51, 0, 0]),
        (101, [Winners((0,), (1,)), Winners((2,))], [26, 25, 50, 0]),
        (120, [Winners((0,)), Winners((1,))], [60, 60, 0, 0]),
        (120, [Winners((0,), (1,)), Winners((2,), (3,))], [30, 30, 30, 30]),
    ],
)
def test_two_boards_are_divided_before_halves(amount, by_board, expected):
    hand = pot_of(amount, 4, game="o8", boards=2)
    hand.award({0: by_board})
    assert won(hand) == expected


def test_a_hand_never_mixes_boards():
    hand = play(2, holes=holes(KINGS, QUEENS), boards=2)
    carry_on(hand, f"calls, {FLOP}, d db Qh5c3d, calls, {TURN}, d db 8d, calls, {RIVER}, d db 3s")
    carry_on(hand, "calls, shows")
    assert hand.boards == [BOARD, "Qh5c3d8d3s"]
    assert hand.payouts == [(0, 0, "high", 0, 10), (0, 1, "high", 1, 10)]


def test_running_it_twice_shares_the_cards_out_and_finishes_each_board():
    hand = play([50, 50], f"calls, {FLOP}", holes=holes(KINGS, QUEENS), limit="no", house_chips=1)
    with pytest.raises(IllegalAction, match="cannot be run again now"):
        hand.run_it(2)
    carry_on(hand, "p1 cbr 40, p2 cc, shows")
    with pytest.raises(IllegalAction, match="from 1 to 20 runs, not 21"):
        hand.run_it(21)
    hand.run_it(2)
    carry_on(hand, f"{TURN}, {RIVER}, d db Qc, d db Qh")
    assert hand.boards == [BOARD, "Kh9s4cQcQh"]
    assert hand.stacks == [51, 50]


@pytest.mark.parametrize(("short_ante", "wins"), [("matched", 9), ("whole", 23)])
def test_what_a_player_short_of_the_ante_wins(short_ante, wins):
    rules = HouseRules.preset(short_ante=short_ante)
    hand = play([D, D, 3], antes=10, rules=rules, holes=holes(NINES, ACES, KINGS))
    carry_on(hand, f"{checked_down(BOARD)}, shows")
    assert hand.stacks == [980 + 43 - wins, 980, wins]


def test_an_ante_that_all_pay_comes_before_the_blind():
    hand = play([D, 12, D], "calls", antes=5)
    assert hand.pots == [(36, (0, 1, 2)), (6, (0, 2))]


def test_a_big_blind_ante_and_dead_blinds_go_whole_into_the_main_pot():
    hand = play([D, D, 2, D], "calls", antes=[0, 10, 0, 0], dead=[0, 0, 0, 5])
    assert hand.pots == [(23, (0, 1, 2, 3)), (24, (0, 1, 3))]


@pytest.mark.parametrize(("rake", "expected"), [(9, [54, 27, 0]), ([3, 1], [57, 29, 0])])
def test_rake_comes_out_of_the_pots(rake, expected):
    hand = play([20, D, D], "p3 cbr 35", rake=rake, holes=holes(KINGS, NINES, ACES))
    assert won(carry_on(hand, f"{checked_down(BOARD)}, shows")) == expected


@pytest.mark.parametrize(
    ("stacks", "turn", "river", "order"),
    [
        (3, "", "", [0, 1, 2]),
        (3, "p1 cc, p2 cbr 10", "", [0, 1, 2]),
        (3, "", "p1 cc, p2 cbr 10", [1, 2, 0]),
        (3, "", "p1 cbr 10, p2 cc, p3 cbr 20", [2, 0, 1]),
        ([10, D, D], "p2 cbr 10", "", [1, 2, 0]),
    ],
)
def test_order_of_showing(stacks, turn, river, order):
    script = f"calls, {FLOP}, calls, {TURN}, {turn}, calls, {RIVER}, {river}, calls"
    assert play(stacks, script).showing_order == order


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("p3 sm -, p2 sm -, p1 sm -", [30, 0, 0]),
        ("p1 sm, p3 sm -, p2 sm -", [0, 30, 0]),
        ("p1 sm, p2 sm", [0, 0, 30]),
        ("p1 sm KsKd, p2 sm -, p3 sm", [0, 30, 0]),
        ("p1 sm KsKd????, p2 sm -, p3 sm", [0, 30, 0]),
    ],
)
def test_only_a_hand_shown_whole_has_a_claim(script, expected):
    hand = play(3, f"{checked_down(BOARD)}, {script}", holes=holes(KINGS, NINES, ACES))
    assert won(hand) == expected


def test_the_hand_waits_for_every_live_player():
    hand = play(3, f"{checked_down(BOARD)}, p1 sm {KINGS}, p2 sm")
    assert (hand.is_over, hand.showing_order) == (False, [2])


def test_the_winner_may_show_after_the_hand():
    hand = play(3, f"p3 f, p1 f, p2 sm {KINGS}")
    assert (hand.holes[1], hand.stacks) == (KINGS, [995, 1005, D])


@pytest.mark.parametrize(
    ("before", "action", "setup", "message"),
    [
        ("", "p1 sm -", {}, "cards stay down"),
        ("calls", "d db Ks9s4c", {}, "Ks has already been dealt"),
        (checked_down(BOARD), "p1 sm", {"rules": "classic"}, "every live hand is shown"),
        (checked_down(BOARD), f"p1 sm {ACES}", {}, "p1 was not dealt As"),
        (checked_down(BOARD), "p2 sm AsAdKhTs", {}, "Kh has already been dealt"),
        (f"{checked_down(BOARD)}, p1 sm -", "p1 sm", {}, "the cards speak"),
        (f"p3 f, {checked_down(BOARD)}", f"p3 sm {ACES}", {}, "p3's hand is dead"),
    ],
)
def test_cards_that_cannot_be(before, action, setup, message):
    hand = play(3, before, holes=holes(KINGS, "??" * 4, "??" * 4), **setup)
    unchanged = state(hand)
    with pytest.raises(IllegalAction, match=message):
        hand.apply(action)
    assert state(hand) == unchanged


@pytest.mark.parametrize(
    ("verdict", "message"),
    [
        ({0: [Winners((0,))]}, "pot 1 needs its winners"),
        ({0: [Winners((0,))], 1: [Winners((0,))]}, "pot 1 can go only to p2, p3"),
        ({0: [Winners((0, 0))], 1: [Winners((1,))]}, "each named once"),
        ({0: [Winners((0,), (1,))], 1: [Winners((1,))]}, "Omaha has no low"),
        ({0: [Winners()], 1: [Winners((1,))]}, "needs a winner for high"),
        ({2: [Winners((0,))]}, "there is no pot 2"),
        ({0: [Winners((0.0,))], 1: [Winners((1,))]}, "name the winners by pot"),
        ({0: Winners((0,))}, "name the winners by pot"),
        ([0], "name the winners by pot"),
    ],
)
def test_winners_that_cannot_be(verdict, message):
    hand = play([20, D, D], f"p3 cbr 35, {NAMED}")
    unchanged = state(hand)
    with pytest.raises(IllegalAction, match=message):
        hand.award(verdict)
    assert state(hand) == unchanged
