"""Taking files out of a collection: at once from its list, and then from the disk."""

from collections.abc import Iterable
from functools import partial

from sqlalchemy import Connection, select

from omahakit.store.collections.rows import NoCollection, hold
from omahakit.store.database import Database
from omahakit.store.schema import (
    collection_files,
    collection_notes,
    collection_parts,
    collection_shares,
    collections,
)

_FILES_A_STATEMENT = 500
_row = collection_files.c


def unlist_files(connection: Connection, collection_id: str, files: Iterable[int]) -> None:
    """With the notes on their hands, and the links to them."""
    own, numbers = {"collection_id": collection_id}, sorted(files)
    hold(connection, collection_id)
    emptied = collection_files.update().filter_by(**own).values(name="", start=0, size=0, digest="")
    for at in range(0, len(numbers), _FILES_A_STATEMENT):
        connection.execute(emptied.where(_row.file.in_(numbers[at : at + _FILES_A_STATEMENT])))
    # A hand's id starts with its file's number.
    starts = set(map(str, numbers))
    for table in (collection_notes, collection_shares):
        for hand in connection.scalars(select(table.c.hand).filter_by(**own)).all():
            if hand.partition("-")[0] in starts:
                connection.execute(table.delete().filter_by(**own, hand=hand))


def erase_removed(database: Database) -> None:
    """The parts of removed files that no other file has too."""
    query = select(_row.collection_id, _row.version, _row.parts).where(_row.size == 0)
    due: dict[str, dict[int, list[str]]] = {}
    with database.reading() as connection:
        for collection_id, version, parts in connection.execute(query):
            if parts:
                due.setdefault(collection_id, {})[version] = parts
    for collection_id, versions in due.items():
        try:
            with database.deleting():
                _erase(database, collection_id, versions)
        except NoCollection:
            # Its parts go with it.
            continue


def _erase(database: Database, collection_id: str, versions: dict[int, list[str]]) -> None:
    own = {"collection_id": collection_id}
    with database.reading() as connection:
        count = connection.scalar(select(collections.c.versions).filter_by(**own)) or 0
        needed = _needed(connection, collection_id, 0)

    def erase(digest: str, connection: Connection) -> None:
        # The same text may have been imported again meanwhile.
        hold(connection, collection_id)
        if digest not in _needed(connection, collection_id, count):
            connection.execute(collection_parts.delete().filter_by(**own, digest=digest))

    def finish(connection: Connection) -> None:
        for version in versions:
            done = collection_files.update().filter_by(**own, version=version).values(parts=[])
            connection.execute(done)

    # A commit for each, so that no table waits for them all.
    for digest in {digest for parts in versions.values() for digest in parts} - needed:
        database.write(partial(erase, digest))
    database.erase_deleted()
    database.write(finish)


def _needed(connection: Connection, collection_id: str, after: int) -> set[str]:
    query = select(_row.size, _row.parts).filter_by(collection_id=collection_id)
    rows = connection.execute(query.where(_row.version > after))
    return {digest for size, parts in rows if size for digest in parts}
