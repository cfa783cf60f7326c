"""The night's routes, and those of the "Who wins?" page."""

import asyncio
import json
import re
import subprocess

import pytest

from omahakit.review.night.tally import Tally
from omahakit.server import following
from omahakit.store import Store, TableWrite
from omahakit.table import FORMAT_VERSION
from tests.support.client import check_or_call, whose_turn
from tests.support.room import Room
from tests.support.server import OMAHA


def test_the_night_has_amounts_and_no_cards(server, seated, browser):
    table_id, _, tabs = seated(server, title='Zoë’s "game"; /..')
    stranger = browser(server).http
    path = f"/api/tables/{table_id}/night"
    assert stranger.get(path).json()["in_hand"]
    tabs[0].do("pause", paused=True)
    check_or_call(whose_turn(tabs))
    tabs[0].catch_up()
    tabs[0].do("end_game")
    actor = whose_turn(tabs)
    actor.do("raise", to=actor.you["prompt"]["min_raise_to"])
    whose_turn(tabs).do("fold")
    tabs[0].wait_for(lambda view: view["table"]["ended"])
    tabs[0].do("value_chips", chips="3", money="1", currency="€")
    reply, sheet = stranger.get(path), stranger.get(f"/t/{table_id}/night.csv")
    night = reply.json()
    winner, loser = night["players"]
    assert (night["hands"], night["ended"], winner["name"]) == (1, True, actor.you["name"])
    cents = round(winner["net"] * 100 / 3)
    assert night["transfers"] == [
        {"payer": loser["player"], "payee": winner["player"], "amount": cents}
    ]
    assert f"{loser['name']} pays {winner['name']} €{cents / 100:.2f}" in night["summary"]
    assert sheet.headers["content-disposition"] == 'attachment; filename="night-zoes-game.csv"'
    assert f",{-cents / 100:.2f}," in sheet.text
    assert not re.search(r"\b([2-9TJQKA][cdhs])+\b", reply.text + sheet.text)


def test_a_log_read_in_batches_by_several_at_once_gives_the_same_night(tmp_path, monkeypatch):
    monkeypatch.setattr(following, "EVENTS_AT_ONCE", 3)
    room, stored = Room(), 0

    async def ask(kept):
        return await asyncio.gather(*(kept.ask("t", Tally.night) for _ in range(3)))

    with Store(tmp_path) as store:
        kept = following.Following(store, Tally, 64)
        for hands in (1, 2, 3):
            room.deal()
            room.finish()
            store.append([TableWrite("t", len(room.stored), FORMAT_VERSION, room.stored[stored:])])
            stored, whole = len(room.stored), Tally()
            whole.add(room.events)
            assert asyncio.run(ask(kept)) == [whole.night()] * 3
            assert whole.night().hands == hands
        kept.close()


@pytest.mark.parametrize("path", ["/t/x/night", "/t/x/night.csv", "/api/tables/x/night"])
def test_an_unknown_table_has_no_night(server, browser, path):
    assert browser(server).http.get(path).status_code == 404


def test_a_showdown_is_what_the_command_prints(server, browser):
    hands, board = ["a♥ k♣ q♦ j♠", "8h,6h,10c,10d"], "Kh9h4h2s7h"
    command = [*OMAHA, "showdown", *hands, "--board", board, "--game", "plo8", "--json"]
    body = {"hands": hands, "board": board, "game": "plo8"}
    reply = browser(server).http.post("/api/showdown", json=body).json()
    assert reply == json.loads(subprocess.check_output(command))
    assert reply["shares"] == ["0", "1"]


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("showdown", {"hands": ["AhKcQdJs"], "board": "Ah9h4h2s7h"}, "Ah appears twice"),
        ("showdown", {"hands": ["AhKcQdJs"], "board": "", "game": "stud"}, "unknown game"),
        ("showdown", {"hands": "AhKcQdJs", "board": ""}, "cannot be read"),
        ("cards", {"text": "Ah Zx"}, "'Zx' is not a card"),
    ],
)
def test_bad_cards_are_explained(server, browser, path, body, cause):
    reply = browser(server).http.post(f"/api/{path}", json=body)
    assert reply.status_code == 400 and cause in reply.json()["message"]
