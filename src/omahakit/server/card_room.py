"""All that runs games on one server, put together."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import partial

from omahakit.server import kinds
from omahakit.server.actor import Surroundings
from omahakit.server.club.clubs import Clubs
from omahakit.server.jobs import Jobs
from omahakit.server.journal import Journal
from omahakit.server.leases import Leaseholder
from omahakit.server.messages import Ok, Refused
from omahakit.server.registry import Registry
from omahakit.server.switchboard import Switchboard
from omahakit.server.visits import Visits
from omahakit.server.waking import keep_waking
from omahakit.store import Store


class CardRoom:
    def __init__(
        self,
        store: Store,
        take_command: Callable[[str, str], bool],
        *,
        pace: float,
        idle_seconds: float,
        lease_seconds: float,
        own_bots: Mapping[str, str] | None = None,
    ) -> None:
        self._store = store
        self.leases = Leaseholder(store.leases, lease_seconds)
        self.journal, self.jobs = Journal(store, self.leases), Jobs()
        around = Surroundings(self.journal, self.jobs, pace, idle_seconds, own_bots or {})
        self.clubs = Clubs(store.club_mail, self.journal, self._ask)
        self.registry = Registry(self.journal, self.leases, partial(kinds.load, around, self.clubs))
        self.visits = Visits(self.leases, take_command)
        self.switchboard = Switchboard(self.registry, self.leases, self.visits)

    async def _ask(self, log_id: str, key: str, command: bytes) -> Ok | Refused:
        return await self.switchboard.ask(log_id, key, command)

    @asynccontextmanager
    async def running(self, link: socket.socket | None) -> AsyncIterator[None]:
        """`link` listens for other servers, if there can be any."""
        self.jobs.start()
        await self.switchboard.start(link)
        waking = asyncio.create_task(
            keep_waking(self._store.leases, self.registry, self.leases.beat_seconds)
        )
        try:
            yield
        finally:
            waking.cancel()
            await self.switchboard.close()
            await self.jobs.close()
            await self.journal.close()
