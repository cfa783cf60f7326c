"""The one way to the hands behind an upload's link or a table's, read off the event loop."""

import asyncio
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cachetools import LRUCache
from starlette.requests import Request

from omahakit.review.records import TableHands
from omahakit.server.following import Following
from omahakit.server.jobs import Busy, Client, Jobs
from omahakit.store import Store
from omahakit.store.uploads import Upload
from omahakit.web.bodies import Problem
from omahakit.web.gate import browser_key
from omahakit.web.histories.sources import Hands, PlayedHands, UploadedHands
from omahakit.web.jobs import client_of
from omahakit.web.services import services

T = TypeVar("T")

KEPT = 32
# A small upload is read by then, and its page needs no progress bar.
_FIRST_WAIT_SECONDS = 1
_READING_WAIT_SECONDS = 20
_NOT_READ = "The server could not read these hands. Is its disk full?"
_GONE = "There are no hands at this link. They may have been deleted."


class Histories:
    def __init__(self, store: Store, jobs: Jobs) -> None:
        self.uploads = store.uploads
        self.keeping = store.keeping
        self.links = store.shared_hands
        self.uploads.sweep()
        self.folder, self.location = store.folder, store.location
        self._store = store
        self.tables = Following(store, TableHands, KEPT)
        self._jobs = jobs
        self._reading: dict[str, UploadedHands] = {}
        self._read: LRUCache[str, UploadedHands] = LRUCache(KEPT)
        self._workers = ThreadPoolExecutor(2, "histories")

    async def run(self, job: Callable[[], T]) -> T:
        """For one hand or one page of them. Anything that grows with their number is a job."""
        return await asyncio.get_running_loop().run_in_executor(self._workers, job)

    async def upload(self, upload_id: str) -> Upload:
        upload = await asyncio.to_thread(self.uploads.get, upload_id)
        if upload is None:
            raise Problem(404, _GONE)
        return upload

    async def of_upload(self, upload_id: str, client: Client) -> UploadedHands:
        """They may be part read."""
        upload = await self.upload(upload_id)
        hands = self._reading.get(upload_id, self._read.get(upload_id))
        if hands is None:
            hands = UploadedHands(upload, self._store, self._jobs.long, client)
            self._reading[upload_id] = hands
            hands.reading.add_done_callback(lambda _: self._keep(upload_id))
        if not len(hands):
            await asyncio.wait([hands.reading], timeout=_FIRST_WAIT_SECONDS)
        if hands.reading.cancelled():
            raise Problem(404, _GONE)
        if hands.reading.done() and (error := hands.reading.exception()):
            self._read.pop(upload_id, None)
            if isinstance(error, Busy):
                raise error
            await asyncio.to_thread(self.uploads.check, upload)
            raise Problem(503, _NOT_READ)
        return hands

    async def delete(self, upload_id: str) -> None:
        await asyncio.to_thread(self.uploads.delete, upload_id)
        self._forget(upload_id)

    async def forget_deleted(self) -> None:
        await asyncio.to_thread(self.uploads.sweep_abandoned)
        await self.tables.forget_deleted()
        for upload_id in [*self._reading, *self._read]:
            if await asyncio.to_thread(self.uploads.get, upload_id) is None:
                self._forget(upload_id)

    def close(self) -> None:
        self._workers.shutdown(cancel_futures=True)
        self.tables.close()

    def _forget(self, upload_id: str) -> None:
        for known in (self._reading, self._read):
            if (hands := known.pop(upload_id, None)) is not None:
                hands.stop()

    def _keep(self, upload_id: str) -> None:
        if (hands := self._reading.pop(upload_id, None)) is not None:
            self._read[upload_id] = hands


def histories(request: Request) -> Histories:
    shared: Histories = request.app.state.histories
    return shared


async def uploaded_hands(request: Request, upload_id: str) -> UploadedHands:
    return await histories(request).of_upload(upload_id, client_of(request))


async def ask_table(request: Request, table_id: str, question: Callable[[TableHands], T]) -> T:
    await services(request).journal.require(table_id)
    return await histories(request).tables.ask(table_id, question)


async def hands_seen(request: Request, table_id: str) -> Hands:
    """A table's finished hands, as this browser saw them."""
    key = browser_key(request)
    return await ask_table(request, table_id, lambda table: PlayedHands(table, key))


async def require_read(hands: Hands, count: float = math.inf) -> None:
    """Wait until this many are read, or all. Their list may have come from another server."""
    if not isinstance(hands, UploadedHands):
        return
    deadline = time.monotonic() + _READING_WAIT_SECONDS
    while len(hands) < count and not hands.reading.done():
        if time.monotonic() > deadline:
            raise Problem(503, f"The hands are still being read ({hands.progress:.0%}).")
        await asyncio.wait([hands.reading], timeout=0.1)
    if len(hands) < count:
        if hands.reading.cancelled():
            raise Problem(404, _GONE)
        if hands.reading.exception():
            raise Problem(503, _NOT_READ)
