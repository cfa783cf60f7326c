"""Deleting ended tables from a running server: when their host asks, or once they are old."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import AsyncExitStack
from typing import Protocol

from omahakit.server.clock import now_ms
from omahakit.server.logs import table_label
from omahakit.server.registry import Registry
from omahakit.store import StoreError
from omahakit.store.keeping import Keeping

DAY_MS = 24 * 3600 * 1000
ROUND_SECONDS = 60

logger = logging.getLogger(__name__)


class Cache(Protocol):
    async def forget_deleted(self) -> None: ...


class Deleter:
    def __init__(
        self, keeping: Keeping, registry: Registry, caches: Sequence[Cache], keep_days: float
    ) -> None:
        """`keep_days` is how long an ended table is kept; 0 is for ever."""
        self._keeping, self._registry, self._caches = keeping, registry, caches
        self._keep_ms = round(keep_days * DAY_MS)
        self._rounds: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._rounds = asyncio.create_task(self._go_round())

    async def close(self) -> None:
        if self._rounds is not None:
            self._rounds.cancel()
            await asyncio.wait([self._rounds])

    async def delete_ended(self, stream: str) -> bool:
        """False if it is gone already, or is in play."""
        deleted = await self._delete(stream, None, "by its host")
        await self._forget()
        return deleted

    async def delete_club(self, club: str, games: Sequence[str]) -> None:
        async with AsyncExitStack() as withheld:
            # The games first, since one of them may be waiting for the club.
            for stream in (*games, club):
                await withheld.enter_async_context(self._registry.withheld(stream))
            await asyncio.to_thread(self._keeping.delete, club)
        logger.info("Club %s was deleted by an organiser", table_label(club))
        await self._forget()

    async def _delete(self, stream: str, before: int | None, why: str) -> bool:
        async with self._registry.withheld(stream):
            deleted = await asyncio.to_thread(self._keeping.delete_ended, stream, before)
        if deleted:
            logger.info("Table %s was deleted %s", table_label(stream), why)
        return deleted

    async def _forget(self) -> None:
        for cache in self._caches:
            await cache.forget_deleted()

    async def _go_round(self) -> None:
        while True:
            try:
                await self._expire()
                # Also what a command or another server has deleted.
                await self._forget()
            except StoreError as error:
                logger.warning("A clean-up is put off, because the server %s", error)
            except Exception:
                logger.exception("A clean-up failed")
            await asyncio.sleep(ROUND_SECONDS)

    async def _expire(self) -> None:
        if self._keep_ms:
            before = now_ms() - self._keep_ms
            for stream in await asyncio.to_thread(self._keeping.ended_before, before):
                await self._delete(stream, before, "for its age")
