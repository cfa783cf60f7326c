"""The database's files: lost, damaged, and shared between threads and readers."""

import random
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import Engine, event

from omahakit.store import Damaged, Store, StoreError, TableWrite, back_up
from omahakit.store.shared_hands import SharedHand
from omahakit.store.sqlite.opening import DATABASE_NAME, connect_read_only
from omahakit.store.uploads import Upload
from tests.support.client import eventually

LOG_NAME = f"{DATABASE_NAME}-wal"
# Compression leaves random bytes as they are, so they can be looked for.
NOISE = random.Random(1).randbytes(20_000)


def play(store, length=1, **more):
    store.append([TableWrite("a", length, 1, [b"event"], **more)])


def files(folder):
    return {path.name: path.read_bytes() for path in folder.glob(f"{DATABASE_NAME}*")}


def holds_noise(folder):
    """Read by another process, as closing a file here would drop SQLite's locks on it."""
    script = "import sys; sys.stdout.buffer.writelines(open(p, 'rb').read() for p in sys.argv[1:])"
    command = [sys.executable, "-c", script, *folder.glob(f"{DATABASE_NAME}*")]
    return NOISE[:32] in subprocess.run(command, capture_output=True, check=True).stdout


def spoil_noise(folder):
    path = folder / DATABASE_NAME
    path.write_bytes(path.read_bytes().replace(NOISE[-32:], bytes(32)))


@contextmanager
def long_read(folder):
    """As a backup makes."""
    with closing(connect_read_only(folder / DATABASE_NAME)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM events").fetchall()
        yield


@pytest.fixture
def killed(tmp_path):
    """A folder as a kill leaves it, with play in the write-ahead log."""
    with Store(tmp_path / "live") as store:
        play(store)
        back_up(store.folder, tmp_path / "backup.db")
        play(store, 2)
        return shutil.copytree(store.folder, tmp_path / "killed")


@pytest.mark.parametrize("left", [None, b"", b"S"])
def test_a_log_that_outlived_its_database_is_kept_by_server_and_backup(killed, tmp_path, left):
    path = killed / DATABASE_NAME
    path.unlink() if left is None else path.write_bytes(left)
    before = files(killed)
    with pytest.raises(Damaged, match="-wal holds play"):
        Store(killed)
    with pytest.raises(StoreError):
        back_up(killed, tmp_path / "copy.db")
    assert files(killed) == before and before[LOG_NAME]


def test_an_emptied_database_is_not_taken_for_a_new_one(tmp_path):
    (tmp_path / DATABASE_NAME).touch()
    with pytest.raises(Damaged, match="cut short"):
        Store(tmp_path)
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as copied_without_its_log:
        copied_without_its_log.execute("PRAGMA journal_mode = WAL")
    with pytest.raises(Damaged, match="holds nothing"):
        Store(tmp_path)


def test_a_first_start_that_was_killed_is_made_again(tmp_path):
    (tmp_path / f"{DATABASE_NAME}-new").write_text("half")
    Store(tmp_path).close()
    assert list(files(tmp_path)) == [DATABASE_NAME]


def test_a_backup_is_not_mixed_with_the_log_of_the_database_it_replaced(killed, tmp_path):
    shutil.copy(tmp_path / "backup.db", killed / DATABASE_NAME)
    before = files(killed)
    with pytest.raises(StoreError, match="restore into an empty folder"):
        Store(killed)
    assert files(killed) == before


def test_a_damaged_log_takes_play_back_to_before_the_damage(killed):
    log = killed / LOG_NAME
    log.write_bytes(log.read_bytes()[:-100] + b"?" * 100)
    with Store(killed) as store:
        assert store.events("a") == [b"event"]


def test_changed_bytes_in_a_sound_page_count_as_damage(tmp_path):
    with Store(tmp_path) as store:
        play(store, snapshot=NOISE)
    spoil_noise(tmp_path)
    with Store(tmp_path) as store:
        assert not store.is_damaged
        with pytest.raises(Damaged):
            store.load("a")
        assert store.is_damaged


def test_an_upload_is_checked_to_its_last_part(tmp_path):
    upload = Upload("u", "ann", ["one", "two"], 0, 0)
    with Store(tmp_path) as store:
        for file, part, content in ((0, 0, b"sound"), (1, 0, b"sound"), (1, 1, NOISE)):
            store.uploads.add_part("u", file, part, content)
        store.uploads.add(upload)
        store.uploads.check(upload)
    spoil_noise(tmp_path)
    with Store(tmp_path) as store, pytest.raises(Damaged):
        store.uploads.check(upload)


def test_closing_beside_an_idle_reader_leaves_everything_in_the_one_file(tmp_path):
    store = Store(tmp_path)
    play(store)
    with closing(connect_read_only(tmp_path / DATABASE_NAME)) as reader:
        reader.execute("SELECT * FROM events").fetchall()
        store.close()
        assert (tmp_path / LOG_NAME).stat().st_size == 0


def test_a_close_that_leaves_play_in_the_log_says_so(tmp_path, caplog):
    store = Store(tmp_path, close_seconds=0)
    with long_read(tmp_path):
        play(store)
        store.close()
    assert f"{LOG_NAME}: keep it" in caplog.text


def test_a_delete_beside_a_reader_waits_for_nobody_and_is_erased_later(tmp_path):
    with Store(tmp_path) as store:
        store.uploads.add_part("private", 0, 0, NOISE)
        with long_read(tmp_path):
            began = time.monotonic()
            store.uploads.delete("private")
            play(store)
            # SQLite by itself would wait five seconds.
            assert time.monotonic() - began < 4
            assert holds_noise(tmp_path)
        eventually(lambda: not holds_noise(tmp_path))


def test_writers_and_checkpoints_never_overlap(tmp_path):
    """Without SQLite's own waiting, any two that met would fail as "locked"."""

    def impatient(connection):
        connection.exec_driver_sql("PRAGMA busy_timeout = 0")

    def tables():
        for length in range(1, 61):
            play(store, length)

    def uploads():
        for number in range(20):
            store.uploads.add_part(f"u{number}", 0, 0, NOISE)
            store.uploads.delete(f"u{number}")

    def share(new_id):
        return store.shared_hands.share(SharedHand("u", 0, 1), new_id)

    with Store(tmp_path) as store, ThreadPoolExecutor(6) as pool:
        event.listen(Engine, "begin", impatient)
        try:
            jobs = [pool.submit(tables), pool.submit(uploads)]
            assert len(set(pool.map(share, "abcdefghij"))) == 1
            for job in jobs:
                job.result()
        finally:
            event.remove(Engine, "begin", impatient)
        assert len(store.events("a")) == 60
