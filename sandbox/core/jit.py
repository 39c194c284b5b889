"""Kernels: functions that Numba compiles to machine code, which is cached on disk.

Only this module and `intrinsics` rely on Numba's internals, which is the reason for the upper bound on its version.
"""

import atexit
import itertools
import pickle
import secrets
import sys
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import llvmlite
import numba
import numpy as np
from numba.core.bytecode import FunctionIdentity
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from sandbox.core.kernel_cache import read_entry, remove_unused_entries, write_entry
from sandbox.core.kernel_key import code_hash, hash_of

F = TypeVar("F", bound=Callable[..., Any])

KERNELS: list[Any] = []
"""Numba's dispatcher for each kernel that has been defined."""
_entries_used: set[str] = set()

# Numba tells the versions of a function apart by a serial number that starts at 1 in each process. Two cached versions
# from different processes could then have one symbol name, and a call to either would run whichever was loaded first.
FunctionIdentity._unique_ids = itertools.count(secrets.randbits(60))


def kernel(function: F) -> F:
    """Compile a function that creates no arrays or lists, which spares it reference counting."""
    return _compile(function, _nrt=False)


def allocating_kernel(function: F) -> F:
    """Compile a function that creates arrays or lists."""
    return _compile(function, _nrt=True)


def threaded_kernel(function: F) -> F:
    """Compile an `entry_kernel` that lets go of the interpreter's lock, so that other threads run meanwhile."""
    return with_fixed_types(_compile(function, _nrt=False, nogil=True))


def entry_kernel(function: F) -> F:
    """Compile a function that only Python calls. Its arguments must keep their types: see `with_fixed_types`."""
    return with_fixed_types(kernel(function))


def with_fixed_types(compiled: F) -> F:
    """A faster way for Python to call a kernel: the types of the arguments are looked at only in the first call.

    So each must keep its type from call to call, except that an int may stand for a parameter declared `float`.
    """
    if numba.config.DISABLE_JIT:
        return compiled
    dispatcher: Any = compiled
    entry = None

    def call(*arguments: Any) -> Any:
        nonlocal entry
        if entry is None:
            hints = dispatcher.py_func.__annotations__.values()
            pairs = zip(hints, arguments, strict=False)
            entry = dispatcher.compile(tuple(numba.float64 if hint is float else numba.typeof(a) for hint, a in pairs))
        return entry(*arguments)

    return cast(F, call)


def compile_ahead(exercise: Callable[[], None]) -> None:
    """Call `exercise` so that its kernels compile now, unless all that it used last time is intact in the cache."""
    manifest = f"manifest-{hash_of(tuple(sorted(map(_stem, KERNELS))))}"
    listed = read_entry(manifest)
    if listed is None or not all(read_entry(name) for name in listed.decode().split()):
        exercise()
        write_entry(manifest, "\n".join(sorted(_entries_used)).encode())


def _compile(function: Any, **options: bool) -> Any:
    compiled = numba.njit(error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    if not numba.config.DISABLE_JIT:
        compiled._cache = _DiskCache(compiled)
        KERNELS.append(compiled)
    return compiled


class _DiskCache(NullCache):
    """Takes the place of Numba's cache for one kernel. It has an entry for each combination of argument types."""

    def __init__(self, dispatcher: Any) -> None:
        self._dispatcher = dispatcher

    def load_overload(self, signature: Any, context: Any) -> Any:
        name = self._entry_name(signature)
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
        name = self._entry_name(signature)
        _entries_used.add(name)
        # Such code holds addresses that are valid only in this process.
        if not result.library.has_dynamic_globals:
            # The last part lists Python objects for the callees. Kernels use none, and loading it imports the compiler.
            *parts, _ = result._reduce()
            write_entry(name, dumps((*parts, ())))

    def _entry_name(self, signature: Any) -> str:
        return f"{_stem(self._dispatcher)}-{hash_of(tuple(signature))}"


def _stem(dispatcher: Any) -> str:
    """How the names of a kernel's cache entries start."""
    return f"{dispatcher.__name__.strip('<>')}-{hash_of((code_hash(dispatcher), _toolchain_hash()))}"


@cache
def _toolchain_hash() -> str:
    """The hash of what turns a kernel into machine code: the libraries, their settings and the CPU."""
    versions = sys.version, numba.__version__, llvmlite.__version__, np.__version__
    settings = repr(numba.config.OPT), numba.config.BOUNDSCHECK, numba.config.DEBUGINFO_DEFAULT
    return hash_of((versions, settings, cpu_target.target_context.codegen().magic_tuple()))


@atexit.register
def _tidy_cache() -> None:
    """It waits for the exit, when all of this release's kernels that the process needs have been defined."""
    if _entries_used:
        remove_unused_entries(set(map(_stem, KERNELS)))
