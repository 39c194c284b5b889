"""Finds the random numbers that a kernel drew, from its generator's state before and after."""

import numpy as np
from numpy.typing import NDArray

from sandbox.core.jit import entry_kernel
from sandbox.core.rng import rand
from sandbox.core.tables import Record, Rows, Table, record

_MOST_DRAWS = 64


@record
class Stream(Record):
    """A generator that belongs to nobody."""

    rng: int


@entry_kernel
def _draw_until(streams: Rows[Stream], state: int, drawn: NDArray[np.float64]) -> int:
    count = 0
    while streams[0].rng != state and count < len(drawn):
        drawn[count] = rand(streams[0])
        count += 1
    return count


def stream_at(state: int) -> Table[Stream]:
    streams = Table(Stream, 1, 1)
    streams[0].rng = state
    return streams


def draws_between(before: int, after: int) -> list[float]:
    drawn = np.zeros(_MOST_DRAWS)
    return drawn[: _draw_until(stream_at(before).rows, after, drawn)].tolist()
