"""What the store's modules ask of a database, whichever kind it is."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol, TypeVar

from sqlalchemy import Connection

T = TypeVar("T")


class Database(Protocol):
    """Every call blocks, may be made from any thread, and fails with a `StoreError`."""

    # Whether any read or write has met damage since it was opened.
    is_damaged: bool

    def reading(self) -> AbstractContextManager[Connection]:
        """One consistent moment, which holds up no writer."""

    def write(self, work: Callable[[Connection], T]) -> T:
        """Commit all of `work` or none. It may be rolled back and run again.

        After `InDoubt` it may have been committed, and after any other error it has not.
        """

    def be_patient(self, connection: Connection) -> None:
        """Lift the limits on how long this transaction may take."""

    def require_room(self, size: int) -> None:
        """Raise `NoRoom` unless tables could play on after this many more bytes were stored."""

    def keep_room_to_delete(self) -> None:
        """Set some of the disk aside for `deleting`."""

    def deleting(self) -> AbstractContextManager[None]:
        """Writes made inside this have room even on a full disk."""

    def erase_deleted(self) -> None:
        """Leave no copy of deleted rows. Fails rather than keep writers waiting."""
