"""Which server may write to a stream. Every call blocks, and may be made from any thread."""

import math
import secrets
from collections.abc import Mapping
from typing import NamedTuple, Protocol

from sqlalchemy import Connection, Select, literal, select

from omahakit.store.database import Database
from omahakit.store.schema import wakings

# The epoch of a stream that nobody has ever taken, under which it is created.
NEVER_TAKEN = 0


class Peer(NamedTuple):
    """A server, and how the others reach it."""

    id: str
    host: str
    port: int
    secret: str


class Renewal(NamedTuple):
    # From when it was asked for.
    good_for: float
    # False if the leases had run out, so that others may have taken them meanwhile.
    unbroken: bool
    # The ids of the servers that are alive.
    servers: frozenset[str]
    # Changes whenever one of this server's leases is revoked.
    revocations: int


class Leases(Protocol):
    """Those of one server, which is alive from its first `renew` until it stops renewing."""

    server_id: str
    # Whether there can be other servers.
    is_shared: bool

    def renew(self, own: Peer, seconds: float) -> Renewal:
        """Keep all of them for this much longer, by the database's clock."""

    def take(self, stream: str) -> int | Peer:
        """A new epoch, which fences off all earlier writers, or else the stream's live owner."""

    def release(self, stream: str, epoch: int) -> None: ...

    def leave(self) -> None:
        """Give up all of them at once."""

    def lost_of(self, epochs: Mapping[str, int]) -> list[str]:
        """The streams that are no longer in these epochs."""

    def wakings(self, until: int) -> list[tuple[str, int]]:
        """Streams that must be awake by then, and from when, but for those that others own."""

    def check(self, connection: Connection, epochs: Mapping[str, int]) -> None:
        """Raise `LeaseLost`, or keep the streams in these epochs until the transaction ends."""

    def revoke(self, connection: Connection, stream: str) -> None:
        """For a transaction that deletes the stream, whoever owns it."""

    def living(self) -> Select[str]:
        """A query for the ids of the servers that are alive."""


class SoleLeases:
    """Where a lock keeps other servers out, every lease is always held and none is written down."""

    is_shared = False

    def __init__(self, database: Database) -> None:
        self.server_id = secrets.token_hex(8)
        self._database = database

    def renew(self, own: Peer, seconds: float) -> Renewal:
        return Renewal(math.inf, True, frozenset([self.server_id]), 0)

    def take(self, stream: str) -> int | Peer:
        return NEVER_TAKEN

    def release(self, stream: str, epoch: int) -> None:
        pass

    def leave(self) -> None:
        pass

    def lost_of(self, epochs: Mapping[str, int]) -> list[str]:
        return []

    def wakings(self, until: int) -> list[tuple[str, int]]:
        with self._database.reading() as connection:
            return [(stream, at) for stream, at in connection.execute(wakings_until(until))]

    def check(self, connection: Connection, epochs: Mapping[str, int]) -> None:
        pass

    def revoke(self, connection: Connection, stream: str) -> None:
        pass

    def living(self) -> Select[str]:
        return select(literal(self.server_id))


def wakings_until(until: int) -> Select[str, int]:
    return select(wakings.c.stream, wakings.c.at).where(wakings.c.at <= until).order_by("at")
