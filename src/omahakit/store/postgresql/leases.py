"""Leases among servers that share a database. One row for each server keeps all of its alive."""

from collections.abc import Mapping
from contextlib import suppress

from sqlalchemy import ARRAY, Connection, Select, Text, any_, bindparam, or_, select, text
from sqlalchemy.dialects.postgresql import insert

from omahakit.store.errors import LeaseLost, StoreError
from omahakit.store.leases import NEVER_TAKEN, Peer, Renewal, wakings_until
from omahakit.store.postgresql.clock import NOW_MS
from omahakit.store.postgresql.database import PostgresDatabase, session_name
from omahakit.store.schema import leases, servers, wakings

_ALIVE = servers.c.expires > NOW_MS
_LIVING = select(servers.c.id).where(_ALIVE)
_EPOCHS = select(leases.c.stream, leases.c.epoch).where(
    leases.c.stream == any_(bindparam("streams", type_=ARRAY(Text)))
)
_HOLD_EPOCHS = _EPOCHS.with_for_update(read=True)
_DISCONNECT = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
    " WHERE application_name = ANY(:names) AND usename = current_user"
)


class SharedLeases:
    is_shared = True

    def __init__(self, database: PostgresDatabase) -> None:
        self.server_id = database.server_id
        self._database = database
        # A connection of its own, so that no crowd of other work can cost a server its leases.
        self._pulse = PostgresDatabase(database.address, database.server_id)

    def close(self) -> None:
        self._pulse.close()

    def renew(self, own: Peer, seconds: float) -> Renewal:
        expires = {"expires": NOW_MS + round(1000 * seconds)}
        extend = servers.update().where(servers.c.id == own.id, _ALIVE).values(expires)
        join = insert(servers).values(**own._asdict(), **expires, revocations=0)

        def beat(connection: Connection) -> tuple[Renewal, list[str]]:
            unbroken = bool(connection.execute(extend).rowcount)
            if not unbroken:
                connection.execute(join.on_conflict_do_update(index_elements=["id"], set_=expires))
            rows = connection.execute(select(servers.c.id, servers.c.revocations, _ALIVE)).all()
            living = {server: revocations for server, revocations, alive in rows if alive}
            renewal = Renewal(seconds, unbroken, frozenset(living), living[own.id])
            return renewal, [server for server, _, alive in rows if not alive]

        renewal, dead = self._pulse.write(beat)
        if dead:
            with suppress(StoreError):
                self._pulse.write(lambda connection: _bury(connection, dead))
        return renewal

    def take(self, stream: str) -> int | Peer:
        others = _LIVING.where(servers.c.id != self.server_id)
        owner = (
            select(*servers.c[Peer._fields])
            .join(leases, leases.c.server == servers.c.id)
            .where(leases.c.stream == stream, _ALIVE, servers.c.id != self.server_id)
        )
        claim = (
            insert(leases)
            .values(stream=stream, server=self.server_id, epoch=NEVER_TAKEN + 1)
            .on_conflict_do_update(
                index_elements=["stream"],
                set_={"server": self.server_id, "epoch": leases.c.epoch + 1},
                where=or_(leases.c.server.is_(None), leases.c.server.not_in(others)),
            )
            .returning(leases.c.epoch)
        )

        def take(connection: Connection) -> int | Peer:
            # Looking first takes no lock, and so does not hold up the owner's writes.
            while (row := connection.execute(owner).first()) is None:
                if (epoch := connection.scalar(claim)) is not None:
                    return int(epoch)
            return Peer(*row)

        return self._database.write(take)

    def release(self, stream: str, epoch: int) -> None:
        free = leases.update().filter_by(stream=stream, epoch=epoch, server=self.server_id)
        self._database.write(lambda connection: connection.execute(free.values(server=None)))

    def leave(self) -> None:
        gone = servers.delete().filter_by(id=self.server_id)
        self._pulse.write(lambda connection: connection.execute(gone))

    def lost_of(self, epochs: Mapping[str, int]) -> list[str]:
        with self._database.reading() as connection:
            return _lost(connection, _EPOCHS, epochs)

    def wakings(self, until: int) -> list[tuple[str, int]]:
        others = _LIVING.where(servers.c.id != self.server_id)
        owned = select(leases).where(
            leases.c.stream == wakings.c.stream, leases.c.server.in_(others)
        )
        with self._database.reading() as connection:
            rows = connection.execute(wakings_until(until).where(~owned.exists()))
            return [(stream, at) for stream, at in rows]

    def check(self, connection: Connection, epochs: Mapping[str, int]) -> None:
        if _lost(connection, _HOLD_EPOCHS, epochs):
            raise LeaseLost("cannot write to a table that it no longer runs")

    def revoke(self, connection: Connection, stream: str) -> None:
        # Inserted first, so that even a server that takes it for the first time must wait.
        hold = insert(leases).values(stream=stream, epoch=NEVER_TAKEN)
        connection.execute(
            hold.on_conflict_do_update(index_elements=["stream"], set_={"epoch": leases.c.epoch})
        )
        owner = connection.scalar(
            leases.delete().filter_by(stream=stream).returning(leases.c.server)
        )
        connection.execute(
            servers.update().filter_by(id=owner).values(revocations=servers.c.revocations + 1)
        )

    def living(self) -> Select[str]:
        return _LIVING


def _lost(connection: Connection, query: Select[str, int], epochs: Mapping[str, int]) -> list[str]:
    found = dict(connection.execute(query, {"streams": list(epochs)}).all())
    return [stream for stream, epoch in epochs.items() if found.get(stream, NEVER_TAKEN) != epoch]


def _bury(connection: Connection, dead: list[str]) -> None:
    # One that froze in the middle of a transaction still holds its locks.
    connection.execute(_DISCONNECT, {"names": [session_name(server) for server in dead]})
    unlocked = select(servers.c.id).where(~_ALIVE).with_for_update(skip_locked=True)
    connection.execute(servers.delete().where(servers.c.id.in_(unlocked)))
