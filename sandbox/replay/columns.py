"""Stores the tables of frames as named columns, so that a release with other columns can still read them."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from sandbox.config.errors import InputError

MAX_FRAMES = 12
"""The most frames in one segment."""
_LARGEST = 1e6

Kind = Literal["<f4", "<f8", "|i1", "<i2", "<i4", "<i8", "|b1"]


class StoredTable(Struct):
    """One table, such as the bodies, for all the frames of a segment."""

    counts: Annotated[list[Annotated[int, Meta(ge=0)]], Meta(max_length=MAX_FRAMES)]
    """The number of rows in each frame."""
    columns: Annotated[dict[str, tuple[Kind, bytes]], Meta(max_length=256)]
    """Each column's type and bytes: every value's first byte, then the second, and so on, which packs well."""


def to_columns(tables: Sequence[NDArray[Any]], without: tuple[str, ...] = ()) -> StoredTable:
    """Join one table from each of several frames, leaving out the columns in `without`."""
    layout = tables[0].dtype
    planes = np.frombuffer(b"".join([table.tobytes() for table in tables]), np.uint8).reshape(-1, layout.itemsize).T
    columns: dict[str, Any] = {
        name: (kind.str, planes[offset : offset + kind.itemsize].tobytes())
        for name, (kind, offset, *_) in (layout.fields or {}).items()
        if name not in without
    }
    return StoredTable([len(table) for table in tables], columns)


def from_columns(stored: StoredTable, layout: np.dtype[Any], most_rows: int) -> NDArray[Any]:
    """Return the rows of all the frames. A missing column is zero, and every number is made finite and bounded."""
    if max(stored.counts) > most_rows:
        raise InputError(f"is damaged: a frame has a table of more than the limit of {most_rows:,} rows")
    rows = np.zeros(sum(stored.counts), layout)
    for name, (kind, content) in stored.columns.items():
        if name in (layout.names or ()):
            width = np.dtype(kind).itemsize
            if len(content) != len(rows) * width:
                raise InputError(f"is damaged: the column {name} has the wrong length")
            values = np.frombuffer(content, np.uint8).reshape(width, -1).T.ravel().view(kind.replace("b", "u"))
            with np.errstate(invalid="ignore"):
                rows[name] = np.nan_to_num(values.astype(float)).clip(-_LARGEST, _LARGEST)
    return rows
