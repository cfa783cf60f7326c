"""Jobs that outlive the request that started them, one at a time for each upload or collection."""

import asyncio
from collections.abc import Callable

from omahakit.server.jobs import Job


class KeptJobs:
    """One that fails stays until somebody has been told, or a page would wait for ever."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job[None]] = {}

    def keys_in_use(self) -> set[str]:
        return set(self._jobs)

    def join(self, key: str, start: Callable[[], Job[None]]) -> Job[None]:
        """The one that is there, or else a new one."""
        if (job := self._jobs.get(key)) is None:
            job = self._jobs[key] = start()
            job.result.add_done_callback(lambda _: self._end(job))
        return job

    def forget(self, job: Job[None]) -> None:
        """So that the next to ask tries again."""
        self._jobs = {key: each for key, each in self._jobs.items() if each is not job}

    async def stop(self, key: str) -> None:
        """Returns once it writes no more."""
        if job := self._jobs.get(key):
            job.result.cancel()
            await asyncio.wait([job.result])
            self.forget(job)

    def _end(self, job: Job[None]) -> None:
        if job.result.cancelled() or job.result.exception() is None:
            self.forget(job)
