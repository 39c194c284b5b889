"""Sounds, kept just long enough for every listener to have had a turn."""

from sandbox.core.jit import entry_kernel
from sandbox.core.tables import Record, Rows, record

LINGER_TICKS = 6
MAX_NOISES = 32768

SHOT, BLAST, FALL, CREAK, CALL, ENGINE, OTHER = range(7)


@record
class Noise(Record):
    x: float
    y: float
    reach: float
    team: int
    source: int
    """The body behind it; for a FALL, the one who died."""
    kind: int
    tick: int
    tracer_x: float
    """A shot's flight from (x, y) to the first wall."""
    tracer_y: float


@entry_kernel
def fade_noises(noises: Rows[Noise], tick: int) -> int:
    """Drop the old ones, and return how many are left."""
    kept = 0
    for index in range(len(noises)):
        if tick - noises[index].tick < LINGER_TICKS:
            noises[kept] = noises[index]  # type: ignore[index]
            kept += 1
    return kept
