"""`@kernel`: compile a function with Numba, and cache it on disk.

Numba's own cache notices only edits to the function's file, yet it freezes in the kernels and constants
that come from other files. Ours is keyed by all of them, so an upgrade never runs stale code.
"""

import builtins
import dis
import hashlib
from collections.abc import Callable
from enum import EnumMeta
from types import CodeType
from typing import Any, TypeVar, cast

import numba
import numpy as np

from sandbox.core.kernel_cache import FINGERPRINTS, cache_for

F = TypeVar("F", bound=Callable[..., Any])

KERNELS: list[Any] = []
_LOAD_GLOBAL = dis.opmap["LOAD_GLOBAL"]


def kernel(function: F) -> F:
    """For code that makes no arrays, which spares it reference counting. Define what it calls above it."""
    return _compile(function, _nrt=False)


def allocating_kernel(function: F) -> F:
    """For code that makes arrays or lists."""
    return _compile(function, _nrt=True)


def entry_kernel(function: F) -> F:
    """A kernel that only Python calls, and does so as `direct` says."""
    return direct(_compile(function, has_callers=False, _nrt=False))


def direct(compiled: F) -> F:
    """For Python to call a kernel often. Numba looks at the types of the arguments once, and not at every call.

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


def _compile(function: Any, has_callers: bool = True, **options: bool) -> Any:
    described = repr((options, has_callers, function.__defaults__, _describe(function.__code__, function.__globals__)))
    FINGERPRINTS[function] = hashlib.sha256(described.encode()).hexdigest()[:20]
    compiled = numba.njit(error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    if not numba.config.DISABLE_JIT:
        compiled._cache = cache_for(function, has_callers)
    KERNELS.append(compiled)
    return compiled


def globals_read_by(code: CodeType) -> list[str]:
    """As `dis.get_instructions` would tell, which takes a tenth of a start."""
    names, high = [], 0
    for operation, low in zip(code.co_code[::2], code.co_code[1::2], strict=True):
        if operation == _LOAD_GLOBAL:
            names.append(code.co_names[(high | low) >> 1])
        high = (high | low) << 8 if operation == dis.EXTENDED_ARG else 0
    return names


def _describe(code: CodeType, scope: dict[str, Any]) -> list[Any]:
    parts: list[Any] = [code.co_code, code.co_names, code.co_varnames]
    parts += [_describe(c, scope) if isinstance(c, CodeType) else c for c in code.co_consts]
    for name in globals_read_by(code):
        if name not in scope and not hasattr(builtins, name):
            raise NameError(f"define {name} above the kernel {code.co_name}, which uses it")
        value = scope.get(name)
        if isinstance(value, int | float | tuple):
            parts.append(value)
        elif isinstance(value, np.ndarray):
            parts.append(value.tobytes())
        elif isinstance(value, EnumMeta):
            parts.append(list(value))
        else:
            parts.append(FINGERPRINTS.get(getattr(value, "py_func", None)))
    return parts
