"""Nodes, limits, stopping early and saved solutions."""

import json
import tracemalloc
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest

from omahakit import Hand, OmahaError, Range, Solution, Variant, solve
from omahakit.cards.card import join_cards
from omahakit.solver.problem import Problem
from tests.solver.spots import by_ranks, random_spot

RIVER = {"ranges": ["AA", "KQ"], "board": "Ks9d6h4c2s", "pot": 100, "stack": 400}
TURN = {
    "ranges": [by_ranks("Kh9h4c2s", "AAAK", "QQQQ"), by_ranks("Kh9h4c2s", "AQQQ", "9994")],
    "board": "Kh9h4c2s",
    "pot": 10,
    "stack": 25,
    "bets": [1],
}
SAVED = Path(__file__).with_name("format-1.solution")


@pytest.fixture(scope="module")
def river():
    return solve(**RIVER)


@pytest.fixture(scope="module")
def turn():
    return solve(**TURN, iterations=20)


def test_a_node_says_where_the_hand_stands(river):
    node = river.node("check", 50)
    assert (node.player, node.actions) == (0, ["fold", "call", 250])
    assert (node.pot, node.bets, node.stacks, node.cards) == (150, [0, 50], [400, 350], [])
    assert river.node("call", "50").steps == node.steps == ("check", 50)
    assert node.after(250).actions == ["fold", "call", 400]
    end = node.after("fold")
    assert (end.is_over, end.player, end.folded, end.actions) == (True, None, 0, [])


def test_every_action_is_one_that_the_engine_takes():
    solution = solve(**random_spot(0, 5) | {"bets": [0.01, 3], "raises": [0.3, 3], "pot": 33,
                                            "stack": 70}, min_bet=10, iterations=1)  # fmt: skip
    start = Hand("omaha", [70, 70], bomb_pot=True, house_chips=33, min_bet=10)
    start.deal(range(52))
    for _ in range(4):
        start.check()

    def decisions(node, hand):
        if node.player is None:
            assert hand.is_over
            return 0
        assert (node.player, node.pot, node.stacks) == (hand.options.player, hand.pot, hand.stacks)
        count = 1
        for action in node.actions:
            after = hand.copy()
            after.raise_to(action) if isinstance(action, int) else getattr(after, action)()
            count += decisions(node.after(action), after)
        return count

    assert solution.node().actions == ["check", 10, 33]
    assert decisions(solution.node(), start) > 10


def test_the_arrays_agree_with_single_hands_and_with_the_values(river):
    root = river.node()
    hands = root.hands()
    assert len(hands.cards) == len(Range("AA", board=RIVER["board"]))
    hand = join_cards(hands.cards[77])
    assert root.strategy(hand) == list(root.all_strategies[77])
    assert root.values(hand) == list(root.all_values[77])
    worth = (root.all_strategies * root.all_values).sum(axis=1)
    assert hands.chances @ worth == pytest.approx(river.values[0], abs=1e-4)
    assert np.array_equal(river.node(50).hands(0).reach, root.all_strategies[:, 1])
    assert sum(root.frequencies) == pytest.approx(1)


def test_cards_are_dealt_between_streets(turn):
    node = turn.node(10, "call")
    assert (node.player, node.is_over, len(node.cards)) == (None, False, 48)
    assert node.after("q♦").board == "Kh9h4c2sQd"
    assert not (node.after("Qd").hands().cards == 41).any()
    all_in = turn.node(10, 25, "call")
    assert all_in.after("Qd").is_over


def test_a_card_that_a_player_always_holds_cannot_come():
    solution = solve([{"AsAhKsKd": 1}, {"AcQsJsTd": 1}], "Kh9h4c2s", 10, 10, iterations=1)
    assert len(solution.node("check", "check").cards) == 40
    node = solution.node("check", "check", "Ac")
    assert node.frequencies == [0, 0, 0] and np.isnan(node.values("AsAhKsKd")).all()


def test_a_board_that_blocks_every_hand_has_its_tree_but_no_play():
    ranges = [{"AsAhKsKd": 1, "QsQhJsJd": 1}, {"As8s7s7d": 1, "Qs5s5d3d": 1}]
    solution = solve(ranges, "Kh9h4c", 10, 10, [], iterations=1)
    node = solution.node("check", "check", "As", "check", "check", "Qs")
    assert node.actions == ["check"]
    with pytest.raises(OmahaError, match="Qs cannot come"):
        node.hands()


