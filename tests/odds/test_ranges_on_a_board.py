"""How a range hits, equity curves, calls and two boards, against sums done one deal at a time."""

from itertools import product

import numpy as np
import pytest

from omahakit import (
    OmahaError,
    Range,
    board_hit,
    equity,
    equity_curves,
    should_call,
    showdown,
    two_board_equity,
)
from omahakit.cards.card import DECK, parse_cards
from omahakit.odds.ranges.narrowing import narrowing

FLOP, TURN, RIVER = "Kh9h4c", "Kh9h4c2s", "Kh9h4c2s7h"


def test_each_part_is_the_weight_of_the_range_that_it_names():
    text = "(15%@2,AA@9)!Qh"
    whole, found = Range(text, "plo8", TURN), board_hit("15%@2,AA@9", TURN, "plo8", dead="Qh")
    assert (found.hands, found.exact) == (len(whole), True)
    assert sum(part.share for part in found.made) == pytest.approx(1)
    parts = [found.nuts, *found.made, *found.draws, *found.made[-2].draws]
    for part in parts:
        parts += part.parts
        assert part.share == pytest.approx((whole & part.words).weights.sum() / whole.weights.sum())
    assert {"Top set", "Nut flush draw", "Low draw", "No draw"} <= {part.name for part in parts}


def test_a_sample_of_a_wide_range_is_near():
    exact, rough = (board_hit("KK@9,*@1", FLOP, most_hands=most) for most in (None, 20_000))
    assert (rough.hands, rough.exact) == (exact.hands, False)
    assert [p.share for p in rough.made] == pytest.approx([p.share for p in exact.made], abs=0.01)


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("*", "flop"),
        ("A♠ Q♥", "AsQh:flop"),
        ("A[K,Q]!(hh,cc)", "A[K,Q]!(hh,cc):flop"),
        ("AA,QQ", "(AA,QQ):flop"),
        ("AA@5", "(AA@5):flop"),
        ("pair+", "flop(pair+):flop"),
        ("15%:flop(pair,set)", "15%:flop(pair,set):flop"),
    ],
)
def test_a_narrowed_range_keeps_its_hands_on_the_next_street(text, start):
    before = Range(text, board=FLOP)
    assert narrowing(before, before.board) == start
    after = Range(f"{start}(set,flush-draw)", board=FLOP + "2h")
    assert np.array_equal(after.weights, ((before & "set,flush-draw") - "2h").weights)


@pytest.mark.parametrize(("game", "board"), [("plo", RIVER), ("plo8", TURN), ("plo", FLOP)])
def test_curves_of_small_ranges_are_exact(game, board):
    texts = ["AAKK$ds@3,AhQhJT@1,KsKd99@2", "Ah3hKQ@1,AsKsKd3@4"]
    ranges = [Range(text, game, board) for text in texts]
    found = equity_curves(texts, board, game=game)
    assert found.exact
    for curve, own, other in zip(found.players, ranges, ranges[::-1], strict=True):
        met = {
            hand: (other - Range(",".join(f"{hand[i : i + 2]}*" for i in (0, 2, 4, 6))))
            for hand in own
        }
        dealt = {hand: own.weight(hand) * int(met[hand].weights.sum()) for hand in own}
        each = {h: equity([h, other], board, game=game).equities[0] for h in own if dealt[h]}
        assert curve.equities == pytest.approx([each[hand] for hand in curve.hands])
        total, nuts = sum(dealt.values()), Range("nuts", game, board)
        for percentile, value in enumerate(curve.equities):
            below = sum(dealt[hand] for hand in each if each[hand] < value - 1e-9)
            up_to = sum(dealt[hand] for hand in each if each[hand] < value + 1e-9)
            assert below / total - 1e-9 <= percentile / 100 <= up_to / total + 1e-9
        assert curve.nuts == pytest.approx(sum(dealt[h] for h in own if h in nuts) / total)


@pytest.mark.parametrize("board", ["", FLOP, RIVER])
def test_sampled_curves_average_to_the_equity(board):
    found = equity_curves(["15%", "*"], board)
    means = [np.trapezoid(curve.equities) / 100 for curve in found.players]
    assert not found.exact
    assert means == pytest.approx(equity(["15%", "*"], board, seed=1).equities, abs=0.015)
    nuts = pytest.approx(board_hit("15%", board).nuts.share, rel=0.03) if board else None
    assert found.players[0].nuts == nuts


