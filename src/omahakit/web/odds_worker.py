"""Odds for the server: off the event loop, bounded in time, and compiled in the background."""

import asyncio
import logging
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from omahakit.web.bodies import Problem

T = TypeVar("T")
Check = Callable[..., None]

JOB_SECONDS = 3
MOST_WAITING = 40
# Loading takes the interpreter for a second, which browsers coming back from a restart need more.
LOAD_AFTER_SECONDS = 5
WAIT_FOR_LOAD_SECONDS = 5
_COMPILE = "from omahakit.odds.compiling import warm_up; warm_up()"

logger = logging.getLogger(__name__)


class OddsWorker:
    def __init__(self) -> None:
        # Tables have a thread of their own, so that no study holds up their equities.
        self._for_study = ThreadPoolExecutor(1, "study")
        self._for_tables = ThreadPoolExecutor(1, "table-odds")
        self._waiting = 0
        self._wanted = asyncio.Event()
        self._loaded = asyncio.Event()
        self._loading: asyncio.Task[None] | None = None

    @property
    def is_loaded(self) -> bool:
        return self._loaded.is_set()

    def start(self) -> None:
        self._loading = self._loading or asyncio.create_task(self._load())

    async def close(self) -> None:
        if self._loading:
            self._loading.cancel()
            await asyncio.wait([self._loading])
        for pool in (self._for_study, self._for_tables):
            pool.shutdown(wait=False, cancel_futures=True)

    async def run(self, job: Callable[[Check], T]) -> T:
        """Run `job(check)`, where `check()` raises once the job has had its time."""
        if self._waiting >= MOST_WAITING:
            raise Problem(503, "The server is busy with other odds. Try again in a moment.")
        self._waiting += 1
        try:
            await asyncio.wait_for(self._ready(), WAIT_FOR_LOAD_SECONDS)
            return await asyncio.get_running_loop().run_in_executor(self._for_study, _timed, job)
        except TimeoutError:
            raise Problem(503, "The odds are being compiled, which happens only once.") from None
        finally:
            self._waiting -= 1

    async def run_for_table(self, job: Callable[[], T]) -> T:
        """For jobs that take milliseconds by their nature."""
        await self._ready()
        return await asyncio.get_running_loop().run_in_executor(self._for_tables, job)

    async def _ready(self) -> None:
        self.start()
        self._wanted.set()
        await self._loaded.wait()

    async def _load(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wanted.wait(), LOAD_AFTER_SECONDS)
        loop = asyncio.get_running_loop()
        try:
            if not await loop.run_in_executor(self._for_study, _is_compiled):
                logger.info("Compiling the odds in the background")
                await _compile_apart()
            await loop.run_in_executor(self._for_study, _warm_up)
        except Exception:
            # Each job then fails by itself, and the tables go on without equities.
            logger.exception("The odds cannot be loaded")
        self._loaded.set()


async def _compile_apart() -> None:
    """In another process, since the compiler would keep the interpreter from the tables."""
    quiet = asyncio.subprocess.DEVNULL
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-c", _COMPILE, stdin=quiet, stdout=quiet, stderr=quiet
    )
    try:
        await process.wait()
    finally:
        if process.returncode is None:
            process.kill()


def _is_compiled() -> bool:
    from omahakit.odds.compiling import is_compiled

    return is_compiled()


def _warm_up() -> None:
    from omahakit.odds.compiling import warm_up

    warm_up()


def _timed(job: Callable[[Check], T]) -> T:
    deadline = time.monotonic() + JOB_SECONDS

    def check(*_progress: object) -> None:
        if time.monotonic() > deadline:
            raise Problem(400, "That takes too long for this page. The omaha command has no limit.")

    return job(check)
