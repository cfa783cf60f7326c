"""The coach's marks, and the hands that the betting suggests."""

import pytest

from omahakit.bots.bot import spot_of
from omahakit.cards.card import parse_cards, spell_cards
from omahakit.engine.open_hand import OpenHand
from omahakit.learn.coach.advice import advise
from omahakit.learn.coach.ranges import Ranges
from omahakit.web.learning import in_words
from tests.learn import plain

HOLE, BOARD = "AhKdQs2h", "Kh7h3d4s9c"


def facing(*moves, game="omaha"):
    """Heads-up. The other player is the big blind, and so first after the flop."""
    hand = OpenHand(game, [1000, 1000], (1, 2))
    hand.deal(f"8c8d6c5c {HOLE} {BOARD}")
    for move in moves:
        hand.raise_to(move) if move else hand.call()
    return spot_of(hand, 1)


def test_the_outs_and_the_cards_that_play_are_named():
    (board,) = advise(facing(0, 0, 4, game="omaha-hilo"), True).boards
    hearts = {card for card in plain.unseen(plain.cards(HOLE + BOARD[:6])) if card[1] == "h"}
    assert hearts <= {*board.out_cards} and len(board.out_cards) == board.outs
    assert "Jh" in board.nut_out_cards and "Qc" in {*board.out_cards} - {*board.nut_out_cards}
    assert ({*board.playing}, board.playing_low) == ({"Ah", "Kd"}, [])
    (turn,) = advise(facing(0, 0, 0, 0, 4, game="omaha-hilo"), True).boards
    assert {*turn.playing_low} == {"Ah", "2h"}


def test_more_betting_means_a_stronger_range_and_the_coach_says_why():
    small, large, raised = (
        advise(facing(*moves), True, names=["Bot", "Ann"])
        for moves in ((0, 0, 2), (0, 0, 4), (0, 0, 0, 4, 16))
    )
    assert small.equity > small.reading.equity > large.reading.equity > raised.reading.equity
    (opponent,) = in_words(raised.reading.opponents)
    assert opponent["name"] == "Bot"
    assert opponent["reasons"] == [
        "Flop, raised: the best 20% of the hands so far, with 15% bluffs."
    ]
    assert not set().union(*opponent["examples"]) & {*plain.cards(HOLE + BOARD[:6])}


def test_a_blind_suggests_nothing():
    advice = advise(facing(), True)
    assert advice.call == 1 and advice.reading is None


@pytest.mark.parametrize("game", ["omaha", "omaha-hilo"])
def test_the_equity_on_the_river_is_that_of_the_weighted_hands(game):
    spot = facing(*[0] * 6, 4, game=game)
    ranges = Ranges(spot.game, parse_cards(HOLE))
    hole, board = plain.cards(HOLE), plain.cards(BOARD)
    expected = sum(
        weight * plain.shares(game, [hole, spell_cards(hand)], board)[0]
        for hand, weight in zip(ranges.hands.tolist(), ranges.weights(spot, 0), strict=True)
        if weight
    )
    assert ranges.equity(spot) == pytest.approx(expected, abs=0.02)
