"""Around the server: a clock, dice and threads that follow a seed, and a disk that fails."""

import asyncio
import selectors
from collections import Counter
from contextlib import ExitStack, contextmanager
from contextvars import Context
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from sqlalchemy import event

from omahakit.store import InDoubt, StoreError, Unreachable
from omahakit.store.errors import NoRoom

# A Friday evening, in seconds since 1970.
BEGINNING = 1_767_380_400


class _Selector(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "stuck: every task waits, and no timer is set"
        # Even doing nothing takes time, or a timer that rings early would ring for ever.
        self.now += max(timeout, 1e-5)
        return []


class Loop(asyncio.SelectorEventLoop):
    """It skips to its next timer. A thread's work is done whole, at a moment drawn by lot."""

    def __init__(self, seed):
        self._clock, self._rng = _Selector(), Random(f"threads {seed}")
        super().__init__(self._clock)

    def time(self):
        return self._clock.now

    def block(self, seconds):
        self._clock.now += seconds

    def run_in_executor(self, executor, work, *arguments):
        future = self.create_future()

        def tell(how, outcome):
            if not future.cancelled():
                how(outcome)

        def run():
            try:
                outcome = future.set_result, work(*arguments)
            except Exception as error:
                outcome = future.set_exception, error
            self.call_later(self._delay(), tell, *outcome)

        self.call_later(self._delay(), run, context=Context())
        return future

    def _delay(self):
        return self._rng.random() * (0.4 if self._rng.random() < 0.05 else 0.005)


@contextmanager
def seeded(loop, seed):
    """Give the server the loop's clock, and dice from the seed."""
    rng = Random(f"server {seed}")
    time = SimpleNamespace(
        time_ns=lambda: BEGINNING * 10**9 + int(loop.time() * 1e9),
        monotonic=loop.time,
        sleep=loop.block,
    )
    replaced = {
        **dict.fromkeys(("server.clock.time", "server.journal.time", "store.appending.time"), time),
        **{f"server.{name}.monotonic": loop.time for name in ("switchboard", "club.clubs")},
        **{f"server.{name}._rng": rng for name in ("room", "bot_runner", "tournament.lobby")},
        "server.club.secretary._rng": rng,
        "server.waking.random": rng,
        "server.ids.secrets": SimpleNamespace(token_bytes=rng.randbytes),
    }
    with ExitStack() as stack:
        for name, value in replaced.items():
            stack.enter_context(patch(f"omahakit.{name}", value))
        yield


class Disk:
    """Fails a store's transactions to order, and tells `on_stored` of each write that landed."""

    FAULTS = ("full", "torn", "away", "landed_in_doubt", "lost_in_doubt")

    def __init__(self, on_stored):
        self._on_stored = on_stored
        self._coming, self._has_landed = [], False
        self.is_dead = False
        self.failed = Counter()

    def fail(self, fault, times):
        self._coming = [fault] * times
        if fault.endswith("in_doubt"):
            # If the database stays away for long enough, the server never finds out.
            self._coming[1:] = ["away"] * (times - 1)

    def attach(self, store):
        database, append = store._database, store.append
        write, self.is_dead = database.write, False
        # No power is cut here, so nothing is gained by waiting for the disk.
        event.listen(
            database._engine, "checkout", lambda raw, *_: raw.execute("PRAGMA synchronous = OFF")
        )

        def watched(writes):
            self._has_landed = False
            try:
                append(writes)
            finally:
                if self._has_landed:
                    self._on_stored(writes)

        database.write, store.append = lambda work: self._write(write, work), watched

    def _write(self, write, work):
        if self.is_dead:
            raise StoreError("has been killed")
        fault = self._coming.pop(0) if self._coming else None
        if fault in (None, "landed_in_doubt"):
            result = write(work)
            self._has_landed = True
            if fault is None:
                return result
        self.failed[fault] += 1
        if fault == "torn":

            def torn(connection):
                work(connection)
                raise StoreError("cannot write to the database: disk I/O error")

            write(torn)
        raise {"full": NoRoom, "away": Unreachable}.get(fault, InDoubt)(fault)
