import json
import random
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest

from omahakit import Category, OmahaError, Variant, showdown
from omahakit.cards.card import DECK, parse_cards
from omahakit.cards.naming import name_high
from omahakit.cards.ranking import rank_high
from omahakit.cards.variants import VARIANTS, with_boise_rules

CASES = json.loads((Path(__file__).parents[1] / "cases" / "showdowns.json").read_text("utf-8"))
BOISE = VARIANTS["boise"]
HALF = Fraction(1, 2)


@pytest.mark.parametrize("game", sorted({case["game"] for case in CASES}))
def test_showdown_cases(game):
    for case in (case for case in CASES if case["game"] == game):
        result = showdown(case["hands"], case["board"], game=game)
        lows = [p.low and "".join(card[0] for card in p.low.cards) for p in result.players]
        assert result.shares == [Fraction(share) for share in case["shares"]], case
        assert [str(player.high.category) for player in result.players] == case["high"], case
        assert lows == case["low"], case
        for player in result.players:
            assert name_high(rank_high(parse_cards(player.high.cards))) == player.high.name
            for five in filter(None, (player.high, player.low)):
                assert len(set(five.cards) & set(player.hole)) in result.game.plays
                assert len(set(five.cards) & {*player.hole, *result.board}) == 5


def test_high_and_low_may_use_different_cards():
    (player,) = showdown(["Ah2dJcTs"], "3c7d8h9sKc", game="o8").players
    assert (player.high.name, player.high.cards) == (
        "Straight, jack high",
        ["Jc", "Ts", "9s", "8h", "7d"],
    )
    assert (player.low.name, player.low.cards) == ("8-7-3-2-A low", ["8h", "7d", "3c", "2d", "Ah"])


def test_three_hearts_held_and_two_on_the_board_are_a_flush_only_in_boise():
    deal = ["AhJh5h9c2d"], "Kh8h3s3cQd"
    assert showdown(*deal, game="boise").players[0].high.category is Category.FLUSH
    assert showdown(*deal, game="omaha5").players[0].high.category is Category.ONE_PAIR


@pytest.mark.parametrize(
    ("game", "board", "shares"),
    [
        (BOISE, "Kh9s6c5d7h", [0, 1]),
        (with_boise_rules(BOISE, high_qualifier=False), "Kh9s6c5d7h", [HALF, HALF]),
        (BOISE, "Kh9s9c5dKd", [1, 0]),
        (BOISE, "Kh9cJc6sQd", [1, 0]),
        (with_boise_rules(BOISE, unqualified="split"), "Kh9cJc6sQd", [HALF, HALF]),
        (with_boise_rules(BOISE, low_qualifier=False), "Kh9cJc6sQd", [0, 1]),
    ],
)
def test_boise_qualifiers(game, board, shares):
    assert showdown(["AsAdKcJd9h", "Ac2d3hQs2s"], board, game).shares == shares


def test_boise_rules_touch_only_boise():
    assert with_boise_rules(BOISE) == BOISE
    assert with_boise_rules(BOISE, board="1-1-1-1-1").streets == (0, 1, 1, 1, 1, 1)
    big_o = VARIANTS["omaha5-hilo"]
    assert with_boise_rules(big_o, low_qualifier=False) == big_o


def test_a_variant_of_ones_own():
    holdem = Variant("holdem", hole_cards=2, plays=(0, 1, 2))
    result = showdown(["AhKc", "8h6h"], "Kh9h4h2s7h", holdem)
    assert (result.shares, result.players[0].why_not) == ([1, 0], [])


