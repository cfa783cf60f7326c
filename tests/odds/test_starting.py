import json
import random
from dataclasses import asdict

import numpy as np
import pytest

from omahakit import OmahaError, Range, Variant, rate
from omahakit.cards.card import card_text, join_cards, parse_cards
from omahakit.cards.variants import VARIANTS, get_variant
from omahakit.odds import starting
from omahakit.odds.equity import equity
from omahakit.odds.order_names import ORDER_NAMES
from omahakit.odds.orders import order_of, percentile

OMAHA = VARIANTS["omaha"]


@pytest.mark.parametrize("game", ORDER_NAMES)
def test_percent_ranges_agree_with_percentiles(game):
    variant, rng = get_variant(game), random.Random(1)
    for text, six_handed in (("11%-40%", False), ("11%-40%6h", True)):
        band, order = Range(text, game), order_of(variant, six_handed)
        assert band.share == pytest.approx(0.3, abs=0.001)
        for hole in (tuple(rng.sample(range(52), variant.hole_cards)) for _ in range(200)):
            assert (hole in band) == (10 <= 100 - order.percentile(hole) < 40)


@pytest.mark.parametrize("game", VARIANTS)
def test_the_order_follows_equity(game):
    variant, rng = get_variant(game), random.Random(2)
    holes = [tuple(rng.sample(range(52), variant.hole_cards)) for _ in range(20)]
    rivals = ["*"] * (variant.max_seats - 1)
    direct = [
        equity([join_cards(hole), *rivals], game=game, trials=10_000, seed=1).equities[0]
        for hole in holes
    ]
    assert np.corrcoef(direct, [order_of(variant).score(hole) for hole in holes])[0, 1] > 0.95


def test_bands_fit_together():
    assert [len(Range(text)) for text in ("0%", "100%")] == [0, 270_725]
    assert [len(Range(text)) for text in ("1%-100%", "0%-100%", "100-1%6h")] == [270_725] * 3
    assert len(Range("4%")) + len(Range("5%-10%")) == len(Range("10%"))
    assert list(Range("5%-5%")) == list(Range("5%!4%")) != []
    assert list(Range("0.5-1%")) == list(Range("1%!.5%")) != []
    assert len(Range("15%!15%6h")) > 0


def test_the_best_and_the_worst():
    assert percentile(OMAHA, parse_cards("AsAhKsKh")) > 99.9
    assert percentile(OMAHA, parse_cards("2s2h2d2c")) < 0.1
    assert percentile(get_variant("plo8"), parse_cards("AsAh2s3h")) > 99.9


@pytest.mark.parametrize(
    ("hand", "game", "words"),
    [
        ("JsTs9h8h", "omaha", "rundown: J-T-9-8"),
        ("JsTs8h6h", "omaha", "rundown with two gaps: J-T-8-6"),
        ("As2s3h4h", "omaha", "rundown: 4-3-2-A"),
        ("KsQsJh2d", "omaha", "three connected: K-Q-J"),
        ("AsAhKsKh", "omaha", "connector: A-K"),
        ("KsKh7d2c", "omaha", "unconnected"),
        ("AsAhAdAc", "omaha", "unconnected"),
        ("9s8s7h6h5d", "omaha5", "rundown: 9-8-7-6-5"),
        ("AsAhKsKh", "seattle", "unconnected"),
    ],
)
def test_connectedness(hand, game, words):
    assert starting.connectedness(get_variant(game), parse_cards(hand)) == words


@pytest.mark.parametrize(
    ("hand", "game", "card"),
    [
        ("KsQsJh2d", "omaha", "2d"),
        ("AsKhQd2c", "omaha", "2c"),
        ("AsKhQd2c", "plo8", None),
        ("AsKhQd2s", "omaha", None),
        ("As2s3h9d", "plo8", "9d"),
        ("KsKh7d2c", "omaha", None),
        ("JsTs9h8h", "omaha", None),
    ],
)
def test_danglers(hand, game, card):
    found = starting.dangler(get_variant(game), parse_cards(hand))
    assert (None if found is None else card_text(found)) == card


def test_suits_pairs_and_lows():
    def low(hand):
        return starting.low_potential(get_variant("plo8"), parse_cards(hand))

    assert starting.suits(OMAHA, parse_cards("AsKhQd2c")) == "rainbow"
    three = "single-suited: king-high hearts (three of them)"
    assert starting.suits(OMAHA, parse_cards("As2hKh5h")) == three
    assert starting.pairs(parse_cards("6s6h6dAcAd")) == "three sixes, a pair of aces"
    assert low("As2s3hKd") == "nut low cards A-2, backed by 3"
    assert low("7s8s8hKd") == "weak low cards 7-8, with no backup"
    assert low("AsAh9hKd") == "no low possible"


def test_a_rating():
    rating = rate("K♠ A♥ A♠ K♥")
    assert rating.hand == ["As", "Ah", "Ks", "Kh"]
    assert rating.suits == "double-suited: ace-high spades, ace-high hearts"
    assert (rating.pairs, rating.straights, rating.low) == ("pairs of aces and kings", 1, None)
    assert [row.opponents for row in rating.equities] == [1, 2, 5, 9]
    assert rating.equities[0].equity == pytest.approx(0.707, abs=0.006)
    assert json.loads(json.dumps(asdict(rating)))["top"] < 0.1


def test_a_game_of_our_own_has_no_percentile():
    assert rate("AsAhKsKh", Variant("mine", low=True, low_qualifier=7)).percentile is None
    with pytest.raises(OmahaError, match="deals 5 cards, but the hand has 4"):
        rate("AsAhKsKh", "plo5")
