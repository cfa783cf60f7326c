"""Each folder here was written by a released version, and must open whole for ever."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest

from omahakit.store.schema import REVISIONS
from omahakit.table import FORMAT_VERSION
from tests.stored.reading import SECRETS, everything_shown, facts, narrowed, returning
from tests.support.client import check_or_call, whose_turn
from tests.support.server import OMAHA, UNTHROTTLED, Server, clean_environment

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/omahakit.db"))


def written_with(folder):
    """A sample's event format and SQL revision."""
    query = "SELECT (SELECT max(version) FROM events), version_num FROM alembic_version"
    address = f"{(folder / 'omahakit.db').as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as database:
        return database.execute(query).fetchone()


def test_each_format_has_a_sample_and_a_revision_that_older_versions_refuse():
    """A revision needs no format of its own: every sample is migrated through it below."""
    samples = sorted(map(written_with, FOLDERS))
    assert {version for version, _ in samples} == set(range(1, FORMAT_VERSION + 1))
    for (older, known), (newer, revision) in pairwise(samples):
        assert newer == older or REVISIONS.index(revision) > REVISIONS.index(known)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_it_opens_whole_and_plays_on(folder, database, tmp_path):
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    ids = expected["ids"]
    shutil.copy(folder / "omahakit.db", tmp_path)
    server = Server(tmp_path, UNTHROTTLED)
    if database:
        subprocess.run([*OMAHA, "copy", tmp_path, database], env=clean_environment(), check=True)
        server = Server(tmp_path / "empty", UNTHROTTLED, ["--database", database])
    with server, returning(server, SECRETS) as browsers:
        shown = facts(expected["shown"])
        assert narrowed(everything_shown(browsers, ids), shown) == shown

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
