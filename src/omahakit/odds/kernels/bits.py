"""Single instructions that Numba does not offer, and random numbers."""

from typing import TYPE_CHECKING, Any

import numpy as np

STRIDE = 0x9E3779B97F4A7C15

if TYPE_CHECKING:

    def count_bits(bits: int) -> int: ...
    def lowest_bit(bits: int) -> int: ...
    def next_random(state: int) -> tuple[int, int]: ...
    def prefetch(array: Any, offset: int) -> None: ...
    def unsigned(number: Any) -> Any: ...
    def signed(number: Any) -> int: ...

else:
    from llvmlite import ir
    from numba import boolean, int64, void
    from numba.core import cgutils
    from numba.core.types import UniTuple
    from numba.extending import intrinsic

    # An unsigned index also spares Numba's test for a negative one.
    unsigned, signed = np.uint64, np.int64

    @intrinsic
    def count_bits(_: Any, bits: Any) -> Any:
        return int64(int64), lambda _, builder, __, given: builder.ctpop(given[0])

    @intrinsic
    def lowest_bit(_: Any, bits: Any) -> Any:
        """The place of the lowest bit that is set, or 64."""

        def emit(context: Any, builder: Any, _: Any, given: Any) -> Any:
            return builder.cttz(given[0], context.get_constant(boolean, False))

        return int64(int64), emit

    @intrinsic
    def prefetch(_: Any, array: Any, offset: Any) -> Any:
        """Start to load the item this far into an array. Past its end, nothing happens."""

        def emit(context: Any, builder: Any, _: Any, given: Any) -> Any:
            item = builder.gep(
                context.make_array(array)(context, builder, given[0]).data, given[1:]
            )
            word = ir.IntType(32)
            shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
            call = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
            # To read it, to keep it near, and as data.
            builder.call(call, [builder.bitcast(item, cgutils.voidptr_t), *map(word, (0, 3, 1))])

        return void(array, int64), emit

    @intrinsic
    def next_random(_: Any, state: Any) -> Any:
        """The next state and 64 random bits."""
        result = UniTuple(int64, 2)

        def emit(context: Any, builder: Any, _: Any, given: Any) -> Any:
            moved = builder.add(given[0], given[0].type(STRIDE))
            return context.make_tuple(builder, result, [moved, mixed(builder, moved)])

        return result(int64), emit


def mixed(builder: Any, state: Any) -> Any:
    """Write SplitMix64's code, for one state or a vector of them. A state moves on by STRIDE."""
    for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1):
        state = builder.xor(state, builder.lshr(state, state.type(shift)))
        state = builder.mul(state, state.type(factor))
    return state
