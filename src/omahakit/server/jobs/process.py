"""The server's end of one worker. A thread does the talking, so the event loop never waits."""

import asyncio
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from omahakit.server.jobs.errors import JobFailed
from omahakit.server.jobs.worker import Kind, send
from omahakit.text import Language, reader

ITEMS_AT_ONCE = 50
# Cancelled work that has not stopped by then is killed, and the next job pays for a new process.
STOP_SECONDS = 2


@dataclass
class Order:
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    # Both of these are used on the worker's thread, so they may block.
    feed: Iterable[Any] = ()
    take: Callable[[Any], None] = lambda _: None
    language: Language = field(default_factory=reader)
    progress: float = 0.0
    is_cancelled: bool = False


class WorkerProcess:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._thread = ThreadPoolExecutor(1, "omahakit-job")
        self._process: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()

    async def run(self, order: Order) -> Any:
        """Even if it is cancelled, this ends only once the work has stopped or been killed."""
        talk = asyncio.get_running_loop().run_in_executor(self._thread, self._talk, order)
        try:
            return await asyncio.shield(talk)
        except asyncio.CancelledError:
            order.is_cancelled = True
            talk.add_done_callback(lambda _: talk.exception())
            await asyncio.wait([talk], timeout=STOP_SECONDS)
            if not talk.done():
                self.kill()
            raise

    def kill(self) -> None:
        """Its job, if any, fails. The next one starts a new process."""
        with self._starting:
            if self._process is not None:
                self._process.kill()

    def retire(self) -> None:
        """End the process once it is idle. The next job starts a new one."""
        self._thread.submit(self._bury)

    def close(self) -> None:
        self.retire()
        self._thread.shutdown(wait=False)

    def _talk(self, order: Order) -> Any:
        try:
            kind, value = self._converse(order)
        except BaseException:
            # It is in the middle of something, and cannot be given another job.
            self._bury()
            raise
        if kind is Kind.RESULT:
            return value
        error_type, arguments, attributes = value
        error = error_type.__new__(error_type, *arguments)
        vars(error).update(attributes)
        raise error

    def _converse(self, order: Order) -> tuple[Kind, Any]:
        if order.is_cancelled:
            return Kind.RESULT, None
        process, feed = self._started(), iter(order.feed)
        assert process.stdin and process.stdout
        message: object = order.work, order.arguments, order.language
        while True:
            try:
                send(process.stdin, message)
                kind, value = pickle.load(process.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                raise JobFailed("The worker process ended") from None
            batch = None
            if kind is Kind.PROGRESS:
                order.progress = value
            elif kind is Kind.PART:
                order.take(value)
            elif kind is Kind.WANT:
                batch = list(islice(feed, ITEMS_AT_ONCE))
            else:
                return kind, value
            message = not order.is_cancelled, batch

    def _started(self) -> subprocess.Popen[bytes]:
        if self._process is not None and self._process.poll() is None:
            return self._process
        self._bury()
        code = f"from omahakit.server.jobs.worker import main; main({self._niceness})"
        pipe = subprocess.PIPE
        with self._starting:
            # Its own tracebacks could name cards, so what fails is sent back without its text.
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", code],
                stdin=pipe,
                stdout=pipe,
                stderr=subprocess.DEVNULL,
            )
        return self._process

    def _bury(self) -> None:
        if self._process is not None:
            # Leaving the block closes the pipes and waits.
            with suppress(OSError), self._process:
                self._process.kill()
