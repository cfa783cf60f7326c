"""Uploads, and the lists, replays and downloads of uploads and tables."""

import http.client
import random
import re

import pytest

from omahakit import replay
from omahakit.store import Store
from omahakit.store.uploads import PART_BYTES
from tests.history.samples import ACTIONS, phh
from tests.support.client import check_or_call, eventually, whose_turn
from tests.support.uploads import post_files, upload

GOOD = phh().encode()
ILLEGAL = phh([action.replace("cbr 2.10", "cbr 30") for action in ACTIONS]).encode()


def test_an_upload_lists_its_hands_and_names_each_fault(server, browser):
    owner, other = browser(server).http, browser(server).http
    files = {"a.phh": phh().encode("utf-16"), "b.phh": ILLEGAL, "notes.txt": b"Buy milk"}
    upload_id, listing = upload(owner, files)
    good, illegal, junk = listing["hands"]
    assert (listing["title"], listing["broken"], listing["own"]) == ("a.phh and 2 more", 2, True)
    assert (good["game"], good["stakes"]) == ("Pot-limit Omaha", "Blinds 0.25/0.50")
    assert (good["pot"], good["winners"]) == ("7.95", ["Ben"])
    line = ILLEGAL.decode().splitlines().index("  'p2 cbr 30',") + 1
    assert (illegal["file"], illegal["line"], illegal["status"]) == ("b.phh", line, "illegal")
    assert junk["file"] == "notes.txt" and "not a hand history" in junk["reason"]
    path = f"/api/uploads/{upload_id}/hands"
    seen = other.get(f"{path}?only=broken&page=x").json()
    assert ([row["number"] for row in seen["hands"]], seen["own"]) == ([2, 3], False)
    assert [row["id"] for row in owner.get("/api/uploads").json()] == [upload_id]
    assert other.get("/api/uploads").json() == []
    # A broken hand is replayed as far as it goes.
    assert other.get(f"{path}/2").json()["frames"][-1]["lines"][0]["text"] == "Flop"
    assert [other.get(f"{path}/{n}").status_code for n in (0, 3, 4)] == [404, 422, 404]


def test_previous_and_next_pass_over_what_cannot_be_replayed(server, browser):
    web = browser(server).http
    upload_id, _ = upload(web, {"a": GOOD, "b": b"junk", "c": ILLEGAL, "d": b"junk"})
    hands = [web.get(f"/api/uploads/{upload_id}/hands/{n}").json() for n in (1, 3)]
    assert [(hand["previous"], hand["next"]) for hand in hands] == [(0, 3), (1, 0)]


def test_a_long_upload_is_paged_downloaded_and_read_again_after_a_restart(own_server, browser):
    server = own_server()
    web = browser(server).http
    padding = "#" + "." * 5000
    text = "".join(f"[{n}]\n{phh(hand=n)}{padding}\n" for n in range(1, 121)).encode()
    assert len(text) > PART_BYTES
    upload_id, listing = upload(web, {"many.phhs": text})
    assert (listing["count"], listing["pages"], listing["broken"]) == (120, 3, 0)
    last = web.get(f"/api/uploads/{upload_id}/hands?page=3").json()["hands"]
    assert [row["number"] for row in last] == list(range(101, 121))
    for form in ("phh", "pokerstars"):
        written = web.get(f"/h/{upload_id}/download/{form}").content
        assert [hand.status for hand in replay(written)] == ["ok"] * 120
    shared = web.post(f"/api/uploads/{upload_id}/hands/120/share").json()["url"]
    server.kill()
    server.start()
    path = shared.replace("/hand/", "/api/shared/")
    eventually(lambda: web.get(path).status_code != 503)
    assert web.get(path).json()["hand"] == "120"


def test_a_shared_hand_gives_away_nothing_of_its_upload(server, browser):
    owner, friend = browser(server).http, browser(server).http
    upload_id, _ = upload(owner, {"secret-name.phh": GOOD, "b.phh": ILLEGAL})
    share = f"/api/uploads/{upload_id}/hands/1/share"
    url = owner.post(share).json()["url"]
    assert owner.post(share).json()["url"] == url
    share_id = url.removeprefix("/hand/")
    replies = [friend.get(url), friend.get(f"/api/shared/{share_id}")]
    assert [reply.status_code for reply in replies] == [200, 200]
    everything = url + "".join(reply.text + str(reply.headers) for reply in replies)
    assert upload_id not in everything and "secret-name" not in everything
    assert friend.get(f"/h/{share_id}").status_code == 404


