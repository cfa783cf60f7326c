"""Clubs and games of every kind on one server, which is stopped, killed and refused its writes.

All but HTTP and the worker processes is real. A fault is an `AssertionError` that begins with the
check's name. The same seed gives the same run.
"""

import asyncio
import logging
from collections import Counter
from contextlib import contextmanager
from itertools import cycle
from random import Random

from omahakit.server.clock import now_ms
from omahakit.server.messages import Ok
from omahakit.store import Store, StoreError
from omahakit.table import Context
from tests.simulation import audit
from tests.simulation.clubs import Circle
from tests.simulation.games import KINDS
from tests.simulation.witness import Witness
from tests.simulation.world import Disk, Loop, seeded
from tests.support.in_process import Server
from tests.web.test_secrecy import cards_in

# Between one mishap and the next, on average.
CALM_SECONDS = 25


async def _no_equities(*_):
    return {}


class Simulation(logging.Handler):
    def __init__(self, folder, seed):
        super().__init__()
        self._folder, self._seed, self._rng = folder, seed, Random(seed)
        self.witness, self.counts = Witness(), Counter()
        self.disk = Disk(self._stored)
        self.is_up = asyncio.Event()
        self.server = self.store = self._fault = None
        self._calls = 0

    def run(self, hands, steps=250, kinds=KINDS, at_once=7):
        """Play each of these kinds of game, and more of them until so many hands have ended."""
        logger = logging.getLogger("omahakit")
        logger.addHandler(self)
        try:
            loop = Loop(self._seed)
            with seeded(loop, self._seed), asyncio.Runner(loop_factory=lambda: loop) as runner:
                runner.run(self._run(hands, steps, kinds, at_once))
        finally:
            logger.removeHandler(self)
        self.counts["hands"] = self.witness.kinds["HandEnded"]
        self.counts["failed writes"] = self.disk.failed.total()
        return self

    @property
    def context(self):
        return Context(now_ms(), self._rng)

    async def call(self, ask):
        """As a route would, and again for as long as the store fails it."""
        for _ in range(200):
            await self.is_up.wait()
            self._calls += 1
            try:
                return await asyncio.wait_for(ask(self.server), 300)
            except StoreError:
                pass
            except TimeoutError:
                break
            finally:
                self._calls -= 1
            await asyncio.sleep(1)
        raise AssertionError("stuck: a request is never served")

    def count(self, reply):
        self.counts["accepted" if isinstance(reply, Ok) else "refused" if reply else "cut off"] += 1

    @contextmanager
    def judging(self):
        """For a check that the server calls, and whose failure it would survive."""
        try:
            yield
        except Exception as fault:
            self._fail(fault)

    def emit(self, record):
        with self.judging():
            text = record.getMessage()
            if record.exc_info:
                raise AssertionError(f"crash: {text}") from record.exc_info[1]
            assert not cards_in(text), f"cards: the server logged {text}"

    def _fail(self, fault):
        if not self._fault.done():
            self._fault.set_result(fault)

    def _stored(self, writes):
        with self.judging():
            self.witness.stored(writes)

    def _lost(self, _, report):
        # A thread's failure is nobody's to hear of once its caller has been cancelled.
        if not isinstance(error := report.get("exception"), StoreError):
            self._fail(AssertionError(f"crash: {report['message']}: {error!r}"))

    async def _run(self, hands, steps, kinds, at_once):
        loop = asyncio.get_running_loop()
        self._fault = loop.create_future()
        loop.set_exception_handler(self._lost)
        clubs = [Circle(self, self._fork()) for _ in range(2)]
        tasks = [
            *map(
                asyncio.create_task,
                (self._serve(), self._play(clubs, hands, steps, kinds, at_once)),
            )
        ]
        done, _ = await asyncio.wait([self._fault, *tasks], return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        for task in done - {self._fault}:
            task.result()
        if self._fault.done():
            raise self._fault.result()

    def _fork(self):
        return Random(self._rng.getrandbits(64))

    async def _play(self, clubs, hands, steps, kinds, at_once):
        coming = cycle(kinds)

        async def game_after_game():
            while self.counts["games"] < len(kinds) or self.witness.kinds["HandEnded"] < hands:
                self.counts["games"] += 1
                club = self._rng.choice([None, None, *clubs])
                await next(coming)(self, self._fork(), club).play(steps)

        async def judged(work):
            with self.judging():
                await work

        for club in clubs:
            await club.found()
        living = [asyncio.create_task(judged(club.live())) for club in clubs]
        await asyncio.gather(*(judged(game_after_game()) for _ in range(at_once)))
        for task in living:
            task.cancel()
        for club in clubs:
            await club.audit()
        audit.check_memory(self.server)

    async def _serve(self):
        rng = self._fork()
        while True:
            with Store(self._folder) as self.store:
                self.disk.attach(self.store)
                pace = rng.choice([0.2, 1])
                self.server = Server(self.store, idle_seconds=30, lease_seconds=25, pace=pace)
                self.server.jobs.start, self.server.jobs.for_table = lambda: None, _no_equities
                async with self.server.running(None):
                    self.is_up.set()
                    await self._mishaps(rng)
                    self.is_up.clear()
                    self.disk.is_dead = rng.random() < 0.7
                    self.counts["kills" if self.disk.is_dead else "stops"] += 1
                while self._calls:
                    await asyncio.sleep(1)
                await asyncio.sleep(rng.choice([1, 5, 100]))

    async def _mishaps(self, rng):
        """Until it is time for a restart."""
        while True:
            await asyncio.sleep(rng.expovariate(1 / CALM_SECONDS))
            self.disk.fail(rng.choice(Disk.FAULTS), rng.choice([1, 1, 2, 5, 40]))
            if rng.random() < 0.15:
                audit.check_memory(self.server)
                return
