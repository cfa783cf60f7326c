from copy import copy

import pytest

from omahakit.engine.actions import parse_action
from omahakit.engine.open_hand import OpenHand
from omahakit.engine.pots import Payout
from omahakit.engine.stored_hand import StoredHand
from omahakit.errors import IllegalAction

DEALT = ("d dh p1 AsAhKsKh", "d dh p2 2c3d7h8s", "d dh p3 QcQdJcJd")


def stored(*actions, stacks=(100, 100, 100), paid=None):
    hand = StoredHand(OpenHand("omaha", stacks, (1, 2)).setup, paid)
    for action in (*DEALT, *actions):
        hand.take(parse_action(action))
    return hand


def test_a_raise_over_the_limit_is_taken():
    hand = stored("p3 cbr 50", "p1 cc")
    assert (hand.bets, hand.options.player, hand.options.call) == ([50, 2, 50], 1, 48)


def test_a_call_out_of_turn_is_that_players():
    hand = stored()
    assert hand.resolve(parse_action("p1 cc")) == ("call", 1, 2, False)
    hand.take(parse_action("p1 cc"))
    assert hand.stacks == [98, 98, 100]


def test_a_turn_that_was_not_offered_then_is_passed_over():
    hand = stored("p3 cc", "p1 cc", "d db 4c5c9d")
    assert (hand.pot, hand.bets, hand.options.player) == (6, [0, 0, 0], 0)


@pytest.mark.parametrize(("move", "live"), [("cc", [1, 2]), ("f", [2])])
def test_a_turn_that_is_not_offered_now_is_taken(move, live):
    hand = stored("p3 cc", "p1 f", stacks=(1000, 100, 2))
    hand.take(parse_action("p2 cc"))
    assert hand.options is None
    hand.take(parse_action(f"p2 {move}"))
    assert hand.live == live
    assert sum(hand.stacks) + hand.pot == 1102


def test_it_pays_what_was_paid():
    paid = [Payout(0, None, "all", 0, 1), Payout(0, None, "all", 1, 1)]
    hand = copy(stored("p3 f", paid=paid))
    hand.take(parse_action("p1 f"))
    assert (hand.payouts, hand.stacks) == (paid, [100, 100, 100])


def test_once_resumed_the_rules_judge_again():
    before = stored("p3 cbr 8")
    hand = before.resumed()
    with pytest.raises(IllegalAction, match="too large"):
        hand.take(parse_action("p1 cbr 99"))
    hand.call()
    assert (hand.bets, before.bets) == ([8, 2, 8], [1, 2, 8])