def test_a_hand_plays_well_where_it_never_gets_to():
    ranges = [{"KhKd8c8d": 1, "QcJcTd7d": 1}, {"AhAd3c3d": 1}]
    solution = solve(ranges, "Ks9d6h4c2s", 100, 100, [1], [], locks={(): [0, 1]}, iterations=50)
    assert solution.node("check", 100).strategy("KhKd8c8d")[1] > 0.99


def test_ranges_may_be_text_objects_or_hands():
    text, board = "set", RIVER["board"]
    given = [text, Range(text, board=board), dict.fromkeys(Range(text, board=board), 0.25)]
    found = [solve([each, "AA"], board, 10, 10, iterations=5).values for each in given]
    assert found[0] == found[1] == found[2]


@pytest.mark.parametrize(
    ("steps", "hand", "cause"),
    [
        ([7], None, "the moves at the start are check, 10, not 7"),
        (["fold"], None, "the moves at the start"),
        ([10, "fold", "Qd"], None, "the hand is over after 10, fold"),
        ([10, "call", "check"], None, "one card, such as Qd, is dealt after 10, call"),
        ([10, "call", 5], None, "one card"),
        ([10, "call", "Kh"], None, "Kh is on the board already"),
        ([10, "call"], "QsQhQdQc", "a card is dealt"),
        ([10, "call", "Qd"], "QsQhQdQc", "Qd is on the board"),
        ([10], "QsQhQdQc", "not in the second range"),
        ([], "QsQh", "deals 4 cards"),
    ],
)
def test_what_is_not_in_the_tree_is_refused(turn, steps, hand, cause):
    with pytest.raises(OmahaError, match=cause):
        turn.node(*steps).strategy(hand)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "omaha6"}, "and not Six-card Omaha"),
        ({"game": "boise"}, "and not Boise"),
        ({"game": Variant("omaha", plays=(3,))}, "the solver plays"),
        ({"game": "plo5", "board": "Ks9d6h4c"}, "river only"),
        ({"limit": "no"}, "pot-limit only"),
        ({"board": ""}, "3 to 5 cards, not 0"),
        ({"ranges": ["AA"] * 3}, "two players"),
        ({"ranges": "AA"}, "two players"),
        ({"ranges": ["AA", 5]}, "the second range: a range is text"),
        ({"ranges": ["KKKK", "*"]}, "the first range has no hand"),
        ({"ranges": [{}, "*"]}, "the first range has no hand"),
        ({"ranges": ["AAA", "AAA"]}, "cannot be dealt together"),
        ({"ranges": [{"AsAhAdAc": -1}, "*"]}, "a weight is"),
        ({"ranges": [{"AsAhAdAc": float("nan")}, "*"]}, "a weight is"),
        ({"ranges": [{"AsAhAdAc": 1, "AcAdAhAs": 2}, "*"]}, "listed twice"),
        ({"ranges": [Range("AA", "plo5"), "*"]}, "for Five-card Omaha"),
        ({"pot": 0}, "pot must be from 1"),
        ({"stack": 1.5}, "stack must be a whole number"),
        ({"bets": [50]}, "0.5 is half"),
        ({"bets": [float("nan")]}, "shares of the pot"),
        ({"raises": "1"}, "raises are a list"),
        ({"bets": {"turn": [1]}}, "no sizes for the first player on the river"),
        ({"bets": {"rivr": [1]}}, "go by street"),
        ({"raises": [0.01, 0.1, 0.2], "stack": 10**6}, "more than 50,000 nodes"),
        ({"target": 0}, "the target is"),
        ({"iterations": 0}, "iterations is"),
        ({"seconds": -1}, "seconds are"),
        ({"threads": 0}, "threads is"),
        ({"locks": {(): [1, 0]}}, "a frequency for each of check, 50, 100"),
        ({"locks": {(): [0.5, 0.2, 0.2]}}, "adding up to 1"),
        ({"locks": {(50, "fold"): [1]}}, "nobody acts"),
        ({"locks": {(): {"QsQhQdQc": [1, 0, 0]}}}, "no hand of that player's range"),
        ({"locks": {"check": [1, 0, 0], "call": [1, 0, 0]}}, "locked twice"),
        ({"board": "Ks9d6h", "memory": 50}, r"needs [\d,]+ MB .* start on a later street"),
    ],
)
def test_bad_spots_are_refused(change, cause):
    with pytest.raises(OmahaError, match=cause):
        solve(**RIVER | change)


