"""Some workers and the queue for them. They start when needed, and end when long idle."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from omahakit.server.jobs.process import Order, WorkerProcess
from omahakit.server.jobs.turns import Client, Turns

T = TypeVar("T")

IDLE_SECONDS = 600


class Job(Generic[T]):
    """Await `result`. Cancelling that stops the work, or takes it out of the queue."""

    def __init__(self, order: Order, result: asyncio.Task[T]) -> None:
        self.result = result
        self._order = order

    @property
    def progress(self) -> float:
        """What the work last reported."""
        return self._order.progress


class Pool:
    def __init__(self, workers: int, *, niceness: int = 0, bounded: bool = True) -> None:
        """`bounded` refuses jobs with `Busy` when the queue is long, and ends idle workers."""
        # One is kept from any single client, however much they ask for.
        self.turns = Turns(workers, each=max(workers - 1, 1))
        self._workers = [WorkerProcess(niceness) for _ in range(workers)]
        self._free = self._workers.copy()
        self._bounded = bounded
        self._retiring: dict[WorkerProcess, asyncio.TimerHandle] = {}
        self._jobs: set[asyncio.Task[Any]] = set()

    def start(
        self,
        client: Client,
        work: Callable[..., T],
        *arguments: Any,
        feed: Iterable[Any] = (),
        take: Callable[[Any], None] = lambda _: None,
    ) -> Job[T]:
        """Call `work(task, *arguments)` in a worker, where `task` is a `Task`.

        `work` is a module's function, and all that passes to or from it must pickle. `feed` and
        `take` serve `Task.items` and `Task.give`, on another thread.
        """
        order = Order(work, arguments, feed, take)
        result = asyncio.create_task(self._run(client, order))
        self._jobs.add(result)
        result.add_done_callback(self._jobs.discard)
        return Job(order, result)

    async def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        # Lets each job see that it is cancelled before its worker dies.
        await asyncio.sleep(0)
        for worker in self._workers:
            worker.kill()
        await asyncio.gather(*self._jobs, return_exceptions=True)
        for timer in self._retiring.values():
            timer.cancel()
        for worker in self._workers:
            worker.close()

    async def _run(self, client: Client, order: Order) -> Any:
        if self._bounded:
            self.turns.require_room(client)
        async with self.turns.taken(client):
            # The last one used is the likeliest to be running, with its imports done.
            worker = self._free.pop()
            if timer := self._retiring.pop(worker, None):
                timer.cancel()
            try:
                return await worker.run(order)
            finally:
                self._free.append(worker)
                if self._bounded:
                    loop = asyncio.get_running_loop()
                    self._retiring[worker] = loop.call_later(IDLE_SECONDS, worker.retire)
