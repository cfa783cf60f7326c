"""The links that each show one hand. Every call blocks, and may be made from any thread."""

from typing import NamedTuple

from sqlalchemy import Connection, Table, select

from omahakit.store.database import Database
from omahakit.store.schema import shared_hands, shared_table_hands


class SharedHand(NamedTuple):
    upload_id: str
    file: int
    line: int
    member: str | None = None


class SharedTableHand(NamedTuple):
    table_id: str
    hand: int
    hero: int | None


Shared = SharedHand | SharedTableHand
_TABLES: dict[type[Shared], Table] = {SharedHand: shared_hands, SharedTableHand: shared_table_hands}


class SharedHands:
    def __init__(self, database: Database) -> None:
        self._database = database

    def share(self, hand: Shared, new_id: str) -> str:
        """The id of the hand's own link, which is `new_id` unless it has one."""
        table = _TABLES[type(hand)]
        query = select(table.c.share_id).filter_by(**hand._asdict())

        def find_or_add(connection: Connection) -> str:
            if known := connection.scalar(query):
                return str(known)
            connection.execute(table.insert(), {"share_id": new_id, **hand._asdict()})
            return new_id

        return self._database.write(find_or_add)

    def shared(self, share_id: str) -> Shared | None:
        with self._database.reading() as connection:
            for kind, table in _TABLES.items():
                query = select(*table.c[kind._fields]).where(table.c.share_id == share_id)
                if row := connection.execute(query).first():
                    return kind(*row)
        return None
