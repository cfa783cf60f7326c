"""Kernels that make arrays, as the solver's do, and so run under Numba. `lean` has the others."""

import hashlib
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from omahakit.odds.kernels import listeners

Function = TypeVar("Function", bound=Callable[..., Any])

FAST_MATH = {"reassoc", "nsz", "contract"}
_OPTIONS = {"nogil": True, "error_model": "numpy", "fastmath": FAST_MATH, "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile on the first call, to run without the GIL, and keep the result between runs."""
    # Numba notices edits to a kernel's own file, but not to what it calls. The name is part of
    # its cache key.
    function.__qualname__ += f"_{_fingerprint(Path(function.__code__.co_filename).parent)}"
    try:
        # Beside the source, or in the user's cache folder if the package is read-only.
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        # Neither can be written.
        return cast(Function, numba.njit(**_OPTIONS)(function))


@cache
def _fingerprint(folder: Path) -> str:
    digest = hashlib.sha256(f"{sys.version_info[:2]} {numba.__version__}".encode())
    for source in sorted({Path(__file__), *folder.glob("*.py")}):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:10]


class _Teller(event.Listener):
    def on_start(self, _: object) -> None:
        for tell in listeners:
            tell()

    def on_end(self, _: object) -> None:
        pass


event.register("numba:compile", _Teller())
