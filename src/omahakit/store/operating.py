"""Opening a server's data from a command, which must neither create it nor disturb the server."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from omahakit.store.chores import Chores
from omahakit.store.errors import InUse, StoreError
from omahakit.store.keeping import Keeping
from omahakit.store.leases import SoleLeases
from omahakit.store.location import read_address
from omahakit.store.log import Store
from omahakit.store.schema import REVISIONS
from omahakit.store.sqlite.database import SqliteDatabase
from omahakit.store.sqlite.errors import explained
from omahakit.store.sqlite.opening import DATABASE_NAME, connect_read_only, read_revision


@contextmanager
def to_list(folder: Path, address: str = "") -> Iterator[Keeping]:
    """Only reads, and upgrades nothing: what is listed has not changed since the first revision."""
    if address:
        from omahakit.store.postgresql.database import PostgresDatabase

        with PostgresDatabase.as_it_is(read_address(address)) as shared:
            yield Keeping(shared, Chores(), SoleLeases(shared))
        return
    path = _database_in(folder)
    with explained(f"cannot open {path}"), closing(connect_read_only(path)) as connection:
        if read_revision(connection, path) not in REVISIONS:
            raise StoreError(f"{path} was written by a newer omahakit: upgrade to open it")
    with SqliteDatabase.read_only(folder) as database:
        yield Keeping(database, Chores(), SoleLeases(database))


def to_delete(folder: Path, address: str = "") -> Store:
    if address:
        # Refuses an empty one. Servers may go on running: a table's owner is told that it is gone.
        with to_list(folder, address):
            return Store(folder, address)
    _database_in(folder)
    try:
        return Store(folder)
    except InUse:
        raise StoreError(
            f"a server is using {folder}, and keeps its tables in memory: "
            "stop it, delete, and start it again, and its tables will go on where they were"
        ) from None


def _database_in(folder: Path) -> Path:
    path = folder / DATABASE_NAME
    if not path.is_file():
        raise StoreError(f"there is no database in {folder}: name the server's folder with --data")
    return path
