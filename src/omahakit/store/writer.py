"""Commits off the event loop. What arrives during one commit shares the next one's disk sync."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from omahakit.store.appending import TableWrite
from omahakit.store.errors import InDoubt, Unreachable
from omahakit.store.log import Store

# A commit costs far more than a row, so a busy server rests between commits to gather more: this
# long for each table that wrote in the last second. A few tables never wait.
GATHER_SECONDS_PER_TABLE = 0.0001
LEAST_GATHER_SECONDS, MOST_GATHER_SECONDS = 0.001, 0.025

Batch = tuple[TableWrite, ...]


class GroupWriter:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Told the seconds that each commit took.
        self.on_commit: Callable[[float], None] | None = None
        # A thread of its own, so that a commit never queues behind a bot's thinking.
        self._thread = ThreadPoolExecutor(1, "omahakit-writer")
        self._waiting: list[tuple[Batch, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None
        self._writers: set[str] = set()
        self._writers_before = 0
        self._counting_since = 0.0

    async def write(self, *batch: TableWrite) -> None:
        """Return once all of these are on disk, or fail as `Store.append` does."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((batch, stored))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        await stored

    async def settle(self) -> None:
        """Wait for the writes asked for so far, also those whose writers have stopped waiting."""
        if self._task is not None:
            await self.write()

    async def close(self) -> None:
        if self._task is not None:
            await self._task
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._waiting:
                group, self._waiting = self._waiting, []
                batches = [batch for batch, _ in group]
                errors = await loop.run_in_executor(self._thread, self._commit, batches)
                for (_, stored), error in zip(group, errors, strict=True):
                    if stored.cancelled():
                        continue
                    if error is None:
                        stored.set_result(None)
                    else:
                        stored.set_exception(error)
                if (rest := self._gather_seconds(batches, loop.time())) >= LEAST_GATHER_SECONDS:
                    await asyncio.sleep(rest)
        finally:
            self._task = None

    def _gather_seconds(self, batches: list[Batch], now: float) -> float:
        if (counted := now - self._counting_since) >= 1:
            self._writers_before = len(self._writers) if counted < 2 else 0
            self._writers, self._counting_since = set(), now
        self._writers.update(write.table_id for batch in batches for write in batch)
        tables = max(len(self._writers), self._writers_before)
        return min(tables * GATHER_SECONDS_PER_TABLE, MOST_GATHER_SECONDS)

    def _commit(self, batches: list[Batch]) -> list[Exception | None]:
        start = time.perf_counter()
        try:
            self._store.append([write for batch in batches for write in batch])
        except Exception as error:
            if len(batches) == 1 or isinstance(error, InDoubt | Unreachable):
                return [error] * len(batches)
            # One table's bad write must not fail those that happened to share its commit.
            return [self._commit([batch])[0] for batch in batches]
        if self.on_commit:
            self.on_commit(time.perf_counter() - start)
        return [None] * len(batches)
