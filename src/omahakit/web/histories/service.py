"""The one way to the hands behind an upload's link or a table's, read off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from starlette.requests import Request

from omahakit.review.records import TableHands
from omahakit.store import Store
from omahakit.store.uploads import Upload
from omahakit.web.bodies import Problem
from omahakit.web.following import Following
from omahakit.web.gate import browser_key
from omahakit.web.histories.sources import Hands, PlayedHands, UploadedHands
from omahakit.web.services import services

T = TypeVar("T")

KEPT = 32
# A small upload is read by then, and its page needs no progress bar.
_FIRST_WAIT_SECONDS = 1


class Histories:
    def __init__(self, store: Store) -> None:
        self.uploads = store.uploads
        self.links = store.shared_hands
        self.uploads.sweep()
        self._store = store
        self._read: dict[str, tuple[UploadedHands, Future[None]]] = {}
        self.tables = Following(store, TableHands, KEPT)
        # Two of each, so that one large upload holds up nobody else's.
        self._readers = ThreadPoolExecutor(2, "upload-reader")
        self._workers = ThreadPoolExecutor(2, "histories")

    async def run(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._workers, job)

    async def upload(self, upload_id: str) -> Upload:
        upload = await asyncio.to_thread(self.uploads.get, upload_id)
        if upload is None:
            raise Problem(404, "There are no hands at this link. They may have been deleted.")
        return upload

    async def of_upload(self, upload_id: str) -> UploadedHands:
        """They may be part read."""
        upload = await self.upload(upload_id)
        known = self._read.pop(upload_id, None)
        if known is None:
            fresh = UploadedHands(upload, self._store.folder)
            known = fresh, self._readers.submit(fresh.read)
        hands, reading = self._read[upload_id] = known
        for old in [name for name, (_, job) in self._read.items() if job.done()][:-KEPT]:
            del self._read[old]
        if not reading.done() and not len(hands):
            await asyncio.wait([asyncio.wrap_future(reading)], timeout=_FIRST_WAIT_SECONDS)
        if reading.done() and reading.exception():
            self._read.pop(upload_id, None)
            await asyncio.to_thread(self.uploads.check, upload)
            raise Problem(503, "The server could not read these hands. Is its disk full?")
        return hands

    async def delete(self, upload_id: str) -> None:
        await asyncio.to_thread(self.uploads.delete, upload_id)
        if known := self._read.pop(upload_id, None):
            known[0].stop()

    def close(self) -> None:
        for hands, _ in self._read.values():
            hands.stop()
        for pool in (self._readers, self._workers):
            pool.shutdown(cancel_futures=True)
        self.tables.close()


def histories(request: Request) -> Histories:
    shared: Histories = request.app.state.histories
    return shared


async def ask_table(request: Request, table_id: str, question: Callable[[TableHands], T]) -> T:
    # Loading the table refuses one that is missing, damaged or from a newer version.
    await services(request).lobby.room(table_id)
    return await histories(request).tables.ask(table_id, question)


async def hands_seen(request: Request, table_id: str) -> Hands:
    """A table's finished hands, as this browser saw them."""
    key = browser_key(request)
    return await ask_table(request, table_id, lambda table: PlayedHands(table, key))


def require_whole(hands: Hands) -> None:
    if hands.progress < 1:
        raise Problem(503, f"The hands are still being read ({hands.progress:.0%}).")
