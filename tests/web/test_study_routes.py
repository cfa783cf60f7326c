import subprocess
import sys
from urllib.parse import parse_qs

import pytest

from omahakit.cards.variants import VARIANTS
from omahakit.web.study_examples import EXAMPLES, NOTATION
from tests.support.client import eventually
from tests.support.study import wait_for_odds

DRAW_AND_SET = {"hands": ["JhTh8c7d", "9s9dAcKc"], "board": "9h6h2c"}


@pytest.fixture
def ask(server, browser):
    wait_for_odds(server)
    http = browser(server).http

    def post(route, status=200, **body):
        reply = http.post(f"/api/{route}", json=body)
        assert reply.status_code == status, reply.text
        return reply.json()

    return post


def test_the_server_starts_without_numpy():
    code = "import sys, omahakit.web.app; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_next_cards_average_to_the_equity(ask):
    now = ask("equity", **DRAW_AND_SET)
    later = ask("streets", **DRAW_AND_SET)
    assert now["exact"] and now["errors"] == [0, 0]
    assert sum(each[0] for each in now["categories"].values()) == pytest.approx(1)
    assert [street["name"] for street in later["streets"]] == ["Pre-flop", "Flop", "Turn", "River"]
    before = ask("equity", hands=DRAW_AND_SET["hands"])["equities"]
    assert [each["equities"] for each in later["streets"]] == [before, now["equities"], None, None]
    turns = later["next_cards"]
    assert len(turns) == 41 and turns["9c"] == [0, 1]
    assert sum(each[0] for each in turns.values()) / 41 == pytest.approx(now["equities"][0])
    assert "9c" not in ask("streets", **DRAW_AND_SET, dead="9♣")["next_cards"]


def test_a_quartered_low(ask):
    result = ask("equity", game="plo8", hands=["Ah2hKdKc", "As2sQdJc"], board="3c4d8hKsTd")
    assert result["equities"] == [0.75, 0.25]
    assert result["outcomes"]["quartered"] == [0, 1]
    assert result["categories"]["three of a kind"] == [1, 0]


def test_an_empty_hand_is_random_and_a_spot_has_one_answer(ask):
    result = ask("equity", hands=[""] * 10)
    assert not result["exact"] and 0 < max(result["errors"]) <= 0.002
    assert result["equities"] == pytest.approx([0.1] * 10, abs=5 * max(result["errors"]))
    assert ask("equity", hands=["*"] * 10) == result


def test_every_example_can_be_studied(ask):
    games = set()
    for query in (parse_qs(text, keep_blank_values=True) for text in EXAMPLES.values()):
        (game,), (board,), hands = query["game"], query["board"], query["hand"]
        games.add(game)
        assert sum(ask("equity", game=game, board=board, hands=hands)["equities"]) == pytest.approx(
            1
        )
        assert ask("rating", game=game, hand=hands[0])["game"] == game
        assert bool(ask("hand", game=game, board=board, hand=hands[0])["outs"]) == (len(board) == 6)
    assert games == set(VARIANTS)


def test_ranges_have_a_size_or_a_fault(ask):
    assert ask("range", text="AA$ds") == {"hands": 864, "share": 864 / 270725, "hints": []}
    assert "AA$ds" in ask("range", text="AAds")["hints"][0]
    assert ask("range", 400, text="AA,K#")["position"] == 4
    assert [text for text in NOTATION if ask("range", text=text)["hints"]] == []


