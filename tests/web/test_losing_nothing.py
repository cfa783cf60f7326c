"""Kills, a full disk, sleeping phones and clients that stop reading."""

import json
import signal
import socket
import sqlite3
import time
from contextlib import closing, contextmanager

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.history.samples import phh
from tests.support.client import check_or_call, eventually, whose_turn
from tests.support.study import wait_for_odds
from tests.support.uploads import post_files


def lasting(view):
    """What must survive: all of a view but the time."""
    return view | {"now": None, "clock": None}


def health(browser):
    return browser.http.get("/health").json()


def play_to_the_flop(tabs):
    while (tab := whose_turn(tabs)).view["hand"]["street"] != "Flop":
        assert check_or_call(tab)["type"] == "ok"


@contextmanager
def full_disk(server):
    """The server can write to no file, as if there were no room."""
    process = psutil.Process(server.process.pid)
    if not hasattr(process, "rlimit"):
        pytest.skip("this system cannot limit another process's files")
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    # Enough for the server's log, and less than the database has written by then.
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
    yield process
    process.rlimit(psutil.RLIMIT_FSIZE, usual)


def test_a_killed_server_goes_on_mid_hand_with_a_fresh_clock(own_server, seated):
    server = own_server()
    table_id, browsers, tabs = seated(server, ("Ann", "Ben", "Cy"), clock=30)
    play_to_the_flop(tabs)
    server.kill()
    restarted = time.time() * 1000
    server.start()
    assert health(browsers[0]) == {"status": "ok", "tables": 0, "sockets": 0}
    again = [browser.visit(table_id) for browser in browsers]
    actor = whose_turn(again)
    for before, after in zip(tabs, again, strict=True):
        assert lasting(after.view) == lasting(before.view)
        assert after.log == before.log
    assert actor.view["clock"]["ends"] >= restarted + 30_000
    actor.do("check")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_stopped_server_leaves_the_whole_night_in_one_file(own_server, seated, name):
    if not hasattr(signal, "SIGHUP") or signal.getsignal(getattr(signal, name)) == signal.SIG_IGN:
        pytest.skip(f"{name} cannot reach a server from here")
    server = own_server()
    table_id, browsers, tabs = seated(server)
    server.process.send_signal(getattr(signal, name))
    assert server.process.wait(15) == 0
    assert [path.name for path in server.data_dir.glob("*.db*")] == ["omahakit.db"]
    server.stop()
    server.start()
    assert browsers[0].visit(table_id).log == tabs[0].log


def test_a_damaged_page_shows_in_the_reply_the_log_and_the_health(own_server, browser):
    server = own_server()
    ann = browser(server)
    table_id = ann.create_table()
    server.stop()
    path = server.data_dir / "omahakit.db"
    with closing(sqlite3.connect(path)) as database:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = database.execute(query, ["uploads"]).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"?" * size)
    server.start()
    for _ in range(2):
        reply = post_files(ann.http, {"hand.phh": phh().encode()})
        assert reply.status_code == 503 and "damaged" in reply.json()["message"]
    assert server.output.count("omahakit.db is damaged") == 1
    ann.visit(table_id).do("chat", text="other pages still work")
    assert (ann.http.get("/health").status_code, health(ann)["status"]) == (503, "damaged")


def test_a_phone_that_slept_gets_its_seat_and_what_it_missed(server, seated):
    table_id, (_, phone), (ann, ben) = seated(server)
    seat = ben.you["seat"]
    ben.close()
    ann.wait_for(lambda view: not view["seats"][seat]["connected"])
    ann.do("chat", text="Where is Ben?")
    awake = phone.visit(table_id)
    assert awake.view["seats"][seat] == ben.view["seats"][seat]
    assert awake.log == ann.log
    ann.wait_for(lambda view: view["seats"][seat]["connected"])


def test_a_repeated_command_acts_once(server, seated):
    _, _, tabs = seated(server)
    play_to_the_flop(tabs)
    actor = whose_turn(tabs)
    command = json.dumps({"type": "check", "seq": actor.view["seq"]})
    assert actor.exchange(command)["type"] == "ok"
    whose_turn(tabs).do("check")
    assert whose_turn(tabs) is actor
    assert actor.exchange(command)["code"] == "stale"


