"""The hand database's routes."""

import io
import json
import subprocess
from contextlib import ExitStack
from zipfile import ZipFile

import duckdb
import psutil
import pytest

from omahakit import replay
from tests.collection import made
from tests.history.samples import phh
from tests.support.client import COOKIE, Browser, eventually, whose_turn
from tests.support.clubs import Circle
from tests.support.server import OMAHA, UNTHROTTLED, Server, clean_environment
from tests.support.uploads import answer, collect, post_files
from tests.web.test_histories import ILLEGAL, cards_in
from tests.web.test_tournaments import SHORT

LINES = {"headers": {"Accept": "application/x-ndjson"}}


def some(start, stop):
    return {f"{start}.txt": made.text(start, stop).encode()}


def token_of(link):
    return {"token": link.partition("#device=")[2]}


@pytest.fixture(scope="module")
def full(server):
    """A browser with 120 hands, and their path."""
    with Browser(server) as ann:
        yield ann.http, collect(ann.http, some(0, 120))


def test_an_import_tells_its_progress_and_what_came_of_each_file(server, browser):
    web = browser(server).http
    path = collect(web, some(0, 5))
    files = some(3, 9) | {"bad.phh": ILLEGAL, "notes.txt": b"Buy milk"}
    first, *_, last = map(
        json.loads, post_files(web, files, to=f"{path}/files", **LINES).iter_lines()
    )
    assert first == {"progress": 0}
    assert (last["added"], last["repeated"]) == (4, 2)
    assert [fault["file"] for fault in last["faults"]] == ["notes.txt", "bad.phh"]
    again = post_files(web, files, to=f"{path}/files?folder=yes").json()
    assert (again["added"], again["left_out"]) == (0, {"illegal": 1})
    assert [fault["file"] for fault in answer(web, f"{path}/faults")["faults"]] == ["bad.phh"]
    assert web.post("/api/collections").json()["id"] == path.split("/")[-1]
    assert web.get("/hands?pot=raised").headers["location"].endswith(f"{path[-24:]}?pot=raised")


def test_a_list_is_paged_and_a_hand_knows_its_place_in_it(full):
    web, path = full
    pages = [web.get(f"{path}/hands?sort=net&page={n}").json() for n in (1, 2, 99)]
    rows = [row for page in pages for row in page["hands"]]
    nets = [r.finishing_stacks[r.hero] - r.setup.stacks[r.hero] for r in made.records()[:120]]
    assert [round(100 * float(row["net"])) for row in rows] == sorted(nets)
    assert web.get(f"{path}/hands?sort=net&hand={rows[50]['id']}").json() == pages[1]
    hand = web.get(f"{path}/hands/{rows[50]['id']}?sort=net").json()
    assert (hand["previous"], hand["next"]) == (rows[49]["id"], rows[51]["id"])
    assert hand["hand"] == rows[50]["number"] and hand["frames"]
    assert web.get(f"{path}/hands/9-9").status_code == 404


def test_a_download_holds_the_hands_that_the_question_finds(full, tmp_path):
    web, path = full
    found = web.get(f"{path}/figures?position=BTN&by=pot").json()
    count, page = found["report"]["hands"], path.replace("/api/collections", "/hands")
    assert 0 < count == sum(group["report"]["hands"] for group in found["groups"]) < 120
    for form in ("phh", "pokerstars", "ohh"):
        written = web.get(f"{page}/download/{form}?position=BTN").content
        assert [hand.status for hand in replay(written)] == ["ok"] * count
    ZipFile(io.BytesIO(web.get(f"{page}/download/parquet?position=BTN").content)).extractall(
        tmp_path
    )
    assert duckdb.read_parquet(str(tmp_path / "hands.parquet")).shape[0] == count


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sql=SELECT+1", "there is no filter 'sql'"),
        ("sort=net;--", "sort: choose from"),
        ("hole=AA(", "hole: this ( is never closed"),
        ("player=O'Hara", "nobody is called"),
    ],
)
def test_a_bad_question_is_refused_by_its_cause(full, query, cause):
    web, path = full
    for route in ("hands", "figures"):
        reply = web.get(f"{path}/{route}?{query}")
        assert reply.status_code == 400 and cause in reply.json()["message"]


