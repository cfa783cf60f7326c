"""Single instructions that Numba does not offer, and random numbers."""

from typing import TYPE_CHECKING, Any

import numpy as np

from omahakit.odds.kernels.compiler import kernel

if TYPE_CHECKING:

    def count_bits(bits: int) -> int: ...
    def lowest_bit(bits: int) -> int: ...
    def largest(values: tuple[Any, ...]) -> Any: ...
    def prefetch(array: Any, offset: int) -> None: ...
    def unsigned(number: Any) -> Any: ...
    def signed(number: Any) -> int: ...

else:
    from llvmlite import ir
    from numba import boolean, int64, uint16, void
    from numba.core import cgutils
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
    def largest(_: Any, values: Any) -> Any:
        """Of up to eight uint16. LLVM turns a plain `max` of loads into branches, which miss."""

        def emit(context: Any, builder: Any, _: Any, given: Any) -> Any:
            lanes = ir.VectorType(ir.IntType(16), 8)
            vector = lanes(None)
            for lane, value in enumerate(cgutils.unpack_tuple(builder, given[0])):
                vector = builder.insert_element(vector, value, ir.IntType(32)(lane))
            shape, name = ir.FunctionType(lanes.element, [lanes]), "llvm.vector.reduce.umax.v8i16"
            return builder.call(
                cgutils.get_or_insert_function(builder.module, shape, name), [vector]
            )

        return uint16(values), emit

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


@kernel
def next_random(state: int) -> tuple[int, int]:
    """The next state and 64 random bits, by SplitMix64."""
    moved = unsigned(state) + unsigned(0x9E3779B97F4A7C15)
    mixed = (moved ^ moved >> unsigned(30)) * unsigned(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> unsigned(27)) * unsigned(0x94D049BB133111EB)
    return signed(moved), signed(mixed ^ mixed >> unsigned(31))


@kernel
def next_below(state: int, limit: int) -> tuple[int, int]:
    """The next state and a number below `limit` (under 2**31), each exactly as likely."""
    while True:
        state, bits = next_random(state)
        scaled = (bits & 0xFFFFFFFF) * limit
        fraction = scaled & 0xFFFFFFFF
        if fraction >= limit or fraction >= (1 << 32) % limit:
            return state, scaled >> 32