def test_a_hand_is_studied_as_far_as_the_board_allows(ask):
    def parts(**body):
        return {name for name, part in ask("hand", **body).items() if part}

    assert parts() == set()
    assert parts(hand="JhTh8c7d", board="9h6h") == set()
    assert parts(board="9h6h2c") == {"nuts"}
    assert parts(hand="JhTh8c7d", board="9h6h2c") == {"nuts", "outs"}
    assert parts(hand="JhTh8c7d", board="9h6h2cKsKd") == {"nuts"}
    unpriced = ask("hand", hand="JhTh8c7d", board="9h6h2c", pot="lots", bet="5")
    assert "lots" in unpriced["unpriced"] and unpriced["outs"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"hands": ["AsAhKsKh", "AsQdJdTc"]}, "As"),
        ({"hands": ["", ""], "board": "Zz"}, "not a card"),
        ({"hands": ["", ""], "game": "stud"}, "unknown game"),
        ({"hands": [""] * 8, "game": "omaha6"}, "at most 7"),
        ({"hands": [""] * 11}, "10"),
        ({"hands": ["AA", "AA", "AA"]}, "dealt"),
    ],
)
def test_a_bad_spot_names_its_cause(ask, body, cause):
    for route in ("equity", "streets"):
        assert cause in ask(route, 400, **body)["message"]


def test_odds_are_rationed(own_server, browser):
    server = own_server(OMAHA_ODDS_PER_SECOND="1")
    http = browser(server).http
    eventually(lambda: http.post("/api/range", json={"text": "AA"}).status_code == 429)
    assert http.get("/study").status_code == 200


def test_a_tables_boise_rules(ask):
    spot = {"game": "boise", "hands": ["Ah3h9c9dJc", "KdQc8h8d9s"], "board": "2c5d7hKsQd"}
    assert ask("showdown", **spot)["shares"] == ["1", "0"]
    assert ask("showdown", **spot, boise_high_qualifier=False)["shares"] == ["1/2", "1/2"]
    assert ask("equity", **spot, boise_high_qualifier=False)["equities"] == [0.5, 0.5]
    spot["board"] = "2c5d7hKs3s"
    spot["hands"] = ["JhQh9c9dJs", "KdQcThTdJd"]
    assert ask("showdown", **spot)["shares"] == ["0", "1"]
    assert ask("showdown", **spot, boise_unqualified="split")["shares"] == ["1/2", "1/2"]
    assert ask("showdown", **spot, boise_low_qualifier=False)["shares"] == ["1", "0"]
    assert "boise_unqualified" in str(ask("showdown", 400, **spot, boise_unqualified="low"))
    house = {"game": "boise", "boise_low_qualifier": False}
    assert ask("equity", hands=["10%", "*"], **house)["equities"][0] > 0.5
    assert ask("rating", hand="AhQh9c9dJs", **house)["top"] is None


def test_dead_cards_and_other_players_cards(ask):
    spot = {"hand": "KhQh9c8d", "board": "Jh7h2c3h"}
    assert ask("hand", **spot, dead="Ah")["nuts"]["hand_high"]["label"] == "the nuts"
    against = ask("hand", **spot, others="AhTh")
    assert against["nuts"]["hand_high"]["label"] == "the second nuts"
    assert against["outs"]["unseen"] == 42


def test_a_range_on_a_board(ask):
    found = ask("hit", text="KK", board="Kh9h4c")
    assert (found["hands"], found["nuts"]["share"], found["narrowing"]) == (3151, 1, "KK:flop")
    assert ask("range", text="top-set", board="Kh9h4c")["hands"] == 3151
    assert "needs a board" in ask("range", 400, text="top-set")["message"]
    spot = {"hands": ["AhQhJdTs", "flop(top-set)"], "board": "Kh9h4c2s"}
    earlier = [street["equities"] for street in ask("streets", **spot)["streets"]]
    assert earlier == [None, None, ask("equity", **spot)["equities"], None]
    assert "lots" in ask("call", 400, **spot, pot="lots", bet="5")["message"]
    assert ask("curves", **spot)["players"][1]["nuts"] == 1


def test_words_follow_a_tables_boise_rules(ask):
    spot = {"game": "boise", "text": "1%:low", "board": "KhQd9c"}
    assert ask("range", **spot)["hands"] == 0
    assert ask("range", **spot, boise_low_qualifier=False)["hands"] > 0
