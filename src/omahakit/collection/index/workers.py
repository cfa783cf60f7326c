"""Sharing the reading of blocks among processes, none of which outlives it."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

from omahakit.collection.index.blocks import BLOCK_BYTES, Block
from omahakit.collection.index.rows import Fault, Sound, read_blocks
from omahakit.errors import OmahaError

# Enough waiting for each process to keep it busy while a part is written.
_BYTES_AHEAD = 8 << 20

Read = tuple[Block, list[Sound | Fault]]


def read_all(blocks: Iterable[Block], workers: int) -> Generator[Read, None, None]:
    """In the order of the blocks."""
    if workers == 1:
        yield from ((block, read_blocks([block])[0]) for block in blocks)
        return
    # Forking is unsafe beside threads, and this way every system behaves alike.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _begin)
    waiting: deque[tuple[list[Block], Future[list[list[Sound | Fault]]]]] = deque()
    ahead = 0
    try:
        for batch in _batches(blocks):
            waiting.append((batch, pool.submit(read_blocks, batch)))
            ahead += _size(batch)
            while waiting and (ahead > workers * _BYTES_AHEAD or waiting[0][1].done()):
                first, future = waiting.popleft()
                ahead -= _size(first)
                yield from zip(first, future.result(), strict=True)
        while waiting:
            first, future = waiting.popleft()
            yield from zip(first, future.result(), strict=True)
    except BrokenExecutor:
        raise OmahaError(
            "a process that was reading hands died: it ran out of memory, "
            "or a script imports outside `if __name__ == '__main__':`"
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _size(batch: list[Block]) -> int:
    return sum(len(block.content) for block in batch)


def _batches(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    batch, size = [], 0
    for block in blocks:
        batch.append(block)
        if (size := size + len(block.content)) >= BLOCK_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _begin() -> None:
    # Reading leaves few cycles, and a block's hands would be searched for them again and again.
    gc.set_threshold(100_000)
    _follow_parent()


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
