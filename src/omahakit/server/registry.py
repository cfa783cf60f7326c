"""The streams in this server's memory, each under a lease. Only what is wanted is loaded."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from omahakit.server.journal import Journal, TableUnreadable
from omahakit.server.leases import Leaseholder
from omahakit.server.streams import Census, Load, Stream
from omahakit.store import StoreError, Unreachable
from omahakit.store.leases import Peer
from omahakit.text import say

# A stream that fails as soon as it is in memory is not loaded again and again.
MOST_LOADS = 3


class Registry:
    def __init__(self, journal: Journal, leases: Leaseholder, load: Load) -> None:
        self._journal, self._leases, self._load = journal, leases, load
        self._streams: dict[str, Stream] = {}
        # A stream on its way into memory or out of it, or withheld. Each waits for the last.
        self._moving: dict[str, asyncio.Future[Any]] = {}
        self._is_closed = False
        leases.on_lost = self._drop

    def __contains__(self, stream_id: str) -> bool:
        return stream_id in self._streams

    async def find(self, stream_id: str) -> Stream | Peer:
        """The stream, loaded here unless another server owns it.

        Raises `NoSuchTable`, `TableUnreadable` or `StoreError`.
        """
        loads = 0
        while not self._is_closed:
            if stream_id in self._streams:
                if self._leases.holds(stream_id):
                    return self._streams[stream_id]
                self._drop(stream_id)
            if stream_id not in self._moving:
                if (loads := loads + 1) > MOST_LOADS:
                    raise TableUnreadable
                self._moving[stream_id] = asyncio.create_task(self._bring_in(stream_id))
            # Everyone comes back at once after a restart, and one may give up waiting.
            if owner := await asyncio.shield(self._moving[stream_id]):
                assert isinstance(owner, Peer)
                return owner
        raise Unreachable(say("store.stopping"))

    @asynccontextmanager
    async def withheld(self, stream_id: str) -> AsyncIterator[None]:
        """Inside this, it is neither in memory here nor written from here. Its pages reconnect."""
        await self._clear(stream_id)
        self._moving[stream_id] = asyncio.get_running_loop().create_future()
        try:
            await self._journal.settle()
            yield
        finally:
            self._moving.pop(stream_id).set_result(None)

    def census(self) -> Census:
        """What is in memory."""
        each = [stream.census() for stream in self._streams.values()]
        return Census(sum(one.tables for one in each), sum(one.sockets for one in each))

    async def close(self) -> None:
        self._is_closed = True
        await asyncio.gather(*map(self._clear, self._streams | self._moving))

    async def _clear(self, stream_id: str) -> None:
        self._drop(stream_id)
        while moving := self._moving.get(stream_id):
            await asyncio.wait([moving])
            self._drop(stream_id)

    async def _bring_in(self, stream_id: str) -> Peer | None:
        try:
            # First, so that a made-up link leaves no lease behind.
            await self._journal.require_log(stream_id)
            if owner := await self._leases.take(stream_id):
                return owner
            self._streams[stream_id] = await self._load(stream_id, lambda: self._drop(stream_id))
        except Exception:
            await self._leases.release(stream_id)
            raise
        finally:
            del self._moving[stream_id]
        if not self._leases.holds(stream_id):
            self._drop(stream_id)
        return None

    def _drop(self, stream_id: str) -> None:
        if stream := self._streams.pop(stream_id, None):
            self._moving[stream_id] = asyncio.create_task(self._see_out(stream_id, stream))

    async def _see_out(self, stream_id: str, stream: Stream) -> None:
        try:
            await stream.close()
            # A server that is stopping gives up all its leases in one.
            if not self._is_closed:
                # A write that it no longer waits for must not land after it is loaded again.
                with suppress(StoreError):
                    await self._journal.settle()
                await self._leases.release(stream_id)
        finally:
            del self._moving[stream_id]
