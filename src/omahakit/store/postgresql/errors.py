"""PostgreSQL's failures as the store's."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from psycopg import errors
from sqlalchemy.exc import DBAPIError, TimeoutError

from omahakit.store.errors import Conflict, Damaged, NoRoom, StoreError, Unreachable
from omahakit.store.schema import events


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turn the database's errors into a `StoreError` that reads "failure: cause"."""
    try:
        yield
    except zlib.error:
        raise Damaged(f"{failure}: stored bytes fail their checksum") from None
    except TimeoutError:
        raise Unreachable(f"{failure}: all its connections are busy") from None
    except (DBAPIError, psycopg.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if not isinstance(cause, psycopg.Error):
            raise
        kind = _kind(cause)
        reason = "the log already holds that event" if kind is Conflict else _reason(cause)
        raise kind(f"{failure}: {reason}") from None


def _kind(cause: psycopg.Error) -> type[StoreError]:
    match cause:
        case errors.UniqueViolation() if cause.diag.table_name == events.name:
            return Conflict
        case errors.DiskFull():
            return NoRoom
        case errors.DataCorrupted() | errors.IndexCorrupted():
            return Damaged
        # The first also covers a lock not got in time, and a deadlock.
        case psycopg.OperationalError() | errors.IdleInTransactionSessionTimeout():
            return Unreachable
        case _:
            return StoreError


def _reason(cause: psycopg.Error) -> str:
    """The main message alone, since the detail may quote a row."""
    first_line = cause.diag.message_primary or str(cause).partition("\n")[0]
    # A failure to connect comes after the place, which is no business of a player's.
    reason = first_line.rpartition("failed: ")[2].removeprefix("FATAL:")
    return reason.strip()
