"""The links that each show one hand. Every call blocks, and may be made from any thread."""

from typing import NamedTuple

from sqlalchemy import Engine, select

from omahakit.store.errors import explained
from omahakit.store.schema import shared_hands

_READING, _WRITING = "cannot read the database", "cannot write to the database"


class SharedHand(NamedTuple):
    upload_id: str
    file: int
    line: int


class SharedHands:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def share(self, hand: SharedHand, new_id: str) -> str:
        """The id of the hand's own link, which is `new_id` unless it has one."""
        query = select(shared_hands.c.share_id).filter_by(**hand._asdict())
        with explained(_READING), self._engine.begin() as connection:
            if known := connection.scalar(query):
                return str(known)
        with explained(_WRITING), self._engine.begin() as connection:
            connection.execute(shared_hands.insert(), {"share_id": new_id, **hand._asdict()})
        return new_id

    def shared(self, share_id: str) -> SharedHand | None:
        query = select(shared_hands).filter_by(share_id=share_id)
        with explained(_READING), self._engine.begin() as connection:
            row = connection.execute(query).first()
        return SharedHand(row.upload_id, row.file, row.line) if row else None
