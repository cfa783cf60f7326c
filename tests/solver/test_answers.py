"""Solutions against known answers, and against a brute-force best response."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

from omahakit import solve
from tests.solver.brute_force import BruteForce, split
from tests.solver.spots import by_ranks, random_spot, scattered

CASES = json.loads((Path(__file__).parents[1] / "cases" / "solver.json").read_text("utf-8"))


def checked(spot, **options):
    solution = solve(**spot, **options)
    truth = BruteForce(solution, **spot)
    assert not solution.merged
    assert solution.values == pytest.approx(truth.values, abs=1e-6 * spot["pot"])
    assert solution.exploitability == pytest.approx(truth.exploitability, abs=1e-6)
    return solution, truth


def check_values(solution, truth, paths):
    for path in paths:
        node = solution.node(*path)
        for hand, expected in zip(
            truth.hands[node.player], truth.action_values[path].T, strict=True
        ):
            if not set(hand) & set(split(node.board)) and not np.isnan(expected).any():
                found = node.values("".join(hand))
                assert found == pytest.approx(expected, abs=1e-4 * node.pot), (path, hand)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_cases(case):
    spot = {name: case[name] for name in ("board", "pot", "stack", "bets", "raises", "game")}
    solution = solve(case["ranges"], **spot, target=1e-4)
    assert solution.reached_target and solution.exploitability <= 1e-4
    assert solution.values == pytest.approx([case["value"], 100 - case["value"]], abs=0.02)
    for expected in case["frequencies"]:
        node = solution.node(*expected["after"])
        found = node.strategy(expected["hand"])[node.actions.index(expected["action"])]
        assert found == pytest.approx(expected["frequency"], abs=0.01)


@pytest.mark.parametrize("game", ["omaha", "omaha-hilo", "omaha5", "omaha5-hilo"])
@pytest.mark.parametrize("seed", range(4))
def test_rivers(game, seed):
    solution, truth = checked(random_spot(seed, 5, game, hands=40))
    assert truth.exploitability <= 0.001 + 1e-6
    check_values(solution, truth, [(), ("check",)])


@pytest.mark.parametrize("game", ["omaha", "omaha-hilo"])
@pytest.mark.parametrize("seed", range(2))
def test_turns(game, seed):
    _, truth = checked(random_spot(seed, 4, game, hands=6), target=0.005)
    assert truth.exploitability <= 0.005 + 1e-6


def test_the_values_of_actions_on_both_streets():
    solution, truth = checked(random_spot(3, 4, hands=5), iterations=4)
    check_values(solution, truth, [(), *random.Random(1).sample(list(truth.action_values), 20)])


def test_a_tiny_flop():
    ranges = [{"AhQh8c7c": 2, "KsKdJh2d": 1}, {"9s9dAh3h": 1, "QsJsTc8c": 3}]
    spot = {"board": "Kh9h4c", "pot": 100, "stack": 60, "bets": [1], "raises": []}
    checked(spot | {"ranges": ranges}, iterations=2)


@pytest.mark.parametrize(
    ("game", "board", "first", "second"),
    [
        ("omaha", "Ks9d6h4c2s", ["KK99", "QQQ3", "6655"], ["KQQ9", "5533", "9999"]),
        ("omaha", "Kh9h4h2s7d", ["AAKK", "QQQ3"], ["AKQQ", "9933"]),
        ("omaha-hilo", "Kh8h4h2s7d", ["AA33", "KKQQ", "5553"], ["AAKK", "3355", "QQQ8"]),
        ("omaha5", "Qs9s6s5c2d", ["AAAQQ", "88777"], ["AA888", "QQ999", "77775"]),
        ("omaha", "Kh9h4c2s", ["AAAK", "QQQQ"], ["AQQQ", "9994"]),
    ],
)
def test_merged_classes_lose_nothing(game, board, first, second):
    ranges = [by_ranks(board, *first), by_ranks(board, *second)]
    spot = {"board": board, "pot": 100, "stack": 200, "bets": [1], "raises": [1], "game": game}
    if len(board) < 10:
        spot["stack"] = 80
    solution, truth = checked(spot | {"ranges": ranges}, iterations=10)
    assert len(solution._game.root.held) < len(ranges[0] | ranges[1]) / 1.5
    check_values(solution, truth, [(), ("check",)])


def test_a_suit_stays_apart_where_a_range_depends_on_it():
    board = "Kh9h4c2s7d"
    draws = {hand: 1 + 5 * (hand.count("h") >= 2) for hand in by_ranks(board, "AAQQ", "KKQQ")}
    ranges = [draws, by_ranks(board, "AA99", "QQ44")]
    checked({"ranges": ranges, "board": board, "pot": 10, "stack": 10, "bets": [1], "raises": []})


def test_a_line_wider_than_one_vector():
    spot = random_spot(1, 5) | {"pot": 20, "stack": 150, "bets": [0.3, 0.6, 1], "raises": [0.5, 1]}
    _, truth = checked(spot, iterations=20)
    assert len(truth.action_values) > 40


def test_sizes_by_street_and_player():
    spot = random_spot(1, 4, hands=4) | {"pot": 40, "stack": 90}
    bets = {"turn": {0: [], 1: [0.5]}, "river": [1]}
    solution = solve(**spot | {"bets": bets, "raises": {0: [1], 1: []}}, iterations=5)
    spot["bets"] = lambda cards, player: [1] if cards == 5 else [0.5] * player
    spot["raises"] = lambda _, player: [1] * (1 - player)
    truth = BruteForce(solution, **spot)
    assert solution.exploitability == pytest.approx(truth.exploitability, abs=1e-6)


def test_the_rest_is_solved_around_a_lock():
    case = CASES[0]
    spot = {name: case[name] for name in ("ranges", "board", "pot", "stack", "bets", "raises")}
    # One who calls too little is always bluffed: 100 for air less 25% of 200, and 125 for the nuts.
    solution = solve(**spot, locks={(100,): [0.75, 0.25]})
    assert solution.node(100).strategy("AhAd3c3d") == [0.75, 0.25]
    assert solution.node().strategy("QcJcTd7d")[1] > 0.99
    assert solution.values[0] == pytest.approx(87.5, abs=0.2)
    assert solution.locks == [(100,)]


def test_a_lock_holds_for_its_own_hands_and_card_alone():
    board = "Kh9h4c2s"
    ranges = [by_ranks(board, "AAAK", "QQQQ"), by_ranks(board, "AQQQ", "9994")]
    spot = {"ranges": ranges, "board": board, "pot": 10, "stack": 8, "bets": [1], "raises": []}
    hand, river = "KsAcAdAs", ("check", "check", "3d")
    solution = solve(**spot, locks={river: {hand: [0.3, 0.7]}}, iterations=30)
    assert solution.node(*river).strategy(hand) == pytest.approx([0.3, 0.7])
    for other_river, other_hand in [("3s", hand), ("3d", "AcAdAsKd")]:
        found = solution.node("check", "check", other_river).strategy(other_hand)
        assert found != pytest.approx([0.3, 0.7], abs=1e-3)
    truth = BruteForce(solution, **spot, locks={river: [hand]})
    assert solution.exploitability == pytest.approx(truth.exploitability, abs=1e-6)


def test_threads_give_the_same_bits():
    chance, board = random.Random(1), "Kh9h4c2s"
    ranges = [scattered(chance, board, 900) for _ in range(2)]
    one, three = (solve(ranges, board, 10, 30, threads=n, iterations=3) for n in (1, 3))
    assert three._game.threads == 3
    assert (one.values, one.exploitability) == (three.values, three.exploitability)
    path = ("check", "check", "3d", 5)
    assert np.array_equal(one.node(*path).all_strategies, three.node(*path).all_strategies)
