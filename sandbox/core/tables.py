"""Tables of records: one memory block that kernels, NumPy and Python all read by field name.

A kernel gets `table.rows` and writes `rows[i].x`. Python takes `table[i]`, a live view of the same
bytes whose fields are ordinary floats, ints and bools. NumPy takes `table.array["x"]`.
"""

import ctypes
import mmap
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, Generic, Protocol, TypeVar, get_args, overload

import numpy as np
from numpy.typing import NDArray

Int32 = Annotated[int, "32 bits"]
"""A 32-bit field, for the tables that every tick reads through, where a smaller row is faster."""
_Item = TypeVar("_Item", bound=np.generic)
Array2D = np.ndarray[tuple[int, int], np.dtype[_Item]]
Array3D = np.ndarray[tuple[int, int, int], np.dtype[_Item]]
"""In the signature of a kernel that Python calls, a plain `NDArray` has one dimension."""
_C_TYPES: dict[Any, Any] = {float: ctypes.c_double, int: ctypes.c_int64, Int32: ctypes.c_int32, bool: ctypes.c_bool}

if TYPE_CHECKING:
    # A ctypes base would let the type checker accept any misspelt field.
    _Base = object
else:
    _Base = ctypes.Structure


class Record(_Base):
    """One row of a `Table`. A subclass lists its fields as annotations, and is decorated with `@record`."""

    _table: "Table[Any]"
    _index: int

    def __reduce__(self) -> tuple[Any, ...]:
        # A copied view must look into the copied table.
        return Table.__getitem__, (self._table, self._index)


R = TypeVar("R", bound=Record)
T_co = TypeVar("T_co", covariant=True)


def record(cls: type[R]) -> type[R]:
    """Lay out the annotated fields. `Annotated[list[float], 8]` is a fixed array of eight."""
    fields = []
    for name, hint in cls.__annotations__.items():
        if hint not in _C_TYPES:
            items, length = get_args(hint)
            fields.append((name, _C_TYPES[get_args(items)[0]] * length))
        else:
            fields.append((name, _C_TYPES[hint]))
    cls._fields_ = fields  # type: ignore[attr-defined]
    return cls


class Rows(Protocol[T_co]):
    """A structured array as a kernel sees it."""

    @overload
    def __getitem__(self, index: int, /) -> T_co: ...
    @overload
    def __getitem__(self, part: slice, /) -> "Rows[T_co]": ...
    def __len__(self) -> int: ...


_DTYPES: dict[type, np.dtype[Any]] = {}
_CACHE_LINE = 64
_LARGE_BYTES = 2**17
# Where a process can fork, plain anonymous pages would be shared with its children.
_PRIVATE = mmap.ACCESS_WRITE if sys.platform == "win32" else mmap.ACCESS_COPY


def _zeroed(size: int) -> NDArray[np.uint8]:
    """Return a block that starts on a cache line."""
    if size >= _LARGE_BYTES:
        # Fresh pages cost nothing until they are touched, so a generous capacity is free. The allocator would hand out
        # those of an earlier fight, and touch them all to clear them.
        return np.frombuffer(mmap.mmap(-1, size, access=_PRIVATE), np.uint8)
    block = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -block.ctypes.data % _CACHE_LINE
    return block[start : start + size]


class Table(Generic[R]):
    """Up to `capacity` records, of which the first `len(table)` are in use."""

    def __init__(self, kind: type[R], capacity: int, count: int = 0) -> None:
        self.kind = kind
        if kind not in _DTYPES:
            _DTYPES[kind] = np.dtype(kind)
        self._bytes = _zeroed(capacity * _DTYPES[kind].itemsize)
        self._store = self._bytes.view(_DTYPES[kind])
        self._views: dict[int, R] = {}
        self.all_rows: Rows[R] = self._store
        """Every row, used or not, for a kernel that appends."""
        self.resize(count)

    def resize(self, count: int) -> None:
        """Set how many rows are in use, for example after a kernel has appended or removed some."""
        self.array: NDArray[Any] = self._store[:count]
        self.rows: Rows[R] = self.array

    def add(self) -> R:
        """Append a zeroed row."""
        index = len(self.array)
        self.clear_row(index)
        self.resize(index + 1)
        return self[index]

    def clear_row(self, index: int) -> None:
        size = self._store.itemsize
        self._bytes[index * size : (index + 1) * size] = 0

    def drop_first(self, count: int) -> None:
        """Remove this many rows from the start, and move the rest up."""
        used, size = len(self.array), self._store.itemsize
        count = min(count, used)
        self._bytes[: (used - count) * size] = self._bytes[count * size : used * size]
        self.resize(used - count)

    @property
    def capacity(self) -> int:
        return len(self._store)

    @property
    def full(self) -> bool:
        return len(self.array) == len(self._store)

    def __getitem__(self, index: int) -> R:
        try:
            return self._views[index]
        except KeyError:
            view: R = self.kind.from_buffer(self._store, index * self._store.itemsize)  # type: ignore[attr-defined]
            view._table, view._index = self, index
            self._views[index] = view
            return view

    def __len__(self) -> int:
        return len(self.array)

    def __iter__(self) -> Iterator[R]:
        return map(self.__getitem__, range(len(self.array)))

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.kind, len(self._store), self.array.tobytes())


def _restore(kind: type[R], capacity: int, used: bytes) -> Table[R]:
    table = Table(kind, capacity)
    table.resize(len(used) // table.array.itemsize)
    table.array.view(np.uint8)[:] = np.frombuffer(used, np.uint8)
    return table
