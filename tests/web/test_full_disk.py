"""A real server on a real disk that fills. Mounting one needs Linux and root."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress

import pytest

from omahakit.store import NoRoom, Store, TableWrite
from omahakit.store.sqlite.opening import DATABASE_NAME
from omahakit.store.sqlite.room import PLAY_BYTES
from omahakit.store.uploads import PART_BYTES, Upload
from tests.history.samples import phh
from tests.support.client import eventually
from tests.support.uploads import post_files

MB = 1 << 20


@pytest.fixture
def disk(tmp_path):
    """Where `own_server` keeps its data. Name it first, so that it is unmounted last."""
    folder = tmp_path / "data"
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=64m", "tmpfs", folder]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("this user cannot mount a small disk")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def leave_free(disk, size):
    with suppress(OSError), (disk / "other").open("ab") as other:
        other.write(bytes(shutil.disk_usage(disk).free - size))


def post_noise(browser, size):
    return post_files(browser.http, {"hand.phh": phh().encode(), "noise.txt": os.urandom(size)})


def count_parts(disk):
    with closing(sqlite3.connect(disk / DATABASE_NAME)) as database:
        return database.execute("SELECT count(*) FROM upload_parts").fetchone()[0]


def test_an_upload_never_takes_the_room_for_play(disk, own_server, browser):
    server = own_server()
    ann = browser(server)
    tab = ann.visit(ann.create_table())
    for size, free in ((30 * MB, 48 * MB), (MB, 5 * MB)):
        leave_free(disk, free)
        refusal = post_noise(ann, size)
        assert refusal.status_code == 503 and "disk is too full" in refusal.json()["message"]
        assert count_parts(disk) == 0
        tab.do("chat", text="still playing")
        assert ann.http.get("/health").status_code == 200
    assert "last 32 MB for play" in server.output


def test_on_a_full_disk_a_server_starts_and_a_delete_lets_play_go_on(disk, own_server, browser):
    server = own_server()
    ann = browser(server)
    table_id = ann.create_table()
    upload_id = post_noise(ann, 7 * MB).json()["id"]
    server.stop()
    leave_free(disk, 0)
    server.start()
    leave_free(disk, 0)
    tab = ann.visit(table_id)
    assert tab.send("chat", text="no room")["code"] == "not_saved"
    assert ann.http.post(f"/api/uploads/{upload_id}/delete").status_code == 200
    assert count_parts(disk) == 0
    tab.do("chat", text="room again")


def test_a_delete_works_when_the_log_cannot_be_emptied(disk):
    with Store(disk) as store:
        for part in range(6):
            store.uploads.add_part("u", 0, part, os.urandom(PART_BYTES))
        store.uploads.add(Upload("u", "ann", ["noise"], 6 * PART_BYTES, 0))
        leave_free(disk, 0)
        store.uploads.delete("u")
        assert (store.uploads.get("u"), list(store.uploads.parts("u", 0))) == (None, [])
        assert (disk / f"{DATABASE_NAME}-wal").stat().st_size == 0


def test_tables_can_use_nearly_all_of_the_disk(disk):
    with Store(disk) as store:
        leave_free(disk, 2 * MB)
        with pytest.raises(NoRoom):
            for length in range(1, 3000):
                store.append([TableWrite("a", length, 1, [bytes(1000)])])
        assert len(store.events("a")) == length - 1 > 1500


def test_a_clean_up_that_fails_stops_no_start_and_is_done_later(disk, own_server, browser):
    with Store(disk) as store:
        store.uploads.add_part("half", 0, 0, os.urandom(PART_BYTES))
    # Earlier versions kept none.
    (disk / "omahakit.spare").unlink()
    leave_free(disk, MB // 4)
    server = own_server()
    ann = browser(server)
    ann.visit(ann.create_table()).do("chat", text="playing")
    assert "clean-up is put off" in server.output and count_parts(disk) == 1
    (disk / "other").unlink()
    eventually(lambda: count_parts(disk) == 0)


def test_room_is_judged_by_the_disk_and_what_deletes_freed(tmp_path, monkeypatch):
    """Needs no mounted disk."""
    usage = shutil.disk_usage(tmp_path)
    with Store(tmp_path) as store:
        for part in range(4):
            store.uploads.add_part("old", 0, part, os.urandom(PART_BYTES))
        monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=PLAY_BYTES))
        with pytest.raises(NoRoom):
            store.uploads.add_part("new", 0, 0, b"hand")
        store.append([TableWrite("a", 1, 1, [b"event"])])
        store.uploads.delete("old")
        store.uploads.add_part("new", 0, 0, b"hand")
        assert list(store.uploads.parts("new", 0)) == [b"hand"]
