"""The links that each show one hand. Every call blocks, and may be made from any thread."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from omahakit.store.database import Database
from omahakit.store.schema import shared_hands


class SharedHand(NamedTuple):
    upload_id: str
    file: int
    line: int


class SharedHands:
    def __init__(self, database: Database) -> None:
        self._database = database

    def share(self, hand: SharedHand, new_id: str) -> str:
        """The id of the hand's own link, which is `new_id` unless it has one."""
        query = select(shared_hands.c.share_id).filter_by(**hand._asdict())

        def find_or_add(connection: Connection) -> str:
            if known := connection.scalar(query):
                return str(known)
            connection.execute(shared_hands.insert(), {"share_id": new_id, **hand._asdict()})
            return new_id

        return self._database.write(find_or_add)

    def shared(self, share_id: str) -> SharedHand | None:
        query = select(shared_hands).filter_by(share_id=share_id)
        with self._database.reading() as connection:
            row = connection.execute(query).first()
        return SharedHand(row.upload_id, row.file, row.line) if row else None
