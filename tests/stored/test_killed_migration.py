"""A kill at any statement of a migration leaves the database as it was, or wholly migrated."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from omahakit.store import Store
from tests.support.server import clean_environment

RELEASED = Path(__file__).with_name("format-1") / "omahakit.db"
# Folder N is opened by a fork that is killed after its Nth statement, until one gets through.
KILLING = """
import itertools, os, shutil, signal, sys
from pathlib import Path
import alembic.command
from sqlalchemy import Engine, event
from omahakit.store import Store

for last in itertools.count():
    folder = Path(sys.argv[2], str(last))
    folder.mkdir()
    shutil.copy(sys.argv[1], folder)
    if os.fork() == 0:
        done = itertools.count()

        @event.listens_for(Engine, "after_cursor_execute")
        def count(connection, cursor, *_):
            if next(done) == last:
                os.kill(os.getpid(), signal.SIGKILL)

        @event.listens_for(Engine, "connect")
        def spill(connection, _):
            # So that half-done work reaches the disk, as it does in a large database.
            connection.execute("PRAGMA cache_size = 1")

        Store(folder).close()
        os._exit(0)
    if (code := os.waitstatus_to_exitcode(os.wait()[1])) != -signal.SIGKILL:
        sys.exit(code)
"""


def contents(folder):
    with closing(sqlite3.connect(folder / RELEASED.name)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return sorted(database.iterdump())


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_a_kill_in_a_migration_harms_nothing(tmp_path):
    command = [sys.executable, "-c", KILLING, RELEASED, tmp_path]
    subprocess.run(command, env=clean_environment(), check=True, timeout=120)
    *killed, whole = sorted(tmp_path.iterdir(), key=lambda folder: int(folder.name))
    before = contents(Path(shutil.copy(RELEASED, tmp_path)).parent)
    after = contents(whole)
    assert before != after and len(killed) > 20
    assert any(log.stat().st_size for log in tmp_path.glob("*/*-wal"))
    for folder in killed:
        # On a copy, so that it is we who meet what the kill left.
        assert contents(shutil.copytree(folder, folder / "copy")) in (before, after)
        Store(folder).close()
        assert contents(folder) == after
