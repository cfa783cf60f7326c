import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from omahakit.store import Store, back_up
from tests.support.client import COOKIE, Browser, eventually
from tests.support.server import OMAHA, UNTHROTTLED, Server, clean_environment, run_omaha


def backup(*arguments):
    return run_omaha("backup", *arguments)


def test_a_backup_taken_during_play_starts_a_server(tmp_path):
    restored = tmp_path / "restored"
    restored.mkdir()
    with Server(tmp_path / "live", UNTHROTTLED) as server, Browser(server) as ann:
        table_id = ann.create_table()
        tab = ann.visit(table_id)
        tab.do("chat", text="before")
        seq, secret = tab.view["seq"], ann.secret
        with ThreadPoolExecutor() as pool:
            running = pool.submit(backup, restored / "omahakit.db", "--data", server.data_dir)
            while not running.done():
                tab.do("chat", text="during")
    assert running.result().returncode == 0
    assert list(restored.iterdir()) == [Path(running.result().stdout.strip())]
    with Server(restored) as server, Browser(server) as ann:
        ann.http.cookies.set(COOKIE, secret)
        again = ann.visit(table_id)
        assert again.you["host"] and again.view["seq"] >= seq
        assert again.log[-1] in tab.log


def test_a_folder_gets_a_dated_file_and_nothing_is_replaced(tmp_path):
    Store(tmp_path / "data").close()
    copy = Path(backup(tmp_path, "--data", tmp_path / "data").stdout.strip())
    assert copy.parent == tmp_path and copy.match("omahakit-*-*.db")
    copy.write_text("precious")
    again = backup(copy, "--data", tmp_path / "data")
    assert again.returncode == 2 and "already exists" in again.stderr
    assert copy.read_text() == "precious"


def test_a_missing_or_damaged_database_leaves_no_backup(tmp_path):
    assert "no database in" in backup(tmp_path, "--data", tmp_path).stderr
    (tmp_path / "omahakit.db").write_text("not a database " * 20)
    done = backup(tmp_path, "--data", tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert [path.name for path in tmp_path.iterdir()] == ["omahakit.db"]


@contextmanager
def held_up_backup(tmp_path):
    """A backup into `tmp_path / "out"` that has begun, and cannot finish within the block."""
    Store(tmp_path / "data").close()
    (tmp_path / "out").mkdir()
    command = [*OMAHA, "backup", tmp_path / "out", "--data", tmp_path / "data"]
    with closing(sqlite3.connect(tmp_path / "data" / "omahakit.db")) as holder:
        holder.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        process = subprocess.Popen(command, env=clean_environment())
        eventually(lambda: list((tmp_path / "out").glob("*/draft")))
        yield process
    process.wait(15)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can only kill a process")
def test_a_backup_that_is_stopped_leaves_nothing(tmp_path):
    with held_up_backup(tmp_path) as process:
        process.send_signal(signal.SIGTERM)
    assert (process.returncode, list((tmp_path / "out").iterdir())) == (130, [])


def test_the_next_backup_removes_what_a_killed_one_left_and_spares_a_running_one(tmp_path):
    out, other = tmp_path / "out", tmp_path / "other"
    Store(other).close()
    with held_up_backup(tmp_path) as process:
        (unfinished,) = out.iterdir()
        back_up(other, out / "first.db")
        process.kill()
    assert unfinished.exists() and unfinished.name.startswith("omahakit-unfinished-")
    back_up(other, out / "second.db")
    assert sorted(path.name for path in out.iterdir()) == ["first.db", "second.db"]
