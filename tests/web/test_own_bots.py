"""An operator's bot on a real server. It writes down all that it is told."""

import json

import pytest

from tests.support.client import Browser, check_or_call, eventually
from tests.support.server import UNTHROTTLED, Server

MINE = """
import dataclasses, json, pathlib
from omahakit import Bot, LastingBot

def note(kind, told, **more):
    with pathlib.Path(__file__).with_name("notes").open("a") as notes:
        fields = {**dataclasses.asdict(told), "kind": kind, **more}
        notes.write(json.dumps(fields, default=str) + "\\n")

class Diarist(LastingBot):
    hands = 0
    def act(self, spot):
        note("spot", spot, hands=self.hands)
        return "call"
    def observe(self, ending):
        self.hands += 1
        note("ending", ending)

class Greedy(Bot):
    def act(self, spot):
        return 10**9
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("bots")).joinpath("mine.py").write_text(MINE)
    return folder


@pytest.fixture(scope="module")
def ann(folder):
    args = ["--bot", "medium=mine:Diarist", "--bot", "easy=mine:Greedy"]
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        with Server(folder / "data", UNTHROTTLED, args) as server, Browser(server) as browser:
            yield browser


def notes(folder, kind):
    lines = (folder / "notes").read_text().split("\n")[:-1] if (folder / "notes").exists() else []
    return [note for note in map(json.loads, lines) if note["kind"] == kind]


def give_up(tab):
    tab.send("fold" if tab.you["prompt"]["call"] else "check")


def play_until(tab, move, done):
    while not done():
        tab.wait_for(lambda _: tab.prompt == "act")
        move(tab)
        tab.catch_up()


def test_it_remembers_hands_as_its_seat_saw_them(ann, folder):
    tab = ann.visit(ann.create_table(bots=1))
    play_until(tab, give_up, lambda: any(spot["hands"] >= 4 for spot in notes(folder, "spot")))
    endings = notes(folder, "ending")
    folded = [e for e in endings if e["history"][-1][3] == "fold"]
    assert folded and all(e["holes"][e["names"].index("Ann")] == "????????" for e in folded)
    assert all(e["won"][e["player"]] > 0 for e in folded)
    assert len(folded) < len(endings) == len({e["holes"][e["player"]] for e in endings})
    assert not any(spot["prizes"] for spot in notes(folder, "spot"))


def test_an_illegal_move_is_logged_and_the_table_goes_on(ann):
    tab = ann.visit(ann.create_table(bots=1, bot_level="easy"))
    play_until(tab, check_or_call, lambda: tab.view["hand"] and tab.view["hand"]["number"] > 2)
    assert "'mine:Greedy' made the illegal move 1000000000" in ann.server.output


def test_it_is_told_the_prizes_and_the_stacks_at_other_tables(ann, folder):
    form = {"seats": 3, "tournament": {"prizes": "70 30"}}
    tournament = ann.create_tournament(form=form, bots=5, sit=False)
    ann.http.post(f"/api/tournaments/{tournament}/start").raise_for_status()
    spots = eventually(lambda: [spot for spot in notes(folder, "spot") if spot["prizes"]])
    for spot in spots:
        assert spot["prizes"] == [35, 15] and len(spot["stacks"] + spot["other_stacks"]) == 5
        assert sum(spot["stacks"] + spot["other_stacks"]) + spot["pot"] == 50_000


def test_a_browser_cannot_name_a_class(ann):
    body = {"name": "Ann", "bots": 1, "bot_level": "mine:Diarist"}
    assert ann.http.post("/api/tables", json=body).status_code == 400