def test_only_its_browser_deletes_an_upload_and_then_it_is_gone(own_server, browser):
    server = own_server()
    owner, other = browser(server).http, browser(server).http
    # Compression leaves random bytes as they are, so they can be looked for.
    noise = random.Random(1).randbytes(50_000)
    upload_id, _ = upload(owner, {"private.phh": GOOD, "noise": noise})
    shared = owner.post(f"/api/uploads/{upload_id}/hands/1/share").json()["url"]

    def traces():
        disk = b"".join(path.read_bytes() for path in server.data_dir.glob("omahakit.db*"))
        marks = [noise[at : at + 16] for at in range(0, len(noise), 2000)]
        return sum(mark in disk for mark in (*marks, b"private.phh", upload_id.encode()))

    assert other.post(f"/api/uploads/{upload_id}/delete").status_code == 403
    assert traces() > 20
    assert owner.post(f"/api/uploads/{upload_id}/delete").status_code == 200
    assert traces() == 0
    for path in (f"/h/{upload_id}", f"/api/uploads/{upload_id}/hands/1", shared):
        assert owner.get(path).status_code == 404


def test_what_a_crash_left_of_an_upload_is_swept(tmp_path):
    with Store(tmp_path) as store:
        store.uploads.add_part("half", 0, 0, GOOD)
        assert list(store.uploads.parts("half", 0)) == [GOOD]
        store.uploads.sweep()
        assert list(store.uploads.parts("half", 0)) == []


def test_too_large_an_upload_is_refused_before_it_is_sent(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=15)
    connection.request("POST", "/api/uploads", headers={"Content-Length": str(60 << 20)})
    reply = connection.getresponse()
    assert reply.status == 413 and b"50 MB" in reply.read()
    connection.close()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"variant = 'PO'\n", "list of files"),
        (b'{"files": []}\n', "nothing"),
        (b'{"files": [{"name": "a", "size": 9}]}\nshort', "cut short"),
        (b'{"files": [{"name": "a", "size": 2}]}\nlong', "longer"),
    ],
)
def test_a_bad_upload_keeps_nothing(server, browser, body, cause):
    web = browser(server).http
    reply = web.post("/api/uploads", content=body)
    assert reply.status_code == 400 and cause in reply.json()["message"]
    assert web.get("/api/uploads").json() == []


def test_the_password_and_the_rate_limit_guard_uploads(own_server, browser):
    web = browser(own_server(OMAHA_PASSWORD="sesame", OMAHA_TABLES_PER_HOUR="1")).http
    replies = [post_files(web, {"a": GOOD}, word) for word in ("", "open", "sesame", "sesame")]
    assert [reply.status_code for reply in replies] == [403, 403, 201, 429]


def test_a_tables_hands_hold_only_the_cards_that_the_viewer_saw(server, seated, browser):
    table_id, browsers, tabs = seated(server)
    holes = [set(tab.view["seats"][tab.you["seat"]]["cards"]) for tab in tabs]
    viewers = [each.http for each in (*browsers, browser(server))]
    api, page = f"/api/tables/{table_id}/hands", f"/t/{table_id}/hands"
    assert viewers[0].get(f"{api}/1").status_code == 404
    tabs[0].do("pause", paused=True)
    for _ in range(2):
        check_or_call(whose_turn(tabs))
    bettor = whose_turn(tabs)
    bettor.do("raise", to=bettor.you["prompt"]["min_raise_to"])
    whose_turn(tabs).do("fold")
    board = set(tabs[0].wait_for(lambda view: view["hand"]["over"])["hand"]["boards"][0])
    for viewer, own in zip(viewers, [*holes, set()], strict=True):
        for path, cards in {
            api: own,
            f"{api}/1": own | board,
            f"{api}/1/equities": set(),
            f"{page}/1?step=3": set(),
            f"{page}/download/phh": own | board,
            f"{page}/download/pokerstars": own | board,
        }.items():
            reply = viewer.get(path)
            assert reply.status_code == 200, reply.text
            runs = re.findall(r"\b(?:[2-9TJQKA][cdhs])+\b", reply.text)
            assert set(re.findall("..", "".join(runs))) == cards, path
    nets = [viewer.get(api).json()["hands"][0]["net"] for viewer in viewers]
    assert sorted(net[:1] for net in nets) == ["", "+", "−"] and nets[0][1:] == nets[1][1:]
