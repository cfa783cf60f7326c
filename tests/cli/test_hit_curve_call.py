import json

import pytest

from omahakit.odds.compiling import warm_up
from tests.support.server import run_omaha


@pytest.fixture(autouse=True, scope="module")
def compiled():
    warm_up()


def test_hit():
    lines = run_omaha("hit", "KK,99", "--board", "K♥9♥4♣").stdout.splitlines()
    assert lines[0] == "Omaha: 6,293 hands on Kh 9h 4c, as the board lies"
    assert lines[3].split() == ["Top", "set", "50.07%", "three-of-a-kind:top-set"]


def test_words_need_a_board():
    assert run_omaha("range", "top-set", "-b", "Kh9h4c").stdout.startswith("3,151 of 211,876 hands")
    done = run_omaha("equity", "AA", "top-set")
    assert done.returncode == 2 and "hand 2: 'top-set' needs a board" in done.stderr


def test_curve():
    done = run_omaha("curve", "KsKdQc8c", "AhQh3c3d,9s9d3c3d", "-b", "Kh9h4c2s7h")
    rows = [line.split() for line in done.stdout.splitlines()]
    assert rows[3] == ["100", "50.0%", "KsKdQc8c", "100.0%", "AhQh3d3c"]
    assert rows[-1] == ["nuts", "now", "0.00%", "50.00%"]


def test_call():
    spot = ["KsKdQc8c", "AhQh3c3d,9s9d3c3d", "-b", "Kh9h4c2s7h", "--pot", "$1", "--bet", "0.50"]
    assert run_omaha("call", *spot).stdout.splitlines()[:3] == [
        "Call: a call gains 0.50 on average.",
        "price   3 to 1, which needs 25.00%",
        "equity  50.00% of a final pot of 2.00",
    ]


def test_two_boards():
    spot = ["KsKdQc8c", "AhQh3c3d", "-b", "Kh9h4c2s7h", "--second-board", "Kc8d8s2d5c"]
    found = json.loads(run_omaha("equity", *spot, "--outcomes", "--json").stdout)
    assert found["by_board"] == [[0, 1], [1, 0]]
    assert (found["equities"], found["scoops"]) == ([0.5, 0.5], [0, 0])