# fmt: off
WHY_NOT = [
    ("omaha", "AhKcQdJs", "Kh9h4h2s7h", ["one heart in hand: a flush needs two"]),
    ("omaha", "AsAcQdJs", "Kh9h4h2h7h", ["no hearts in hand: a flush needs two"]),
    ("omaha", "AhQhJh8h", "Kh9h4c2s3d",
     ["four hearts in hand but two on the board: a flush needs three there"]),
    ("omaha", "2c2d3h3s", "9cTdJhQsKc",
     ["a king-high straight is on the board: two from the hand must play"]),
    ("omaha", "As2c8d9h", "4cTdJhQsKc",
     ["an ace-high straight would use one card from the hand (As): two must play"]),
    ("omaha", "9s8c7d2h", "6c5dKhKsQc",
     ["a nine-high straight would use three cards from the hand (9s 8c 7d): only two may play"]),
    ("omaha", "Ah3c3d8s", "KhQhJhTc2h",
     ["one heart in hand: a flush needs two",
      "an ace-high straight would use one card from the hand (Ah): two must play"]),
    ("omaha", "Ah2h3c3d", "KhQhJhTh7c",
     ["a royal flush would use one card from the hand (Ah): two must play"]),
    ("omaha", "KsKcKd2h", "9c7d4hJs3c", ["three kings in hand: only two may play"]),
    ("omaha", "KsKcKd2h", "Kh7d4hJs3c",
     ["four kings would use three cards from the hand (Ks Kc Kd): only two may play"]),
    ("omaha", "Ks7c3d2h", "KhKd9h9sJc",
     ["a full house (kings full of nines) would use one card from the hand (Ks): two must play"]),
    ("omaha", "As7c3d2h", "9c9d9h9sJc", ["four nines on the board: only three may play"]),
    ("omaha", "AsAcKdKh", "9c7d4hJs2c",
     ["two pair (aces and kings) would use four cards from the hand (As Ac Kd Kh): "
      "only two may play"]),
    ("o8", "AsKcKdJh", "2c3d6h7sQc", ["one low card in hand: a low needs two"]),
    ("o8", "AsAcKdJh", "2c3d6h7sQc",
     ["one low card in hand: a low needs two, and a pair counts once"]),
    ("o8", "As2c3dJh", "6h7sQcKd9d",
     ["three low cards in hand but two on the board: a low needs three there"]),
    ("o8", "Ah2hKdKc", "Ac2d8hKsQs",
     ["a full house (kings full of aces) would use three cards from the hand (Ah Kd Kc): "
      "only two may play",
      "the low is counterfeited: the board pairs the ace and the two in hand, "
      "which leaves three different low cards, and a low needs five"]),
    ("o8", "As2cKdJh", "2d5h7s9cQd",
     ["the low is counterfeited: the board pairs the two in hand, "
      "which leaves four different low cards, and a low needs five"]),
    ("o8", "As2cKdJh", "2d5h9sTc9d", []),
    ("o8", "As2cKdJh", "2d5h7s8cQd", []),
    ("o8", "As2cKdJh", "Ad2h7s8c5d", []),
    ("o8", "As8cKdJh", "2d3h6s7cQd",
     ["a 7-6-3-2-A low would use one card from the hand (As): two must play"]),
    ("seattle", "AhQh8c3d", "Kh9h4h2s7c", ["two hearts in hand: a flush needs three"]),
    ("seattle", "AhQd8c3d", "9c9h9s2sJc", ["three nines on the board: only two may play"]),
    ("boise", "AhQhJh9hKs", "KhKd4c2s8d",
     ["four hearts in hand but one on the board: a flush needs two there"]),
    ("boise", "AsAcKdKhQs", "9c7d4hJs9d",
     ["two pair (aces and kings) would use four cards from the hand (As Ac Kd Kh): "
      "only three may play",
      "two pair (aces and nines) does not qualify for high: "
      "Boise needs three of a kind or better"]),
    ("omaha", "8h6hTcTd", "Kh9h4h2s7h", []),
    ("omaha", "AsKcQd3h", "Ah9c7d4s2c", []),
]
# fmt: on


@pytest.mark.parametrize(("game", "hand", "board", "reasons"), WHY_NOT)
def test_why_not(game, hand, board, reasons):
    assert showdown([hand], board, game).players[0].why_not == reasons


@pytest.mark.parametrize("game", ["omaha-hilo", "omaha6", "boise", "seattle"])
def test_whatever_any_five_cards_would_better_is_explained(game):
    chance, size = random.Random(game), VARIANTS[game].hole_cards
    for deck in (DECK, DECK[::2], DECK[:20] + DECK[-4:]):
        for _ in range(60):
            cards = chance.sample(deck, size + 5)
            (player,) = showdown([cards[5:]], cards[:5], game).players
            seeming = name_high(max(map(rank_high, combinations(cards, 5))))
            about_high = [r for r in player.why_not if " low " not in r and "qualify" not in r]
            assert bool(about_high) == (seeming != player.high.name)


@pytest.mark.parametrize("game", ["omaha-hilo", "omaha6-hilo", "boise"])
def test_enough_low_cards_and_no_low_is_called_counterfeited(game):
    game, chance, called = VARIANTS[game], random.Random(1), []
    for _ in range(150):
        cards = chance.sample(DECK[:12] + DECK[-8:], game.hole_cards + 5)
        (player,) = showdown([cards[5:]], cards[:5], game).players
        held, shared = (len({c >> 2 for c in part} - {11}) for part in (cards[5:], cards[:5]))
        enough = any(held >= count and shared >= 5 - count for count in game.plays)
        called.append(any("counterfeited" in reason for reason in player.why_not))
        assert called[-1] == (enough and not player.low)
    assert any(called)


@pytest.mark.parametrize(
    ("hands", "board", "game", "message"),
    [
        (["AhKcQdJs", "Ah6hTcTd"], "Kh9h4h2s7h", "omaha", "Ah appears twice"),
        (["AhKcQdJs"], "Kh9h4h2sJs", "omaha", "Js appears twice"),
        (["AhKcQdJs", "8h6hTc"], "Kh9h4h2s7h", "omaha", r"4 cards, but hand 2 has 3 \(8h 6h Tc\)"),
        (["AhKcQdJs"], "Kh9h4h2s7h", "big-o", "deals 5 cards, but hand 1 has 4"),
        (["AhKcQdJs"], "Kh9h4h", "omaha", "5 cards on the board, not 3"),
        (["AhKcQdJs"] * 11, "Kh9h4h2s7h", "omaha", "at most 10 players, not 11"),
        ([], "Kh9h4h2s7h", "omaha", "at least one hand"),
        ("AhKcQdJs", "Kh9h4h2s7h", "omaha", "a list with one hand for each player"),
        (["AhKcQdJs"], "Kh9h4h2s7h", "stud", "unknown game 'stud'"),
    ],
)
def test_a_deal_that_cannot_be_is_named(hands, board, game, message):
    with pytest.raises(OmahaError, match=message):
        showdown(hands, board, game)
