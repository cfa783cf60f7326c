"""Compiling the kernels ahead of their use, and telling when that happens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from omahakit.odds.batches import rank_many
from omahakit.odds.equity import equity
from omahakit.odds.kernels import listeners
from omahakit.odds.kernels.entries import ENTRIES
from omahakit.odds.two_boards import two_board_equity


def warm_up() -> None:
    """Build the usual tables, and compile or load every kernel."""
    equity(["AsAhKsKh", "JdTd9c8c"])
    equity(["AsAhKsKh", "JdTd9c"], "2c3c4c5c6c")
    equity(["AA", "*"], trials=1)
    equity(["AA", "AA", "KK", "KK"], trials=1)
    _ = two_board_equity(["AsAhKsKh", "JdTd9c8c"], "2c3c4c", "5c6c7c").scoops
    rank_many([[0, 1, 2, 3]], [4, 5, 6])


def is_compiled() -> bool:
    """Whether `warm_up` will find every kernel in memory or in the cache."""
    return all(entry.is_compiled for entry in ENTRIES)


@contextmanager
def on_compiling(tell: Callable[[], None]) -> Iterator[None]:
    """Call `tell` once, if a kernel has to be compiled inside this block."""
    listeners.append(once := cache(tell))
    try:
        yield
    finally:
        listeners.remove(once)
