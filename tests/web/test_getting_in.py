"""Cookies, origins, the password and the limits."""

import hashlib
import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from omahakit.server.presence import MAX_SOCKETS_PER_BROWSER
from tests.support.client import COOKIE
from tests.support.server import Server

PUBLIC = "https://poker.example.org"
PASSWORD = "sésame ouvre-toi"


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    settings = {
        "OMAHA_PASSWORD": PASSWORD,
        "OMAHA_URL": f"{PUBLIC}/",
        "OMAHA_COMMANDS_PER_SECOND": "5",
        "OMAHA_TABLES_PER_HOUR": "3",
    }
    with Server(tmp_path_factory.mktemp("data"), settings) as server:
        yield server
    assert PASSWORD not in server.output


def practice(browser, address, password=PASSWORD):
    """Ask for a table as a proxy on this machine would, for a visitor at `address`."""
    headers = {"X-Forwarded-For": address}
    return browser.http.post("/api/practice", json={"password": password}, headers=headers)


def test_the_cookie_is_hidden_from_scripts_and_stays_the_same(server, browser):
    http = browser(server).http
    first = http.get("/api/catalog").headers["set-cookie"]
    assert "HttpOnly" in first and "SameSite=Lax" in first and "Secure" not in first
    assert http.get("/api/tables").headers["set-cookie"] == first
    behind_tls = http.get("/api/tables", headers={"X-Forwarded-Proto": "https"})
    assert behind_tls.headers["set-cookie"] == f"{first}; Secure"


def test_a_guessable_secret_is_replaced(server, browser):
    reply = browser(server).http.get("/api/tables", headers={"Cookie": f"{COOKIE}=1234"})
    assert len(reply.cookies[COOKIE]) == 43


def test_secrets_are_stored_only_as_hashes_and_never_logged(server, browser, seated):
    table_id, (ann, _), (tab, _) = seated(server)
    token = tab.do("seat_link")["token"]
    stored = b"".join(path.read_bytes() for path in server.data_dir.glob("*.db*"))
    assert hashlib.sha256(ann.secret.encode()).hexdigest().encode() in stored
    assert ann.secret.encode() not in stored and token.encode() not in stored
    assert "was created" in server.output
    assert not any(secret in server.output for secret in (table_id, ann.secret, token))


def test_a_private_link_moves_a_seat_once(server, browser, seated):
    table_id, (_, old_phone), (_, old) = seated(server)
    seat = old.you["seat"]
    cards = old.view["seats"][seat]["cards"]
    token = old.do("seat_link")["token"]
    new_phone = browser(server)
    new = new_phone.visit(table_id)
    new.do("claim_seat", token=token)
    assert (new.you["seat"], new.view["seats"][seat]["cards"]) == (seat, cards)
    assert old.catch_up()["you"]["seat"] is None
    assert old.view["seats"][seat]["cards"] == ["??"] * 4
    assert old.send("claim_seat", token=token)["type"] == "refused"
    assert [len(phone.http.get("/api/tables").json()) for phone in (old_phone, new_phone)] == [0, 1]


@pytest.mark.parametrize(
    "origin",
    ["https://elsewhere.example", "http://127.0.0.1:1", "null", "", "http://[", "{}.example"],
)
def test_another_sites_page_can_neither_post_nor_connect(server, browser, origin):
    ann = browser(server)
    table_id = ann.create_table()
    headers = {"Origin": origin.format(server.url)}
    reply = ann.http.post("/api/practice", headers=headers)
    assert reply.status_code == 403
    assert "set-cookie" not in reply.headers
    with pytest.raises(InvalidStatus, match="403"):
        ann.visit(table_id, headers=headers)


@pytest.mark.parametrize(
    ("origin", "headers", "status"),
    [
        (PUBLIC, {"Host": "poker.example.org"}, 200),
        (PUBLIC, {"Host": "Poker.Example.org:443", "X-Forwarded-Proto": "https"}, 200),
        (PUBLIC, {"X-Forwarded-Host": "poker.example.org"}, 200),
        ("http://[::1]:8000", {"Host": "[::1]:8000"}, 200),
        (PUBLIC, {}, 403),
        (
            "http://poker.example.org",
            {"Host": "poker.example.org", "X-Forwarded-Proto": "https"},
            403,
        ),
    ],
)
def test_origins_behind_a_proxy(server, browser, origin, headers, status):
    reply = browser(server).http.post("/api/preview", headers={"Origin": origin, **headers})
    assert reply.status_code == status


