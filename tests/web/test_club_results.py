"""Earlier results, cash nights and luck through their routes."""

import re
from base64 import b64encode

import pytest

from omahakit import equity
from tests.support.client import eventually
from tests.support.clubs import Circle, ok
from tests.support.luck import shove
from tests.support.study import wait_for_odds
from tests.web.test_tournaments import checked, of_bots


@pytest.fixture
def circle(server, browser):
    return Circle(lambda: browser(server))


def sent(circle, text, path="/preview", by="Ann", **fields):
    body = {"file": b64encode(text.encode()).decode(), **fields}
    return circle[by].http.post(f"{circle.api}/import{path}", json=body)


def luck(browser, path, **query):
    wait_for_odds(browser.server)

    def finished():
        report = ok(browser.http.get(f"{path}/luck", params=query))
        return report["progress"] is None and report

    return eventually(finished)


def test_results_are_saved_whole_once_and_only_by_an_organiser(circle):
    text = "Date;Name;Net\n" + "".join(
        f"{year}-{month}-13;{row}\n"
        for year in range(1975, 2025)
        for month in range(1, 13)
        for row in ("Ann;2,50 €", "Dee;-2,50 €")
    )
    assert sent(circle, text, by="Ben").status_code == 403
    assert "not a date from" in ok(sent(circle, text + "2999-01-01;Ann;€0"))["obstacle"]
    assert sent(circle, text + "2999-01-01;Ann;€0", "", club_nights=0).status_code == 400
    assert "as CSV" in sent(circle, "PK\x03\x04").json()["message"]
    assert len(ok(sent(circle, text))["nights"]) == 600 and circle.nets() == {}
    assert [sent(circle, text, "", club_nights=0).status_code for _ in range(2)] == [201, 409]
    assert circle.nets() == {"Ann": (600, 150000), "Dee": (600, -150000)}


def test_a_cash_night_outlives_the_server(own_server, browser):
    server = own_server()
    circle = Circle(lambda: browser(server))
    circle.do("Ben", "save_cash_book", currency="£")
    book = circle.get("/cash")[0]["id"]

    def do(command, **fields):
        circle.do("Ben", command, book=book, seq=circle.get()["seq"], **fields)

    def enter(**fields):
        body = {"type": "enter_cash", "book": book, "seq": circle.get()["seq"], **fields}
        ok(circle["Ben"].http.post(f"{circle.api}/commands", json=body))

    for name in ("Ann", "Dee"):
        enter(who=name, kind="buy_in", amount="20")
    server.kill()
    server.start()
    enter(who="Dee", kind="cash_out", amount="41")
    assert circle.get(f"/cash/{book}", by="Cy")["excess"] == 100
    do("end_cash_book", bearers="winners")
    assert circle.balances() == {"£": {"Ann": -2000, "Dee": 2000}}
    for path in (f"{circle.api}/cash", f"{circle.api}/cash/{book}", f"{circle.api}/luck"):
        assert browser(server).http.get(path).status_code == 403


def test_luck_for_a_night_and_a_season(circle, browser, server):
    game, tabs = circle.dealt(limit="no")
    holes = {tab.view["seats"][tab.you["seat"]]["name"]: tab for tab in tabs}
    holes = {
        name: "".join(tab.view["seats"][tab.you["seat"]]["cards"]) for name, tab in holes.items()
    }
    assert luck(circle["Cy"], f"/api/tables/{game}")["tables"] == []
    shove(tabs)
    report = luck(circle["Cy"], f"/api/tables/{game}")
    assert not re.search(r"\b[2-9TJQKA][cdhs]\b", str(report))
    rows = {row["name"]: row for row in report["tables"][0]["players"]}
    for name, share in zip(holes, equity([*holes.values()]).equities, strict=True):
        assert rows[name]["expected"] == pytest.approx(2000 * share - 1000, abs=0.51)
        assert rows[name]["net"] == circle.nets()[name][1]
    assert browser(server).http.get(f"/api/tables/{game}/luck").status_code == 403

    circle.ledger()
    season = luck(circle["Cy"], circle.api)
    assert (season["nights"], season["without_cards"]) == (1, 1)
    assert season["tables"] == report["tables"]
    tabs[0].catch_up()
    tabs[0].do("value_chips", chips=1000, money="20")
    circle.do("Ann", "rename_member", member=circle.number("Ben"), name="Benno")
    (table,) = luck(circle["Cy"], circle.api)["tables"]
    nets = {row["name"]: row["net"] for row in table["players"]}
    assert (table["unit"]["currency"], nets["Benno"]) == ("$", 2 * rows["Ben"]["net"])
    circle.do("Ann", "save_season", title="Long ago", first="2001-01-01", last="2001-12-31")
    assert luck(circle["Cy"], circle.api, season=circle.get()["seasons"][0]["id"])["tables"] == []
    circle.do("Ann", "strike_night", night=circle.get()["nights"][-1]["id"])
    assert luck(circle["Cy"], circle.api)["tables"] == []


def test_a_tournament_has_one_luck_for_all_its_tables(server, browser):
    ann = browser(server)
    tournament = of_bots(ann, 12)
    eventually(lambda: checked(ann, tournament)["finished"])
    report = luck(ann, f"/api/tournaments/{tournament}")
    assert report == luck(ann, f"/api/tables/{tournament}-2")
    rows = report["tables"][0]["players"]
    assert sum(row["gap"] for row in rows) == 0
    assert ann.http.get(rows[0]["swings"][0]["url"]).is_success
