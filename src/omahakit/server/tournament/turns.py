"""Tables play side by side, but all stand still while their director decides and stores."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager

from omahakit.server.actor import UNSURE

# The disk may then hold a change that memory lacks, and the tournament is about to be closed.
_LAST = (*UNSURE, asyncio.CancelledError)


class Turns:
    def __init__(self) -> None:
        self._playing = 0
        self._may_play, self._is_still = asyncio.Event(), asyncio.Event()
        self._may_play.set()
        self._is_still.set()

    @asynccontextmanager
    async def of_a_table(self) -> AsyncIterator[None]:
        while not self._may_play.is_set():
            await self._may_play.wait()
        self._playing += 1
        self._is_still.clear()
        with _ended_by(self._table_stops):
            yield

    @asynccontextmanager
    async def of_the_director(self) -> AsyncIterator[None]:
        self._may_play.clear()
        with _ended_by(self._may_play.set):
            await self._is_still.wait()
            yield

    def _table_stops(self) -> None:
        self._playing -= 1
        if not self._playing:
            self._is_still.set()


@contextmanager
def _ended_by(end: Callable[[], None]) -> Iterator[None]:
    """A turn that leaves a write in doubt never ends, so that nobody builds on the old state."""
    with ExitStack() as turn:
        turn.callback(end)
        try:
            yield
        except _LAST:
            turn.pop_all()
            raise
