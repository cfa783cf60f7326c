import json
import threading
from itertools import combinations, product
from math import prod
from pathlib import Path

import numpy as np
import pytest

from omahakit import OmahaError, Range, equity, rank_many
from omahakit.cards.card import parse_cards
from omahakit.cards.variants import VARIANTS
from omahakit.odds import compiling
from omahakit.odds.equity import known_equities
from omahakit.odds.grid import hands_at
from omahakit.odds.kernels.layout import PLANES
from omahakit.odds.sampling import Sample
from omahakit.odds.shortage import is_short
from omahakit.odds.situation import read_situation

CASES = json.loads((Path(__file__).parents[1] / "cases" / "equity.json").read_text())
FLOP = "Td9s2h"


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['game']}-{case['hands'][0]}")
def test_known_answers(case):
    result = equity(case["hands"], case["board"], case["dead"], case["game"])
    assert result.equities == pytest.approx(case["equity"], abs=1e-9)
    assert (result.exact, result.samples, set(result.errors)) == (True, case["boards"], {0.0})


def by_enumeration(texts, board, dead=""):
    """Every way of dealing the ranges together, by its weight."""
    board, dead = parse_cards(board), parse_cards(dead)
    ranges = [Range(text) for text in texts]
    hands = [[(parse_cards(hand), own.weight(hand)) for hand in own] for own in ranges]
    hands = [[h for h in own if not set(h[0]) & {*board, *dead}] for own in hands]
    total, weights = np.zeros(len(texts)), 0
    for deal in product(*hands):
        holes = [hole for hole, _ in deal]
        if all(set(a).isdisjoint(b) for a, b in combinations(holes, 2)):
            weight = prod(weight for _, weight in deal)
            total += weight * np.array(known_equities(VARIANTS["omaha"], holes, board, dead))
            weights += weight
    return total / weights


def misses(sample, truth):
    return np.abs(np.subtract(sample.equities, truth) / sample.errors)


@pytest.mark.parametrize("board", ["", "2c", FLOP, FLOP + "Ac", FLOP + "Ac3s"])
@pytest.mark.parametrize("hands", [["AsAhKK@3, AsQQJs@40", "KsQsJhTh"], ["8s8h7s", "AhKhQdJd"]])
def test_few_hands_are_counted_exactly(hands, board):
    result = equity(hands, board, "4d")
    assert result.exact
    assert result.equities == pytest.approx(by_enumeration(hands, board, "4d"), abs=1e-12)
    assert sum(result.wins) + result.ties[0] == pytest.approx(1)
    if len(board) < 10:
        after = equity(hands, board + "Kd", "4d")
        assert result.next_cards["Kd"] == pytest.approx(after.equities, abs=1e-12)


def is_weighted(hands, board, game="omaha"):
    """Whether these ranges clash so often that the sampler weights its deals."""
    situation = read_situation(VARIANTS[game], hands, board, "", None)
    return Sample(situation, 2, 1, None, None).window > 0


@pytest.mark.parametrize(
    ("hands", "weighted"),
    [
        (["AAKK@5, QQJJ@20", "KK77$ds@70, 8877$ds@10", "KQ65:$ds"], False),
        (["AAKK@5, AKQJ:ssss@90, QQJJ@20", "AKKQ@70, AAJJ@10", "AKQJ:$ds"], True),
        # The first has fewer hands than a window looks at.
        (["AAKK$ds@90, QQJJ$ds@20", "AKKQ$ds@70, AAJJ$ds@10", "AKQJ:$ds"], True),
    ],
)
def test_ranges_that_compete_are_sampled_without_bias_and_with_the_stated_error(hands, weighted):
    ranges, truth = list(map(Range, hands)), by_enumeration(hands, FLOP)
    assert is_weighted(ranges, FLOP) == weighted
    assert misses(equity(ranges, FLOP, trials=200_000, seed=2), truth).max() < 4
    found = [misses(equity(ranges, FLOP, trials=2000, seed=seed), truth) for seed in range(100)]
    assert 0.85 < np.sqrt(np.mean(np.square(found))) < 1.15


def by_rejection(ranges, river, deals):
    """Each range draws alone, and deals that clash are thrown away. Gives each deal's shares."""
    rng, board = np.random.default_rng(1), parse_cards(river)
    drawn = [rng.choice(len(r.weights), deals, p=r.weights / r.weights.sum()) for r in ranges]
    holes = [hands_at(indices, 5) for indices in drawn]
    cards = np.sort(np.hstack([*holes, np.tile(board, (deals, 1))]))
    fit = np.diff(cards).all(axis=1)
    values = np.array([rank_many(hole[fit], board, "omaha5") for hole in holes])
    wins = values == values.max(axis=0)
    return wins / wins.sum(axis=0)


@pytest.mark.parametrize(
    ("hands", "weighted"),
    [(["A@90,KK@10", "A,QQ"], False), (["A@20,TT@100", "A,QQ", "A"], True)],
)
def test_so_are_ranges_too_wide_to_list(hands, weighted):
    ranges, river = [Range(hand, "omaha5") for hand in hands], FLOP + "5c3d"
    assert read_situation(VARIANTS["omaha5"], ranges, river, "", None).sources[:, PLANES].all()
    assert is_weighted(ranges, river, "omaha5") == weighted
    shares = by_rejection(ranges, river, 600_000)
    sample = equity(ranges, river, game="omaha5", trials=100_000, seed=2)
    errors = np.hypot(sample.errors, shares.std(axis=1) / np.sqrt(shares.shape[1]))
    assert errors.max() < 0.005
    assert (np.abs(sample.equities - shares.mean(axis=1)) < 4 * errors).all()


