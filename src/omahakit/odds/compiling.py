"""How kernels are compiled and cached. Numba is imported only when one is defined."""

import hashlib
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

_ready = threading.Event()


def kernel(function: Function) -> Function:
    """Compile on the first call, to run without the GIL, and keep the result between runs."""
    from numba import njit

    # Numba notices edits to a kernel's own file, but not to what it calls. The name is part of
    # its cache key.
    function.__qualname__ += f"_{_fingerprint()}"
    options: dict[str, Any] = {
        "nogil": True,
        "error_model": "numpy",
        "fastmath": {"reassoc", "nsz", "contract"},
        "no_cfunc_wrapper": True,
    }
    try:
        # Beside the source, or in the user's cache folder if the package is read-only.
        return cast(Function, njit(cache=True, **options)(function))
    except RuntimeError:
        # Neither can be written.
        return cast(Function, njit(**options)(function))


def warm_up() -> None:
    """Build the usual tables, and compile or load every kernel."""
    from omahakit.odds.batches import rank_many
    from omahakit.odds.equity import equity

    equity(["AsAhKsKh", "JdTd9c8c"])
    equity(["AsAhKsKh", "JdTd9c"], "2c3c4c5c6c")
    equity(["AA", "*"], trials=1)
    rank_many([[0, 1, 2, 3]], [4, 5, 6])
    _ready.set()


def is_ready() -> bool:
    """Whether `warm_up` has finished in this process."""
    return _ready.is_set()


def is_compiled() -> bool:
    """Whether `warm_up` will find every kernel in memory or in the cache."""
    from omahakit.odds.kernels import classes, dealing, lookups, tallies

    entries: list[Any] = [
        classes.tally_classes,
        tallies.tally_every_deal,
        tallies.tally_sample,
        dealing.list_hands,
        lookups.rank_batch,
    ]
    return all(entry.signatures or _is_cached(entry) for entry in entries)


@contextmanager
def on_compiling(tell: Callable[[], None]) -> Iterator[None]:
    """Call `tell` once, if a kernel has to be compiled inside this block."""
    from numba.core import event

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


@cache
def _fingerprint() -> str:
    import numba

    here = Path(__file__)
    digest = hashlib.sha256(f"{sys.version_info[:2]} {numba.__version__}".encode())
    for source in (here, *sorted(here.with_name("kernels").glob("*.py"))):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:10]
