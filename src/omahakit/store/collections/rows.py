"""What the modules of this package share."""

import time

from sqlalchemy import Connection

from omahakit.store.errors import StoreError
from omahakit.store.schema import collections
from omahakit.text import say


class NoCollection(StoreError):
    def __init__(self) -> None:
        super().__init__(say("collection.no_such"))


def now() -> int:
    return time.time_ns() // 10**6


def hold(connection: Connection, collection_id: str, more_versions: int = 0) -> int:
    """Keep other writers off the collection until the commit, and give its count of versions."""
    count: int | None = connection.scalar(
        collections.update()
        .filter_by(collection_id=collection_id)
        .values(versions=collections.c.versions + more_versions)
        .returning(collections.c.versions)
    )
    if count is None:
        raise NoCollection
    return count
