import json
import shutil
from pathlib import Path

from tests.history.samples import phh
from tests.support.client import Browser
from tests.support.server import UNTHROTTLED, Server, run_omaha
from tests.support.uploads import post_files


def storage(folder, *arguments):
    return run_omaha("storage", "--data", folder, *arguments)


def ids(done):
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    return [each["id"] for each in found["tables"] + found["uploads"]]


def refusal(done):
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    return done.stderr


def test_it_lists_beside_a_server_and_deletes_once_that_has_stopped(tmp_path):
    with Server(tmp_path, UNTHROTTLED) as server, Browser(server) as ann:
        ended = ann.create_table(form={"title": "Friday"})
        ann.visit(ended).do("end_game")
        playing = ann.create_table()
        upload = post_files(ann.http, {"a\x1b[2J.phh": phh().encode()}).json()["id"]
        ann.http.get(f"/api/uploads/{upload}/hands/1").raise_for_status()
        first, second, third, total = storage(tmp_path).stdout.splitlines()
        assert first.startswith(f"{ended}  ended table") and first.endswith("KB  Friday")
        assert second.startswith(f"{playing}  open table")
        assert third.startswith(f"{upload}  upload") and third.endswith("a [2J.phh")
        assert total.startswith("Kept: 2 tables in ")
        assert "a server is using" in refusal(storage(tmp_path, "--delete", ended))

    assert "has not ended" in refusal(storage(tmp_path, "--delete", ended, playing))
    assert "no table or upload x" in refusal(storage(tmp_path, "--delete", ended, "x"))
    assert "with its tournament" in refusal(storage(tmp_path, "--delete", f"{ended}-1"))
    assert "name the tables" in refusal(storage(tmp_path, "--delete"))
    links = [f"https://poker.example.org/t/{ended}/night", f"http://[::1]:8000/h/{upload}?page=2"]
    assert list(tmp_path.glob("upload-index/*"))
    assert ids(storage(tmp_path, "--json", "--delete", *links)) == [ended, upload]
    assert not list(tmp_path.glob("upload-index/*"))
    assert ids(storage(tmp_path, "--json")) == [playing]
    assert storage(tmp_path, "--delete", "--force", playing).stdout.count("Deleted: 1 table") == 1
    assert ids(storage(tmp_path, "--json")) == []


def test_it_creates_no_database(tmp_path):
    assert "there is no database" in refusal(storage(tmp_path / "typo", "--delete", "x"))
    assert list(tmp_path.iterdir()) == []


def test_listing_an_older_database_leaves_it_as_it_is(tmp_path):
    old = Path(__file__).parents[1] / "stored" / "format-1" / "omahakit.db"
    shutil.copy(old, tmp_path)
    assert ids(storage(tmp_path, "--json"))
    assert (tmp_path / old.name).read_bytes() == old.read_bytes()
