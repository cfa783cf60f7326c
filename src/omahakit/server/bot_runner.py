"""A table's bots: each waits a little, thinks away from the table, and sends a command."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from random import SystemRandom
from typing import Protocol

from omahakit.bots import seat
from omahakit.server.jobs import Jobs, Task
from omahakit.server.messages import Ok, Refused
from omahakit.server.timer import retry_seconds
from omahakit.table import AnyCommand, Context, Table, View

BOT_SECONDS = (0.6, 1.6)

logger = logging.getLogger(__name__)
_rng = SystemRandom()


class BotsRoom(Protocol):
    table: Table
    label: str

    def context(self) -> Context: ...

    def submit(
        self, key: str, command: AnyCommand, answer: Callable[[Ok | Refused], None]
    ) -> None: ...

    def wake(self) -> None: ...


class BotRunner:
    def __init__(self, room: BotsRoom, jobs: Jobs) -> None:
        self._room = room
        self._jobs = jobs
        self._thinking: dict[str, asyncio.Task[None]] = {}

    def start(self, keys: Iterable[str]) -> None:
        """Those that are not thinking already."""
        for key in keys:
            if key not in self._thinking:
                self._thinking[key] = asyncio.create_task(self._play(key))

    def stop(self) -> None:
        for task in self._thinking.values():
            task.cancel()

    async def _play(self, key: str) -> None:
        await asyncio.sleep(_rng.uniform(*BOT_SECONDS) * self._room.context().pace)
        failures = 0
        while not await self._try(key, report=not failures):
            await asyncio.sleep(retry_seconds(failures))
            failures += 1
        del self._thinking[key]
        self._room.wake()

    async def _try(self, key: str, *, report: bool) -> bool:
        """Whether the bot has moved, or no longer needs to."""
        label = self._room.label
        try:
            command = await self._think(key)
        except Exception:
            if report:
                logger.exception("A bot at table %s failed", label)
            return False
        if command is None:
            return True
        replies: asyncio.Queue[Ok | Refused] = asyncio.Queue()
        self._room.submit(key, command, replies.put_nowait)
        reply = await replies.get()
        if report and isinstance(reply, Refused) and reply.code not in ("stale", "not_saved"):
            logger.warning("A bot at table %s was refused: %s", label, reply.code)
        return isinstance(reply, Ok)

    async def _think(self, key: str) -> AnyCommand | None:
        table, context = self._room.table, self._room.context()
        if key not in table.waiting_bots(context):
            return None
        view = table.views([key], context)[key]
        if table.bot_level(key) == "strong":
            return await self._jobs.for_table(
                self._room.label, _respond, table.snapshot(), key, view
            )
        # The others take no time and need no compiled odds, so a first game starts at once.
        return await asyncio.to_thread(seat.respond, table, key, view, _rng)


def _respond(_: Task, snapshot: bytes, key: str, view: View) -> AnyCommand:
    return seat.respond(Table.restore(snapshot, ()), key, view, _rng)
