"""What a server keeps: the quota, the age of ended tables, and a host's deleting."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.history.samples import phh
from tests.support.client import PATIENCE, eventually, whose_turn
from tests.support.uploads import post_files


def close_code(socket):
    deadline = time.monotonic() + PATIENCE
    with pytest.raises(ConnectionClosed) as closed:
        while time.monotonic() < deadline:
            socket.recv(PATIENCE)
    return closed.value.rcvd.code


def history(kilobytes):
    return {"hand.phh": phh().encode().ljust(kilobytes << 10)}


def test_only_the_host_deletes_and_only_once_it_has_ended(server, seated):
    table_id, (ann, ben), tabs = seated(server)
    api, delete = f"/api/tables/{table_id}", f"/api/tables/{table_id}/delete"
    tabs[0].do("end_game")
    assert ann.http.post(delete).status_code == 409
    whose_turn(tabs).do("fold")
    tabs[0].wait_for(lambda view: view["table"]["ended"])
    link = ben.http.post(f"{api}/hands/1/share").json()["url"]
    paths = [link, f"/t/{table_id}", *(f"{api}/{p}" for p in ("night", "log", "hands", "settings"))]
    assert {ben.http.get(path).status_code for path in paths} == {200}
    assert ben.http.post(delete).status_code == 403

    with ThreadPoolExecutor() as pool:
        twice = pool.map(lambda _: ann.http.post(delete).status_code, range(2))
    assert sorted(twice) == [200, 404]
    assert close_code(tabs[1].socket) == 1012
    assert close_code(ben.socket(table_id)) == 4404
    assert {ben.http.get(path).status_code for path in paths} == {404}
    assert ben.http.get("/api/tables").json() == []


def test_ended_tables_go_with_age_and_only_when_asked(own_server, browser):
    server = own_server()
    ann = browser(server)
    ended, playing = ann.create_table(), ann.create_table()
    ann.visit(ended).do("end_game")

    def after_a_start(days):
        server.stop()
        server.env["OMAHA_KEEP_DAYS"] = days
        server.start()
        return lambda: {table["id"] for table in ann.http.get("/api/tables").json()}

    # A tenth of a day, and a tenth of a second.
    for days in ("0", "0.1"):
        kept = after_a_start(days)
        ann.visit(ended).do("chat", text="still here")
        assert kept() == {ended, playing}
    kept = after_a_start("0.000001")
    eventually(lambda: kept() == {playing})
    assert ended not in server.output


def test_the_quota_bounds_all_uploads_together(own_server, browser):
    server = own_server(OMAHA_UPLOAD_QUOTA="1")
    ann, ben = browser(server), browser(server)
    first = post_files(ann.http, history(1000)).json()["id"]
    refused = post_files(ben.http, history(25))
    assert refused.status_code == 507
    assert "keeps 1 MB of uploads and has 24 KB left" in refused.json()["message"]
    assert post_files(ben.http, history(24)).status_code == 201
    ann.http.post(f"/api/uploads/{first}/delete")

    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda _: post_files(ann.http, history(400)).status_code, range(4))
    assert sorted(replies) == [201, 201, 507, 507]
    assert len(ann.http.get("/api/uploads").json()) == 2


@pytest.mark.parametrize(
    "content",
    [
        b"entry,at,order\n",
        "entry;at;order\r\n".encode("utf-16"),
        b'entry,at,order\n"The player ""Al @ x"" requested a seat.",2026-01-02T03:04:05.678Z,1\n',
    ],
)
def test_a_log_without_a_hand_is_refused(server, browser, content):
    ann = browser(server)
    reply = post_files(ann.http, {"log.csv": content})
    assert reply.status_code == 400
    assert reply.json()["message"].endswith("(PokerNow's log), but the file holds no hands.")
    assert ann.http.get("/api/uploads").json() == []
    assert post_files(ann.http, {"log.csv": content} | history(1)).status_code == 201
