"""What its owner has added to a collection: notes, tags and links to hands, and who is who."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Table, func, select

from omahakit.errors import OmahaError
from omahakit.store.collections.rows import hold
from omahakit.store.database import Database
from omahakit.store.schema import (
    collection_files,
    collection_names,
    collection_notes,
    collection_shares,
)
from omahakit.text import say

MOST_NOTES = 20_000
MOST_NAMES = 2_000
MOST_SHARES = 2_000


class Note(NamedTuple):
    hand: str
    note: str
    tags: list[str]


class Joined(NamedTuple):
    site: str
    name: str
    person: str


class Remarks:
    def __init__(self, database: Database, collection_id: str) -> None:
        self._database = database
        self._id = collection_id
        self._own = {"collection_id": collection_id}

    def notes(self) -> list[Note]:
        query = select(*collection_notes.c[Note._fields]).filter_by(**self._own)
        with self._database.reading() as connection:
            return [*map(Note._make, connection.execute(query.order_by("hand")))]

    def set_note(self, note: Note, replaced: Sequence[str]) -> None:
        """In place of the notes on these hands. An empty one is not kept."""
        old = collection_notes.delete().filter_by(**self._own)

        def write(connection: Connection) -> None:
            hold(connection, self._id)
            connection.execute(old.where(collection_notes.c.hand.in_([note.hand, *replaced])))
            if note.note or note.tags:
                connection.execute(collection_notes.insert(), self._own | note._asdict())
                self._limit(connection, collection_notes, MOST_NOTES, "notes")

        self._database.write(write)

    def share(self, hand: str, text: str, new_id: str) -> str:
        """The id of the hand's own link, which is `new_id` unless it has one."""
        links = select(collection_shares.c.share_id).filter_by(**self._own)
        file = int(hand.partition("-")[0])
        size = select(collection_files.c.size).filter_by(**self._own, version=file)

        def write(connection: Connection) -> str:
            hold(connection, self._id)
            if known := connection.scalar(links.filter_by(hand=hand)):
                return str(known)
            if not connection.scalar(size):
                raise OmahaError(say("kept_file.removed_meanwhile"))
            if len(connection.scalars(links).all()) >= MOST_SHARES:
                raise OmahaError(say("kept_file.too_many_shared", most=MOST_SHARES))
            row = {"share_id": new_id, "hand": hand, "text": text}
            connection.execute(collection_shares.insert(), self._own | row)
            return new_id

        return self._database.write(write)

    def joined(self) -> list[Joined]:
        query = select(*collection_names.c[Joined._fields]).filter_by(**self._own)
        with self._database.reading() as connection:
            return sorted(map(Joined._make, connection.execute(query)))

    def set_person(self, person: str, names: Sequence[tuple[str, str]]) -> None:
        """These (site, name) are now the person's, and no others are."""
        old = collection_names.delete().filter_by(**self._own)

        def write(connection: Connection) -> None:
            hold(connection, self._id)
            connection.execute(old.filter_by(person=person))
            for site, name in names:
                connection.execute(old.filter_by(site=site, name=name))
                row = Joined(site, name, person)._asdict()
                connection.execute(collection_names.insert(), self._own | row)
            self._limit(connection, collection_names, MOST_NAMES, "names")

        self._database.write(write)

    def _limit(self, connection: Connection, table: Table, most: int, things: str) -> None:
        count = select(func.count()).select_from(table).filter_by(**self._own)
        if (connection.scalar(count) or 0) > most:
            raise OmahaError(say(f"collection.too_many.{things}", most=most))
