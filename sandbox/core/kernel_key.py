"""Hashes everything that a kernel's machine code depends on, so that changed code never finds an old cache entry.

Numba's own cache notices only edits to the kernel's file. But the machine code also contains the kernels that it calls,
the constants that it reads, and the position of each field in the named tuples and records that it handles.
"""

import hashlib
import sys
from collections.abc import Iterator
from enum import Enum, EnumMeta
from functools import cache
from types import CodeType, ModuleType
from typing import Any

import numba
import numpy as np

KEY_LENGTH = 20
# Their versions are hashed in place of their contents.
_LIBRARIES = {*sys.stdlib_module_names, "numpy", "numba"}


def hash_of(value: object) -> str:
    """A hash that is the same in every process. `value` may hold constants, classes and Numba types, in tuples."""
    return _hash_text(repr(_describe(value, [])))


@cache
def code_hash(kernel: Any) -> str:
    """The hash of a kernel and of all that it reads or calls, directly or through other kernels."""
    return _hash_text(" ".join(_inspect(each)[0] for each in with_callees(kernel)))


def with_callees(kernel: Any) -> list[Any]:
    """A kernel and those that it calls, directly or through others."""
    reached = [kernel]
    for each in reached:
        reached += [callee for callee in _inspect(each)[1] if callee not in reached]
    return reached


def _hash_text(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:KEY_LENGTH]


@cache
def _inspect(kernel: Any) -> tuple[str, list[Any]]:
    """The hash of one kernel without its callees, and those callees."""
    function, code = kernel.py_func, kernel.py_func.__code__
    if function.__doc__:
        code = code.replace(co_consts=tuple(None if each is function.__doc__ else each for each in code.co_consts))
    parts = (
        function,
        code,
        tuple(sorted(kernel.options.items())),
        function.__defaults__,
        tuple(cell.cell_contents for cell in function.__closure__ or ()),
        tuple(_look_up(sorted(set(_names_in(code))), function.__globals__)),
    )
    callees: list[Any] = []
    return _hash_text(repr(_describe(parts, callees))), callees


def _names_in(code: CodeType) -> Iterator[str]:
    """The names of globals and of attributes. One that only looks like a global at worst causes a needless compile."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _look_up(names: list[str], scope: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """The value of each name in `scope`, and in the modules that it leads to, as in `guns.THROWN`."""
    for name in names:
        if name in scope:
            value = scope[name]
            yield name, value
            if isinstance(value, ModuleType) and value.__name__.partition(".")[0] not in _LIBRARIES:
                yield from _look_up([other for other in names if other != name], vars(value))


def _describe(value: Any, callees: list[Any]) -> Any:
    """Turn a value into plain data whose `repr` has no memory address. Kernels among it are added to `callees`."""
    if type(value) in (str, int, float, bool, bytes, complex) or value is None:
        return value
    if isinstance(value, Enum):
        return _describe(type(value), callees), value.name
    if isinstance(value, tuple):
        layout = None if type(value) is tuple else _describe(type(value), callees)
        return layout, [_describe(item, callees) for item in value]
    if isinstance(value, frozenset):
        return sorted(repr(_describe(item, callees)) for item in value)
    if isinstance(value, np.ndarray | np.generic):
        return str(value.dtype), value.shape, value.tobytes()
    if isinstance(value, np.dtype):
        return str(value)
    if isinstance(value, CodeType):
        parameters = value.co_varnames[: value.co_argcount + value.co_kwonlyargcount]
        return value.co_code, value.co_exceptiontable, value.co_names, parameters, _describe(value.co_consts, callees)
    if isinstance(value, numba.types.Type):
        # Numba compares types by their keys. A record's lists its fields, and a named tuple's holds its class.
        return type(value).__name__, _describe(value.key, callees)
    name = getattr(value, "__module__", None), getattr(value, "__name__", type(value).__name__)
    if isinstance(value, EnumMeta):
        members: dict[str, Enum] = dict(value.__members__)
        return name, issubclass(value, int), [(key, _describe(each.value, callees)) for key, each in members.items()]
    if isinstance(value, type) and hasattr(value, "_fields"):
        return name, value._fields, _describe(value.__new__.__defaults__, callees)
    if hasattr(value, "__wrapped__") and value.__module__.startswith("sandbox."):
        # An intrinsic, whose code writes machine code into the kernel.
        return name, _describe(value.__wrapped__.__code__, callees)
    if hasattr(value, "py_func") and value not in callees:
        callees.append(value)
    return name
