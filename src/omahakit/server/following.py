"""Following tables' logs off the event loop. Asking again reads only the new events."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Generic, TypeVar

from cachetools import LRUCache

from omahakit.server.journal import read_table
from omahakit.store import Store
from omahakit.table import Follower, decode_event

F = TypeVar("F", bound=Follower)
T = TypeVar("T")

EVENTS_AT_ONCE = 2000


class Following(Generic[F]):
    """One kind of follower, for each of the `kept` tables last asked about."""

    def __init__(self, store: Store, kind: type[F], kept: int) -> None:
        self._store, self._kind = store, kind
        self._followers: LRUCache[str, F] = LRUCache(kept)
        # One thread: no follower is touched by two, and no crowd takes the threads that commit.
        self._worker = ThreadPoolExecutor(1, kind.__name__)

    async def ask(self, table_id: str, question: Callable[[F], T]) -> T:
        """Put a question to the follower of a table that exists, once it has caught up."""
        read_on = partial(copy_context().run, self._read_on, table_id, question)
        answers: list[T] = []
        # A batch at a time, so that a long log takes turns with other tables.
        while not answers:
            answers = await read_table(table_id, read_on, self._worker)
        return answers[0]

    async def forget_deleted(self) -> None:
        def forget() -> None:
            for table_id in list(self._followers):
                if self._store.version(table_id) is None:
                    del self._followers[table_id]

        await asyncio.get_running_loop().run_in_executor(self._worker, forget)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _read_on(self, table_id: str, question: Callable[[F], T]) -> list[T]:
        """The answer, or none while there are more events to read."""
        # Put back only on success, as a failure may stop halfway through an event.
        follower = self._followers.pop(table_id, None) or self._kind()
        events = self._store.events(table_id, after=follower.length, limit=EVENTS_AT_ONCE)
        follower.add(map(decode_event, events))
        self._followers[table_id] = follower
        return [question(follower)] if len(events) < EVENTS_AT_ONCE else []
