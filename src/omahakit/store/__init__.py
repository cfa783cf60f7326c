"""Every table's events and snapshots, kept in a data folder or in PostgreSQL."""

from omahakit.store.appending import Awake, Heading, TableWrite
from omahakit.store.backup import back_up
from omahakit.store.errors import (
    Conflict,
    Damaged,
    InDoubt,
    LeaseLost,
    NoRoom,
    StoreError,
    Unreachable,
)
from omahakit.store.log import Membership, Store, StoredTable
from omahakit.store.sqlite.opening import default_folder
from omahakit.store.streams import stream_of
from omahakit.store.writer import GroupWriter

__all__ = [
    "Awake",
    "Conflict",
    "Damaged",
    "GroupWriter",
    "Heading",
    "InDoubt",
    "LeaseLost",
    "Membership",
    "NoRoom",
    "Store",
    "StoreError",
    "StoredTable",
    "TableWrite",
    "Unreachable",
    "back_up",
    "default_folder",
    "stream_of",
]
