"""A server's pools, so that no long job holds up a quick one and neither holds up a table."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from omahakit.server.jobs.errors import Busy
from omahakit.server.jobs.pool import Job, Pool
from omahakit.server.jobs.turns import Client
from omahakit.server.jobs.worker import Task
from omahakit.text import say

T = TypeVar("T")

ODDS_SECONDS = 3
# Loading takes a core for a second, which browsers coming back from a restart need more.
LOAD_AFTER_SECONDS = 5
WAIT_FOR_LOAD_SECONDS = 5

logger = logging.getLogger(__name__)


class Jobs:
    def __init__(self) -> None:
        # For seconds of work that a request waits for, and for minutes of it.
        self.quick = Pool(2, niceness=5)
        self.long = Pool(3, niceness=10)
        # A solve takes minutes and much memory, and those who read one keep it open.
        self.solving = Pool(2, niceness=10)
        self.solutions = Pool(2, niceness=5)
        # Apart, since an operator's bot may be slow, or end its process.
        self.own_bots = Pool(1, niceness=5, bounded=False)
        # Whether the odds are compiled, and loaded for the tables.
        self.odds_ready = False
        self._tables = Pool(1, bounded=False)
        self.pools = {"quick": self.quick, "long": self.long, "tables": self._tables}
        self.pools |= {"solving": self.solving, "solutions": self.solutions, "bots": self.own_bots}
        self._wanted = asyncio.Event()
        self._loading: asyncio.Task[None] | None = None

    def start(self) -> asyncio.Task[None]:
        """Load the odds in a moment, compiling them if need be."""
        self._loading = self._loading or asyncio.create_task(self._load())
        return self._loading

    async def close(self) -> None:
        if self._loading:
            self._loading.cancel()
        await asyncio.gather(*(pool.close() for pool in self.pools.values()))

    async def wait_for_odds(self) -> None:
        """Call before any job that uses them, so that only one process compiles."""
        self._wanted.set()
        await asyncio.shield(self.start())

    async def for_table(self, label: str, work: Callable[..., T], *arguments: Any) -> T:
        """For odds that take milliseconds by their nature."""
        await self.wait_for_odds()
        return await self._tables.start(Client(label), work, *arguments).result

    async def odds(self, client: Client, work: Callable[..., T], *arguments: Any) -> T:
        """For odds that someone asked for. Raises `Busy` or `TooLong`."""
        try:
            await asyncio.wait_for(self.wait_for_odds(), WAIT_FOR_LOAD_SECONDS)
        except TimeoutError:
            raise Busy(say("server.compiling")) from None
        job: Job[T] = self.quick.start(client, _timed, work, *arguments)
        return await job.result

    async def _load(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wanted.wait(), LOAD_AFTER_SECONDS)
        try:
            if not await self._tables.start(Client(""), _is_compiled).result:
                logger.info("Compiling the odds in the background")
            await self._tables.start(Client(""), _timed, _nothing).result
        except Exception:
            # Each job then fails by itself, and the tables go on without equities.
            logger.exception("The odds cannot be loaded")
        self.odds_ready = True


def _timed(task: Task, work: Callable[..., T], *arguments: Any) -> T:
    _warm_up()
    task.limit(ODDS_SECONDS)
    return work(task, *arguments)


def _nothing(_: Task) -> None:
    pass


def _is_compiled(_: Task) -> bool:
    from omahakit.odds.compiling import is_compiled

    return is_compiled()


@cache
def _warm_up() -> None:
    from omahakit.odds.compiling import warm_up

    warm_up()
