"""Compiles kernels with less work than Numba would do by itself.

Numba optimises every function, makes machine code of it and wraps it for Python, and then does the first two again in
each caller. Here a kernel that another one calls only gets as far as LLVM's intermediate code. The kernel that Python
calls takes in all of that code, and is optimised once, as a whole.

This module, `jit` and `intrinsics` rely on Numba's internals, which is why its version has an upper bound.
"""

from typing import Any

from llvmlite.binding import Linkage, parse_assembly
from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher

# They serve what no kernel has: closures, comprehensions, `with`, unrolled loops and long formulas of whole arrays.
_NEEDLESS_PASSES = {
    "WithLifting", "InlineClosureLikes", "MakeFunctionToJitFunction", "InlineInlinables", "FindLiterallyCalls",
    "LiteralUnroll", "InlineOverloads", "NopythonRewrites",
}  # fmt: skip


class _CalleeLibrary(JITCodeLibrary):
    """Code that is only ever linked into its callers."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout
        passes, builder = self._codegen._function_pass_manager(opt=1)
        for function in module.functions:
            if not function.is_declaration:
                passes.run(function, builder)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalize_dynamic_globals()
        self._finalized = True


class _ProgramLibrary(JITCodeLibrary):
    """The code of a kernel that Python calls, with all of its callees."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        # LLVM may then drop the arguments that a callee never reads, and inline one that is called only once.
        for function in self._final_module.functions:
            if not function.is_declaration and function.linkage == Linkage.linkonce_odr:
                function.linkage = Linkage.internal
        passes, builder = self._codegen._module_pass_manager()
        passes.run(self._final_module, builder)

    def _get_module_for_linking(self) -> Any:
        """Nothing links against a program, so the cache needs only its names. Its code would add a tenth to a start."""
        exported = [f for f in self._final_module.functions if not f.is_declaration and f.linkage == Linkage.external]
        return parse_assembly("\n".join(f'define void @"{function.name}"() {{ ret void }}' for function in exported))


class ProgramCompiler(Compiler):
    """Compiles a kernel for Python to call."""

    library_class: type = _ProgramLibrary

    def define_pipelines(self) -> list[Any]:
        (pipeline,) = super().define_pipelines()
        # That pass marks where each variable dies, which matters only if references are counted.
        needless = _NEEDLESS_PASSES if self.state.flags.nrt else {*_NEEDLESS_PASSES, "IRLegalization"}
        pipeline.passes = [step for step in pipeline.passes if step[0].__name__ not in needless]
        return [pipeline]

    def compile_extra(self, function: Any) -> Any:
        self.state.library = self.library_class(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


class _CalleeCompiler(ProgramCompiler):
    library_class = _CalleeLibrary

    def compile_extra(self, function: Any) -> Any:
        self.state.flags.no_compile = self.state.flags.no_cpython_wrapper = True
        # Numba finds a callee by its entry point, so that must be unique, though nothing enters there.
        result = super().compile_extra(function)._replace(entry_point=object())
        self.state.targetctx.insert_user_function(result.entry_point, result.fndesc, [result.library])
        return result


class CalleeDispatcher(CPUDispatcher):
    """Stands for a kernel inside the kernels that call it."""

    def __init__(self, function: Any, options: dict[str, Any]) -> None:
        super().__init__(function, targetoptions=options, pipeline_class=_CalleeCompiler)

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        widened = {name: _widened(kind) for name, kind in keywords.items()}
        return super().get_call_template(tuple(map(_widened, arguments)), widened)

    def add_overload(self, result: Any) -> None:
        self.overloads[tuple(result.signature.args)] = result


def _widened(kind: Any) -> Any:
    """Numba would compile a callee again for each constant that it is given, and for each width of integer."""
    kind = types.unliteral(kind)
    return types.int64 if isinstance(kind, types.Integer) and kind.signed else kind
