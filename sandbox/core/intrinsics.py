"""Two machine operations that kernels cannot express in Python."""

from typing import Any

from numba import types
from numba.extending import intrinsic


@intrinsic
def pixels_at(_: Any, address: Any, lines: Any, columns: Any) -> Any:
    """The uint32 array at an address. The caller keeps the memory alive. `numba.carray` would need reference counts."""
    kind = types.Array(types.uint32, 2, "C")

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array, size = context.make_array(kind)(context, builder), context.get_constant(types.intp, 4)
        data, strides = builder.inttoptr(arguments[0], array.data.type), [builder.mul(arguments[2], size), size]
        context.populate_array(
            array, data=data, shape=list(arguments[1:]), strides=strides, itemsize=size, meminfo=None
        )
        return array._getvalue()

    return kind(types.int64, types.int64, types.int64), generate


@intrinsic
def take_number(_: Any, counter: Any) -> Any:
    """Add one to the first item of an int64 array, and give what it was. No two threads get the same number."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first = context.make_array(counter)(context, builder, arguments[0]).data
        return builder.atomic_rmw("add", first, context.get_constant(types.int64, 1), "monotonic")

    return types.int64(counter), generate
