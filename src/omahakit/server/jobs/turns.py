"""Whose job goes next. Addresses take turns, and so do the browsers at one address."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from typing import NamedTuple

from omahakit.server.jobs.errors import Busy
from omahakit.text import say

MOST_WAITING = 400
MOST_WAITING_PER_ADDRESS = 40


class Client(NamedTuple):
    # It counts first, since anyone can pose as many browsers.
    address: str
    browser: str = ""


class Turns:
    """`places` at once, of which one client may hold `each`."""

    def __init__(self, places: int, each: int) -> None:
        self._places, self._each = places, each
        self._holding: Counter[Client] = Counter()
        self._waiting: dict[asyncio.Future[None], Client] = {}
        # The number of the last turn of each address and client that is holding or waiting.
        self._last: dict[str | Client, int] = {}
        self._numbers = count(1)

    def waiting(self) -> int:
        return len(self._waiting)

    def held(self) -> int:
        return self._holding.total()

    def require_room(self, client: Client) -> None:
        own = sum(other.address == client.address for other in self._waiting.values())
        if own >= MOST_WAITING_PER_ADDRESS or len(self._waiting) >= MOST_WAITING:
            raise Busy(say("server.busy"))

    @asynccontextmanager
    async def taken(self, client: Client) -> AsyncIterator[None]:
        turn = asyncio.get_running_loop().create_future()
        self._waiting[turn] = client
        self._call_next()
        try:
            await turn
            yield
        finally:
            if self._waiting.pop(turn, None) is None:
                self._holding -= Counter([client])
            self._call_next()

    def _call_next(self) -> None:
        while self._holding.total() < self._places:
            due = [
                turn
                for turn, client in self._waiting.items()
                if self._holding[client] < self._each and not turn.cancelled()
            ]
            if not due:
                break
            turn = min(due, key=self._rank)
            client = self._waiting.pop(turn)
            self._holding[client] += 1
            self._last[client] = self._last[client.address] = next(self._numbers)
            turn.set_result(None)
        clients = {*self._holding, *self._waiting.values()}
        here = clients | {client.address for client in clients}
        self._last = {who: number for who, number in self._last.items() if who in here}

    def _rank(self, turn: asyncio.Future[None]) -> tuple[int, int]:
        client = self._waiting[turn]
        return self._last.get(client.address, 0), self._last.get(client, 0)