def test_the_estimate_covers_the_memory_that_is_taken(turn):
    tracemalloc.start()
    problem = Problem(["A", "K"], "Kh9h4c2s", 100, 100, threads=1)
    problem.solve(iterations=1)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    assert peak <= problem.megabytes <= 1.5 * peak


def test_suits_are_merged_to_fit_and_the_answer_says_so(tmp_path):
    spot = {"ranges": ["AK", "QQ,99"], "board": "Kh9h4c2c", "pot": 10, "stack": 10, "bets": [1]}
    exact = Problem(**spot)
    real, merged = exact.solve(0.003), solve(**spot, target=0.003, memory=exact.megabytes - 1)
    assert (real.merged, merged.merged) == (False, True)
    assert "in the merged game" in repr(merged)
    assert merged.values == pytest.approx(real.values, abs=0.05)
    node = merged.node("check", "check", "7d")
    assert node.strategy("AhKsQh3c") == node.strategy("AsKdQc3h")
    merged.save(tmp_path / "merged")
    opened = Solution.open(tmp_path / "merged")
    assert opened.merged
    assert np.array_equal(opened.node(*node.steps).all_strategies, node.all_strategies)


def test_progress_is_told_and_can_stop_the_work():
    told = []

    def stop_when_measured(now):
        told.append(now)
        return now.exploitability is not None

    early = solve(**RIVER, target=1e-9, progress=stop_when_measured)
    assert not early.reached_target
    assert (told[-1].iterations, told[-1].done) == (early.iterations, 1)
    assert [now.done for now in told] == sorted(now.done for now in told)
    assert early.exploitability == solve(**RIVER, iterations=early.iterations).exploitability
    assert solve(**RIVER, seconds=1e-9).iterations == 1


def test_an_error_in_progress_ends_the_work():
    with pytest.raises(ZeroDivisionError):
        solve(**TURN, progress=lambda _: 1 / 0)


def test_a_saved_solution_opens_as_it_was(tmp_path):
    solution = solve(**TURN, locks={10: {"9994": [0, 0.5, 0.5]}}, iterations=20)
    solution.save(tmp_path / "turn")
    opened = Solution.open(tmp_path / "turn")
    assert [path.name for path in tmp_path.iterdir()] == ["turn"]
    for name in ("values", "exploitability", "iterations", "locks", "bets", "board", "merged"):
        assert getattr(opened, name) == getattr(solution, name)
    for steps in [(), (10,), ("check", "check", "3h", 10)]:
        one, other = solution.node(*steps), opened.node(*steps)
        assert np.array_equal(one.all_strategies, other.all_strategies)
        assert np.array_equal(one.all_values, other.all_values, equal_nan=True)


def test_the_first_format_still_opens():
    opened = Solution.open(SAVED)
    # Strategies read into the wrong classes would not give the figures that were saved with them.
    assert opened._game.exploitability() == pytest.approx(opened.exploitability, abs=1e-6)
    assert opened.exploitability < 0.005


def header(**changes):
    return lambda data: json.dumps(json.loads(data) | changes)


@pytest.mark.parametrize(
    ("member", "change", "cause"),
    [
        ("solution.json", header(version=2), "in format 2"),
        ("solution.json", header(format="other"), "not a saved solution"),
        ("solution.json", header(pot="x"), "damaged"),
        ("solution.json", header(types=[99] * 52), "damaged"),
        ("solution.json", header(stack=500), "damaged"),
        ("solution.json", lambda _: b"\xff", "damaged"),
        ("hands", lambda data: data[::-1], "damaged"),
        ("weights", lambda data: data[:-8], "damaged"),
        ("strategies", lambda data: data[:-4], "damaged"),
        ("strategies", lambda data: data + bytes(4), "damaged"),
        ("strategies", lambda data: b"\xff" * len(data), "damaged"),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, member, change, cause):
    with ZipFile(SAVED) as source, ZipFile(tmp_path / "bad", "w") as target:
        for name in source.namelist():
            target.writestr(name, (change if name == member else bytes)(source.read(name)))
    with pytest.raises(OmahaError, match=cause):
        Solution.open(tmp_path / "bad")


def test_a_file_that_was_cut_short_is_refused(tmp_path):
    (tmp_path / "cut").write_bytes(SAVED.read_bytes()[:-100])
    with pytest.raises(OmahaError, match="not a saved solution"):
        Solution.open(tmp_path / "cut")
