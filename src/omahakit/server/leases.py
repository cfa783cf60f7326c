"""This server's leases, and the one heartbeat that keeps them."""

import asyncio
import logging
import math
from collections.abc import Callable, Container
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

from omahakit.server.tenure import Tenure
from omahakit.store import LeaseLost, StoreError, Unreachable
from omahakit.store.leases import NEVER_TAKEN, Leases, Peer
from omahakit.text import say

BEATS_PER_LEASE = 5

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class _Lease:
    epoch: int
    tenure: Tenure
    is_revoked: bool = False


class Leaseholder:
    def __init__(self, leases: Leases, seconds: float) -> None:
        self.server_id = leases.server_id
        self.seconds, self.beat_seconds = seconds, seconds / BEATS_PER_LEASE
        self.tenure = Tenure(-math.inf)
        # Told of a stream that must leave memory.
        self.on_lost: Callable[[str], None] = lambda stream: None
        # Told which servers are alive, and when that was asked.
        self.on_servers: Callable[[Container[str], float], None] = lambda living, asked: None
        self._leases = leases
        self._held: dict[str, _Lease] = {}
        self._revocations = 0
        self._is_cut_off = False
        # A thread of its own, so that a renewal never queues behind other work.
        self._thread = ThreadPoolExecutor(1, "omahakit-heartbeat")
        self._beating: asyncio.Task[None] | None = None
        self._lapsing: asyncio.TimerHandle | None = None

    async def start(self, own: Peer) -> None:
        await self._renew(own)
        if self.tenure.until != math.inf:
            self._beating = asyncio.create_task(self._beat(own))

    async def close(self) -> None:
        """Let others take every stream at once."""
        if self._beating:
            self._beating.cancel()
        if self._lapsing:
            self._lapsing.cancel()
        self.tenure.end()
        with suppress(StoreError):
            await asyncio.get_running_loop().run_in_executor(self._thread, self._leases.leave)
        self._thread.shutdown()

    async def take(self, stream: str) -> Peer | None:
        """Hold its lease, or else return the server that does."""
        tenure = self.tenure
        if not tenure.holds:
            raise Unreachable(say("store.unreachable"))
        taken = await asyncio.to_thread(self._leases.take, stream)
        if isinstance(taken, Peer):
            return taken
        self._held[stream] = _Lease(taken, tenure)
        return None

    def holds(self, stream: str) -> bool:
        lease = self._held.get(stream)
        return lease is not None and lease.tenure.holds and not lease.is_revoked

    def epoch(self, stream: str) -> int:
        """To write under. Without a lease, only a stream that is new can be written."""
        if (lease := self._held.get(stream)) is None:
            return NEVER_TAKEN
        if not lease.tenure.holds:
            raise LeaseLost(say("store.out_of_touch"))
        return lease.epoch

    async def release(self, stream: str) -> None:
        """Once nothing of the stream will write again."""
        lease = self._held.pop(stream, None)
        # A lease that stays ours does no harm: the stream is loaded here when it is next wanted.
        if lease and lease.tenure.holds:
            with suppress(StoreError):
                await asyncio.to_thread(self._leases.release, stream, lease.epoch)

    async def _beat(self, own: Peer) -> None:
        while True:
            await asyncio.sleep(self.beat_seconds)
            try:
                await self._renew(own)
            except Exception:
                logger.exception("A heartbeat failed")

    async def _renew(self, own: Peer) -> None:
        loop, asked = asyncio.get_running_loop(), monotonic()
        try:
            renewal = await loop.run_in_executor(
                self._thread, self._leases.renew, own, self.seconds
            )
        except StoreError as error:
            if not self._is_cut_off:
                logger.warning("Waiting for the database, since the server %s", error)
            self._is_cut_off = True
            return
        if self._is_cut_off:
            logger.info("The database answers again")
            self._is_cut_off = False
        if not (renewal.unbroken and self.tenure.holds):
            self._lapse()
            self.tenure = Tenure()
        # From the asking, so that it ends here before it does in the database.
        self.tenure.until = asked + renewal.good_for
        if self._lapsing:
            self._lapsing.cancel()
        if renewal.good_for != math.inf:
            self._lapsing = loop.call_later(self.tenure.until - monotonic(), self._lapse)
        self.on_servers(renewal.servers, asked)
        if renewal.revocations != self._revocations:
            with suppress(StoreError):
                await self._find_revoked()
                self._revocations = renewal.revocations

    def _lapse(self) -> None:
        self.tenure.end()
        if lost := [stream for stream, lease in self._held.items() if not lease.is_revoked]:
            logger.warning("This server's leases ran out, so it lets go of its tables")
        for stream in lost:
            self._lose(stream)
        self.on_servers((), monotonic())

    async def _find_revoked(self) -> None:
        held = self._held.copy()
        epochs = {stream: lease.epoch for stream, lease in held.items()}
        loop = asyncio.get_running_loop()
        for stream in await loop.run_in_executor(self._thread, self._leases.lost_of, epochs):
            if self._held.get(stream) is held[stream]:
                self._lose(stream)

    def _lose(self, stream: str) -> None:
        self._held[stream].is_revoked = True
        self.on_lost(stream)
