"""Real servers on one real PostgreSQL, which are killed, frozen, stopped and restarted."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle

import pytest
from websockets.exceptions import ConnectionClosed

from omahakit.web.limits import WRONG_PASSWORDS_PER_MINUTE
from tests.history.samples import phh
from tests.support.client import COOKIE, Browser, check_or_call, eventually, whose_turn
from tests.support.clubs import Circle, ok
from tests.support.postgresql import PASSWORD, Postgres, run_sql
from tests.support.server import UNTHROTTLED, Server
from tests.support.uploads import post_files
from tests.web.test_losing_nothing import health, lasting, play_to_the_flop
from tests.web.test_tournaments import checked, of_bots

SETTINGS = UNTHROTTLED | {"OMAHA_LEASE_SECONDS": "3"}


class Room:
    """Servers with nothing in common but the database's address, and browsers that use any."""

    def __init__(self, stack, folder, url):
        self._stack, self._folder, self.url = stack, folder, url
        self.servers = []

    def start(self, count, **env):
        servers = [
            Server(self._folder, SETTINGS | env, ["--database", self.url]) for _ in range(count)
        ]
        self.servers += servers
        for server in servers:
            self._stack.callback(server.kill)
        with ThreadPoolExecutor(count) as pool:
            return list(pool.map(Server.start, servers))

    def browser(self, server, same_as=None):
        browser = self._stack.enter_context(Browser(server))
        if same_as:
            browser.http.cookies.set(COOKIE, same_as.secret, domain="127.0.0.1")
        return browser

    def seat(self, *servers):
        """A hand on the flop, with a player at each of these. The first owns the table."""
        browsers = [self.browser(server) for server in servers]
        table_id = browsers[-1].create_table("Host", sit=False)
        tabs = [browser.visit(table_id) for browser in browsers]
        tabs[-1].do("pause", paused=True)
        for number, tab in enumerate(tabs):
            tab.catch_up()
            tab.do("sit", name=f"Player {number}" if tab is not tabs[-1] else "Host")
        tabs[-1].do("pause", paused=False)
        play_to_the_flop(tabs)
        return table_id, browsers, tabs

    def goes_on_at(self, server, table_id, browsers, tabs):
        """Everyone comes back there, finds the hand as it was, and plays on."""
        again = [self.browser(server, browser).visit(table_id) for browser in browsers]
        actor = whose_turn(again)
        for before, after in zip(tabs, again, strict=True):
            assert lasting(after.view) == lasting(before.view)
            assert after.log == before.log
        assert check_or_call(actor)["type"] == "ok"
        whose_turn(again)
        return again


@pytest.fixture
def room(postgres, tmp_path):
    with ExitStack() as stack:
        room = Room(stack, tmp_path, postgres.new_database())
        yield room
    for server in room.servers:
        assert not any(word in server.output for word in ("Traceback", " ERROR ", PASSWORD))


def last_words(tab):
    """What else it is sent, and the code that it is closed with."""
    heard = []
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            heard.append(tab.receive())
    return heard, closed.value.rcvd and closed.value.rcvd.code


def test_a_killed_servers_tables_go_on_elsewhere_even_with_nobody_there(room):
    owner, other = room.start(2)
    assert (owner.output + other.output).count("brought up to date") == 1
    table_id, browsers, tabs = room.seat(owner, other, other)
    unattended = browsers[0].create_table()
    browsers[0].visit(unattended).close()
    run_sql(room.url, "INSERT INTO wakings VALUES (%s, 0)", unattended)
    assert [health(browser)["tables"] for browser in browsers[:2]] == [2, 0]
    owner.kill()
    assert last_words(tabs[1]) == ([], 1012)
    room.goes_on_at(other, table_id, browsers, tabs)
    eventually(lambda: health(browsers[1])["tables"] == 2)


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="nothing here can freeze a process")
def test_a_frozen_server_wakes_to_write_nothing_and_show_nothing_stale(room):
    frozen, other = room.start(2)
    table_id, browsers, tabs = room.seat(frozen, frozen, frozen)
    watcher = room.browser(other).visit(table_id)
    # At this table the frozen server only relays.
    _, _, (resident, relayed) = room.seat(other, frozen)
    actor = whose_turn(tabs)
    frozen.process.send_signal(signal.SIGSTOP)
    actor.socket.send(json.dumps({"type": "fold", "seq": actor.view["seq"]}))
    relayed.socket.send(json.dumps({"type": "chat", "seq": 0, "text": "late"}))
    resident.do("chat", text="soon stale")
    assert last_words(watcher) == ([], 1012)
    resident.wait_for(lambda view: not view["seats"][relayed.you["seat"]]["connected"])
    again = room.goes_on_at(other, table_id, browsers, tabs)
    stored = run_sql(room.url, "SELECT count(*) FROM events")

    frozen.process.send_signal(signal.SIGCONT)
    for tab in (*tabs, relayed):
        assert last_words(tab) == ([], 1012)
    room.goes_on_at(frozen, table_id, browsers, again)
    assert run_sql(room.url, "SELECT count(*) - 1 FROM events") == stored
    assert health(browsers[0]) == {"status": "ok", "tables": 0, "sockets": 0}


