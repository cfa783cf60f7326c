"""Numba's translation of a function into LLVM's language, less all that a lean kernel can spare."""

from collections.abc import Callable
from functools import cache
from typing import Any

from llvmlite import binding as llvm
from numba import types
from numba.core import cgutils, compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_machinery import register_pass
from numba.core.cpu_options import FastMathOptions
from numba.core.lowering import Lower
from numba.core.registry import cpu_target
from numba.core.typed_passes import NativeLowering

from omahakit.odds.kernels.compiler import FAST_MATH

_NEEDLESS = {"AnnotateTypes", "InlineClosureLikes", "InlineInlinables", "InlineOverloads"}


@cache
def translated(function: Callable[..., Any], kinds: tuple[Any, ...]) -> Any:
    flags = compiler.Flags()
    flags.no_rewrites = flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt, flags.error_model, flags.fastmath = False, "numpy", FastMathOptions(FAST_MATH)
    contexts = cpu_target.typing_context, cpu_target.target_context
    library = _Library(function.__name__)
    return compiler.compile_extra(*contexts, function, kinds, None, flags, {}, library, _Pipeline)


def item_address(context: Any, builder: Any, kind: Any, array: Any, *indices: Any) -> Any:
    """In a contiguous array. No index counts from the end."""
    assert kind.layout == "C" and kind.ndim == len(indices), kind
    field, offset = context.data_model_manager[kind].get, indices[0]
    for axis, index in enumerate(indices[1:], 1):
        length = builder.extract_value(field(builder, array, "shape"), axis)
        offset = builder.add(builder.mul(offset, length), index)
    return builder.gep(field(builder, array, "data"), [offset], inbounds=True)


class _Library(JITCodeLibrary):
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
            if isinstance(library, _Library):
                for module in library.modules:
                    whole.link_in(llvm.parse_assembly(module))
            else:
                whole.link_in(library._get_module_for_linking(), preserve=True)
        return whole


class _Lower(Lower):
    """Counts no references, and goes straight to an array's item."""

    def _ignore(self, *_: Any) -> None:
        pass

    incref = decref = delvar = _ignore

    def lower_getitem(self, kind: Any, expression: Any, array: Any, index: Any, call: Any) -> Any:
        if (address := self._address(array, index)) is None:
            return super().lower_getitem(kind, expression, array, index, call)
        return self.context.cast(self.builder, self.builder.load(address), call.return_type, kind)

    def lower_setitem(self, array: Any, index: Any, value: Any, call: Any) -> Any:
        if (address := self._address(array, index)) is None:
            return super().lower_setitem(array, index, value, call)
        kinds = self.typeof(value.name), self.typeof(array.name).dtype
        item = self.context.cast(self.builder, self.loadvar(value.name), *kinds)
        return self.builder.store(item, address)

    def _address(self, array: Any, index: Any) -> Any:
        kind, by = self.typeof(array.name), self.typeof(index.name)
        kinds = [*by] if isinstance(by, types.BaseTuple) else [by]
        whole = all(isinstance(each, types.Integer) for each in kinds)
        if not (whole and isinstance(kind, types.Array) and kind.ndim == len(kinds)):
            return None
        given = self.loadvar(index.name)
        given = cgutils.unpack_tuple(self.builder, given) if by != kinds[0] else [given]
        indices = (
            self.context.cast(self.builder, *each, types.intp)
            for each in zip(given, kinds, strict=True)
        )
        return item_address(self.context, self.builder, kind, self.loadvar(array.name), *indices)


@register_pass(mutates_CFG=True, analysis_only=False)
class _Lowering(NativeLowering):
    _name = "lean_lowering"
    lowering_class = _Lower


class _Pipeline(compiler.CompilerBase):
    def define_pipelines(self) -> list[Any]:
        pipeline = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        pipeline.passes = [
            (_Lowering if each is NativeLowering else each, title)
            for each, title in pipeline.passes
            if each.__name__ not in _NEEDLESS
        ]
        pipeline.finalize()
        return [pipeline]
