"""The pages and the JSON routes."""

import re
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

import omahakit.web
from tests.support.client import whose_turn

UNKNOWN = "a" * 24


def test_pages_come_with_headers_that_keep_scripts_and_links_in(server, browser):
    ann = browser(server)
    for path, status in [("/", 200), ("/new", 200), (f"/t/{ann.create_table()}", 200), ("/x", 404)]:
        reply = ann.http.get(path)
        assert reply.status_code == status
        assert reply.headers["content-type"].startswith("text/html")
        policy = reply.headers["content-security-policy"]
        assert policy.startswith("default-src 'self'; img-src 'self' data:; frame-ancestors 'none'")
        assert reply.headers["referrer-policy"] == "same-origin"
        assert reply.headers["cache-control"] == "no-store"


@pytest.mark.parametrize("path", ["/docs", "/redoc", "/openapi.json", "/static/%2e%2e/app.py"])
def test_nothing_else_is_served(server, browser, path):
    assert browser(server).http.get(path).status_code == 404


def test_scripts_have_their_type_and_are_checked_before_reuse(server, browser):
    static = Path(omahakit.web.__file__).parent / "static"
    path = f"/static/{next(static.rglob('*.js')).relative_to(static).as_posix()}"
    http = browser(server).http
    reply = http.get(path)
    assert reply.headers["content-type"] == "text/javascript; charset=utf-8"
    assert reply.headers["cache-control"] == "no-cache"
    assert "set-cookie" not in reply.headers
    assert http.get(path, headers={"If-None-Match": reply.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("table_id", [UNKNOWN, "short", "%3Cb%3E%00'"])
def test_a_wrong_link_says_so_everywhere(server, browser, table_id):
    ann = browser(server)
    for path in ("/t/{}", "/t/{}/qr.svg", "/api/tables/{}/settings", "/api/tables/{}/invite"):
        reply = ann.http.get(path.format(table_id))
        assert reply.status_code == 404
        assert "no table at this link" in reply.text
    with pytest.raises(ConnectionClosed) as closed:
        ann.visit(table_id)
    assert closed.value.rcvd.code == 4404


def test_a_table_is_listed_only_for_those_who_joined_it(server, browser):
    ann, ben = browser(server), browser(server)
    first, second = (ann.create_table(form={"title": title}) for title in ("Monday", "Friday"))
    assert first != second and re.fullmatch("[a-z2-7]{24}", first)
    tab = ben.visit(first)
    assert ben.http.get("/api/tables").json() == []
    tab.do("sit", name="Ben")
    (row,) = ben.http.get("/api/tables").json()
    assert row.keys() == {"id", "url", "title", "summary", "name", "ended", "updated"}
    assert (row["url"], row["title"], row["name"]) == (f"/t/{first}", "Monday", "Ben")
    assert [row["id"] for row in ann.http.get("/api/tables").json()] == [first, second]
    ann.visit(second).do("end_game")
    assert [row["ended"] for row in ann.http.get("/api/tables").json()] == [True, False]


def test_settings_and_invitation(server, browser):
    ann = browser(server)
    table_id = ann.create_table(form={"small": "25", "big": "50"})
    assert ann.http.get(f"/api/tables/{table_id}/settings").json()["big"] == "50"
    invite = f"/api/tables/{table_id}/invite"
    assert ann.http.get(invite).json()["url"] == f"{server.url}/t/{table_id}"
    proxied = {"Host": "poker.example.org", "X-Forwarded-Proto": "https"}
    link = ann.http.get(invite, headers=proxied).json()["url"]
    assert link == f"https://poker.example.org/t/{table_id}"
    picture = ann.http.get(f"/t/{table_id}/qr.svg")
    assert picture.headers["content-type"] == "image/svg+xml" and "<path" in picture.text


def test_a_preview_names_the_field_at_fault_and_still_labels_the_stakes(server, browser):
    http = browser(server).http
    assert http.get("/api/catalog").json()["password_required"] is False
    assert http.post("/api/preview", json={}).status_code == 200
    for form, field in [({"big": "lots"}, "big"), ({"seats": "many"}, "seats")]:
        reply = http.post("/api/preview", json=form)
        assert (reply.status_code, reply.json()["field"]) == (400, field)
        assert reply.json()["small_label"] and reply.json()["big_label"]


@pytest.mark.parametrize(
    ("body", "status", "field"),
    [
        (b"{", 400, None),
        (b'{"name": "\xff"}', 400, None),
        (b'{"name": "Ann", "form": {"games": [1]}}', 400, "games"),
        (b'{"name": "Ann", "bots": 1000000000}', 400, "bots"),
        (b'{"name": "%s"}' % (b"A" * 33), 400, "name"),
        (b'{"name": "%s"}' % (b"A" * 17_000), 413, None),
    ],
    ids=["cut short", "not UTF-8", "wrong type", "bots", "long name", "too large"],
)
def test_a_bad_request_makes_no_table(server, browser, body, status, field):
    http = browser(server).http
    reply = http.post("/api/tables", content=body)
    assert (reply.status_code, reply.json()["field"]) == (status, field)
    assert reply.json()["message"]
    assert http.get("/api/tables").json() == []


def test_bots_play_hand_after_hand_at_a_practice_table(server, browser):
    ann = browser(server)
    reply = ann.http.post("/api/practice")
    assert reply.status_code == 201
    tab = ann.visit(reply.json()["id"])
    assert tab.you["name"] == "Guest"
    assert sum(seat["bot"] for seat in tab.view["seats"]) == 5
    while whose_turn([tab]).view["hand"]["number"] < 4:
        tab.do("fold" if tab.you["prompt"]["call"] else "check")
    assert sum(line["kind"] == "win" for line in tab.log) >= 3


def test_a_practice_table_is_named_in_its_players_language(server, browser):
    ann = browser(server)
    for headers, title, name in (
        ({}, "Practice", "Guest"),
        ({"Omaha-Language": "de"}, "Übung", "Gast"),
    ):
        view = ann.visit(ann.http.post("/api/practice", json={}, headers=headers).json()["id"]).view
        assert (view["table"]["title"], view["you"]["name"]) == (title, name)
