"""Compiling kernels that make no arrays into machine code that needs nothing of Numba to run.

`numba.njit` optimizes each function and makes machine code of it, and then does both again inside
every caller. Here Numba only translates, and LLVM works once, on the whole.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
import numpy as np
from llvmlite import binding as llvm
from numba import types
from numba.core import cgutils, compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_lock import global_compiler_lock
from numba.core.cpu_options import FastMathOptions
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, lower_builtin
from numba.np.arrayobj import populate_array

from omahakit.odds.kernels.compiler import FAST_MATH, Function
from omahakit.odds.kernels.machine_code import SYMBOL, Code, target_machine

_NEEDLESS = {"AnnotateTypes", "InlineClosureLikes", "InlineInlinables", "InlineOverloads"}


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
        callee = _translated(function, signature.args)
        context.add_linking_libs([callee.library])
        return context.call_internal(builder, callee.fndesc, signature, given)

    teach(function, lambda kinds: _translated(function, kinds).signature, emit)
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
        entry = _translated(lambda words: kernel(*read(words)), (types.CPointer(types.int64),))
        module = entry.library.linked()
    result = entry.signature.return_type
    results = 0 if result == types.none else getattr(result, "count", 1)
    assert result in (types.none, types.int64, types.UniTuple(types.int64, results)), result
    module.get_function(entry.fndesc.llvm_func_name).name = SYMBOL
    return Code(results, _object_file(module))


class _Translation(JITCodeLibrary):
    """Keeps what Numba writes, where its own library would compile it."""

    def __init__(self, name: str) -> None:
        super().__init__(cpu_target.target_context.codegen(), name)
        self.modules: list[str] = []
        self.callees: dict[Any, None] = {}

    def add_ir_module(self, module: Any) -> None:
        self.modules.append(str(module))

    def add_linking_library(self, library: Any) -> None:
        self.callees |= {library: None} | getattr(library, "callees", {})

    def linked(self) -> Any:
        whole = llvm.parse_assembly(self.modules[0])
        for library in self.callees:
            if isinstance(library, _Translation):
                for module in library.modules:
                    whole.link_in(llvm.parse_assembly(module))
            else:
                whole.link_in(library._get_module_for_linking(), preserve=True)
        return whole


class _Pipeline(compiler.CompilerBase):
    """Numba's own, without the slow passes for closures and other things that no kernel has."""

    def define_pipelines(self) -> list[Any]:
        pipeline = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        pipeline.passes = [each for each in pipeline.passes if each[0].__name__ not in _NEEDLESS]
        pipeline.finalize()
        return [pipeline]


@cache
def _translated(function: Callable[..., Any], kinds: tuple[Any, ...]) -> Any:
    flags = compiler.Flags()
    flags.no_rewrites = flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt, flags.error_model, flags.fastmath = False, "numpy", FastMathOptions(FAST_MATH)
    contexts = cpu_target.typing_context, cpu_target.target_context
    library = _Translation(function.__name__)
    return compiler.compile_extra(*contexts, function, kinds, None, flags, {}, library, _Pipeline)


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
