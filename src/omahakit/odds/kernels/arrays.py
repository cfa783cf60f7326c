"""Where lanes come from and go to: arrays of two dimensions, and random numbers."""

from typing import TYPE_CHECKING, Any

from omahakit.odds.kernels.layout import LANES

if TYPE_CHECKING:

    def on_stack(rows: int, columns: int) -> Any: ...
    def lanes(array: Any, row: int, first: int) -> Any: ...
    def put(array: Any, row: int, first: int, value: Any) -> None: ...
    def look_up(table: Any, row: int, columns: Any) -> tuple[Any, Any]: ...
    def any_of(flags: Any) -> bool: ...
    def next_fractions(state: int) -> tuple[int, Any]: ...

else:
    from llvmlite import ir
    from numba import int64, types
    from numba.core import cgutils
    from numba.extending import intrinsic
    from numba.np.arrayobj import populate_array

    from omahakit.odds.kernels.bits import STRIDE, mixed
    from omahakit.odds.kernels.lanes import (
        FLAGS,
        NUMBERS,
        SHORTS,
        WORD,
        WORDS,
        call,
        spread,
        widened,
    )
    from omahakit.odds.kernels.translation import item_address

    @intrinsic(prefer_literal=True)
    def on_stack(_: Any, rows: Any, columns: Any) -> Any:
        """An array of a constant shape, which lasts as long as the kernel's call."""
        kind, shape = types.uint16[:, ::1], (rows.literal_value, columns.literal_value)

        def emit(context: Any, builder: Any, *_: Any) -> Any:
            data = cgutils.alloca_once(builder, SHORTS.element, shape[0] * shape[1])
            data.align = 2 * LANES
            array = context.make_array(kind)(context, builder)
            sizes = [context.get_constant(types.intp, n) for n in (*shape, 2 * shape[1], 2)]
            return populate_array(array, data, sizes[:2], sizes[2:], sizes[3], None)._getvalue()

        return kind(rows, columns), emit

    def _item(context: Any, builder: Any, kind: Any, array: Any, row: Any, column: Any) -> Any:
        assert kind.dtype == types.uint16, kind
        return item_address(context, builder, kind, array, row, column)

    @intrinsic
    def lanes(_: Any, array: Any, row: Any, first: Any) -> Any:
        """`array[row, first : first + LANES]`"""

        def emit(context: Any, builder: Any, _: Any, given: Any) -> Any:
            item = _item(context, builder, array, *given)
            return builder.load(builder.bitcast(item, SHORTS.as_pointer()), align=2)

        return NUMBERS(array, int64, int64), emit

    @intrinsic
    def put(_: Any, array: Any, row: Any, first: Any, value: Any) -> Any:
        def emit(context: Any, builder: Any, _: Any, given: Any) -> None:
            item = builder.bitcast(_item(context, builder, array, *given[:3]), SHORTS.as_pointer())
            builder.store(widened(builder, given[3]), item, align=2)

        return types.void(array, int64, int64, value), emit

    @intrinsic
    def look_up(_: Any, table: Any, row: Any, columns: Any) -> Any:
        """The lower and upper halves of `table[row, columns]`, whose items have 32 bits."""
        assert table.dtype == types.uint32, table
        result = types.UniTuple(NUMBERS, 2)

        def emit(context: Any, builder: Any, _: Any, given: Any) -> Any:
            start = item_address(context, builder, table, *given[:2], given[1].type(0))
            items = builder.gep(start, [widened(builder, given[2], WORDS)], source_etype=WORD)
            items.type = ir.VectorType(start.type, LANES)
            name = f"llvm.masked.gather.v{LANES}i32.v{LANES}p0"
            words = call(builder, name, WORDS, items, WORD(4), FLAGS.shape(1), WORDS(None))
            halves = words, builder.lshr(words, WORDS(16))
            return context.make_tuple(builder, result, [builder.trunc(h, SHORTS) for h in halves])

        return result(table, int64, NUMBERS), emit

    @intrinsic
    def any_of(_: Any, flags: Any) -> Any:
        def emit(_: Any, builder: Any, __: Any, given: Any) -> Any:
            bits = builder.bitcast(given[0], ir.IntType(LANES))
            return builder.icmp_unsigned("!=", bits, bits.type(0))

        return types.boolean(FLAGS), emit

    @intrinsic
    def next_fractions(_: Any, state: Any) -> Any:
        """The next state and random lanes: as many of `next_random`'s numbers as fill them."""
        result, count = types.Tuple([int64, NUMBERS]), LANES // 4

        def emit(context: Any, builder: Any, _: Any, given: Any) -> Any:
            strides = [given[0].type(STRIDE * step % 2**64) for step in range(1, count + 1)]
            states = spread(builder, given[0], count)
            bits = mixed(builder, builder.add(states, states.type(strides)))
            parts = [builder.add(given[0], strides[-1]), builder.bitcast(bits, SHORTS)]
            return context.make_tuple(builder, result, parts)

        return result(int64), emit
