"""Each game is read once for its all-ins, and each answer kept until what it covers changes."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from omahakit.club.model.books import Night
from omahakit.club.model.state import State
from omahakit.review.luck.shapes import LuckTable
from omahakit.review.luck.stakes import GameLuck, Stake
from omahakit.server.following import EVENTS_AT_ONCE
from omahakit.server.ids import mark_of
from omahakit.server.jobs import Client, Jobs
from omahakit.server.luck.work import add_up, read_game
from omahakit.store import Store
from omahakit.units import CENTS, Unit

KEPT_STAKES = 100_000
KEPT_ANSWERS = 256
# A request waits this long before it answers with the progress instead.
WAIT_SECONDS = 2

_BIG_BLINDS = Unit("", CENTS)

_Players = dict[int, tuple[str, list[tuple[Stake, float]]]]


class _Read(NamedTuple):
    lengths: dict[str, int]
    luck: GameLuck | None


class _Counted(NamedTuple):
    """A club's game, with the member and name of each of its players."""

    stream: str
    length: int
    members: dict[int, tuple[int, str]]


@dataclass
class _Answer:
    # All that it depends on.
    basis: object = None
    tables: list[LuckTable] = field(default_factory=list)
    task: asyncio.Task[None] | None = None
    progress: float = 0


class Reckoned(NamedTuple):
    tables: list[LuckTable]
    # None once they are up to date.
    progress: float | None


class Reckoner:
    def __init__(self, store: Store, jobs: Jobs) -> None:
        self._store, self._jobs = store, jobs
        self._games: LRUCache[str, _Read] = LRUCache(KEPT_STAKES, _size)
        self._answers: LRUCache[Hashable, _Answer] = LRUCache(KEPT_ANSWERS)
        self._tasks: set[asyncio.Task[None]] = set()

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def night(self, client: Client, stream: str) -> Reckoned:
        lengths = await asyncio.to_thread(self._store.lengths, stream)
        return await self._ask(stream, lengths, partial(self._night, client, stream, lengths))

    async def season(
        self, client: Client, subject: Hashable, state: State, nights: list[Night]
    ) -> Reckoned:
        """Of those that were dealt here. Nothing is read from the store if none has changed."""
        games = await asyncio.to_thread(lambda: [_counted(state, night) for night in nights])
        return await self._ask(subject, games, partial(self._season, client, games))

    async def _ask(
        self,
        subject: Hashable,
        basis: object,
        work: Callable[[_Answer], Awaitable[list[LuckTable]]],
    ) -> Reckoned:
        answer = self._answers.setdefault(subject, _Answer())

        async def renew() -> None:
            answer.tables, answer.basis = await work(answer), basis

        # A task that failed is kept until someone has been told.
        if answer.basis != basis and (answer.task is None or _succeeded(answer.task)):
            answer.task, answer.progress = asyncio.create_task(renew()), 0
            self._tasks.add(answer.task)
            answer.task.add_done_callback(self._tasks.discard)
        if task := answer.task:
            await asyncio.wait([task], timeout=WAIT_SECONDS)
            if task.done():
                answer.task = None if answer.task is task else answer.task
                task.result()
        return Reckoned(answer.tables, None if answer.basis == basis else answer.progress)

    async def _night(
        self, client: Client, stream: str, lengths: dict[str, int], answer: _Answer
    ) -> list[LuckTable]:
        luck = await self._game(client, stream, lengths, partial(setattr, answer, "progress"))
        if not (luck and luck.stakes):
            return []
        players: _Players = {}
        for stake in luck.stakes:
            players.setdefault(stake.player, (luck.names[stake.player], []))[1].append((stake, 1))
        rows = await self._jobs.long.start(client, add_up, players).result
        return [LuckTable(luck.unit, False, rows)]

    async def _season(
        self, client: Client, games: list[_Counted], answer: _Answer
    ) -> list[LuckTable]:
        tables: dict[tuple[Unit, bool], _Players] = {}
        for done, (stream, length, members) in enumerate(games):
            answer.progress = done / len(games)
            read = self._games.get(stream)
            if read and read.lengths.get(stream, 0) >= length:
                luck = read.luck
                await asyncio.sleep(0)
            else:
                lengths = await asyncio.to_thread(self._store.lengths, stream)
                luck = await self._game(client, stream, lengths, lambda _: None)
            for stake in luck.stakes if luck else ():
                if luck and stake.player in members:
                    unit = _BIG_BLINDS if luck.tournament else luck.pay_unit
                    worth = 10**CENTS / stake.big_blind if luck.tournament else luck.chip_worth
                    member, name = members[stake.player]
                    players = tables.setdefault((unit, luck.tournament), {})
                    players.setdefault(member, (name, []))[1].append((stake, worth))
        return [
            LuckTable(*kind, await self._jobs.long.start(client, add_up, tables[kind]).result)
            for kind in sorted(tables, key=lambda kind: kind[1])
        ]

    async def _game(
        self, client: Client, stream: str, lengths: dict[str, int], report: Callable[[float], None]
    ) -> GameLuck | None:
        known = self._games.get(stream)
        if known and known.lengths == lengths:
            return known.luck
        # The first log of a tournament is its director's.
        tables = {log: n for log, n in lengths.items() if log != stream or not mark_of(stream)}
        stakes = known.luck.stakes if known and known.luck else []
        await self._jobs.wait_for_odds()
        job = self._jobs.long.start(
            client, read_game, stakes, sum(tables.values()), feed=self._events(tables)
        )
        try:
            while (await asyncio.wait([job.result], timeout=0.5))[1]:
                report(job.progress)
        finally:
            job.result.cancel()
        read = _Read(lengths, job.result.result())
        self._games[stream] = read
        return read.luck

    def _events(self, lengths: dict[str, int]) -> Iterator[tuple[str, list[bytes]]]:
        for log, length in lengths.items():
            for after in range(0, length, EVENTS_AT_ONCE):
                # None are left of a game that has just been deleted.
                if events := self._store.events(log, after, min(EVENTS_AT_ONCE, length - after)):
                    yield log, events


def dealt_here(state: State, night: Night) -> bool:
    game = state.games.get(night.game)
    return game is not None and not (game.deleted or game.heading.real_chips)


def _counted(state: State, night: Night) -> _Counted:
    game = state.games[night.game]
    members = {n: (state.person(x.member), state.name(x.member)) for n, x in game.attendees.items()}
    return _Counted(night.game, game.length, members)


def _size(read: _Read) -> int:
    return min(1 + len(read.luck.stakes if read.luck else ()), KEPT_STAKES)


def _succeeded(task: asyncio.Task[None]) -> bool:
    return task.done() and not task.cancelled() and task.exception() is None
