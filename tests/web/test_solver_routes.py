import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil
import pytest

from omahakit import solve
from omahakit.web.solving.shelf import Kept, Shelf, Summary
from tests.support.client import Browser
from tests.support.server import Server
from tests.support.solver import AIR, CATCHER, NUTS, PASSWORD, POLAR, SOLVE_SECONDS, answer, post

TURN = {"board": "Kh9h4c2s", "first": "AAKK,QJT9$ds", "second": "99TT,8765", "pot": "10"}
TURN |= {"stack": "30", "bets": "100", "sizes": {"river.second.bets": "50"}}
# It is far from its target for many seconds.
SLOW = {"board": "Ks8d3c2h", "first": "", "second": "", "pot": "100", "stack": "900"}
SLOW |= {"target": 0.0001}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    env = {"OMAHA_ODDS_PER_SECOND": "0", "TMPDIR": str(tmp_path_factory.mktemp("temporary"))}
    env["OMAHA_PASSWORD"] = PASSWORD
    with Server(tmp_path_factory.mktemp("data"), env=env) as running:
        yield running


@pytest.fixture
def http(room):
    with Browser(room) as browser:
        yield browser.http


def test_a_polar_river_has_the_closed_form(http, room):
    start = answer(http, "node", POLAR)
    assert start["solution"]["values"] == pytest.approx([75, 25], abs=0.05)
    assert start["frequencies"] == pytest.approx([0.25, 0.75], abs=0.005)
    assert [(row["name"], row["share"]) for row in start["made"]] == [
        ("Flush", 0.5),
        ("One pair", 0.5),
    ]
    assert start["made"][1]["frequencies"] == pytest.approx([0.5, 0.5], abs=0.01)
    nuts, air = answer(http, "hands", POLAR)["hands"]
    assert nuts["values"] == pytest.approx([100, 150], abs=0.5)
    assert air["values"] == pytest.approx([0, 0], abs=1)
    facing = answer(http, "node", POLAR, steps=["100"])
    assert [(a["kind"], a["chips"], a["all_in"]) for a in facing["actions"]] == [
        ("fold", "0", False),
        ("call", "100", True),
    ]
    assert facing["reached"] == pytest.approx(0.75, abs=0.005)
    loaded = [each.path for each in psutil.Process(room.process.pid).memory_maps()]
    assert loaded and not [path for path in loaded if "numpy" in path or "llvmlite" in path]


def test_categories_and_hands_agree_with_the_library(http):
    sizes = {"turn": [1], "river": {0: [1], 1: [0.5]}}
    solution = solve([TURN["first"], TURN["second"]], TURN["board"], 10, 30, sizes, target=0.005)
    steps = ["check", "check", "3h", "check"]
    node, view = solution.node(*steps), answer(http, "node", TURN, steps=steps)
    assert [action["step"] for action in view["actions"]] == ["check", "5"]
    assert view["frequencies"] == pytest.approx(node.frequencies)
    assert sum(row["share"] for row in view["made"]) == pytest.approx(1, abs=1e-4)
    for row in view["made"] + view["draws"]:
        listing = answer(http, "hands", TURN, steps=steps, show=row["words"], count=3)
        assert listing["share"] == pytest.approx(row["share"])
        assert listing["frequencies"] == pytest.approx(row["frequencies"])
        for hand in listing["hands"]:
            assert hand["frequencies"] == pytest.approx(node.strategy(hand["cards"]))
            assert hand["values"] == pytest.approx(node.values(hand["cards"]))
    dealing = answer(http, "node", TURN, steps=steps[:2])
    assert len(dealing["cards"]) == 48 and dealing["player"] is None
    assert answer(http, "hands", TURN, show="2233")["count"] == 0


def test_amounts_with_cents_are_solved_in_cents(http):
    spot = POLAR | {"pot": "3.75", "stack": "20", "bets": "56"}
    assert answer(http, "node", spot)["actions"][1]["chips"] == "2.10"
    (hand,) = answer(http, "hands", spot, show=NUTS)["hands"]
    assert hand["values"][0] == pytest.approx(3.75, abs=0.005)


