"""Whole numbers of 16 bits, one for each of 32 deals, as a single value in a kernel.

LLVM fits them to whatever registers the processor has. Arithmetic wraps round, a plain number
stands for itself in every lane, and a comparison gives flags, which count as 0 or 1.
"""

import operator
from collections.abc import Callable
from functools import cache
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from omahakit.odds.kernels.compiler import Function
from omahakit.odds.kernels.layout import LANES
from omahakit.odds.kernels.lean import teach

WORD = ir.IntType(32)
SHORTS, WORDS = ir.VectorType(ir.IntType(16), LANES), ir.VectorType(WORD, LANES)


class Lanes(types.Type):
    def __init__(self, bits: int) -> None:
        self.shape = ir.VectorType(ir.IntType(bits), LANES)
        super().__init__(f"Lanes({bits})")


NUMBERS, FLAGS = Lanes(16), Lanes(1)


@register_model(Lanes)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Lanes) -> None:
        super().__init__(manager, kind, kind.shape)


def spread(builder: Any, number: Any, count: int = LANES) -> Any:
    first = builder.insert_element(ir.VectorType(number.type, count)(None), number, WORD(0))
    return builder.shuffle_vector(first, first, ir.VectorType(WORD, count)(None))


def widened(builder: Any, value: Any, shape: Any = SHORTS) -> Any:
    """A number, flags or lanes as a vector of this shape."""
    if isinstance(value.type, ir.VectorType):
        return builder.zext(value, shape)
    fit = builder.trunc if value.type.width > shape.element.width else builder.zext
    return spread(builder, fit(value, shape.element))


def call(builder: Any, name: str, result: Any, *given: Any) -> Any:
    shape = ir.FunctionType(result, [value.type for value in given])
    return builder.call(cgutils.get_or_insert_function(builder.module, shape, name), given)


class _Traced:
    """A value inside a formula. Each operation on it writes an instruction."""

    def __init__(self, builder: Any, value: Any) -> None:
        self.builder, self.value = builder, value
        self.kind = FLAGS if value.type == FLAGS.shape else NUMBERS

    def __bool__(self) -> bool:
        raise TypeError("lanes cannot branch: use `where`")


def _write(build: Callable[..., Any], *given: Any) -> Any:
    builder = next(each.builder for each in given if isinstance(each, _Traced))
    shorts = (each.value if isinstance(each, _Traced) else WORD(int(each)) for each in given)
    return _Traced(builder, build(builder, *[widened(builder, each) for each in shorts]))


def _result(function: Callable[..., Any], builder: Any, given: Any) -> Any:
    return function(*[_Traced(builder, value) for value in given])


@cache
def _signature(function: Callable[..., Any], kinds: tuple[Any, ...]) -> Any:
    scratch = ir.Function(ir.Module(), ir.FunctionType(ir.VoidType(), []), "scratch")
    given = [getattr(kind, "shape", SHORTS)(None) for kind in kinds]
    result = _result(function, ir.IRBuilder(scratch.append_basic_block()), given)
    if isinstance(result, tuple):
        return types.Tuple([each.kind for each in result])(*kinds)
    return result.kind(*kinds)


def formula(function: Function) -> Function:
    """Arithmetic on lanes, for kernels and other formulas to call.

    Python runs it while compiling, which is far quicker than to have Numba read it. So its loops
    are unrolled, and it cannot branch on a value.
    """

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        result = _result(function, builder, given)
        if isinstance(result, tuple):
            return context.make_tuple(builder, signature.return_type, [e.value for e in result])
        return result.value

    teach(function, lambda kinds: _signature(function, kinds), emit)
    return function


def _define(name: str, build: Callable[..., Any]) -> None:
    """An operator, both in formulas and in kernels."""

    def operate(first: Any, second: Any) -> Any:
        if name in ("and", "or") and all(getattr(e, "kind", 0) == FLAGS for e in (first, second)):
            return _Traced(first.builder, build(first.builder, first.value, second.value))
        return _write(build, first, second)

    def kind(first: Any, second: Any) -> Any:
        if isinstance(first, Lanes) or isinstance(second, Lanes):
            return _signature(operate, (first, second)).return_type
        return None

    def emit(_: Any, builder: Any, __: Any, given: Any) -> Any:
        return _result(operate, builder, given).value

    setattr(_Traced, f"__{name}__", operate)
    setattr(_Traced, f"__r{name}__", lambda second, first: operate(first, second))
    for operation in filter(None, (getattr(operator, f"__{i}{name}__", None) for i in ("", "i"))):
        type_callable(operation)(lambda _: kind)
        for kinds in (Lanes, Lanes), (Lanes, types.Integer), (types.Integer, Lanes):
            lower_builtin(operation, *kinds)(emit)


def _comparison(sign: str) -> Callable[..., Any]:
    return lambda builder, first, second: builder.icmp_unsigned(sign, first, second)


for _name, _build in {
    "add": ir.IRBuilder.add,
    "sub": ir.IRBuilder.sub,
    "mul": ir.IRBuilder.mul,
    "lshift": ir.IRBuilder.shl,
    "rshift": ir.IRBuilder.lshr,
    "and": ir.IRBuilder.and_,
    "or": ir.IRBuilder.or_,
    "xor": ir.IRBuilder.xor,
    "eq": _comparison("=="),
    "ne": _comparison("!="),
    "lt": _comparison("<"),
    "gt": _comparison(">"),
    "ge": _comparison(">="),
}.items():
    _define(_name, _build)


@formula
def all_of(number: Any) -> Any:
    return _write(lambda _, value: value, number)


@formula
def where(flags: Any, then: Any, otherwise: Any) -> Any:
    """Flags are set, or numbers are not 0."""
    chosen = (flags if flags.kind == FLAGS else flags != 0).value
    return _write(lambda builder, _, *both: builder.select(chosen, *both), flags, then, otherwise)


@formula
def larger(first: Any, second: Any) -> Any:
    return where(first > second, first, second)


@formula
def smaller(first: Any, second: Any) -> Any:
    return where(first < second, first, second)


@formula
def bits_in(value: Any) -> Any:
    return _write(lambda builder, of: call(builder, f"llvm.ctpop.v{LANES}i16", SHORTS, of), value)


@formula
def mirrored(value: Any) -> Any:
    """With its bits in the opposite order."""
    name = f"llvm.bitreverse.v{LANES}i16"
    return _write(lambda builder, of: call(builder, name, SHORTS, of), value)


@formula
def scaled(fractions: Any, limit: Any) -> Any:
    """The upper half of their product, which is below `limit`."""

    def build(builder: Any, *both: Any) -> Any:
        product = builder.mul(*[widened(builder, each, WORDS) for each in both])
        return builder.trunc(builder.lshr(product, WORDS(16)), SHORTS)

    return _write(build, fractions, limit)
