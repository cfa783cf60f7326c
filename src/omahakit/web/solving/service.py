"""The solves that are under way on this server, and the way to what they have left."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from omahakit.server.jobs import Client, Jobs
from omahakit.text import say
from omahakit.web.bodies import Problem
from omahakit.web.limits import Allowance
from omahakit.web.solving import work
from omahakit.web.solving.shelf import Kept, Shelf
from omahakit.web.solving.spots import Cancel, Solve
from omahakit.web.solving.work import Progress

if TYPE_CHECKING:
    from omahakit.store.postgresql.buckets import Buckets

T = TypeVar("T")

SOLVES_AT_ONCE = 2
SOLVES_PER_HOUR = 60
BROWSERS_PER_ADDRESS = 4
# In units of the memory that one solve may take.
DISK = 4
# A solve that nobody has asked about for this long is given up. A hidden tab asks once a minute.
FORGOTTEN_SECONDS = 90
# A page that has gone has this long to come back, as it does in a reload.
RELOAD_SECONDS = 15
# A request waits this long for the end, so that a small spot needs only one.
WAIT_SECONDS = 0.5


class _Run:
    task: asyncio.Task[Kept]

    def __init__(self) -> None:
        self.progress = Progress("waiting")
        self.is_stopping = False
        self.keep_for(FORGOTTEN_SECONDS)

    def keep_for(self, seconds: float) -> None:
        self.kept_until = time.monotonic() + seconds

    def note(self, progress: Progress) -> None:
        self.progress = progress

    def is_lost(self) -> bool:
        """Whether it ended well, and its file has been dropped since."""
        task = self.task
        if not task.done() or task.cancelled() or task.exception():
            return False
        return not task.result().path.exists()

    def wishes(self) -> Iterator[bool]:
        while True:
            yield self.is_stopping


class Solves:
    def __init__(self, jobs: Jobs, megabytes: int, shared: "Buckets | None") -> None:
        self._jobs, self._megabytes = jobs, megabytes
        self._shelf = Shelf(DISK * megabytes * 1_000_000)
        # Each browser has its own, so that nobody can stop another's.
        self._runs: dict[tuple[str, str, int | None], _Run] = {}
        self._by_browser = Allowance("solves", SOLVES_PER_HOUR, 3600, shared)
        self._by_address = Allowance(
            "solves at", BROWSERS_PER_ADDRESS * SOLVES_PER_HOUR, 3600, shared
        )

    async def read(self, client: Client, job: Callable[..., T], *arguments: Any) -> T:
        """Run one of `work`'s short jobs."""
        self._require_on()
        await self._jobs.wait_for_odds()
        return await self._jobs.solutions.start(client, job, self._megabytes, *arguments).result

    async def solution(
        self, client: Client, asked: Solve, admit: Callable[[], Awaitable[None]]
    ) -> Kept | Progress:
        """Starts solving if need be, unless `admit` raises. Ask again while this gives progress."""
        self._require_on()
        name = asked.spot.name
        if kept := self._shelf.find(name, asked.iterations):
            return kept
        key = (client.browser, name, asked.iterations)
        if not self._find(key):
            await admit()
        run = self._find(key) or self._start(key, client, asked)
        run.keep_for(FORGOTTEN_SECONDS)
        run.is_stopping |= asked.stop
        await asyncio.wait([run.task], timeout=WAIT_SECONDS)
        if not run.task.done() or run.task.cancelled():
            return run.progress
        if self._runs.get(key) is run:
            del self._runs[key]
        return run.task.result()

    def cancel(self, client: Client, asked: Cancel) -> None:
        for key, run in list(self._runs.items()):
            if key[:2] == (client.browser, asked.spot.name):
                run.keep_for(RELOAD_SECONDS if asked.soon else 0)
                self._watch(key, run)

    async def close(self) -> None:
        tasks = [run.task for run in self._runs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._shelf.close()

    def _require_on(self) -> None:
        if not self._megabytes:
            raise Problem(403, say("solver.off"))

    def _find(self, key: tuple[str, str, int | None]) -> _Run | None:
        run = self._runs.get(key)
        return None if run is None or run.is_lost() else run

    def _start(self, key: tuple[str, str, int | None], client: Client, asked: Solve) -> _Run:
        own = [run for (who, *_), run in self._runs.items() if who == client.browser]
        if sum(not run.task.done() for run in own) >= SOLVES_AT_ONCE:
            raise Problem(409, say("solver.too_many_going", count=SOLVES_AT_ONCE))
        run = self._runs[key] = _Run()
        run.task = asyncio.create_task(self._solve(run, client, asked))
        # Nobody may come back for its error.
        run.task.add_done_callback(lambda task: task.cancelled() or task.exception())
        self._watch(key, run)
        return run

    def _watch(self, key: tuple[str, str, int | None], run: _Run) -> None:
        if self._runs.get(key) is not run:
            return
        left = run.kept_until - time.monotonic()
        if left > 0:
            asyncio.get_running_loop().call_later(left, self._watch, key, run)
        else:
            self._runs.pop(key).task.cancel()

    async def _solve(self, run: _Run, client: Client, asked: Solve) -> Kept:
        await self._charge(client)
        await self._jobs.wait_for_odds()
        path = self._shelf.new_path()
        try:
            summary = await self._jobs.solving.start(
                client, work.solve, self._megabytes, asked, path, feed=run.wishes(), take=run.note
            ).result
        except BaseException:
            path.unlink(missing_ok=True)
            raise
        is_whole = summary.reached_target or not (run.is_stopping or asked.iterations)
        kept = Kept(asked.spot.name, summary, path, path.stat().st_size, client.browser, is_whole)
        await asyncio.to_thread(_delete, self._shelf.add(kept))
        return kept

    async def _charge(self, client: Client) -> None:
        if await self._by_browser.take(client.browser):
            if await self._by_address.take(client.address):
                return
            await self._by_browser.give_back(client.browser)
        raise Problem(409, say("solver.too_many_this_hour"))


def _delete(paths: list[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