def test_a_stopped_server_hands_over_without_waiting_for_its_lease(room):
    owner, other = room.start(2, OMAHA_LEASE_SECONDS="60")
    table_id, browsers, tabs = room.seat(owner, other)
    owner.process.send_signal(signal.SIGTERM)
    assert [last_words(tab)[1] for tab in reversed(tabs)] == [1012, 1012]
    # The last views showed the others leaving.
    for tab in tabs:
        for seat in filter(None, tab.view["seats"]):
            seat["connected"] = True
    room.goes_on_at(other, table_id, browsers, tabs)
    assert owner.process.wait(15) == 0


def test_play_resumes_by_itself_when_postgresql_comes_back(postgres, room):
    with Postgres() as own:
        room.url = own.new_database()
        owner, other = room.start(2)
        table_id, browsers, tabs = room.seat(owner, other)
        own.crash()
        assert browsers[0].http.get(f"/api/tables/{table_id}/settings").status_code == 503
        assert [last_words(tab)[1] for tab in tabs] == [1012, 1012]
        assert health(browsers[0])["status"] == "cannot_write"
        own.start()
        eventually(lambda: all(health(browser)["status"] == "ok" for browser in browsers))
        for tab in tabs:
            for seat in filter(None, tab.view["seats"]):
                seat["connected"] = True
        again = room.goes_on_at(other, table_id, browsers, tabs)

        # Every connection is cut, and no lease runs out.
        ours = "application_name LIKE 'omahakit %'"
        run_sql(room.url, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {ours}")
        assert check_or_call(whose_turn(again))["type"] == "ok"
        assert browsers[0].http.get(f"/api/tables/{table_id}/night").status_code == 200


def test_requests_may_go_to_each_server_in_turn(room):
    first, second = room.start(2, OMAHA_TABLES_PER_HOUR="4", OMAHA_PASSWORD="open")
    ann = room.browser(first)
    turns = cycle([ann.http, room.browser(second, ann).http])

    def on_both(path):
        return [next(turns).get(path) for _ in range(2)]

    table_id = ann.create_table(password="open")
    tab = ann.visit(table_id)
    for text in ("one", "two"):
        tab.do("chat", text=text)
        for reply in on_both(f"/api/tables/{table_id}/log"):
            assert reply.json()["lines"][-1]["text"] == text

    upload_id = post_files(next(turns), {"hand.phh": phh().encode()}, "open").json()["id"]
    hand = f"/api/uploads/{upload_id}/hands/1"
    assert [reply.status_code for reply in on_both(hand)] == [200, 200]
    assert len({next(turns).post(f"{hand}/share").json()["url"] for _ in range(2)}) == 1
    next(turns).post(f"/api/uploads/{upload_id}/delete").raise_for_status()
    for path in (hand, "/api/uploads/%00/hands", "/api/shared/%00"):
        assert [reply.status_code for reply in on_both(path)] == [404, 404]

    def create(password):
        return next(turns).post("/api/practice", json={"password": password}).status_code

    assert [create("open") for _ in range(4)] == [201, 201, 429, 429]
    guesses = [create("wrong") for _ in range(WRONG_PASSWORDS_PER_MINUTE + 10)]
    assert guesses[:WRONG_PASSWORDS_PER_MINUTE] == [403] * WRONG_PASSWORDS_PER_MINUTE
    assert 429 in guesses


def test_a_tournament_goes_on_elsewhere_with_every_seat_and_chip(room):
    servers = room.start(3, OMAHA_PACE="0.01")
    browsers = [room.browser(server) for server in servers]
    tournament = of_bots(browsers[0], 30)
    assert len(checked(browsers[2], tournament)["tables"]) > 1
    servers[0].kill()
    eventually(lambda: browsers[1].http.get(f"/api/tournaments/{tournament}").is_success)
    eventually(lambda: checked(browsers[2], tournament)["finished"])
    report = checked(browsers[1], tournament)
    assert sum(row["prize"] for row in report["standings"]) == report["pool"]


def test_a_clubs_game_counts_and_shuts_out_across_servers(room):
    one, two = room.start(2)
    servers = cycle([one, two])
    circle = Circle(lambda: room.browser(next(servers)), ("Ann", "Ben"))
    game = circle["Ann"].create_table("", {"kind": "ledger"}, club=circle.id)
    ann = circle["Ann"].visit(game)
    ok(circle.sit("Ben", game))
    ben = circle["Ben"].visit(game)
    ann.catch_up()
    ann.do("correct_stack", player=1, stack=1300, against=2)
    ann.do("end_game")
    assert circle.nets(by="Ben") == {"Ann": (1, 300), "Ben": (1, -300)}
    circle.do("Ann", "remove_member", member=2)
    assert last_words(ben)[1] == 4404
    assert circle["Ben"].http.get(f"{circle.api}/standings").status_code == 403
