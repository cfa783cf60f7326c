"""Each folder here was written by a released version, and must open whole for ever."""

import json
import shutil
import sqlite3
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest

from omahakit.club import Club
from omahakit.club.model import events as of_clubs
from omahakit.director import Director
from omahakit.director.model import events as of_directors
from omahakit.proof.checking import faults_in, read_proof
from omahakit.store import Store
from omahakit.store.schema import FLEETING, REVISIONS, metadata
from omahakit.table import FORMAT_VERSION, Table
from omahakit.table import events as at_tables
from tests.simulation.audit import kind_of, load
from tests.stored.reading import SECRETS, everything_shown, facts, narrowed, returning
from tests.support.client import check_or_call, eventually, whose_turn
from tests.support.server import UNTHROTTLED, Server, run_omaha

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/omahakit.db"))
NEWEST = FOLDERS[-1]


def opened(folder):
    return sqlite3.connect(f"{(folder / 'omahakit.db').as_uri()}?immutable=1", uri=True)


def written_with(folder):
    """A sample's event format and SQL revision."""
    query = "SELECT (SELECT max(version) FROM events), version_num FROM alembic_version"
    with closing(opened(folder)) as database:
        return database.execute(query).fetchone()


def test_each_format_has_a_sample_and_a_revision_that_older_versions_refuse():
    """A revision needs no format of its own: every sample is migrated through it below."""
    samples = sorted(map(written_with, FOLDERS))
    assert {version for version, _ in samples} == set(range(1, FORMAT_VERSION + 1))
    for (older, known), (newer, revision) in pairwise(samples):
        assert newer == older or REVISIONS.index(revision) > REVISIONS.index(known)


def test_the_newest_sample_has_every_kind_of_thing():
    with closing(opened(NEWEST)) as database:
        for table in set(metadata.tables.values()).difference(FLEETING):
            assert database.execute(f"SELECT count(*) FROM {table.name}").fetchone()[0], table.name
        stored = database.execute("SELECT table_id, body FROM events").fetchall()
        snapshots = database.execute("SELECT table_id FROM snapshots").fetchall()
    tags = {(kind_of(log_id), json.loads(body)["type"]) for log_id, body in stored}
    for kind, events in {Table: at_tables, Director: of_directors, Club: of_clubs}.items():
        known = {(kind, each.__struct_config__.tag) for each in events.EVENT_TYPES}
        assert not known - tags
    assert {kind_of(log_id) for (log_id,) in snapshots} == {Table, Director, Club}
    assert sum(path.stat().st_size for path in NEWEST.iterdir()) < 1_000_000


def test_each_of_its_logs_reads_the_same_from_its_start_and_from_its_snapshot(tmp_path):
    shutil.copy(NEWEST / "omahakit.db", tmp_path)
    with Store(tmp_path) as store:
        for log_id in (log for each in store.keeping.tables() for log in store.lengths(each.id)):
            whole = kind_of(log_id).restore(None, store.events(log_id))
            assert whole.state == load(store, log_id).state
            if isinstance(whole, Club):
                # No page shows a plan once its day has passed.
                (plan,) = whole.state.plans.values()
                assert (plan.place, list(plan.answers)) == ("At Ann's", [2])


def play_on_later(browsers, ids):
    """What format 1 did not have."""
    ann, club = browsers["Ann"], f"/api/clubs/{ids['club']}"
    proof = ann.http.get(f"/api/tables/{ids['busy_table']}/hands/2/proof")
    assert not [*faults_in(read_proof(proof.content))] and proof.json()["seeds"]

    seq = ann.http.get(club).json()["seq"]
    payment = {"type": "mark_paid", "payer": 2, "payee": 1, "amount": 370, "unit": "chips"}
    ann.http.post(f"{club}/commands", json=payment | {"seq": seq}).raise_for_status()
    owed = ann.http.get(club).json()["you"]["balances"]
    assert "chips" not in [each["unit"]["name"] for each in owed if each["amount"]]

    hall = ann.lobby(ids["live_field"])
    hall.do("knock_out", player=hall.view["tournament"]["standings"][1]["player"], by=[1])
    assert hall.catch_up()["tournament"]["finished"]

    lobby = ann.lobby(ids["running_field"])
    lobby.do("end_game")
    tabs = [each.visit(f"{ids['running_field']}-{n}") for each in browsers.values() for n in (1, 2)]

    def fold_to_the_end():
        for tab in tabs:
            if tab.catch_up() and tab.prompt == "act":
                tab.send("fold")
        return lobby.catch_up()["tournament"]["finished"]

    eventually(fold_to_the_end)
    assert sum(row["prize"] for row in lobby.view["tournament"]["standings"]) == 40


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_it_opens_whole_and_plays_on(folder, database, tmp_path):
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    ids = expected["ids"]
    shutil.copy(folder / "omahakit.db", tmp_path)
    server = Server(tmp_path, UNTHROTTLED)
    if database:
        run_omaha("copy", tmp_path, database).check_returncode()
        server = Server(tmp_path / "empty", UNTHROTTLED, ["--database", database])
    with server, returning(server, SECRETS) as browsers:
        shown = facts(expected["shown"])
        assert narrowed(everything_shown(browsers, ids), shown) == shown
        if "club" in ids:
            play_on_later(browsers, ids)

        ann = browsers["Ann"].http
        table_hand = f"/api/tables/{ids['cash_table']}/hands/1"
        link = ann.post(f"{table_hand}/share").json()["url"].replace("/hand/", "/api/shared/")
        assert ann.get(link).json()["cards"] == ann.get(table_hand).json()["cards"] != []
        uploaded = f"/api/uploads/{ids['upload']}/hands"
        assert ann.post(f"{uploaded}/1/share").json()["url"] == f"/hand/{ids['share']}"

        tabs = [browser.visit(ids["cash_table"]) for browser in browsers.values()]
        tabs[0].do("pause", paused=True)
        while not tabs[0].catch_up()["hand"]["over"]:
            check_or_call(whose_turn(tabs))
        ending = {"boards": tabs[0].view["hand"]["boards"], "sheet": tabs[0].view["sheet"]}
        assert narrowed(ending, expected["ending"]) == expected["ending"]

        banker = browsers["Ann"].visit(ids["ledger"])
        banker.do("redo")
        assert [row["net"] for row in banker.view["sheet"]] == [-10, 20, -10]
        while banker.view["ledger"]["undo"]:
            banker.do("undo")
        assert banker.view["hand"] is None

        tabs = [browser.visit(ids["tournament"]) for browser in browsers.values()]
        tabs[0].do("end_game")
        while not tabs[0].catch_up()["table"]["ended"]:
            whose_turn(tabs).do("fold")
        assert sum(row["prize"] for row in tabs[0].view["tournament"]["standings"]) == 4000
