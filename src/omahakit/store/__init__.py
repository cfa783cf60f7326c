"""Every table's events and snapshots, kept in a data folder."""

from omahakit.store.backup import back_up
from omahakit.store.errors import Conflict, Damaged, NoRoom, StoreError
from omahakit.store.log import Heading, Membership, Store, StoredTable, TableWrite
from omahakit.store.sqlite.opening import default_folder
from omahakit.store.writer import GroupWriter

__all__ = [
    "Conflict",
    "Damaged",
    "GroupWriter",
    "Heading",
    "Membership",
    "NoRoom",
    "Store",
    "StoreError",
    "StoredTable",
    "TableWrite",
    "back_up",
    "default_folder",
]
