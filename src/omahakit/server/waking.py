"""Taking up the streams that must be awake and have no owner, though nobody has asked for them."""

import asyncio
import logging
import random
from contextlib import suppress

from cachetools import TTLCache

from omahakit.server.clock import now_ms
from omahakit.server.journal import NoSuchTable, TableUnreadable
from omahakit.server.registry import Registry
from omahakit.store import StoreError
from omahakit.store.leases import Leases

# How long a stream that cannot be loaded is left alone, since each try is logged.
REST_SECONDS = 60

logger = logging.getLogger(__name__)


async def keep_waking(leases: Leases, registry: Registry, every_seconds: float) -> None:
    resting: TTLCache[str, None] = TTLCache(100_000, REST_SECONDS)
    while True:
        next_look = now_ms() + round(1000 * every_seconds)
        try:
            with suppress(StoreError):
                coming = await asyncio.to_thread(leases.wakings, next_look)
                now = now_ms()
                next_look = min((at for _, at in coming if at > now), default=next_look)
                due = [stream for stream, at in coming if at <= now and stream not in registry]
                # So that servers share out what a dead one left, and do not all reach for one.
                random.shuffle(due)
                for stream in due:
                    try:
                        if stream not in resting:
                            await registry.find(stream)
                    except (NoSuchTable, TableUnreadable):
                        resting[stream] = None
        except Exception:
            logger.exception("Waking tables failed")
        await asyncio.sleep(min((next_look - now_ms()) / 1000, every_seconds))
