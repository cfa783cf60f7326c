"""A table's bots: each waits a little, thinks away from the table, and sends a command."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Mapping
from random import Random, SystemRandom
from typing import Protocol

from cachetools import LRUCache

from omahakit.bots import seat
from omahakit.bots.registry import find_bot
from omahakit.bots.seat import Contest, Finished, Sitting
from omahakit.errors import OmahaError
from omahakit.server.jobs import Client, JobFailed, Jobs, Task
from omahakit.server.messages import Ok, Refused
from omahakit.server.timer import retry_seconds
from omahakit.table import AnyCommand, Context, Table
from omahakit.table import commands as c
from omahakit.table.view.shapes import ActPrompt

BOT_SECONDS = (0.6, 1.6)
# For an operator's bot, whose first move may have to load it.
OWN_BOT_SECONDS = 20
# Bots whose memory a worker keeps, and hands that wait for a bot's next turn.
KEPT_BOTS, KEPT_HANDS = 500, 100

logger = logging.getLogger(__name__)
_rng = SystemRandom()
# In a worker: by table and key.
_sittings: LRUCache[tuple[str, str], Sitting] = LRUCache(KEPT_BOTS)


class BotsRoom(Protocol):
    table: Table
    label: str

    def context(self) -> Context: ...

    def contest(self) -> Contest: ...

    def submit(
        self, key: str, command: AnyCommand, answer: Callable[[Ok | Refused], None]
    ) -> None: ...

    def wake(self) -> None: ...


class BotRunner:
    def __init__(self, room: BotsRoom, table_id: str, jobs: Jobs, own: Mapping[str, str]) -> None:
        """`own` has the operator's bots, by the level that they play."""
        self._room, self._table_id, self._jobs, self._own = room, table_id, jobs, own
        self._finished: dict[str, dict[int, Finished]] = {}
        self._thinking: dict[str, asyncio.Task[None]] = {}

    def start(self, keys: Iterable[str]) -> None:
        """Those that are not thinking already."""
        for key in keys:
            if key not in self._thinking:
                self._thinking[key] = asyncio.create_task(self._play(key))

    def follow(self, table: Table) -> None:
        """Keep a finished hand for its bots' next turns. Cards may yet be shown in it."""
        state, play = table.state, table.state.game.play
        if play is None or not play.wins:
            return
        for place, player in enumerate(play.deal.players):
            member = state.members[player]
            if member.key and self._thinks_in_a_worker(member.bot):
                hands = self._finished.setdefault(member.key, {})
                hands[play.deal.number] = Finished(play, place, state.names_in(play.deal))
                if len(hands) > KEPT_HANDS:
                    del hands[min(hands)]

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
        level, prompt = table.bot_level(key), view.you.prompt
        if not (isinstance(prompt, ActPrompt) and self._thinks_in_a_worker(level)):
            return await asyncio.to_thread(seat.respond, table, key, view, _rng)
        label, finished = self._room.label, [*self._finished.pop(key, {}).values()]
        turn = (self._table_id, key), table.snapshot(), self._room.contest(), finished
        if level not in self._own:
            return await self._jobs.for_table(label, _act, level, *turn)
        await self._jobs.wait_for_odds()
        job = self._jobs.own_bots.start(Client(label), _act, self._own[level], *turn)
        try:
            return await asyncio.wait_for(job.result, OWN_BOT_SECONDS)
        except (OmahaError, JobFailed, TimeoutError) as error:
            fault = str(error) or f"bot {self._own[level]!r} took over {OWN_BOT_SECONDS} seconds"
            logger.warning("A bot at table %s checks or folds: %s", label, fault)
            return c.Fold(seq=view.seq) if prompt.call else c.Call(seq=view.seq)

    def _thinks_in_a_worker(self, level: str) -> bool:
        # The others take no time and need no compiled odds, so a first game starts at once.
        return level == "strong" or level in self._own


def _act(
    _: Task,
    name: str,
    place: tuple[str, str],
    snapshot: bytes,
    contest: Contest,
    finished: list[Finished],
) -> AnyCommand:
    if place not in _sittings:
        _sittings[place] = Sitting(name, find_bot(name), Random())
    return _sittings[place].act(Table.restore(snapshot, ()), contest, finished)