def test_a_played_choice_is_judged_against_the_range(http):
    seen = Counter()
    for seed in range(40):
        dealt = answer(http, "play", POLAR, seed=seed, player=0)
        assert dealt["ending"] is None and "Ks" not in str(dealt)
        hand = "".join(dealt["cards"])
        checked = answer(http, "play", POLAR, seed=seed, player=0, moves=["check"])
        assert checked["cards"] == dealt["cards"]
        lost = 50 if hand == "AhQh3s3d" else 0
        assert checked["choice"]["lost"] == pytest.approx(lost, abs=1)
        ending = answer(http, "play", POLAR, seed=seed, player=0, moves=["100"])["ending"]
        assert "".join(ending["cards"]) == CATCHER
        seen[hand, ending["share"]] += 1
    assert set(seen) == {("AhQh3s3d", 1), ("AhQh3s3d", None), ("6c5c3s3d", 0), ("6c5c3s3d", None)}


def test_a_hand_from_a_later_point_is_one_that_gets_there(http):
    for seed in range(8):
        asked = {"seed": seed, "player": 1, "steps": ["check"], "moves": ["check"]}
        assert sorted(answer(http, "play", POLAR, **asked)["ending"]["cards"]) == sorted(
            AIR[at : at + 2] for at in range(0, 8, 2)
        )


def test_no_card_is_dealt_twice(http):
    for seed in range(15):
        moves = []
        while not (now := answer(http, "play", TURN, seed=seed, player=1, moves=moves))["ending"]:
            moves.append("call")
        cards = now["board"] + now["cards"] + now["ending"]["cards"]
        assert len(set(cards)) == len(cards) >= 12


def test_a_solve_stopped_early_is_the_same_on_another_server(http, room, tmp_path):
    def iterations(who):
        return post(who, "solve", SLOW).json()["progress"]["iterations"]

    deadline = time.monotonic() + SOLVE_SECONDS
    while iterations(http) < 2:
        assert time.monotonic() < deadline
    with Browser(room) as stranger:
        post(stranger.http, "cancel", SLOW)
    assert iterations(http) > 1
    here = answer(http, "node", SLOW, stop=True)
    assert not here["solution"]["reached_target"]
    with Server(tmp_path) as other, Browser(other) as browser:
        assert answer(browser.http, "node", SLOW, iterations=here["solution"]["iterations"]) == here
        mine = f"omahakit-solutions-{other.process.pid}-*"
        assert list(Path(tempfile.gettempdir()).glob(mine))
    assert not list(Path(tempfile.gettempdir()).glob(mine))
    # What was cut short does not stand for the spot.
    assert post(http, "solve", SLOW).status_code == 202
    post(http, "cancel", SLOW)


def test_a_browser_has_two_solves_at_most(http):
    spots = [SLOW | {"pot": str(pot)} for pot in (101, 102, 103)]
    assert [post(http, "solve", spot).status_code for spot in spots] == [202, 202, 409]
    # A page that is reloading keeps its solve.
    post(http, "cancel", spots[0], soon=True)
    assert post(http, "solve", spots[2]).status_code == 409
    post(http, "cancel", spots[0])
    assert post(http, "solve", spots[2]).status_code == 202
    for spot in spots:
        post(http, "cancel", spot)


def test_a_solution_dropped_before_it_was_fetched_is_solved_again(http, room):
    def files():
        return set(Path(room.env["TMPDIR"]).glob("omahakit-solutions-*/[!.]*"))

    # Another test may have left a solution of SLOW, stopped at any iteration.
    spot = SLOW | {"pot": "104"}
    earlier, deadline = files(), time.monotonic() + SOLVE_SECONDS
    # A quick machine may answer at once, and then too it must solve again.
    assert post(http, "solve", spot, iterations=2).status_code in (200, 202)
    while not (made := files() - earlier):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    with Browser(room) as other:
        answer(other.http, "solve", spot, iterations=2)
    made.pop().unlink()
    assert answer(http, "node", spot, iterations=2)["player"] == 0


