"""How often one client may ask for things."""

import asyncio
import time
from collections.abc import Callable
from ipaddress import IPv6Address, IPv6Network
from typing import TYPE_CHECKING

from starlette.requests import HTTPConnection

from omahakit.web.settings import ServerSettings

if TYPE_CHECKING:
    from omahakit.store.postgresql.buckets import Buckets

# An address may send as much as this many browsers, so one flooding phone spares its neighbours.
BROWSERS_PER_ADDRESS = 10
WRONG_PASSWORDS_PER_MINUTE = 30
ODDS_BURST_SECONDS = 4


class RateLimit:
    """A token bucket for each client: `count` at once, refilled over `seconds`. 0 is no limit."""

    def __init__(
        self, count: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._count = count
        self._seconds = seconds
        self._clock = clock
        self._buckets: dict[str, tuple[float, float]] = {}
        self._swept = clock()

    def __len__(self) -> int:
        return len(self._buckets)

    def take(self, client: str) -> bool:
        """Use up one token, if the client has one."""
        if not self._count:
            return True
        now = self._clock()
        self._forget_full_buckets(now)
        tokens = self._tokens(client, now)
        if tokens < 1:
            return False
        self._buckets[client] = (tokens - 1, now)
        return True

    def give_back(self, client: str) -> None:
        if client in self._buckets:
            tokens, then = self._buckets[client]
            self._buckets[client] = (tokens + 1, then)

    def _tokens(self, client: str, now: float) -> float:
        tokens, then = self._buckets.get(client, (self._count, now))
        return min(self._count, tokens + (now - then) * self._count / self._seconds)

    def _forget_full_buckets(self, now: float) -> None:
        if now - self._swept > self._seconds:
            self._swept = now
            self._buckets = {
                client: bucket
                for client, bucket in self._buckets.items()
                if now - bucket[1] < self._seconds
            }


class Allowance:
    """A rate limit that counts over all servers, for what is rare enough to ask the database."""

    def __init__(self, name: str, count: int, seconds: float, shared: "Buckets | None") -> None:
        self._name, self._size = name, (count, seconds)
        self._own = RateLimit(count, seconds)
        self._shared = shared if count else None

    async def take(self, client: str) -> bool:
        if self._shared is None:
            return self._own.take(client)
        return await asyncio.to_thread(self._shared.take, f"{self._name} {client}", *self._size)

    async def give_back(self, client: str) -> None:
        if self._shared is None:
            self._own.give_back(client)
        else:
            await asyncio.to_thread(self._shared.give_back, f"{self._name} {client}", *self._size)


class Limits:
    """Commands are counted by the server that runs the table, and odds by the one that sums."""

    def __init__(self, settings: ServerSettings, shared: "Buckets | None") -> None:
        self.tables = Allowance("tables", settings.tables_per_hour, 3600, shared)
        self.odds = RateLimit(settings.odds_per_second * ODDS_BURST_SECONDS, ODDS_BURST_SECONDS)
        self.wrong_passwords = Allowance("passwords", WRONG_PASSWORDS_PER_MINUTE, 60, shared)
        self._by_browser = RateLimit(settings.commands_per_second, 1)
        self._by_address = RateLimit(settings.commands_per_second * BROWSERS_PER_ADDRESS, 1)

    def take_command(self, key: str, address: str) -> bool:
        return self._by_browser.take(key) and self._by_address.take(address)


def client_address(connection: HTTPConnection) -> str:
    """The address that limits count by. An IPv6 household has a whole /64 to pick from."""
    host = connection.client.host if connection.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
