import json

import pytest

from tests.support.server import run_omaha


def test_it_says_who_wins_and_why_not():
    done = run_omaha("showdown", "A♥ K♣ Q♦ J♠", "8h,6h,10c,10d", "--board", "[Kh 9h 4h 2s 7h]")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "Omaha on Kh 9h 4h 2s 7h",
        "",
        "1. Ah Kc Qd Js  loses",
        "   high  Kc Kh Ah 9h 7h  Pair of kings",
        "   note  one heart in hand: a flush needs two",
        "",
        "2. 8h 6h Tc Td  wins the pot",
        "   high  Kh 9h 8h 7h 6h  Flush, king high",
    ]


def test_a_quartered_low():
    deal = ("showdown", "Ah2hKcKd", "As2s9dJh", "--board", "3c5d8hKsQd", "--game", "plo8")
    assert "wins 3/4 of the pot (high and tied low)" in run_omaha(*deal).stdout
    result = json.loads(run_omaha(*deal, "--json").stdout)
    assert result["shares"] == ["3/4", "1/4"]
    assert result["winners"] == {"high": [0], "low": [0, 1]}
    assert result["players"][0]["high"]["category"] == "three of a kind"
    assert result["players"][1]["low"]["cards"] == ["8h", "5d", "3c", "2s", "As"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["AhKcQdJs", "Ah6hTcTd", "--board", "Kh9h4h2s7h"], "Ah appears twice"),
        (["AhKcQd", "--board", "Kh9h4h2s7h"], "hand 1 has 3"),
        (["AhKcQdJs"], "--board"),
    ],
)
def test_bad_input_is_one_line(arguments, cause):
    done = run_omaha("showdown", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
