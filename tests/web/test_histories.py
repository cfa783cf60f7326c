"""Uploads, and the lists, replays and downloads of uploads and tables."""

import http.client
import io
import random
import re
import sqlite3
import zipfile
from contextlib import closing

import pytest

from omahakit import convert, replay
from omahakit.collection.index.blocks import BLOCK_BYTES
from omahakit.store import Store
from omahakit.store.shared_hands import SharedHand
from omahakit.store.uploads import PART_BYTES, Upload
from tests.collection import made
from tests.history.samples import ACTIONS, phh
from tests.support.client import check_or_call, eventually, whose_turn
from tests.support.server import Server
from tests.support.uploads import post_files, upload

GOOD = phh().encode()
ILLEGAL = phh([action.replace("cbr 2.10", "cbr 30") for action in ACTIONS]).encode()
HOLDEM = phh(variant="'NT'").encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """`files` are (name, content) pairs."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in files:
            archive.writestr(zipfile.ZipInfo(name), text, method)
    return content.getvalue()


def shared_hand(web, url):
    path = url.replace("/hand/", "/api/shared/")
    eventually(lambda: web.get(path).status_code != 503)
    return web.get(path).raise_for_status().json()


def cards_in(text):
    return set(re.findall("..", "".join(re.findall(r"\b(?:[2-9TJQKA][cdhs])+\b", text))))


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


def test_a_long_upload_is_paged_downloaded_and_not_read_again_after_a_restart(own_server, browser):
    server = own_server()
    web = browser(server).http
    padding = "#" + "." * 5000
    text = "".join(f"[{n}]\n{phh(hand=n)}{padding}\n" for n in range(1, 121)).encode()
    assert len(text) > PART_BYTES
    upload_id, listing = upload(web, {"many.phhs": text})
    assert (listing["count"], listing["pages"], listing["broken"]) == (120, 3, 0)
    last = web.get(f"/api/uploads/{upload_id}/hands?page=3").json()["hands"]
    assert [row["number"] for row in last] == list(range(101, 121))
    for number, page in ((50, 1), (51, 2), (999, 3)):
        assert web.get(f"/api/uploads/{upload_id}/hands?hand={number}").json()["page"] == page
    for form in ("phh", "pokerstars"):
        written = web.get(f"/h/{upload_id}/download/{form}").content
        assert [hand.status for hand in replay(written)] == ["ok"] * 120
    shared = web.post(f"/api/uploads/{upload_id}/hands/120/share").json()["url"]
    stats = f"/api/uploads/{upload_id}/stats"
    eventually(lambda: web.get(stats).json()["progress"] == 1)
    figures, [index] = web.get(stats).json(), server.data_dir.glob("upload-index/*/*.db")
    written_at = index.stat().st_mtime_ns
    server.kill()
    server.start()
    assert web.get(f"/api/uploads/{upload_id}/hands").json() == listing
    assert web.get(stats).json() == figures
    assert shared_hand(web, shared)["hand"] == "120"
    assert index.stat().st_mtime_ns == written_at
    # As a kill in mid-reading leaves it.
    with closing(sqlite3.connect(index)) as half:
        half.executescript("DELETE FROM results; DELETE FROM hands WHERE place > 30")
    assert shared_hand(web, shared)["hand"] == "120"
    eventually(lambda: web.get(f"/api/uploads/{upload_id}/hands").json() == listing)
    index.write_bytes(b"damaged" * 999)
    eventually(lambda: web.get(f"/api/uploads/{upload_id}/hands").json() == listing)


def test_an_index_has_the_hands_and_lines_of_a_whole_reading(server, browser):
    web, hands = browser(server).http, made.texts().copy()
    hands[200] = hands[200].replace("*** HOLE CARDS ***", "*** HOLE CARDS ***\nAnn: calls $9999")
    hands[250] = hands[250][:300] + "\n\n"
    content = "".join(hands).replace("\n", "\r\n").encode("utf-16")
    assert len(content) > 4 * BLOCK_BYTES
    upload_id, _ = upload(web, {"n.zip": zipped([("a.txt", content), ("b.txt", "Buy milk")])})
    path = f"/api/uploads/{upload_id}/hands"
    rows = [row for n in range(1, 7) for row in web.get(f"{path}?page={n}").json()["hands"]]
    whole = [(hand.status, hand.line, hand.reason) for hand in replay(content)]
    assert [(row["status"], row["line"], row["reason"]) for row in rows] == whole
    assert [row["number"] for row in rows if row["status"] != "ok"] == [201, 251]
    for row in (rows[0], rows[200], rows[-1]):
        again = web.get(f"{path}/{row['number']}").json()
        assert (again["hand"], again["line"]) == (row["hand"], row["line"])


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


def test_a_link_starts_with_the_servers_own_address(own_server, browser):
    web = browser(own_server(OMAHA_URL="http://den.test:8000")).http
    upload_id, _ = upload(web, {"a": GOOD})
    shared = web.post(f"/api/uploads/{upload_id}/hands/1/share").json()
    assert shared["link"] == "http://den.test:8000" + shared["url"]
    assert shared_hand(web, shared["url"])["link"] == shared["link"]


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_each_hand_of_a_zip_has_its_files_name_and_its_own_link(server, browser):
    web = browser(server).http
    files = [(name, phh(hand=n)) for n, name in enumerate(["a.phh", "in/é.phh", "in/é.phh"], 1)]
    upload_id, listing = upload(web, {"n.zip": zipped(files), "z.phh": phh(hand=4).encode()})
    names = ["n.zip/a.phh", "n.zip/in/é.phh", "n.zip/in/é.phh (2)", "z.phh"]
    assert [row["file"] for row in listing["hands"]] == names
    for number in "1234":
        url = web.post(f"/api/uploads/{upload_id}/hands/{number}/share").json()["url"]
        assert shared_hand(web, url)["hand"] == number


def test_the_zips_of_one_upload_share_a_limit(server, browser):
    web = browser(server).http
    large = zipped([("a.phh", GOOD), ("b", bytes(13_000_000))])
    reply = post_files(web, {f"{n}.zip": large for n in range(20)})
    assert reply.status_code == 413 and "unpack to 250 MB" in reply.text
    assert web.get("/api/uploads").json() == []


def test_a_link_that_counts_the_lines_of_a_zip_keeps_its_hand(tmp_path, browser):
    hands = [f"[{n}]\n{phh(hand=n)}" for n in range(1, 7)]
    texts = [convert("".join(some), "pokerstars") for some in (hands[:3], hands[3:])]
    content = zipped([("b.txt", texts[0]), ("a.txt", texts[1])], zipfile.ZIP_STORED)
    heading = re.findall(rb"PokerStars Hand #(\d+)", content)[4]
    line = content[: content.index(b"#" + heading + b":")].count(b"\n") + 1
    with Store(tmp_path) as store:
        store.uploads.add_part("old", 0, 0, content)
        store.uploads.add(Upload("old", "", ["n.zip"], len(content), 0))
        store.shared_hands.share(SharedHand("old", 0, line), "link")
    with Server(tmp_path) as server:
        hand = shared_hand(browser(server).http, "/hand/link")
    assert (hand["hand"], hand["winners"]) == (heading.decode(), ["Ben"])


def test_hands_of_other_games_can_be_left_out_of_a_list(server, browser):
    web = browser(server).http
    upload_id, listing = upload(web, {"a": HOLDEM, "b": GOOD, "c": ILLEGAL, "d": HOLDEM})
    assert (listing["count"], listing["broken"], listing["skipped"]) == (4, 3, 2)
    lists = {"": [1, 2, 3, 4], "broken": [1, 3, 4], "omaha": [2, 3], "faulty": [3]}
    for only, numbers in (lists | {"skipped": [1, 4]}).items():
        rows = web.get(f"/api/uploads/{upload_id}/hands?only={only}").json()["hands"]
        assert [row["number"] for row in rows] == numbers


@pytest.mark.parametrize("digits", [30, 5000])
def test_a_huge_number_leads_nowhere(server, browser, digits):
    visitor, huge = browser(server), "9" * digits
    web, table_id = visitor.http, visitor.create_table()
    upload_id, _ = upload(web, {"a": GOOD})
    for api in (f"/api/uploads/{upload_id}/hands", f"/api/tables/{table_id}/hands"):
        replies = [web.get(f"{api}/{huge}{end}") for end in ("", "/equities")]
        for reply in (*replies, web.post(f"{api}/{huge}/share")):
            assert reply.status_code == 404 and reply.json()["message"]
        assert web.get(f"{api}?page={huge}&hand={huge}").json()["page"] == 1
    for page in (f"/h/{upload_id}", f"/t/{table_id}/hands"):
        assert web.get(f"{page}/{huge}").status_code == (404 if digits > 30 else 200)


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
    assert traces() == 0 and not list(server.data_dir.glob("upload-index/*"))
    for path in (f"/h/{upload_id}", f"/api/uploads/{upload_id}/hands/1", shared):
        assert owner.get(path).status_code == 404


def test_what_a_crash_left_of_an_upload_is_swept(tmp_path):
    with Store(tmp_path) as store:
        store.uploads.add_part("half", 0, 0, GOOD)
        assert list(store.uploads.parts("half", 0)) == [GOOD]
    with Store(tmp_path) as store:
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
        (b'{"files": [{"name": "a", "size": 5}]}\nhello', "a: not a hand history"),
        (b'{"files": [{"name": "a", "size": 5}]}\nPK\x03\x04!', "a: the zip is damaged"),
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
            assert cards_in(reply.text) == cards, path
    stranger, links = browser(server).http, set()
    for viewer, own in zip(viewers, [*holes, set()], strict=True):
        url = viewer.post(f"{api}/1/share").json()["url"]
        assert viewer.post(f"{api}/1/share").json()["url"] == url
        assert viewer.post(f"{api}/2/share").status_code == 404
        links.add(url)
        path = url.replace("/hand/", "/api/shared/")
        # Whoever opens it, a player of that hand included.
        for reader in (stranger, viewers[0]):
            replies = [reader.get(p).raise_for_status() for p in (url, path, f"{path}/equities")]
            everything = "".join(reply.text + str(reply.headers) for reply in replies)
            assert table_id not in url + everything
            assert cards_in(replies[1].text) == own | board
    assert len(links) == 3
    nets = [viewer.get(api).json()["hands"][0]["net"] for viewer in viewers]
    assert sorted(net[:1] for net in nets) == ["", "+", "−"] and nets[0][1:] == nets[1][1:]
