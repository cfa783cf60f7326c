import pytest

from omahakit.learn.drills import KINDS
from omahakit.learn.lessons import LESSONS
from tests.learn import marking, plain
from tests.support.luck import shove
from tests.support.study import wait_for_odds


def test_a_drill_gives_its_cards_as_text_and_its_seed_gives_it_again(server, browser):
    ann, ben = browser(server), browser(server)
    first = ann.http.get("/api/drills/who-wins?game=plo8").json()
    holes, board = [*map(plain.cards, first["hands"])], plain.cards(first["board"])
    assert first["winners"] == plain.winners("omaha-hilo", holes, board)
    assert ben.http.get(f"/api/drills/who-wins?game=plo8&seed={first['seed']}").json() == first


def test_every_drill_and_lesson_is_served(server, browser):
    wait_for_odds(server)
    http = browser(server).http
    for kind in KINDS:
        marking.well_formed(http.get(f"/api/drills/{kind}").json())
    for name in LESSONS:
        assert len(http.get(f"/api/lessons/{name}").json()["steps"]) >= 3


@pytest.mark.parametrize(
    ("path", "status", "says"),
    [
        ("drills/bluffing", 404, "who-wins"),
        ("drills/who-wins?game=stud", 400, "omaha5"),
        ("drills/read-low?game=omaha", 400, "omaha-hilo"),
        ("drills/who-wins?seed=-1", 400, "seed is a whole number"),
        ("drills/who-wins?seed=²", 400, "seed is a whole number"),
        (f"drills/who-wins?seed={2**53}", 400, "seed is a whole number"),
        ("drills/who-wins?level=4", 400, "from 1 to 3"),
        ("lessons/bluffing", 404, "exactly-two"),
    ],
)
def test_a_bad_request_says_what_would_do(server, browser, path, status, says):
    reply = browser(server).http.get(f"/api/{path}")
    assert reply.status_code == status and says in reply.json()["message"]


def test_people_get_questions_once_a_hand_is_over_but_no_review(server, seated):
    wait_for_odds(server)
    table_id, browsers, tabs = seated(server, limit="no")
    path = f"/api/tables/{table_id}"
    assert browsers[0].http.get(f"{path}/questions").json() == {"questions": []}
    shove(tabs)
    kinds = [
        [question["kind"] for question in each.http.get(f"{path}/questions").json()["questions"]]
        for each in browsers
    ]
    assert sorted(kinds) == [["call", "showdown"], ["showdown"]]
    assert browsers[0].http.get(f"{path}/coach/review").status_code == 403
