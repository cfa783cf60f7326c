"""A worker process. It and the server take turns to send one pickle, over its standard streams.

The server sends `(work, arguments, language)`. The worker sends `(Kind, value)` until one ends the
job, and after each of the others it waits for `(go_on, item)`. So it ends soon after the server.
"""

import os
import pickle
import signal
import sys
import time
from collections.abc import Iterator
from enum import Enum, auto
from typing import IO, Any

from omahakit.errors import OmahaError
from omahakit.server.jobs.errors import JobFailed, TooLong
from omahakit.server.logs import describe
from omahakit.text import read_in

REPORT_SECONDS = 0.05


class Kind(Enum):
    PROGRESS = auto()
    PART = auto()
    WANT = auto()
    # These end the job.
    RESULT = auto()
    ERROR = auto()


class _Stopped(BaseException):
    """Not an `Exception`, which the work might catch."""


class Task:
    """A job as its work sees it. Any of these calls ends the work, if it has been cancelled."""

    def __init__(self, source: IO[bytes], sink: IO[bytes]) -> None:
        self._source, self._sink = source, sink
        self._share = 0.0
        self._report_at = 0.0
        self._deadline = self._allowance = float("inf")

    def limit(self, seconds: float) -> None:
        """After this long, `check` and `report` raise `TooLong`.

        It must also have had the processor for so long, or a busy machine would fail easy work.
        """
        self._deadline = time.monotonic() + seconds
        self._allowance = time.process_time() + seconds

    def check(self, *_: object) -> None:
        """Cheap enough for an inner loop, and fit to pass as any `progress` argument."""
        now = time.monotonic()
        if now > self._deadline and time.process_time() > self._allowance:
            raise TooLong
        if now >= self._report_at:
            self._report_at = now + REPORT_SECONDS
            self._exchange(Kind.PROGRESS, self._share)

    def report(self, share: float) -> None:
        """Set `Job.progress`."""
        self._share = share
        self.check()

    def give(self, part: object) -> None:
        """Hand part of the result to the job's `take`."""
        self._exchange(Kind.PART, part)

    def items(self) -> Iterator[Any]:
        """What the job's `feed` yields, fetched as it is needed."""
        while batch := self._exchange(Kind.WANT, None):
            yield from batch

    def _exchange(self, kind: Kind, value: object) -> Any:
        send(self._sink, (kind, value))
        go_on, batch = pickle.load(self._source)
        if not go_on:
            raise _Stopped
        return batch


def send(sink: IO[bytes], message: object) -> None:
    # Whole or not at all, should something in it not pickle.
    sink.write(pickle.dumps(message))
    sink.flush()


def main(niceness: int) -> None:
    # Ctrl-C reaches the whole group, and it is for the server to say when workers end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    source, sink = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    while True:
        try:
            work, arguments, language = pickle.load(source)
        except EOFError:
            return
        try:
            with read_in(language):
                send(sink, (Kind.RESULT, work(Task(source, sink), *arguments)))
        except _Stopped:
            send(sink, (Kind.RESULT, None))
        except OmahaError as error:
            # In pieces, since pickle would call `__init__` with arguments that it may not take.
            send(sink, (Kind.ERROR, (type(error), error.args, vars(error))))
        except Exception as error:
            send(sink, (Kind.ERROR, (JobFailed, (describe(error),), {})))
