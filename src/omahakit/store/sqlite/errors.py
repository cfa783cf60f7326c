"""SQLite's failures as the store's."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from omahakit.store.errors import Conflict, Damaged, NoRoom, StoreError

_KINDS: dict[int, type[StoreError]] = {
    sqlite3.SQLITE_CORRUPT: Damaged,
    sqlite3.SQLITE_NOTADB: Damaged,
    sqlite3.SQLITE_FULL: NoRoom,
}
# SQLite names the constraint only in its message.
_TAKEN = "UNIQUE constraint failed: events."


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turn the database's errors into a `StoreError` that reads "failure: cause"."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"{failure}: {error.strerror}") from None
    except zlib.error:
        # SQLite checks its pages' structure and not their contents, which zlib does.
        raise Damaged(f"{failure}: stored bytes fail their checksum") from None
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if str(cause).startswith(_TAKEN):
            raise Conflict(f"{failure}: the log already holds that event") from None
        # The low byte is the primary code.
        kind = _KINDS.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF, StoreError)
        raise kind(f"{failure}: {cause}") from None
