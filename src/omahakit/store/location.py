"""Where a database is, and opening it. Nothing else chooses between the two kinds."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from omahakit.store.database import Database
from omahakit.store.errors import StoreError
from omahakit.store.leases import Leases, SoleLeases
from omahakit.store.sqlite.database import SqliteDatabase

if TYPE_CHECKING:
    from omahakit.store.postgresql.address import Address
    from omahakit.store.postgresql.buckets import Buckets

# A data folder or a PostgreSQL database. As text it holds no password.
Location: TypeAlias = "Path | Address"


class Opened(NamedTuple):
    database: Database
    leases: Leases
    # None where one server sees every request, and can count them itself.
    buckets: "Buckets | None"


def read_address(url: str) -> "Address":
    from omahakit.store.postgresql.address import Address

    return Address.read(url)


@contextmanager
def opened(location: Location, close_seconds: float = 5) -> Iterator[Opened]:
    """Create or migrate the database. A folder is kept from all others meanwhile."""
    if isinstance(location, Path):
        with SqliteDatabase.opened(_folder(location), close_seconds) as own:
            yield Opened(own, SoleLeases(own), None)
        return
    from omahakit.store.postgresql.buckets import Buckets
    from omahakit.store.postgresql.database import PostgresDatabase
    from omahakit.store.postgresql.leases import SharedLeases

    with PostgresDatabase.opened(location) as shared, closing(SharedLeases(shared)) as leases:
        yield Opened(shared, leases, Buckets(shared))


@contextmanager
def beside(location: Location) -> Iterator[Database]:
    """For a process that writes whether or not a server is running, and keeps none out."""
    if isinstance(location, Path):
        with SqliteDatabase.beside(_folder(location)) as own:
            yield own
        return
    from omahakit.store.postgresql.database import PostgresDatabase

    with PostgresDatabase.opened(location) as shared:
        yield shared


def _folder(location: Path) -> Path:
    # Or a folder would be made with the password in its name.
    if str(location).startswith(("postgres:", "postgresql:")):
        raise StoreError("that is no folder: a database is given as --database postgresql://...")
    return location


@contextmanager
def read_only(location: Location) -> Iterator[Database]:
    """For a process beside the server, which has opened it."""
    if isinstance(location, Path):
        with SqliteDatabase.read_only(location) as own:
            yield own
        return
    from omahakit.store.postgresql.database import PostgresDatabase

    with closing(PostgresDatabase(location)) as shared:
        yield shared
