"""Sounds that bots can hear. Each is kept just long enough for every bot to have listened once."""

from sandbox.core.jit import entry_kernel
from sandbox.core.tables import Record, Rows, record

LINGER_TICKS = 6

SHOT, BLAST, DEATH, DOOR_SOUND, VOICE, ENGINE, OTHER = range(7)


@record
class Noise(Record):
    """A sound at (x, y) that can be heard up to `reach` metres away."""

    x: float
    y: float
    reach: float
    team: int
    source: int
    """The handle of the body that made it; for a `DEATH`, the soldier who died."""
    kind: int
    tick: int
    tracer_x: float
    """A shot's flight from (x, y) to the first wall."""
    tracer_y: float


@entry_kernel
def expire_noises(noises: Rows[Noise], tick: int) -> int:
    """Remove the old noises, and return how many are left."""
    kept = 0
    for index in range(len(noises)):
        if tick - noises[index].tick < LINGER_TICKS:
            noises[kept] = noises[index]  # type: ignore[index]
            kept += 1
    return kept