def test_memory_is_told_beforehand_and_bounded(http):
    needs = answer(http, "estimate", TURN)
    assert needs["megabytes"] == answer(http, "solve", TURN)["solution"]["megabytes"]
    for route in ("estimate", "solve"):
        refusal = answer(http, route, SLOW | {"board": "Kh9h4c"}, 400)["message"]
        assert "1,000 MB can be used: fewer sizes alone will not do" in refusal


@pytest.mark.parametrize(
    ("spot", "advice", "cut"),
    [
        ({"stack": "300"}, "only the largest bet size", {"bets": "100"}),
        ({"stack": "900", "bets": "100"}, "without raises", {"raises": "none"}),
        ({"stack": "900"}, "and no raises", {"bets": "100", "raises": "none"}),
        ({"stack": "900", "first": "20%"}, "one pot behind", {"bets": "100", "stack": "100"}),
    ],
)
def test_the_advice_on_a_refusal_makes_the_spot_fit(http, spot, advice, cut):
    spot = {"board": "Ks8d3c", "first": "6%", "second": "6%", "pot": "100"} | spot
    refusal = answer(http, "estimate", spot, 400)["message"]
    assert refusal.endswith(
        f"{advice} it needs {answer(http, 'estimate', spot | cut)['megabytes']} MB"
    )


def test_only_starting_a_solve_needs_the_password(room):
    spot = POLAR | {"pot": "77"}
    with Browser(room) as stranger, Browser(room) as friend:
        for route in ("solve", "node", "hands"):
            assert answer(stranger.http, route, spot, 403, password="")["field"] == "password"
        assert (
            "not this server" in answer(stranger.http, "solve", spot, 403, password="x")["message"]
        )
        made = answer(friend.http, "node", spot)
        assert answer(stranger.http, "node", spot, password="") == made


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        ({"pot": "0"}, "pot", "above 0"),
        ({"stack": "lots"}, "stack", "lots"),
        ({"bets": "0.5"}, "bets", "percentages"),
        ({"bets": "33,3"}, "bets", "with a point"),
        ({"sizes": {"river.first.raises": "x"}}, "river.first.raises", "percentages"),
        ({"sizes": {"river": "50"}}, "sizes", "turn.first.bets"),
        ({"game": "omaha6"}, None, "the solver plays"),
        ({"second": "AA("}, None, "the second range"),
    ],
)
def test_a_bad_spot_is_refused_with_its_cause(http, changes, field, words):
    refusal = answer(http, "solve", POLAR | changes, 400)
    assert refusal["field"] == field and words in refusal["message"]


def test_a_bad_question_is_refused(http):
    assert "the moves at the start" in answer(http, "node", POLAR, 400, steps=["7"])["message"]
    assert "nobody acts" in answer(http, "hands", POLAR, 400, steps=["100", "fold"])["message"]
    assert "0 to 1" in answer(http, "hands", POLAR, 400, order=2)["message"]
    late = {"seed": 1, "player": 0, "moves": ["100", "call"]}
    assert "is over" in answer(http, "play", POLAR, 400, **late)["message"]


def test_the_shelf_drops_a_browsers_own_first_and_then_the_longest_unused(tmp_path):
    shelf = Shelf(100)

    def add(name, browser):
        (path := tmp_path / name).touch()
        kept = Kept(name, Summary(8, 0, False, True, [], 1), path, 25, browser, True)
        return [dropped.name for dropped in shelf.add(kept)]

    assert add("a", "Ann") + add("b", "Ben") + add("c", "Ben") == []
    assert add("d", "Ben") == ["b"]
    assert add("e", "Cy") == []
    assert shelf.find("a", None) and shelf.find("a", 8) and not shelf.find("a", 9)
    assert add("f", "Di") == ["c"]
    (tmp_path / "f").unlink()
    assert not shelf.find("f", None)
