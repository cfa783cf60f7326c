"""Vectors of floats as values in a kernel. LLVM fits them to the processor's registers.

A place in an array is counted in whole vectors from its start, whatever the array's shape.
"""

import operator
from typing import TYPE_CHECKING, Any

# The endings of one class that a sweep takes at once, and the classes that the tree does.
LANES = 16
BLOCK = 64

if TYPE_CHECKING:

    def lanes(array: Any, place: Any) -> Any: ...
    def block(array: Any, place: Any) -> Any: ...
    def lanes_of(array: Any, number: float) -> Any: ...
    def block_of(array: Any, number: float) -> Any: ...
    def put(array: Any, place: Any, vector: Any) -> None: ...
    def add(array: Any, place: Any, vector: Any) -> None: ...
    def larger(first: Any, second: Any) -> Any: ...
    def if_negative(test: Any, then: Any, otherwise: Any) -> Any: ...
    def if_zero(test: Any, then: Any, otherwise: Any) -> Any: ...
    def transpose(source: Any, start: Any, step: int, target: Any, to: Any, by: int) -> None: ...

else:
    from llvmlite import ir
    from numba import types
    from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

    _WORD = ir.IntType(32)

    class Vector(types.Type):
        def __init__(self, dtype: Any, width: int) -> None:
            self.dtype, self.width = dtype, width
            super().__init__(f"Vector({dtype}, {width})")

    @register_model(Vector)
    class _Model(models.PrimitiveModel):
        def __init__(self, manager: Any, kind: Any) -> None:
            item = manager.lookup(kind.dtype).get_value_type()
            super().__init__(manager, kind, ir.VectorType(item, kind.width))

    def _widest(*kinds: Any) -> Any:
        """A plain number takes the precision of the vector beside it."""
        vectors = [kind for kind in kinds if isinstance(kind, Vector)]
        return max(vectors, key=lambda kind: kind.dtype.bitwidth, default=None)

    def _shuffle(builder: Any, first: Any, second: Any, picks: list[int]) -> Any:
        return builder.shuffle_vector(first, second, ir.VectorType(_WORD, len(picks))(picks))

    def _cast(context: Any, builder: Any, value: Any, kind: Any, wanted: Any) -> Any:
        shape = context.get_value_type(wanted)
        if not isinstance(kind, Vector):
            number = context.cast(builder, value, kind, wanted.dtype)
            first = builder.insert_element(shape(None), number, _WORD(0))
            return _shuffle(builder, first, first, [0] * wanted.width)
        if kind == wanted:
            return value
        widens = kind.dtype.bitwidth < wanted.dtype.bitwidth
        return (builder.fpext if widens else builder.fptrunc)(value, shape)

    def _all_cast(context: Any, builder: Any, signature: Any, given: Any) -> list[Any]:
        pairs = zip(given, signature.args, strict=True)
        return [_cast(context, builder, *pair, signature.return_type) for pair in pairs]

    def _address(context: Any, builder: Any, kind: Any, array: Any, place: Any, width: int) -> Any:
        data = context.make_array(kind)(context, builder, array).data
        shape = context.get_value_type(Vector(kind.dtype, width))
        return builder.gep(builder.bitcast(data, shape.as_pointer()), [place])

    def _arithmetic(instruction: str, *operations: Any) -> None:
        def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
            return getattr(builder, instruction)(*_all_cast(context, builder, signature, given))

        for operation in operations:
            type_callable(operation)(lambda _: lambda first, second: _widest(first, second))
            for kinds in (Vector, Vector), (Vector, types.Number), (types.Number, Vector):
                lower_builtin(operation, *kinds)(emit)

    _arithmetic("fadd", operator.add, operator.iadd)
    _arithmetic("fsub", operator.sub)
    _arithmetic("fmul", operator.mul)
    _arithmetic("fdiv", operator.truediv)

    def _loader(width: int) -> Any:
        @intrinsic
        def load(_: Any, array: Any, place: Any) -> Any:
            def emit(context: Any, builder: Any, _: Any, given: Any) -> Any:
                return builder.load(_address(context, builder, array, *given, width), align=4)

            return Vector(array.dtype, width)(array, types.int64), emit

        return load

    def _filler(width: int) -> Any:
        @intrinsic
        def fill(_: Any, array: Any, number: Any) -> Any:
            """The number throughout, in the array's precision."""

            def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
                return _cast(context, builder, given[1], number, signature.return_type)

            return Vector(array.dtype, width)(array, number), emit

        return fill

    def _storer(adds: bool) -> Any:
        @intrinsic
        def store(_: Any, array: Any, place: Any, vector: Any) -> Any:
            def emit(context: Any, builder: Any, _: Any, given: Any) -> None:
                address = _address(context, builder, array, *given[:2], vector.width)
                value = _cast(context, builder, given[2], vector, Vector(array.dtype, vector.width))
                if adds:
                    value = builder.fadd(builder.load(address, align=4), value)
                builder.store(value, address, align=4)

            return types.void(array, types.int64, vector), emit

        return store

    def _chooser(comparison: str) -> Any:
        @intrinsic
        def choose(_: Any, test: Any, then: Any, otherwise: Any) -> Any:
            def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
                tested, *choices = _all_cast(context, builder, signature, given)
                holds = builder.fcmp_ordered(comparison, tested, tested.type(None))
                return builder.select(holds, *choices)

            return _widest(test, then, otherwise)(test, then, otherwise), emit

        return choose

    lanes, block = _loader(LANES), _loader(BLOCK)
    lanes_of, block_of = _filler(LANES), _filler(BLOCK)
    put, add = _storer(adds=False), _storer(adds=True)
    if_negative, if_zero = _chooser("<"), _chooser("==")

    @intrinsic
    def larger(_: Any, first: Any, second: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
            both = _all_cast(context, builder, signature, given)
            return builder.select(builder.fcmp_ordered(">", *both), *both)

        return _widest(first, second)(first, second), emit

    @intrinsic
    def transpose(_: Any, source: Any, start: Any, step: Any, target: Any, to: Any, by: Any) -> Any:
        """A square of lanes, read from `start` in steps of `step` and written likewise."""

        def emit(context: Any, builder: Any, _: Any, given: Any) -> None:
            def addresses(kind: Any, array: Any, first: Any, stride: Any) -> list[Any]:
                places = [builder.add(first, builder.mul(stride, first.type(n))) for n in every]
                return [_address(context, builder, kind, array, place, LANES) for place in places]

            read, written = Vector(source.dtype, LANES), Vector(target.dtype, LANES)
            every, half = range(LANES), LANES // 2
            rows = [builder.load(address, align=4) for address in addresses(source, *given[:3])]
            # Interleaving the two halves of the rows, once for each bit of a lane's number.
            zips = [[at + n // 2 + n % 2 * LANES for n in every] for at in (0, half)]
            for _ in range(half.bit_length()):
                pairs = zip(rows[:half], rows[half:], strict=True)
                rows = [_shuffle(builder, *pair, picks) for pair in pairs for picks in zips]
            for row, address in zip(rows, addresses(target, *given[3:]), strict=True):
                builder.store(_cast(context, builder, row, read, written), address, align=4)

        whole = types.int64
        return types.void(source, whole, whole, target, whole, whole), emit
