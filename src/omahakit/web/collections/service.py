"""The one way to a collection: for its owner's devices, and through jobs."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Request, Response

from omahakit.collection.index.parts import remove_indexes
from omahakit.collection.question import HandSearch
from omahakit.collection.whereabouts import Whereabouts
from omahakit.server.jobs import Job
from omahakit.store import Store
from omahakit.web.bodies import Problem, json_response
from omahakit.web.collections import asking, work
from omahakit.web.collections.opening import NOT_YOURS
from omahakit.web.gate import own_key
from omahakit.web.histories.kept_jobs import KeptJobs
from omahakit.web.jobs import client_of, while_wanted
from omahakit.web.services import services

T = TypeVar("T")

# An index that lags a little has caught up by then, and its page needs no progress bar.
_CATCH_UP_SECONDS = 2


class Indexing(Exception):
    """The answer must wait until this server's index has every file."""

    def __init__(self, progress: float) -> None:
        self.progress = progress


async def still_indexing(_: Request, waiting: Exception) -> Response:
    assert isinstance(waiting, Indexing)
    return json_response({"progress": waiting.progress}, 202)


class Shelf:
    """A server's collections."""

    def __init__(self, store: Store) -> None:
        self.collections = store.collections
        self.folder, self.location = store.folder, store.location
        self.indexing = KeptJobs()
        self._is_swept = False

    async def delete(self, collection_id: str) -> None:
        await asyncio.to_thread(self.collections.delete, collection_id)
        await self.forget_deleted()

    async def forget_deleted(self) -> None:
        if running := self.indexing.keys_in_use():
            for gone in running - await asyncio.to_thread(self.collections.ids):
                await self.indexing.stop(gone)
        await asyncio.to_thread(remove_indexes, self.folder, self.collections.ids)
        if not self._is_swept:
            await asyncio.to_thread(self.collections.sweep)
            self._is_swept = True


def shelf(request: Request) -> Shelf:
    shared: Shelf = request.app.state.shelf
    return shared


@dataclass(frozen=True)
class Own:
    """A collection, for one request of a device that owns it."""

    request: Request
    whereabouts: Whereabouts

    @property
    def id(self) -> str:
        return self.whereabouts.id

    async def ask(self, question: Callable[..., T], *given: object) -> T:
        """`question` is one of `asking`'s. Raises `Indexing` rather than leave out any file."""
        if any(isinstance(each, HandSearch) and each.hole for each in given):
            await services(self.request).jobs.wait_for_odds()
        is_behind = self.id in shelf(self.request).indexing.keys_in_use()
        if not is_behind and (found := await self._answer(True, question, *given)) is not None:
            return found
        job = await self.index()
        await asyncio.wait([job.result], timeout=_CATCH_UP_SECONDS)
        if not job.result.done() or job.result.cancelled():
            raise Indexing(min(job.progress, 0.99))
        shelf(self.request).indexing.forget(job)
        job.result.result()
        # Whatever has come since, or a folder that is being followed could put it off for ever.
        found = await self._answer(False, question, *given)
        assert found is not None
        return found

    async def index(self, afresh: bool = False) -> Job[None]:
        jobs, client = services(self.request).jobs, client_of(self.request)
        # A row has what its all-in was worth.
        await jobs.wait_for_odds()
        return shelf(self.request).indexing.join(
            self.id, lambda: jobs.long.start(client, work.update, self.whereabouts, afresh)
        )

    async def _answer(self, only_current: bool, ask: Callable[..., T], *given: object) -> T | None:
        pool, client = services(self.request).jobs.quick, client_of(self.request)
        job = pool.start(client, asking.answer, self.whereabouts, only_current, ask, *given)
        return await while_wanted(self.request, job.result)


async def _owned(request: Request, collection_id: str) -> Own:
    shared = shelf(request)
    if not await asyncio.to_thread(shared.collections.owns, own_key(request), collection_id):
        raise Problem(403, NOT_YOURS)
    return Own(request, Whereabouts(shared.folder, shared.location, collection_id))


# A route that takes this is refused to every other device.
Owned = Annotated[Own, Depends(_owned)]


def question_of(request: Request, *others: str) -> HandSearch:
    """The address's query, but for the route's `others`."""
    pairs = request.query_params.multi_items()
    return HandSearch.from_query([pair for pair in pairs if pair[0] not in others])
