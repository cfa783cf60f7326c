"""Claiming the data folder, and creating, checking and migrating the database in it."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

import platformdirs
from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event

from omahakit.store.errors import Damaged, InUse, StoreError
from omahakit.store.migrations import migrate
from omahakit.store.schema import REVISIONS
from omahakit.store.sqlite.errors import explained
from omahakit.store.sqlite.room import JOURNAL_BYTES

DATABASE_NAME = "omahakit.db"

# How long to wait for another process that may be creating or migrating the database.
_MIGRATION_SECONDS = 10

# From SQLite's file format.
_SMALLEST_PAGE = 512
_VERSION_OFFSET, _WITHOUT_WAL = 18, b"\x01"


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
        raise InUse(
            f"another server is using {folder}: stop it, or choose another folder with --data"
        ) from None
    return lock


def open_database(path: Path) -> Engine:
    """Connect, creating or migrating the database. One that is not ours to change is refused."""
    with explained(f"cannot open {path}"):
        if not path.exists() and not _has_log(path):
            _create(path)
        _refuse_if_lost(path)
        _refuse_foreign_log(path)
        # A journal left by a kill during the change to WAL mode must be rolled back: a write.
        connect = sqlite3.connect if _beside(path, "journal").exists() else connect_read_only
        with closing(connect(path)) as connection:
            revision = read_revision(connection, path)
        if revision not in REVISIONS:
            raise StoreError(f"{path} was written by a newer omahakit: upgrade to open it")
        engine = _engine(path)
        event.listen(engine, "connect", _make_durable)
        if revision != REVISIONS[-1]:
            _migrate(engine)
        engine.connect().close()
    return engine


def open_beside(folder: Path) -> Engine:
    """The folder is claimed only to create or migrate the database, and only for that long."""
    path = folder / DATABASE_NAME
    deadline = time.monotonic() + _MIGRATION_SECONDS
    while not _is_current(path):
        try:
            claim = lock_folder(folder)
        except InUse:
            if time.monotonic() > deadline:
                raise InUse(f"an older server is using {folder}: restart it first") from None
            time.sleep(0.1)
            continue
        try:
            return open_database(path)
        finally:
            claim.release()
    return open_database(path)


def _is_current(path: Path) -> bool:
    if not path.is_file() or _beside(path, "journal").exists():
        return False
    with explained(f"cannot open {path}"), closing(connect_read_only(path)) as connection:
        return read_revision(connection, path) not in REVISIONS[:-1]


def connect_read_only(path: Path) -> sqlite3.Connection:
    _refuse_if_lost(path)
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def read_revision(connection: sqlite3.Connection, path: Path) -> str:
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not names:
        raise Damaged(
            f"{path} holds nothing: if it is a copy, bring {path.name}-wal too; "
            "or else restore a backup, or delete it to start afresh"
        )
    if "alembic_version" not in names:
        raise StoreError(f"{path} is not an omahakit database")
    (revision,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    return str(revision)


def _create(path: Path) -> None:
    """It gets its name only once it is whole, so an empty database always means a loss."""
    draft = _beside(path, "new")
    for leftover in (_beside(draft, "journal"), draft):
        leftover.unlink(missing_ok=True)
    # It will hold every card dealt. SQLite gives its side files the same permissions.
    draft.touch(mode=0o600)
    engine = _engine(draft)
    try:
        _migrate(engine)
    finally:
        engine.dispose()
    draft.rename(path)


def _refuse_if_lost(path: Path) -> None:
    """Before SQLite sees it: even a reader deletes the log of an empty database."""
    if path.exists() and path.stat().st_size >= _SMALLEST_PAGE:
        return
    fault = "is cut short, or is not a database" if path.exists() else "is missing"
    if _has_log(path):
        fault += f", and {path.name}-wal holds play that a new one would overwrite"
    raise Damaged(f"{path} {fault}: restore a backup into an empty folder, or start afresh in one")


def _refuse_foreign_log(path: Path) -> None:
    """SQLite would mix the old database's log into a backup that was copied over it."""
    with path.open("rb") as file:
        file.seek(_VERSION_OFFSET)
        is_backup = file.read(1) == _WITHOUT_WAL
    if is_backup and _has_log(path):
        raise StoreError(
            f"{path} is a backup, and {path.name}-wal belongs to the database that it replaced: "
            "restore into an empty folder"
        )


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(f"{path.name}-{ending}")


def _has_log(path: Path) -> bool:
    log = _beside(path, "wal")
    return log.exists() and log.stat().st_size > 0


def _engine(path: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        hide_parameters=True,
        # The driver's own transactions leave out reads and migrations; `_begin` covers both.
        connect_args={"isolation_level": None},
    )
    event.listen(engine, "begin", _begin)
    return engine


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync stops at the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    # A deleted upload is overwritten, and not merely unlisted.
    connection.execute("PRAGMA secure_delete = ON")
    # The log grows for as long as a backup runs, and would otherwise keep that room.
    connection.execute(f"PRAGMA journal_size_limit = {JOURNAL_BYTES}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(engine: Engine) -> None:
    with engine.begin() as connection:
        migrate(connection)
