"""Seeing what is kept, and deleting tables. Every call blocks, and may be made from any thread.

A tournament's tables have the ids `<its id>-<n>`. They are listed, aged and deleted with it.
A club never ends, so no age deletes it. Its games go by themselves, or else with it.
"""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import Connection, Table, func, select

from omahakit.store.chores import Chores
from omahakit.store.clubs import report_deletion
from omahakit.store.collections.catalogue import KeptCollection, kept_collections
from omahakit.store.database import Database
from omahakit.store.leases import Leases
from omahakit.store.schema import (
    collection_parts,
    events,
    headings,
    members,
    reports,
    shared_table_hands,
    snapshots,
    upload_parts,
    uploads,
    wakings,
)
from omahakit.store.streams import club_of, in_stream, is_club, stream_of

# Everything with a `table_id`.
OF_A_TABLE = (headings, members, shared_table_hands, snapshots, events)


class KeptTable(NamedTuple):
    id: str
    title: str
    summary: str
    ended: bool
    updated: int
    stored: int


class KeptUpload(NamedTuple):
    id: str
    names: list[str]
    created: int
    # As it came, and as it is kept, compressed.
    size: int
    stored: int


class Keeping:
    def __init__(self, database: Database, chores: Chores, leases: Leases) -> None:
        self._database = database
        self._chores = chores
        self._leases = leases

    def tables(self) -> list[KeptTable]:
        """The longest unplayed first. This reads through every log."""
        stored: Counter[str] = Counter()
        with self._database.reading() as connection:
            for table in (events, snapshots):
                for table_id, size in _sizes(connection, table, "table_id").items():
                    stored[stream_of(table_id)] += size
            listed = {row.table_id: row[1:] for row in connection.execute(select(headings))}
        kept = (
            KeptTable._make((stream, *listed.get(stream, ("", "", False, 0)), size))
            for stream, size in stored.items()
        )
        return sorted(kept, key=lambda table: (table.updated, table.id))

    def uploads(self) -> list[KeptUpload]:
        """The oldest first."""
        query = select(*uploads.c["upload_id", "names", "created", "size"])
        with self._database.reading() as connection:
            stored = _sizes(connection, upload_parts, "upload_id")
            rows = connection.execute(query.order_by("created", "upload_id")).all()
        return [KeptUpload._make((*row, stored.get(row.upload_id, 0))) for row in rows]

    def collections(self) -> list[KeptCollection]:
        with self._database.reading() as connection:
            return kept_collections(connection)

    def uploaded_bytes(self) -> int:
        with self._database.reading() as connection:
            sums = (select(func.sum(table.c.size)) for table in (uploads, collection_parts))
            return sum(int(connection.scalar(query) or 0) for query in sums)

    def ended_before(self, time: int) -> list[str]:
        query = select(headings.c.table_id).where(headings.c.ended, headings.c.updated < time)
        with self._database.reading() as connection:
            found = connection.scalars(query.order_by(headings.c.updated))
            return [table_id for table_id in found if table_id == stream_of(table_id)]

    def delete_ended(self, stream: str, before: int | None = None) -> bool:
        """False if it is gone already, or is in play: a ledger's end can be undone."""
        unlist = headings.delete().where(headings.c.table_id == stream, headings.c.ended)
        if before is not None:
            unlist = unlist.where(headings.c.updated < before)

        def delete(connection: Connection) -> bool:
            self._leases.revoke(connection, stream)
            if connection.execute(unlist).rowcount:
                return _delete_game(connection, stream)
            connection.rollback()
            return False

        with self._database.deleting():
            deleted = self._database.write(delete)
            if deleted:
                self._chores.do(self._database.erase_deleted)
        return deleted

    def delete(self, stream: str) -> None:
        """Ended or not."""

        def delete(connection: Connection) -> None:
            self._leases.revoke(connection, stream)
            _delete_game(connection, stream)
            if is_club(stream):
                games = select(headings.c.table_id).where(headings.c.table_id.endswith(stream))
                for game in connection.scalars(games).all():
                    self._leases.revoke(connection, game)
                    _delete_rows(connection, game)
                connection.execute(reports.delete().filter_by(club=stream))

        with self._database.deleting():
            self._database.write(delete)
            self._chores.do(self._database.erase_deleted)


def _sizes(connection: Connection, table: Table, owner: str) -> dict[str, int]:
    query = select(table.c[owner], func.sum(func.length(table.c.body))).group_by(table.c[owner])
    return {key: int(size) for key, size in connection.execute(query)}


def _delete_game(connection: Connection, stream: str) -> bool:
    deleted = _delete_rows(connection, stream)
    if deleted and club_of(stream):
        report_deletion(connection, stream)
    return deleted


def _delete_rows(connection: Connection, stream: str) -> bool:
    connection.execute(wakings.delete().filter_by(stream=stream))
    deleted = 0
    for table in OF_A_TABLE:
        deleted += connection.execute(
            table.delete().where(in_stream(stream, table.c.table_id))
        ).rowcount
    return deleted > 0
