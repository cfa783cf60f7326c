"""Sharing chunks of work among threads."""

import os
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from omahakit.arguments import whole_number

T = TypeVar("T")

MOST_THREADS = 256


def thread_count(threads: int | None) -> int:
    """None stands for every core that this process may use."""
    if threads is not None:
        return min(whole_number("threads", threads, 1), MOST_THREADS)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(work: Callable[[int], T], chunks: range, threads: int) -> Generator[T, None, None]:
    """Each chunk's result. Closing this waits only for the chunks that have begun."""
    if threads == 1 or len(chunks) < 2:
        yield from map(work, chunks)
        return
    pool = ThreadPoolExecutor(threads, "odds")
    begun: deque[Future[T]] = deque()
    try:
        for chunk in chunks:
            begun.append(pool.submit(work, chunk))
            if len(begun) > 4 * threads:
                yield begun.popleft().result()
        while begun:
            yield begun.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
