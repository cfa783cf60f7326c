"""The kernels that Python calls, run from their stored machine code.

Numba takes longer to load than most answers take, so it is left out of this.
"""

import ctypes
import gc
import struct
import threading
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

import numpy as np

from omahakit.odds.kernels import listeners, machine_code

# Numba's own convention: where to put the results, where to put an error, and then the arguments.
_PROTOTYPE = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_char_p)
_Results = ctypes.c_int64 * 4
_WHOLE = int, np.integer
_loading = threading.Lock()
ENTRIES: list["Entry"] = []


class Entry:
    """Takes whole numbers, arrays and named tuples of them. Gives up to four whole numbers."""

    def __init__(self, module: str, name: str) -> None:
        self._module, self._name = module, name
        self._loaded: dict[tuple[Any, ...], tuple[Callable[..., int], int]] = {}
        ENTRIES.append(self)

    def __call__(self, *arguments: Any) -> Any:
        words: list[Any] = []
        kinds = _flatten(arguments, words)
        run, count = self._loaded.get(kinds) or self._load(kinds, arguments)
        results = _Results()
        if run(results, _Results(), struct.pack(f"{len(words)}q", *words)):
            raise RuntimeError(f"the kernel {self._name} failed")
        return results[0] if count == 1 else tuple(results[:count]) or None

    @property
    def is_compiled(self) -> bool:
        return bool(self._loaded) or machine_code.is_stored(self._name)

    def _load(self, kinds: tuple[Any, ...], arguments: Any) -> tuple[Callable[..., int], int]:
        with _loading:
            if kinds not in self._loaded:
                code = machine_code.read(self._name, repr(kinds))
                if code is None:
                    code = self._compile(arguments)
                    machine_code.store(self._name, repr(kinds), code)
                self._loaded[kinds] = _PROTOTYPE(machine_code.load(code)), code.results
            return self._loaded[kinds]

    def _compile(self, arguments: Any) -> machine_code.Code:
        for tell in listeners:
            tell()
        # Numba makes a great many objects and frees few, so collecting them is a fifth of its time.
        collecting = gc.isenabled()
        gc.disable()
        try:
            from omahakit.odds.kernels.lean import compile_entry

            module = import_module(f"{__package__}.{self._module}")
            return compile_entry(getattr(module, self._name), arguments)
        finally:
            if collecting:
                gc.enable()


def _flatten(values: tuple[Any, ...], words: list[Any]) -> tuple[Any, ...]:
    """Add them to `words`, an array as its address and shape. Gives their kinds."""
    kinds: list[Any] = []
    for value in values:
        if isinstance(value, _WHOLE):
            words.append(value)
            kinds.append(int)
        elif isinstance(value, np.ndarray) and value.flags.c_contiguous:
            words += value.ctypes.data, *value.shape
            kinds.append((value.dtype, value.ndim))
        elif isinstance(value, tuple):
            kinds.append(_flatten(value, words))
        else:
            raise TypeError(f"a kernel takes ints and contiguous arrays, not {value!r}")
    return tuple(kinds)


if TYPE_CHECKING:
    from omahakit.odds.kernels.classes import tally_classes as tally_classes
    from omahakit.odds.kernels.dealing import deal_block as deal_block
    from omahakit.odds.kernels.drawing import choose_hands as choose_hands
    from omahakit.odds.kernels.drawing import draw_hands as draw_hands
    from omahakit.odds.kernels.drawing import list_deals as list_deals
    from omahakit.odds.kernels.drawing import list_hands as list_hands
    from omahakit.odds.kernels.judging import judge as judge
    from omahakit.odds.kernels.ranking import rank_batch as rank_batch
    from omahakit.odds.kernels.ranking import rank_block as rank_block
    from omahakit.odds.kernels.tallies import tally_deals as tally_deals
else:
    tally_classes = Entry("classes", "tally_classes")
    deal_block = Entry("dealing", "deal_block")
    choose_hands = Entry("drawing", "choose_hands")
    draw_hands = Entry("drawing", "draw_hands")
    list_deals = Entry("drawing", "list_deals")
    list_hands = Entry("drawing", "list_hands")
    judge = Entry("judging", "judge")
    rank_batch = Entry("ranking", "rank_batch")
    rank_block = Entry("ranking", "rank_block")
    tally_deals = Entry("tallies", "tally_deals")