def test_the_servers_own_process_never_loads_duckdb(server, full):
    web, path = full
    hand = web.get(f"{path}/hands?hole=AA").json()["hands"][0]["id"]
    for route in (f"hands/{hand}", "hands/9-9", "figures"):
        web.get(f"{path}/{route}")
    if psutil.LINUX:
        loaded = [part.path for part in psutil.Process(server.process.pid).memory_maps()]
        assert not [each for each in loaded if "duckdb" in each or "numpy" in each]


def test_only_its_owners_devices_reach_a_collection(server, browser):
    ann, phone, other = (browser(server).http for _ in range(3))
    path = collect(ann, some(0, 2))
    reads = ["", "/hands", "/hands/1-1", "/hands/1-1/equities", "/figures", "/players", "/faults"]
    writes = ["files", "tables/a", "hands/1-1/note", "people", "rebuild", "delete"]
    writes += ["files/remove", "hands/1-1/share"]
    replies = [other.get(path + part) for part in (*reads, "/files", "/devices")]
    replies += [other.post(f"{path}/{part}") for part in (*writes, "devices/link", "devices/drop")]
    replies.append(other.get(path.replace("/api/collections", "/hands") + "/download/phh"))
    assert {reply.status_code for reply in replies} == {403}

    def link():
        return token_of(ann.post(f"{path}/devices/link").json()["url"])

    [own] = ann.get(f"{path}/devices").json()
    assert "No other device" in ann.post(f"{path}/devices/drop", json={"device": own["id"]}).text
    used, unused = link(), link()
    admitted = [
        each.post(f"{path}/devices", json=used).status_code for each in (phone, phone, other)
    ]
    assert admitted == [200, 200, 403]
    phone.post(f"{path}/devices/drop", json={"device": own["id"]}).raise_for_status()
    assert ann.post(f"{path}/devices", json=unused).status_code == 403
    assert [each.get(f"{path}/hands").status_code for each in (ann, phone)] == [403, 200]


def test_a_shared_hand_shows_nothing_else_and_goes_with_its_file(server, browser):
    ann, other = (browser(server).http for _ in range(2))
    path = collect(ann, some(0, 2) | some(2, 5))
    ann.post(f"{path}/hands/1-1/note", json={"note": "Private"}).raise_for_status()
    first, again, second = (
        ann.post(f"{path}/hands/{hand}/share").json()["url"] for hand in ("1-1", "1-1", "2-1")
    )
    assert first == again != second
    shared = other.get(first.replace("/hand/", "/api/shared/"))
    own = ann.get(f"{path}/hands/1-1").json()
    assert (shared.json()["hand"], shared.json()["pot"]) == (own["hand"], own["pot"])
    assert [f["lines"] for f in shared.json()["frames"]] == [f["lines"] for f in own["frames"]]
    for private in ("Private", "0.txt", path.split("/")[-1]):
        assert private not in shared.text + other.get(first).text

    [file] = answer(ann, f"{path}/files?search=0.TXT")["files"]
    ann.post(f"{path}/files/remove", json={"files": [file["number"]]}).raise_for_status()
    assert answer(ann, f"{path}/hands")["count"] == 3
    assert [other.get(url).status_code for url in (first, second)] == [404, 200]
    ann.post(f"{path}/delete").raise_for_status()
    assert other.get(second).status_code == 404


def test_a_tables_hands_come_with_only_the_cards_that_the_player_saw(server, seated, browser):
    table_id, browsers, tabs = seated(server)
    holes = [set(tab.view["seats"][tab.you["seat"]]["cards"]) for tab in tabs]
    tabs[0].do("pause", paused=True)
    acting = whose_turn(tabs)
    acting.catch_up()
    acting.do("fold")
    for viewer, own in zip([*browsers, browser(server)], [*holes, set()], strict=True):
        web = viewer.http
        made_now = web.post("/api/collections").json()
        route = f"/api/collections/{made_now['id']}/tables/{table_id}"
        assert [web.post(route).json()["added"] for _ in range(2)] == [bool(own), 0]
        assert cards_in(web.get(f"{made_now['url']}/download/phh").text) == own


