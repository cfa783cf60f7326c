"""What can go wrong with storage. No message holds a table's id or its contents."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError, IntegrityError

from omahakit.errors import OmahaError


class StoreError(OmahaError):
    """The database cannot be used as asked."""


class Conflict(StoreError):
    """The log already holds an event of that number, so the writer's table is out of date."""


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turn the database's errors into a `StoreError` that reads "failure: cause"."""
    try:
        yield
    except IntegrityError:
        raise Conflict(f"{failure}: the log already holds that event") from None
    except DBAPIError as error:
        raise StoreError(f"{failure}: {error.orig}") from None
    except sqlite3.Error as error:
        raise StoreError(f"{failure}: {error}") from None