def test_a_call_on_the_river():
    # Of the three hands that can be held, the kings beat one.
    race = equity(["KsKdQc8c", "AhQh3c3d,JhTh3c3d,9s9d3c3d,KsKcAcAd"], RIVER)
    cheap, fair, dear = (should_call(race, 100, bet) for bet in (50, 100, 200))
    assert (cheap.verdict, cheap.odds, cheap.needed) == ("call", 3, 0.25)
    assert (fair.verdict, fair.gain, dear.verdict) == ("close", 0, "fold")
    assert (cheap.gain, dear.gain) == pytest.approx((200 / 3 - 50, 500 / 3 - 200))
    three_ways = should_call(equity(["KsKdQc8c", "9s9d3c3d", "AhQhAcAd"], RIVER), 90, 30, player=2)
    assert (three_ways.needed, three_ways.gain) == pytest.approx((1 / 6, 150))
    for pot, bet, player in [(100, 0, 0), (-1, 5, 0), ("1", 5, 0), (100, 50, 2)]:
        with pytest.raises(OmahaError):
            should_call(race, pot, bet, player)


@pytest.mark.parametrize("game", ["plo", "plo8"])
def test_two_boards_against_every_pair_of_rivers(game):
    hands, boards = ["AhQh3c5d", "KsKd8c7c", "JdTd6s6h"], [TURN, "Qc8d7s3h"]
    deck = set(DECK).difference(parse_cards("".join(hands + boards)))
    first, second = (
        {c: np.array(showdown(hands, (*parse_cards(b), c), game).shares, float) for c in deck}
        for b in boards
    )
    shares = np.array([(first[a] + second[b]) / 2 for a, b in product(deck, deck) if a != b])
    race = two_board_equity(hands, *boards, game=game, seed=1)
    assert race.exact and race.equities == pytest.approx(shares.mean(axis=0))
    assert race.scoops == pytest.approx((shares == 1).mean(axis=0), abs=0.006)
    assert (shares == 1).any()


def test_two_boards_with_a_range_read_its_words_on_the_first():
    boards, hero = (RIVER, "Qc8d7s3h2d"), "AsAd5c5d"
    sets = Range("JT:top-set", board=RIVER) - "Qc*,8d,7s,3h,2d"
    each = [[showdown([hero, hand], b).shares[0] for b in boards] for hand in sets]
    race = two_board_equity([hero, "JT:top-set"], *boards)
    assert race.equities[0] == pytest.approx(float(np.mean(each)))


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: two_board_equity(["*", "*"], FLOP, "Kh2c3c"), "Kh appears twice"),
        (lambda: two_board_equity(["*"] * 9, game="plo5"), "2 boards takes at most 8"),
        (lambda: board_hit("15%", "Kh9h"), "3, 4 or 5 cards"),
        (lambda: board_hit("flush", FLOP), "no hands here"),
        (lambda: board_hit("nuts", "Kh9h4h", dead="Ah"), "dead or dealt"),
        (lambda: equity_curves(["AA", "KK", "QQ"], FLOP), "two hands"),
        (lambda: equity_curves(["AAA", "AA"], FLOP), "cannot be dealt together"),
    ],
)
def test_refusals(ask, cause):
    with pytest.raises(OmahaError, match=cause):
        ask()


@pytest.mark.parametrize(
    ("hands", "game"),
    [
        (["A,K"] * 9, "plo"),
        (["AsKK", "AsQQ"], "plo"),
        (["As*,Ks"] * 3, "plo"),
        (["AA"] * 3, "plo6"),
        (["AAA,KKK,QQQ"] * 4, "plo"),
        (["AsKs,AsQs,KsQs"] * 2, "plo6"),
        (["ssss,hhhh"] * 7, "plo"),
    ],
)
def test_ranges_that_cannot_fit_are_refused_without_a_long_search(hands, game):
    steps = []
    with pytest.raises(OmahaError, match=r"need the same cards$"):
        equity(hands, game=game, trials=10, progress=lambda *step: steps.append(step))
    assert len(steps) < 20
