"""Reads the types of a kernel's arguments from its annotations, so that it can be compiled ahead."""

from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numba import types

from sandbox.core.tables import Rows

_SCALARS = {float: types.float64, int: types.int64, bool: types.boolean}
item_type = cache(numba.from_dtype)


def parameter_types(function: Any) -> dict[str, Any]:
    """Numba's type for each parameter of a function, or for each field of a named tuple."""
    hints = get_type_hints(function, include_extras=True)
    return {name: _numba_type(hint) for name, hint in hints.items() if name != "return"}


@cache
def _numba_type(hint: Any) -> Any:
    """An array is C-contiguous, and has one dimension unless its annotation gives more."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint in _SCALARS:
        return _SCALARS[hint]
    # From NumPy 2.5, `NDArray` is an alias made by a `type` statement.
    if hasattr(origin, "__value__"):
        return _numba_type(origin.__value__[parts])
    if origin is Rows:
        return _record_type(parts[0])[::1]
    if origin is Annotated:
        return item_type(parts[1])[::1]
    if origin is np.ndarray:
        sizes = [size for size in get_args(parts[0]) if size is int]
        return types.Array(item_type(np.dtype(get_args(parts[1])[0])), len(sizes) or 1, "C")
    if origin is tuple:
        return types.BaseTuple.from_types([_numba_type(part) for part in parts])
    if hasattr(hint, "_fields"):
        return types.BaseTuple.from_types(list(parameter_types(hint).values()), hint)
    return _record_type(hint)


def _record_type(kind: Any) -> Any:
    """`kind` is a `Record`, or a section of tunables."""
    return item_type(kind._row_type() if hasattr(kind, "_row_type") else np.dtype(kind))
