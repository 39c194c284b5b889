"""Kernels: functions that Numba compiles to machine code, which is cached on disk."""

import atexit
import itertools
import pickle
import secrets
import sys
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite
import numba
import numpy as np
from numba import types
from numba.core.bytecode import FunctionIdentity
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.registry import CPUDispatcher, cpu_target
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from sandbox.core import kernel_compiler
from sandbox.core.kernel_cache import read_entry, remove_unused_entries, write_entry
from sandbox.core.kernel_compiler import CalleeDispatcher, ProgramCompiler
from sandbox.core.kernel_key import code_hash, hash_of
from sandbox.core.kernel_types import item_type, parameter_types

F = TypeVar("F", bound=Callable[..., Any])

KERNELS: list["Kernel"] = []
"""Every kernel that has been defined."""
_entries_used: set[str] = set()

# Numba tells the versions of a function apart by a serial number that starts at 1 in each process. Two cached versions
# from different processes could then have one symbol name, and a call to either would run whichever was loaded first.
FunctionIdentity._unique_ids = itertools.count(secrets.randbits(60))


def kernel(function: F) -> F:
    """A function for other kernels to call. A test may call it too, with arguments of any types."""
    return _define(Kernel, function)


def entry_kernel(function: F) -> F:
    """A kernel that Python calls. Its annotations give its only signature, so it can be compiled ahead."""
    return _define(EntryKernel, function)


def threaded_kernel(function: F) -> F:
    """An `entry_kernel` that lets go of the interpreter's lock, so that other threads run meanwhile."""
    return _define(EntryKernel, function, nogil=True)


def allocating(defined: F) -> F:
    """Let a kernel create arrays and lists. All others are spared the counting of references."""
    if isinstance(defined, Kernel):
        defined.options["_nrt"] = True
    return defined


def _define(kind: type["Kernel"], function: F, **options: bool) -> F:
    if numba.config.DISABLE_JIT:
        return function
    KERNELS.append(kind(function, options))
    return cast(F, KERNELS[-1])


class Kernel:
    """A function that is compiled when it is first needed."""

    # With this as a slot, a call reaches the machine code without passing through any Python.
    __slots__ = ("__call__", "__dict__")

    def __init__(self, function: Any, options: dict[str, bool]) -> None:
        self.py_func, self.__name__, self.__doc__ = function, function.__name__, function.__doc__
        self.options = {"nopython": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False} | options
        self.__call__: Callable[..., Any] = self._first_call

    def _first_call(self, *arguments: Any, **keywords: Any) -> Any:
        self.__call__ = self.dispatcher
        return self(*arguments, **keywords)

    @cached_property
    def dispatcher(self) -> Any:
        """Numba's object for the calls from Python."""
        dispatcher = CPUDispatcher(self.py_func, targetoptions=self.options, pipeline_class=ProgramCompiler)
        dispatcher._cache = _DiskCache(self)
        return dispatcher

    @cached_property
    def _callee(self) -> Any:
        return CalleeDispatcher(self.py_func, self.options)

    @property
    def _numba_type_(self) -> Any:
        """What Numba takes this for inside another kernel."""
        return self._callee._numba_type_


class EntryKernel(Kernel):
    """Only its first call checks the types of the arguments. A later call with others would read the wrong memory."""

    @cached_property
    def signature(self) -> tuple[Any, ...]:
        return tuple(parameter_types(self.py_func).values())

    @property
    def entry_name(self) -> str:
        """The name of its entry in the cache."""
        return _entry_name(self, self.signature)

    def load(self) -> Callable[..., Any]:
        """Fetch its machine code from the cache, or else compile it."""
        return self.dispatcher.compile(self.signature)

    def _first_call(self, *arguments: Any, **keywords: Any) -> Any:
        for place, (argument, declared) in enumerate(zip(arguments, self.signature, strict=True), 1):
            if not _fits(argument, declared):
                given = numba.typeof(argument)
                raise TypeError(f"argument {place} of {self.__name__} is {given}, but is annotated as {declared}")
        self.__call__ = self.load()
        return self(*arguments, **keywords)


def _fits(argument: Any, declared: Any) -> bool:
    """A number may stand for one of a wider kind, such as an int for a float."""
    if isinstance(argument, tuple) and isinstance(declared, types.BaseTuple):
        return len(argument) == len(declared) and all(map(_fits, argument, declared))
    if isinstance(argument, np.ndarray):
        is_plain = argument.flags.c_contiguous and argument.flags.writeable
        return is_plain and declared == types.Array(item_type(argument.dtype), argument.ndim, "C")
    given = numba.typeof(argument)
    if isinstance(given, types.Integer | types.Boolean):
        return declared in (given, types.int64, types.float64)
    return declared == (types.float64 if isinstance(given, types.Float) else given)


class _DiskCache(NullCache):
    """Takes the place of Numba's cache for one kernel. It has an entry for each combination of argument types."""

    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel

    def load_overload(self, signature: Any, context: Any) -> Any:
        name = _entry_name(self._kernel, signature)
        content = read_entry(name)
        if content is None:
            return None
        try:
            parts = pickle.loads(content)
        except Exception:
            # The file is intact, but it refers to something that this release does not have.
            return None
        # Numba's own cache loads the whole compiler here, but compiled code needs only the runtime.
        rtsys.initialize(context)
        _entries_used.add(name)
        return CompileResult._rebuild(context, *parts)

    def save_overload(self, signature: Any, result: Any) -> None:
        name = _entry_name(self._kernel, signature)
        _entries_used.add(name)
        # Such code holds addresses that are valid only in this process.
        if not result.library.has_dynamic_globals:
            # The last part lists Python objects for the callees. Kernels use none, and loading it imports the compiler.
            *parts, _ = result._reduce()
            write_entry(name, dumps((*parts, ())))


def _entry_name(kernel: Kernel, signature: Any) -> str:
    return f"{_stem(kernel)}-{hash_of(tuple(signature))}"


def _stem(kernel: Kernel) -> str:
    """How the names of a kernel's cache entries start."""
    return f"{kernel.__name__.strip('<>')}-{hash_of((code_hash(kernel), _toolchain_hash()))}"


@cache
def _toolchain_hash() -> str:
    """The hash of what turns a kernel into machine code: the libraries, how they are used, and the CPU."""
    versions = sys.version, numba.__version__, llvmlite.__version__, np.__version__
    settings = repr(numba.config.OPT), numba.config.BOUNDSCHECK, numba.config.DEBUGINFO_DEFAULT
    compiler = Path(kernel_compiler.__file__).read_bytes()
    return hash_of((versions, settings, compiler, cpu_target.target_context.codegen().magic_tuple()))


@atexit.register
def _tidy_cache() -> None:
    """It waits for the exit, when all of this release's kernels that the process needs have been defined."""
    if _entries_used:
        remove_unused_entries(set(map(_stem, KERNELS)))