def test_random_and_partly_known_hands_are_sampled_without_bias():
    for hands in (["AsAhKsKh", "*"], ["AsAh", "QQJJ:$ds"]):
        exact = equity(hands, FLOP + "5s")
        sample = equity(hands, FLOP + "5s", trials=400_000, seed=3)
        assert exact.exact and not sample.exact
        assert misses(sample, exact.equities).max() < 4
        assert sample.next_cards["3s"] == pytest.approx(exact.next_cards["3s"], abs=0.02)


@pytest.mark.parametrize(
    ("hands", "game"),
    [
        (["*"] * 10, "omaha"),
        (["A,K,Q,J"] * 10, "omaha"),
        (["RR"] * 7, "omaha6"),
    ],
)
def test_equal_ranges_at_a_full_table_have_equal_shares(hands, game):
    sample = equity(hands, game=game, trials=20_000, seed=4)
    assert misses(sample, 1 / len(hands)).max() < 4
    assert max(sample.errors) < 0.02


def test_ranges_that_seldom_fit_together_still_work():
    sample = equity([pair for pair in ("AA", "KK", "QQ", "JJ", "TT") for _ in "12"], trials=20_000)
    assert sample.equities[::2] == pytest.approx(sample.equities[1::2], abs=0.03)


@pytest.mark.parametrize("trials", [None, 100])
@pytest.mark.parametrize(
    ("hands", "board"),
    [(["AA"] * 3, ""), (["AAA", "AA"], FLOP), (["AA", "*"], "AsAhAd"), (["AsKK", "AsQQ"], "")],
)
def test_ranges_that_cannot_be_dealt_are_refused(hands, board, trials):
    with pytest.raises(OmahaError, match="cannot be dealt"):
        equity(hands, board, trials=trials)


@pytest.mark.parametrize(
    ("hands", "game"),
    [(["A,K"] * 8, "omaha"), (["AAA,KKK,QQQ"] * 3, "omaha"), (["As*,Ks"] * 2, "omaha6")],
)
def test_ranges_that_only_just_fit_are_not_called_short(hands, game):
    assert not is_short(read_situation(VARIANTS[game], hands, "", "", None))


def test_a_clash_that_no_single_rank_shows_is_refused_too():
    with pytest.raises(OmahaError, match="cannot be dealt together"):
        equity(["A,K"] * 9)


def test_ranges_that_fit_together_once_in_a_second_of_search_are_refused():
    # This seed finds one deal by luck.
    with pytest.raises(OmahaError, match="too seldom to sample"):
        equity(["3%"] * 9, trials=100, seed=0)


def test_a_sample_that_rests_on_a_few_heavy_deals_says_how_rough_it_is():
    sample = equity(["3%"] * 8, trials=300, seed=2)
    assert misses(sample, 1 / 8).max() < 3


@pytest.mark.parametrize("hands", [["AsAh", "*", "*"], ["AA", "KK@9,ss@2"], ["A,K,Q"] * 6])
@pytest.mark.parametrize("amount", [{"trials": 70_001}, {"precision": 0.002}])
def test_one_seed_gives_one_answer_on_any_number_of_threads(hands, amount):
    one, *more = [equity(hands, seed=5, threads=threads, **amount) for threads in (1, 2, 5)]
    for other in more:
        assert (other.equities, other.errors, other.wins) == (one.equities, one.errors, one.wins)
    assert equity(hands, seed=6, **amount).equities != one.equities
    assert one.samples == amount.get("trials", one.samples)
    assert max(one.errors) <= amount.get("precision", 1)


def test_progress_is_told_in_this_thread_and_can_stop_a_run():
    told, before = [], set(threading.enumerate())

    def progress(done, total):
        told.append((threading.current_thread(), total))
        if done > 100_000:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        equity(["*", "*"], trials=10**12, threads=2, progress=progress)
    assert set(told) == {(threading.current_thread(), 10**12)}
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"hands": "AsAhKsKh"}, "a list"),
        ({"hands": ["AsAhKsKh"]}, "at least two"),
        ({"hands": ["*"] * 11}, "at most 10"),
        ({"hands": ["AsAhKsKh", "As"]}, "As appears twice"),
        ({"hands": [[0, 1, 2, 3, 4], "*"]}, "hand 1 has 5"),
        ({"hands": [Range("AA", "omaha5"), "*"]}, "a range for Five-card"),
        ({"board": "2c3c4c5c6c7c"}, "at most 5"),
        ({"board": "2c", "dead": "2c"}, "2c appears twice"),
        ({"dead": range(40)}, "too few to deal"),
        ({"trials": 0}, "trials"),
        ({"trials": 1.5}, "trials"),
        ({"threads": 0}, "threads"),
        ({"seed": "x"}, "seed"),
        ({"precision": float("nan")}, "precision"),
        ({"precision": 0.01, "trials": 5}, "not both"),
    ],
)
def test_bad_input_names_its_cause(given, cause):
    with pytest.raises(OmahaError, match=cause):
        equity(**{"hands": ["*", "*"], **given})


def test_warming_up_compiles_every_kernel():
    compiling.warm_up()
    assert compiling.is_compiled()
    compiled = []
    with compiling.on_compiling(lambda: compiled.append(True)):
        for hands in (["AA", "KK", "*"], ["AsAhKsKhQd", "JdTd9c8c7c"], ["AsAhKsKh", "JdTd9c8c7c"]):
            assert equity(hands, FLOP[2:] + "3c", game="boise", precision=0.01).next_cards
    assert not compiled