def test_a_full_disk_refuses_actions_and_corrupts_nothing(own_server, seated):
    server = own_server()
    table_id, browsers, tabs = seated(server)
    actor = whose_turn(tabs)
    before = lasting(actor.view)
    with full_disk(server):
        refusal = actor.send("call")
        assert refusal["code"] == "not_saved" and "disk" in refusal["message"]
        assert lasting(actor.catch_up()) == before
        assert lasting(browsers[tabs.index(actor)].visit(table_id).view) == before
        assert browsers[0].http.post("/api/practice").status_code == 503
        assert browsers[0].http.get("/health").status_code == 503
    actor.do("call")
    assert health(browsers[0])["status"] == "ok"
    whose_turn(tabs)
    server.kill()
    server.start()
    assert browsers[0].visit(table_id).log == tabs[0].log


def test_an_automatic_step_waits_out_a_full_disk_without_spinning(own_server, seated):
    server = own_server(OMAHA_PACE="0.5")
    # Loading the odds, which a server does by itself after a while, would look like spinning.
    wait_for_odds(server)
    _, _, tabs = seated(server)
    actor = whose_turn(tabs)
    actor.do("fold")
    with full_disk(server) as process:
        eventually(lambda: "Refusing actions" in server.output)
        busy = sum(process.cpu_times()[:2])
        time.sleep(1.5)
        assert sum(process.cpu_times()[:2]) - busy < 0.2
        assert actor.catch_up()["hand"]["number"] == 1
        assert server.output.count("Refusing actions") == 1
    actor.wait_for(lambda view: view["hand"]["number"] == 2)


def test_an_idle_table_leaves_memory_and_comes_back(own_server, seated):
    server = own_server(OMAHA_IDLE_SECONDS="0.2")
    table_id, browsers, tabs = seated(server)
    whose_turn(tabs)
    time.sleep(0.3)
    assert health(browsers[0]) == {"status": "ok", "tables": 1, "sockets": 2}
    for tab in tabs:
        tab.close()
    eventually(lambda: health(browsers[0])["tables"] == 0)
    again = [browser.visit(table_id) for browser in browsers]
    assert lasting(again[0].catch_up()) == lasting(tabs[0].view)


@pytest.mark.parametrize(
    ("damage", "logged"),
    [('body = CAST(\'{"cards": "AhKd\' AS BLOB)', "Error"), ("version = 999", "newer omahakit")],
)
def test_a_table_that_cannot_be_loaded_harms_no_other(own_server, browser, damage, logged):
    server = own_server()
    ann = browser(server)
    damaged, sound = ann.create_table(), ann.create_table()
    with closing(sqlite3.connect(server.data_dir / "omahakit.db")) as database, database:
        for name in ("events", "snapshots"):
            database.execute(f"UPDATE {name} SET {damage} WHERE table_id = ?", [damaged])
    with pytest.raises(ConnectionClosed) as closed:
        ann.visit(damaged)
    assert closed.value.rcvd.code == 1011
    ann.visit(sound).do("chat", text="hello")
    assert logged.lower() in server.output.lower()
    assert damaged not in server.output and "AhKd" not in server.output


def stalled_socket(browser, table_id):
    """A socket that reads almost nothing until it is asked to."""
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    raw.connect(("127.0.0.1", browser.server.port))
    return browser.visit(table_id, sock=raw, max_queue=1)


def test_a_slow_client_holds_up_nobody_and_skips_to_the_latest_view(server, seated, browser):
    table_id, _, (ann, _) = seated(server)
    slow = stalled_socket(browser(server), table_id)
    for number in range(300):
        ann.do("chat", text=f"{number} {'x' * 450}")
    slow.wait_for(lambda view: view["seq"] == ann.view["seq"])
    assert slow.log == ann.log
    assert len(slow.frames) < 200


def test_a_client_that_never_reads_is_dropped(server, browser):
    ann = browser(server)
    table_id = ann.create_table()
    tab = ann.visit(table_id)
    dead = stalled_socket(browser(server), table_id)
    for _ in range(700):
        tab.do("chat", text="x" * 450)
    with pytest.raises(ConnectionClosed):
        dead.wait_for(lambda view: view["seq"] == tab.view["seq"])
