"""Compiling the kernels ahead of their use, and telling when that happens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from numba.core import event

from omahakit.odds.batches import rank_many
from omahakit.odds.equity import equity
from omahakit.odds.kernels import classes, dealing, judging, lookups, tallies
from omahakit.odds.two_boards import two_board_equity


def warm_up() -> None:
    """Build the usual tables, and compile or load every kernel."""
    equity(["AsAhKsKh", "JdTd9c8c"])
    equity(["AsAhKsKh", "JdTd9c"], "2c3c4c5c6c")
    equity(["AA", "*"], trials=1)
    _ = two_board_equity(["AsAhKsKh", "JdTd9c8c"], "2c3c4c", "5c6c7c").scoops
    rank_many([[0, 1, 2, 3]], [4, 5, 6])


def is_compiled() -> bool:
    """Whether `warm_up` will find every kernel in memory or in the cache."""
    entries: list[Any] = [
        classes.tally_classes,
        tallies.tally_every_deal,
        tallies.tally_sample,
        dealing.list_hands,
        dealing.deal_ranges,
        judging.judge,
        lookups.rank_batch,
        lookups.rank_block,
    ]
    return all(entry.signatures or _is_cached(entry) for entry in entries)


@contextmanager
def on_compiling(tell: Callable[[], None]) -> Iterator[None]:
    """Call `tell` once, if a kernel has to be compiled inside this block."""

    class Listener(event.Listener):
        told = False

        def on_start(self, _: object) -> None:
            if not self.told:
                self.told = True
                tell()

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield


def _is_cached(entry: Any) -> bool:
    folder = entry.stats.cache_path
    return bool(folder) and any(Path(folder).glob(f"*.{entry.__qualname__}-*.nbc"))
