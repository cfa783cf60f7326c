"""What can go wrong with storage. No message holds a table's id or its contents."""

from omahakit.errors import OmahaError


class StoreError(OmahaError):
    """The database cannot be used as asked."""


class Conflict(StoreError):
    """The log already holds an event of that number, so the writer's table is out of date."""


class Damaged(StoreError):
    """What is on the disk is not what was written. Trying again will not help."""


class InUse(StoreError):
    """Another process has claimed the data folder."""


class NoRoom(StoreError):
    """The disk is full, or what is left of it is kept for play."""


class Unreachable(StoreError):
    """The database does not answer for now. Nothing was written."""


class InDoubt(StoreError):
    """The database stopped answering during a commit, which may or may not have landed."""


class LeaseLost(StoreError):
    """The stream is no longer this server's to write. Nothing was written."""