def test_the_public_address_serves_a_proxy_that_passes_nothing_on(guarded, browser):
    ann = browser(guarded)
    table_id = practice(ann, "192.0.2.1").json()["id"]
    assert ann.visit(table_id, headers={"Origin": PUBLIC}).you["host"]
    assert ann.http.get(f"/api/tables/{table_id}/invite").json()["url"] == f"{PUBLIC}/t/{table_id}"


def test_the_password_guards_new_tables_but_not_joining(guarded, browser):
    ann = browser(guarded)
    assert ann.http.get("/api/catalog").json()["password_required"] is True
    for path in ("/api/tables", "/api/practice"):
        for password in ({}, {"password": "guess"}):
            reply = ann.http.post(path, json={"name": "Ann", **password})
            assert (reply.status_code, reply.json()["field"]) == (403, "password")
    table_id = ann.create_table(password=f"{PASSWORD} ")
    browser(guarded).visit(table_id).do("sit", name="Ben")


def test_guessing_the_password_is_slowed(guarded, browser):
    ann = browser(guarded)
    statuses = [practice(ann, "192.0.2.2", f"guess {n}").status_code for n in range(45)]
    assert set(statuses[:30]) == {403} and 429 in statuses
    assert practice(ann, "192.0.2.3").status_code == 201


def test_new_tables_are_limited_by_address_whatever_the_cookie(guarded, browser):
    addresses = [f"2001:db8::{n}" for n in range(1, 5)] + ["2001:db8:1::1"]
    statuses = [practice(browser(guarded), address).status_code for address in addresses]
    assert statuses == [201, 201, 201, 429, 201]


def test_a_flood_is_refused_and_spares_others_at_the_same_address(guarded, browser):
    ann = browser(guarded)
    table_id = ann.create_table(password=PASSWORD)
    flooder, other = ann.visit(table_id), browser(guarded).visit(table_id)
    codes = [flooder.send("chat", text="hello").get("code") for _ in range(25)]
    assert codes[0] is None and codes.count("too_fast") >= 10
    other.do("sit", name="Ben")


@pytest.mark.parametrize(
    ("frame", "number"),
    [
        ("", 0),
        ("fold", 0),
        (b"\xff\x00", 0),
        ('{"x": ' + "[" * 15_000, 0),
        ('{"type": "win", "id": 7}', 7),
        ('{"type": "raise", "seq": 1, "id": 8, "to": 1.5}', 8),
        ('{"type": "chat", "seq": 1, "text": "\\ud800"}', 0),
    ],
    ids=["empty", "text", "bytes", "nested", "unknown", "wrong type", "half a character"],
)
def test_an_unreadable_message_is_refused_and_the_socket_lives(server, browser, frame, number):
    ann = browser(server)
    tab = ann.visit(ann.create_table())
    reply = tab.exchange(frame)
    assert (reply["type"], reply["code"], reply["id"]) == ("refused", "unreadable", number)
    tab.do("chat", text="still here")


def test_messages_and_chat_have_their_stated_limits(server, browser):
    ann = browser(server)
    tab = ann.visit(ann.create_table())
    assert "permessage-deflate" not in str(tab.socket.response.headers)
    tab.do("chat", text="x" * 500)
    assert "500" in tab.send("chat", text="x" * 501)["message"]
    ping = json.dumps({"type": "ping"})
    assert tab.exchange(ping.ljust(16 * 1024)) == {"type": "pong"}
    with pytest.raises(ConnectionClosed) as closed:
        tab.exchange(ping.ljust(16 * 1024 + 1))
    assert closed.value.rcvd.code == 1009


def test_a_browsers_oldest_socket_gives_way(server, browser):
    ann = browser(server)
    table_id = ann.create_table()
    oldest, *others = (ann.visit(table_id) for _ in range(MAX_SOCKETS_PER_BROWSER + 1))
    with pytest.raises(ConnectionClosed) as closed:
        oldest.wait_for(lambda _: False)
    assert closed.value.rcvd.code == 1013
    others[-1].do("chat", text="hello")
    assert others[0].catch_up()["seats"][others[0].you["seat"]]["connected"]
