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
