"""Jobs that outlive the request that started them, one at a time for each upload or collection."""

import asyncio
from collections.abc import Callable

from omahakit.server.jobs import Job


class KeptJobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job[None]] = {}

    def running(self, key: str) -> Job[None] | None:
        return self._jobs.get(key)

    def join(self, key: str, start: Callable[[], Job[None]]) -> Job[None]:
        """The one that is running, or else a new one."""
        if (job := self._jobs.get(key)) is None:
            job = self._jobs[key] = start()
            job.result.add_done_callback(lambda result: self._end(key, result))
        return job

    def running_keys(self) -> set[str]:
        return set(self._jobs)

    async def stop(self, key: str) -> None:
        """Returns once it writes no more."""
        if job := self._jobs.get(key):
            job.result.cancel()
            await asyncio.wait([job.result])

    def _end(self, key: str, result: asyncio.Task[None]) -> None:
        del self._jobs[key]
        # Whoever waits for it tells of a failure, and the next to ask tries again.
        if not result.cancelled():
            result.exception()
