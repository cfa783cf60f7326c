"""The collections, and the devices that own each."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, Select, func, inspect, select

from omahakit.errors import OmahaError
from omahakit.store.chores import Chores
from omahakit.store.collections.files import Files
from omahakit.store.collections.remarks import Remarks
from omahakit.store.collections.removing import erase_removed, unlist_files
from omahakit.store.collections.rows import NoCollection, hold, now
from omahakit.store.database import Database
from omahakit.store.errors import StoreError
from omahakit.store.schema import (
    collection_devices,
    collection_files,
    collection_links,
    collection_names,
    collection_notes,
    collection_parts,
    collection_shares,
    collections,
)
from omahakit.text import say

TITLE = "My hands"
LINK_DAYS = 7
MOST_DEVICES = 50
# Of the links that nobody has used, the newest stay good.
MOST_LINKS = 50
_MAIN = "main"
_SMALL = (
    collection_files,
    collection_devices,
    collection_links,
    collection_notes,
    collection_names,
    collection_shares,
)


class Listed(NamedTuple):
    id: str
    title: str
    created: int
    is_main: bool


class KeptCollection(NamedTuple):
    id: str
    title: str
    created: int
    # As its files came, and as they are kept, compressed.
    size: int
    stored: int


class Device(NamedTuple):
    browser: str
    added: int


_LISTED = select(
    *collections.c["collection_id", "title", "created"], collections.c.role.is_not(None)
)


class Collections:
    def __init__(self, database: Database, chores: Chores) -> None:
        self._database = database
        self._chores = chores

    def files(self, collection_id: str) -> Files:
        return Files(self._database, collection_id)

    def remarks(self, collection_id: str) -> Remarks:
        return Remarks(self._database, collection_id)

    def create(self, browser: str | None = None, title: str = TITLE) -> Listed:
        return self._create(browser, title, None)

    def main(self) -> Listed | None:
        """The one that commands use."""
        return next(iter(self._listed(_LISTED.where(collections.c.role == _MAIN))), None)

    def main_or_new(self) -> Listed:
        try:
            return self.main() or self._create(None, TITLE, _MAIN)
        except StoreError:
            # Another process may have been first.
            if found := self.main():
                return found
            raise

    def get(self, collection_id: str) -> Listed:
        for found in self._listed(_LISTED.where(collections.c.collection_id == collection_id)):
            return found
        raise NoCollection

    def of(self, browser: str) -> list[Listed]:
        """Those that a device owns, the last that it was let into first."""
        own = collection_devices.c
        query = _LISTED.join(collection_devices, own.collection_id == collections.c.collection_id)
        return self._listed(query.where(own.browser == browser).order_by(own.added.desc()))

    def ids(self) -> set[str]:
        return {each.id for each in self._listed(_LISTED)}

    def owns(self, browser: str, collection_id: str) -> bool:
        return any(each.id == collection_id for each in self.of(browser))

    def devices(self, collection_id: str) -> list[Device]:
        query = select(*collection_devices.c[Device._fields]).filter_by(collection_id=collection_id)
        with self._database.reading() as connection:
            return [*map(Device._make, connection.execute(query.order_by("added")))]

    def remove_device(self, collection_id: str, browser: str) -> None:
        """Unused links go too, since that device may have made them.

        The last one stays, unless the commands can let another in.
        """

        def remove(connection: Connection) -> None:
            own = {"collection_id": collection_id}
            hold(connection, collection_id)
            owners = connection.scalars(select(collection_devices.c.browser).filter_by(**own)).all()
            role = connection.scalar(select(collections.c.role).filter_by(**own))
            if list(owners) == [browser] and role is None:
                raise OmahaError(say("collection.only_device"))
            connection.execute(collection_devices.delete().filter_by(**own, browser=browser))
            connection.execute(collection_links.delete().filter_by(**own))

        self._database.write(remove)

    def invite(self, collection_id: str) -> str:
        """A token that lets one more device in."""
        token, own = secrets.token_hex(16), {"collection_id": collection_id}
        link = own | {"digest": _digest(token), "expires": now() + LINK_DAYS * 86_400_000}
        newest = select(collection_links.c.digest).filter_by(**own)
        newest = newest.order_by(collection_links.c.expires.desc()).limit(MOST_LINKS - 1)

        def add(connection: Connection) -> None:
            hold(connection, collection_id)
            stale = collection_links.c.digest.not_in(newest)
            connection.execute(collection_links.delete().filter_by(**own).where(stale))
            connection.execute(collection_links.insert(), link)

        self._database.write(add)
        return token

    def admit(self, collection_id: str, token: str, browser: str) -> bool:
        """Whether the device is now an owner. One that already was leaves the token unused."""
        own = {"collection_id": collection_id}
        spend = collection_links.delete().filter_by(**own, digest=_digest(token))

        def admit(connection: Connection) -> bool:
            hold(connection, collection_id)
            owners = connection.scalars(select(collection_devices.c.browser).filter_by(**own)).all()
            if browser in owners:
                return True
            if not connection.execute(spend.where(collection_links.c.expires > now())).rowcount:
                return False
            if len(owners) >= MOST_DEVICES:
                raise OmahaError(say("collection.too_many_devices", most=MOST_DEVICES))
            _add_device(connection, collection_id, browser)
            return True

        with suppress(NoCollection):
            return self._database.write(admit)
        return False

    def delete(self, collection_id: str) -> None:
        """Unlist it, and erase its files now or as soon as can be."""

        def unlist(connection: Connection) -> None:
            for table in (collections, *_SMALL):
                connection.execute(table.delete().filter_by(collection_id=collection_id))

        with self._database.deleting():
            self._database.write(unlist)
        self.sweep()

    def remove_files(self, collection_id: str, files: Sequence[int]) -> None:
        """Unlist them, and erase them now or as soon as can be."""
        with self._database.deleting():
            self._database.write(lambda connection: unlist_files(connection, collection_id, files))
        self.sweep()

    def shared(self, share_id: str) -> str | None:
        """The text of the hand at a link."""
        query = select(collection_shares.c.text).filter_by(share_id=share_id)
        with self._database.reading() as connection:
            text: str | None = connection.scalar(query)
        return text

    def sweep(self) -> None:
        """Erase removed files and those of deleted collections, which a crash may have left."""
        self._chores.do(self._erase)
        self._chores.do(lambda: erase_removed(self._database))

    def _erase(self) -> None:
        gone = collection_parts.c.collection_id.not_in(select(collections.c.collection_id))
        with self._database.reading() as connection:
            waste = connection.execute(select(*collection_parts.primary_key).where(gone)).all()
        if not waste:
            return
        with self._database.deleting():
            # A commit for each, so that no table waits for them all.
            for part in waste:
                self._erase_part(part._asdict())
            self._database.erase_deleted()

    def _erase_part(self, key: dict[str, str]) -> None:
        self._database.write(lambda c: c.execute(collection_parts.delete().filter_by(**key)))

    def _create(self, browser: str | None, title: str, role: str | None) -> Listed:
        new = Listed(secrets.token_hex(12), title, now(), role is not None)
        row = {"collection_id": new.id, "title": title, "created": new.created, "role": role}

        def create(connection: Connection) -> None:
            connection.execute(collections.insert(), row | {"versions": 0})
            if browser is not None:
                _add_device(connection, new.id, browser)

        self._database.write(create)
        return new

    def _listed(self, query: Select[str, str, int, bool]) -> list[Listed]:
        with self._database.reading() as connection:
            return [*map(Listed._make, connection.execute(query))]


def kept_collections(connection: Connection) -> list[KeptCollection]:
    """The oldest first. A database that is yet to be migrated has none."""
    if not inspect(connection).has_table(collections.name):
        return []
    parts = collection_parts.c
    sums = select(parts.collection_id, func.sum(parts.size), func.sum(func.length(parts.body)))
    rows = connection.execute(sums.group_by(parts.collection_id))
    sizes = {key: (int(size), int(stored)) for key, size, stored in rows}
    listed = connection.execute(_LISTED.order_by("created", "collection_id"))
    return [KeptCollection._make((*row[:3], *sizes.get(row[0], (0, 0)))) for row in listed]


def _add_device(connection: Connection, collection_id: str, browser: str) -> None:
    row = {"collection_id": collection_id, "browser": browser, "added": now()}
    connection.execute(collection_devices.insert(), row)


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
