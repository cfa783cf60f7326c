"""Tables play side by side, but all stand still while their director decides and stores."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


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
        try:
            yield
        finally:
            self._playing -= 1
            if not self._playing:
                self._is_still.set()

    @asynccontextmanager
    async def of_the_director(self) -> AsyncIterator[None]:
        self._may_play.clear()
        try:
            await self._is_still.wait()
            yield
        finally:
            self._may_play.set()
