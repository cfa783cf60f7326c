"""Every table's events and snapshots, kept in a data folder."""

from omahakit.store.backup import back_up
from omahakit.store.database import default_folder
from omahakit.store.errors import Conflict, StoreError
from omahakit.store.log import Entry, Heading, Membership, Record, Store
from omahakit.store.writer import GroupWriter

__all__ = [
    "Conflict",
    "Entry",
    "GroupWriter",
    "Heading",
    "Membership",
    "Record",
    "Store",
    "StoreError",
    "back_up",
    "default_folder",
]