def test_a_members_hands_come_from_a_clubs_tournament(server, browser):
    circle = Circle(lambda: browser(server), ("Ann",))
    ann, form = circle["Ann"], {"seats": 4, "tournament": SHORT}
    tournament = ann.create_tournament("", form, bots=1, bot_level="easy", club=circle.id)
    ann.http.post(f"/api/tournaments/{tournament}/start").raise_for_status()
    tab = ann.visit(f"{tournament}-1")
    tab.wait_for(lambda _: tab.prompt == "act")
    tab.do("fold")
    phone = circle.device(circle.do("Ann", "link_device")["link"]["token"]).http
    path = f"/api/collections/{phone.post('/api/collections').json()['id']}"
    assert eventually(lambda: phone.post(f"{path}/tables/{tournament}").json()["added"])
    assert {row["player"] for row in answer(phone, f"{path}/hands")["hands"]} == {"Ann"}
    assert ann.http.get(path).status_code == 403
    other = browser(server).http
    path = f"/api/collections/{other.post('/api/collections').json()['id']}"
    assert other.post(f"{path}/tables/{tournament}").status_code == 403


def test_the_link_of_omaha_import_opens_its_collection(own_server, browser, tmp_path):
    server = own_server(OMAHA_PASSWORD="sesame", OMAHA_UPLOAD_QUOTA="1")
    (file := tmp_path / "a.txt").write_text(made.text(0, 3), "utf-8")
    command = [*OMAHA, "import", file, "--data", server.data_dir, "--json"]
    link = json.loads(subprocess.check_output(command, env=clean_environment()))["link"]
    web = browser(server).http
    assert web.post("/api/collections").status_code == 403
    path = "/api/collections/" + web.get(link).raise_for_status().url.path.split("/")[-1]
    web.post(f"{path}/devices", json=token_of(link)).raise_for_status()
    assert answer(web, f"{path}/hands")["count"] == 3

    large = {"large.phh": (phh() + "#" * 2**20).encode()}
    replies = [post_files(web, large, word, f"{path}/files") for word in ("", "sesame")]
    assert [reply.status_code for reply in replies] == [403, 507]
    *_, last = post_files(web, large, "sesame", f"{path}/files", **LINES).iter_lines()
    assert json.loads(last)["status"] == 507

    [index] = server.data_dir.glob("hand-index/*/*/*/hands.parquet")
    index.write_bytes(b"damaged")
    assert "Read every file again" in web.get(f"{path}/hands").json()["message"]
    web.post(f"{path}/rebuild").raise_for_status()
    assert answer(web, f"{path}/hands")["count"] == 3


def test_servers_on_one_database_give_the_same_answers(postgres, browser, tmp_path):
    env = UNTHROTTLED | {"OMAHA_DATABASE": postgres.new_database()}
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(tmp_path / name, env)) for name in "ab"]
        here, there = map(browser, servers)
        there.http.cookies.set(COOKIE, here.secret, domain="127.0.0.1")
        here, there = here.http, there.http
        path = collect(here, some(0, 10))
        assert post_files(there, some(5, 20), to=f"{path}/files").json()["added"] == 10
        hand = answer(here, f"{path}/hands")["hands"][0]["id"]
        here.post(f"{path}/hands/{hand}/note", json={"tags": ["Odd"]}).raise_for_status()
        for route, count in (("hands", 20), ("hands?tag=odd", 1)):
            one, other = (answer(web, f"{path}/{route}") for web in (here, there))
            assert one == other and one["count"] == count
        here.post(f"{path}/files/remove", json={"files": [1]}).raise_for_status()
        assert [answer(web, f"{path}/hands")["count"] for web in (here, there)] == [15, 15]
        assert here.post("/api/collections/%00/devices", json={"token": "a"}).status_code == 403
        there.post(f"{path}/delete").raise_for_status()
        assert [web.get(path).status_code for web in (here, there)] == [403, 403]
        servers[0].stop()
        servers[0].start()
        eventually(lambda: not list(tmp_path.glob("*/hand-index/*")))
    assert not [server.output for server in servers if "Traceback" in server.output]
