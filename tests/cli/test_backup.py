import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from omahakit.store import Store
from tests.support.client import COOKIE, Browser
from tests.support.server import OMAHA, UNTHROTTLED, Server, clean_environment


def backup(*arguments):
    return subprocess.run(
        [*OMAHA, "backup", *arguments], capture_output=True, text=True, env=clean_environment()
    )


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
