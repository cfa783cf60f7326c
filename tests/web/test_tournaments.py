"""Tournaments over many tables, on a real server."""

import csv
import time
from decimal import Decimal
from random import Random

import pytest

from tests.support.client import Browser, eventually
from tests.support.server import UNTHROTTLED, Server

LEVELS = [{"small": "10", "big": "20", "length": 3}, {"small": "50", "big": "100", "length": 3}]
SHORT = {"stack": "60", "schedule": "edited", "levels": LEVELS, "by": "hands", "open_until": 0}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), UNTHROTTLED) as server:
        yield server


@pytest.fixture
def ann(server):
    with Browser(server) as browser:
        yield browser


def checked(browser, tournament):
    report = browser.http.get(f"/api/tournaments/{tournament}").raise_for_status().json()
    players = [player for table in report["tables"] for player in table["players"]]
    assert sum(player["stack"] for player in players) == report["chips"]
    if report["started"] and not report["finished"]:
        still_in = [row["name"] for row in report["standings"] if row["place"] is None]
        assert sorted(player["name"] for player in players) == sorted(still_in)
    return report


def of_bots(browser, bots, **terms):
    form = {"seats": 4, "tournament": SHORT | terms}
    tournament = browser.create_tournament(form=form, bots=bots, bot_level="easy", sit=False)
    browser.http.post(f"/api/tournaments/{tournament}/start").raise_for_status()
    return tournament


def test_bots_play_it_out_and_it_ends_in_a_settling_up(ann):
    tournament = of_bots(ann, 22, entry="20", bounty="5", currency="$", progressive=True)
    eventually(lambda: checked(ann, tournament)["finished"])
    report = checked(ann, tournament)
    assert sum(row["prize"] for row in report["standings"]) == report["pool"] == 44_000
    night = ann.http.get(f"/api/tournaments/{tournament}/night").json()
    assert sum(row["cashed_out"] for row in night["players"]) == 55_000
    assert sum(row["net"] for row in night["players"]) == 0 < len(night["transfers"])
    sheet = ann.http.get(f"/tournament/{tournament}/night.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(sheet.splitlines()))
    totals = [sum(Decimal(row[name]) for row in rows) for name in ("Paid", "Prize", "Bounties")]
    assert (len(rows), totals) == (22, [550, 440, 110])

    (listed,) = ann.http.get("/api/tables").json()
    assert (listed["url"], listed["ended"]) == (f"/tournament/{tournament}", True)
    assert ann.visit(f"{tournament}-1").view["table"]["ended"]
    assert ann.http.get(f"/api/tables/{tournament}-1/hands").raise_for_status().json()
    ann.http.post(f"/api/tournaments/{tournament}/delete").raise_for_status()
    assert ann.http.get(f"/api/tournaments/{tournament}").status_code == 404
    assert ann.http.get(f"/t/{tournament}-1").status_code == 404


def test_only_the_host_starts_it_and_only_once(ann, server):
    start = f"/api/tournaments/{ann.create_tournament(bots=1)}/start"
    with Browser(server) as bob:
        assert bob.http.post(start).status_code == 403
    assert [ann.http.post(start).status_code for _ in range(2)] == [200, 409]


def test_a_tournament_and_a_table_are_not_taken_for_each_other(ann):
    tournament, table = ann.create_tournament(), ann.create_table()
    for path in (f"/api/tournaments/{table}", f"/t/{tournament}", f"/api/tables/{tournament}/log"):
        assert ann.http.get(path).status_code == 404
    reply = ann.http.post(
        "/api/tables", json={"name": "A", "form": {"tournament": {"bounty": "5"}}}
    )
    assert (reply.status_code, reply.json()["field"]) == (400, "tournament.bounty")
    reply = ann.http.post("/api/tournaments", json={"name": "A", "bots": 1000})
    assert (reply.status_code, reply.json()["field"]) == (400, "bots")


def test_a_player_registers_is_told_their_seat_and_sees_only_their_own_cards(ann, server):
    # With a seat, the host could hold up Bob's table for as long as her clock.
    tournament = ann.create_tournament(form={"seats": 2}, bots=3, sit=False)
    with Browser(server) as bob:
        host, lobby = ann.lobby(tournament), bob.lobby(tournament)
        lobby.do("register", name="Bob")
        host.wait_for(lambda view: view["tournament"]["entrants"] == 4)
        host.do("start_tournament")
        seat = lobby.wait_for(lambda view: view["you"]["seat"])["you"]["seat"]
        table = bob.visit(f"{tournament}-{seat['table']}")
        view = table.wait_for(lambda view: view["hand"] and view["turn"] == [view["you"]["seat"]])
        assert view["clock"]["ends"] - view["clock"]["started"] == 30_000
        assert [each["name"] for each in view["seats"] if "??" not in each["cards"]] == ["Bob"]
        host.do("announce", text="Pizza is here")
        lobby.wait_for(lambda view: view["announcement"] == "Pizza is here")
        host.do("pause", paused=True)
        table.wait_for(lambda view: view["table"]["paused"])


def test_it_starts_on_time_and_survives_kills_with_nobody_connected(tmp_path):
    rng = Random(1)
    with Server(tmp_path, UNTHROTTLED | {"OMAHA_PACE": "0.01"}) as server, Browser(server) as ann:
        form, soon = {"seats": 4, "tournament": SHORT}, int(time.time() * 1000) + 500
        tournament = ann.create_tournament(
            form=form, bots=20, bot_level="easy", sit=False, starts_at=soon
        )
        for _ in range(3):
            server.kill()
            server.start()
            time.sleep(rng.uniform(0.2, 0.6))
            checked(ann, tournament)
        server.kill()
        server.start()
        eventually(lambda: ann.http.get("/api/tables").json()[0]["ended"])
        assert checked(ann, tournament)["standings"][0]["place"] == 1
        assert "ERROR" not in server.output
