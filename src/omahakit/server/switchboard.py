"""The way to every stream, whichever server owns it."""

import asyncio
import secrets
import socket
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress
from time import monotonic
from typing import TypeVar

from omahakit.server.journal import NoSuchTable, TableUnreadable
from omahakit.server.leases import Leaseholder
from omahakit.server.messages import CloseCode, Ok, Refused
from omahakit.server.registry import Registry
from omahakit.server.relay import NotThere, Outgoing, OutgoingLinks, Reception
from omahakit.server.streams import Place
from omahakit.server.visits import Caller, Visits
from omahakit.store import StoreError, Unreachable, stream_of
from omahakit.store.leases import Peer
from omahakit.text import say

T = TypeVar("T")

_RETRY_SECONDS = 0.1
# A dead owner is found out within a lease and a beat. A page waits 9 seconds for its first view.
_PATIENCE_LEASES = 1.6


class Switchboard:
    def __init__(self, registry: Registry, leases: Leaseholder, visits: Visits) -> None:
        self._registry, self._leases, self._visits = registry, leases, visits
        # Others read it from the database, so whoever cannot is no server.
        self._secret = secrets.token_hex(32)
        self._outgoing = OutgoingLinks(leases)
        self._reception = Reception(self._secret, registry, visits)
        leases.on_servers = self._keep_only

    async def start(self, link: socket.socket | None) -> None:
        """`link` listens for other servers, if there can be any."""
        host, port = link.getsockname()[:2] if link else ("", 0)
        if link:
            await self._reception.open(link)
        await self._leases.start(Peer(self._leases.server_id, host, port, self._secret))

    async def close(self) -> None:
        """Hand everything over."""
        await self._registry.close()
        await self._leases.close()
        self._outgoing.keep_only((), monotonic())
        await self._reception.close()

    async def attend(self, log_id: str, caller: Caller) -> CloseCode | None:
        """Keep a socket at its place. Returns why it is to be closed, or None if it left."""
        # Arriving sends everyone a view, so it counts as a command.
        if not self._visits.take_command(caller.key, caller.address):
            return CloseCode.TRY_LATER
        try:
            return await self._reach(
                log_id,
                lambda place: self._visits.attend(place, caller),
                lambda link: link.carry(log_id, caller),
            )
        except NoSuchTable:
            return CloseCode.NO_SUCH_TABLE
        except TableUnreadable:
            return CloseCode.SERVER_ERROR
        except StoreError:
            return CloseCode.TRY_LATER

    async def ask(self, log_id: str, key: str, command: bytes) -> Ok | Refused:
        """Have the owner carry out one command, in JSON as a socket would send it, at most once.

        Raises `NoSuchTable`, `TableUnreadable` or `StoreError` if it got to no owner.
        """
        return await self._reach(
            log_id,
            lambda place: self._visits.ask(place, key, command),
            lambda link: link.ask(log_id, key, command),
        )

    async def _reach(
        self,
        log_id: str,
        here: Callable[[Place], Awaitable[T]],
        there: Callable[[Outgoing], Awaitable[T]],
    ) -> T:
        """While the stream changes hands, its callers wait here."""
        deadline = monotonic() + _PATIENCE_LEASES * self._leases.seconds
        while True:
            with suppress(NotThere, Unreachable):
                found = await self._registry.find(stream_of(log_id))
                if not isinstance(found, Peer):
                    return await here(found.place(log_id))
                return await there(await self._outgoing.to(found, deadline - monotonic()))
            if monotonic() > deadline:
                raise Unreachable(say("store.game_away"))
            await asyncio.sleep(_RETRY_SECONDS)

    def _keep_only(self, living: Container[str], asked: float) -> None:
        """A frozen server's connections stay open, so only its lease says that it is gone."""
        self._outgoing.keep_only(living, asked)
        self._reception.keep_only(living, asked)
