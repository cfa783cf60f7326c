"""The one way to the hands behind an upload's link or a table's, read off the event loop."""

import asyncio
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from starlette.requests import Request

from omahakit.review.records import TableHands
from omahakit.server.following import Following
from omahakit.server.jobs import Busy, Client, Job, Jobs
from omahakit.store import Store
from omahakit.store.uploads import Upload
from omahakit.text import percent_of, say
from omahakit.web.bodies import Problem
from omahakit.web.gate import browser_key
from omahakit.web.histories.kept_jobs import KeptJobs
from omahakit.web.histories.reading import WHOLE, read_upload
from omahakit.web.histories.sources import Hands, PlayedHands, UploadedHands
from omahakit.web.histories.upload_index import NOT_READ, UploadIndex, remove_upload_indexes
from omahakit.web.jobs import client_of
from omahakit.web.services import services

T = TypeVar("T")

KEPT = 32
# A small upload is read by then, and its page needs no progress bar.
_FIRST_WAIT_SECONDS = 1
_READING_WAIT_SECONDS = 20
_GONE = say("hands.none_at_link")


class Histories:
    def __init__(self, store: Store, jobs: Jobs) -> None:
        self.uploads = store.uploads
        self.keeping = store.keeping
        self.links = store.shared_hands
        self.uploads.sweep()
        self.folder, self.location = store.folder, store.location
        self.tables = Following(store, TableHands, KEPT)
        self._jobs = jobs
        self._reading, self.counting = KeptJobs(), KeptJobs()
        self._workers = ThreadPoolExecutor(2, "histories")

    async def run(self, job: Callable[[], T]) -> T:
        """For one hand or one page of them. Anything that grows with their number is a job."""
        return await asyncio.get_running_loop().run_in_executor(
            self._workers, copy_context().run, job
        )

    async def upload(self, upload_id: str) -> Upload:
        upload = await asyncio.to_thread(self.uploads.get, upload_id)
        if upload is None:
            raise Problem(404, _GONE)
        return upload

    async def of_upload(self, upload_id: str, client: Client) -> UploadedHands:
        """They may be part read."""
        upload = await self.upload(upload_id)
        index = UploadIndex(self.folder, upload_id)
        if await self.run(lambda: index.result(WHOLE)):
            return UploadedHands(upload, index, None)
        job = self._reading.join(
            upload_id,
            lambda: self._jobs.long.start(client, read_upload, self.location, upload, index),
        )
        if not await self.run(index.count):
            await asyncio.wait([job.result], timeout=_FIRST_WAIT_SECONDS)
        await self.explain_failure(job, upload)
        return UploadedHands(upload, index, job)

    async def explain_failure(self, job: Job[None], upload: Upload) -> None:
        if job.result.cancelled():
            raise Problem(404, _GONE)
        if job.result.done() and (error := job.result.exception()):
            for jobs in (self._reading, self.counting):
                jobs.forget(job)
            if isinstance(error, Busy):
                raise error
            await asyncio.to_thread(self.uploads.check, upload)
            raise Problem(503, NOT_READ)

    async def delete(self, upload_id: str) -> None:
        await asyncio.to_thread(self.uploads.delete, upload_id)
        await self._stop(upload_id)
        await asyncio.to_thread(UploadIndex(self.folder, upload_id).remove)

    async def forget_deleted(self) -> None:
        await asyncio.to_thread(self.uploads.sweep_abandoned)
        await self.tables.forget_deleted()
        for upload_id in self._reading.keys_in_use() | self.counting.keys_in_use():
            if await asyncio.to_thread(self.uploads.get, upload_id) is None:
                await self._stop(upload_id)
        await asyncio.to_thread(remove_upload_indexes, self.folder, self.uploads.get)

    def close(self) -> None:
        self._workers.shutdown(cancel_futures=True)
        self.tables.close()

    async def _stop(self, upload_id: str) -> None:
        await self._reading.stop(upload_id)
        await self.counting.stop(upload_id)


def histories(request: Request) -> Histories:
    shared: Histories = request.app.state.histories
    return shared


async def uploaded_hands(request: Request, upload_id: str) -> UploadedHands:
    return await histories(request).of_upload(upload_id, client_of(request))


async def ask_table(request: Request, table_id: str, question: Callable[[TableHands], T]) -> T:
    await services(request).journal.require(table_id)
    return await histories(request).tables.ask(table_id, question)


async def hands_seen(request: Request, table_id: str) -> PlayedHands:
    """A table's finished hands, as this browser saw them."""
    key = browser_key(request)
    return await ask_table(request, table_id, lambda table: PlayedHands(table, key))


async def require_read(request: Request, hands: Hands, count: float = math.inf) -> None:
    """Wait until this many are read, or all. Their list may have come from another server."""
    if not isinstance(hands, UploadedHands) or (job := hands.reading) is None:
        return
    shared, deadline = histories(request), time.monotonic() + _READING_WAIT_SECONDS
    while hands.progress < 1 and await shared.run(hands.count) < count:
        await shared.explain_failure(job, hands.upload)
        if time.monotonic() > deadline:
            raise Problem(503, say("hands.being_read", share=percent_of(hands.progress)))
        await asyncio.wait([job.result], timeout=0.1)
