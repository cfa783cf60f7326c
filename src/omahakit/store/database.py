"""Setting up the data folder and its connections. SQLite's own SQL stops here and at backups."""

import sqlite3
from contextlib import closing
from pathlib import Path

import platformdirs
from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event

from omahakit.store.errors import StoreError, explained
from omahakit.store.schema import REVISIONS

DATABASE_NAME = "omahakit.db"


def default_folder() -> Path:
    return platformdirs.user_data_path("omahakit", appauthor=False)


def lock_folder(folder: Path) -> BaseFileLock:
    """Create the folder if need be, and claim it. The claim ends with the process, however."""
    if folder.exists() and not folder.is_dir():
        raise StoreError(f"{folder} is a file, and the data needs a folder")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(folder / "omahakit.lock", thread_local=False)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise StoreError(
            f"another server is using {folder}: stop it, or choose another folder with --data"
        ) from None
    return lock


def open_database(path: Path) -> Engine:
    """Connect, creating or migrating the database. One that is not ours to change is refused."""
    if not path.exists():
        # It will hold every card dealt. SQLite gives its side files the same permissions.
        path.touch(mode=0o600)
    with explained(f"cannot open {path}"):
        revision = _read_revision(path)
        engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
        event.listen(engine, "connect", _make_durable)
        event.listen(engine, "begin", _begin)
        if revision != REVISIONS[-1]:
            _migrate(engine)
    return engine


def connect_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def empty_journal(engine: Engine) -> None:
    """The write-ahead log keeps old pages, and with them whatever was deleted."""
    with closing(engine.raw_connection()) as connection, closing(connection.cursor()) as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _read_revision(path: Path) -> str | None:
    # A journal left by a kill during the very first start must be rolled back, which is a write.
    interrupted = path.with_name(f"{path.name}-journal").exists()
    with closing(sqlite3.connect(path) if interrupted else connect_read_only(path)) as connection:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not names:
            return None
        if "alembic_version" not in names:
            raise StoreError(f"{path} is not an omahakit database")
        (revision,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if revision not in REVISIONS:
        raise StoreError(f"{path} was written by a newer omahakit: upgrade to open it")
    return str(revision)


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions leave out reads and migrations; `_begin` covers both.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync stops at the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    # A deleted upload is overwritten, and not merely unlisted.
    connection.execute("PRAGMA secure_delete = ON")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(engine: Engine) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", "omahakit.store:migrations")
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
