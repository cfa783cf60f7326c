"""Compiling kernels that make no arrays into machine code that needs nothing of Numba to run.

`numba.njit` optimizes each function and makes machine code of it, and then does both again inside
every caller. Here Numba only translates, and LLVM works once, on the whole.
"""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from llvmlite import binding as llvm
from numba import types
from numba.core import cgutils
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, lower_builtin
from numba.np.arrayobj import populate_array

from omahakit.odds.kernels.compiler import Function
from omahakit.odds.kernels.machine_code import SYMBOL, Code, target_machine
from omahakit.odds.kernels.translation import translated


def teach(function: Any, signature_for: Callable[[Any], Any], emit: Callable[..., Any]) -> None:
    """Have Numba take a call of `function` with arguments of any kinds, and write it by `emit`."""

    class _Typing(AbstractTemplate):
        key = function

        def generic(self, kinds: Any, _: Any) -> Any:
            return signature_for(tuple(map(types.unliteral, kinds)))

    infer_global(function, types.Function(_Typing))
    lower_builtin(function, types.VarArg(types.Any))(emit)


def lean_kernel(function: Function) -> Function:
    """Let other kernels call it. Python calls it only through `entries`."""

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        callee = translated(function, signature.args)
        context.add_linking_libs([callee.library])
        return context.call_internal(builder, callee.fndesc, signature, given)

    teach(function, lambda kinds: translated(function, kinds).signature, emit)
    return function


def compile_entry(kernel: Callable[..., Any], arguments: tuple[Any, ...]) -> Code:
    """For arguments of these kinds, passed as `entries` flattens them."""
    kinds = _kind_of(arguments)

    @intrinsic
    def read(_: Any, words: Any) -> Any:
        def emit(context: Any, builder: Any, _: Any, given: Any) -> Any:
            loads = (builder.load(cgutils.gep(builder, given[0], at)) for at in range(1 << 10))
            return _unflatten(context, builder, kinds, loads)

        return kinds(words), emit

    with global_compiler_lock:
        cpu_target.target_context.refresh()
        entry = translated(lambda words: kernel(*read(words)), (types.CPointer(types.int64),))
        module = entry.library.linked()
    result = entry.signature.return_type
    results = 0 if result == types.none else getattr(result, "count", 1)
    assert result in (types.none, types.int64, types.UniTuple(types.int64, results)), result
    module.get_function(entry.fndesc.llvm_func_name).name = SYMBOL
    return Code(results, _object_file(module))


def _object_file(module: Any) -> bytes:
    machine = target_machine()
    module.data_layout = str(machine.target_data)
    for each in (*module.functions, *module.global_variables):
        if not each.is_declaration and each.name != SYMBOL:
            each.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    # Loops are short or in lanes already, so unrolling would only take time.
    tuning.loop_vectorization, tuning.loop_unrolling = True, False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    outside = [each.name for each in module.functions if each.is_declaration]
    assert all(name.startswith("llvm.") for name in outside), outside
    return bytes(machine.emit_object(module))


def _kind_of(value: Any) -> Any:
    if isinstance(value, tuple):
        return types.BaseTuple.from_types([*map(_kind_of, value)], type(value))
    if isinstance(value, np.ndarray):
        return types.Array(numba.from_dtype(value.dtype), value.ndim, "C")
    return types.int64


def _unflatten(context: Any, builder: Any, kind: Any, words: Any) -> Any:
    if isinstance(kind, types.BaseTuple):
        parts = [_unflatten(context, builder, each, words) for each in kind]
        return context.make_tuple(builder, kind, parts)
    if kind == types.int64:
        return next(words)
    array = context.make_array(kind)(context, builder)
    data = builder.inttoptr(next(words), array.data.type)
    shape = [next(words) for _ in range(kind.ndim)]
    strides = [context.get_constant(types.intp, kind.dtype.bitwidth // 8)]
    for length in shape[:0:-1]:
        strides.insert(0, builder.mul(strides[0], length))
    return populate_array(array, data, shape, strides, strides[-1], None)._getvalue()
