"""The geometry of a `shot` event."""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

from sandbox.blunders.footage import Footage, place_of
from sandbox.config.game_file.spec import VehicleEntry
from sandbox.core.events.common import Hit, Shot
from sandbox.core.jit import entry_kernel
from sandbox.world.rays import MISS, cast, enter_box
from sandbox.world.walls import Walls


class FiringLine(NamedTuple):
    """A gun's shot: from `start`, along the unit vector `along`, at something `metres` away."""

    t: float
    actor: str
    handle: int
    start: complex
    along: complex
    metres: float

    @property
    def aimed_at(self) -> complex:
        return self.start + self.along * self.metres

    def local(self, place: complex) -> complex:
        """Return a place as metres along the line, and metres to its side."""
        return (place - self.start) / self.along


def firing_lines(footage: Footage) -> Iterator[FiringLine]:
    """Yield everyone's shots since the frame before, but no throws."""
    for shot in footage.events(Shot):
        if (
            shot.weapon in footage.game.weapons
            and shot.actor
            and (handle := footage.handles.get(shot.actor)) is not None
        ):
            along = cmath.rect(1, math.radians(shot.facing))
            yield FiringLine(shot.t, shot.actor, handle, place_of(shot), along, shot.distance)


def is_friendly(footage: Footage, hit: Hit) -> bool:
    shooter, target = footage.handles.get(hit.actor or ""), footage.handles.get(hit.target)
    return shooter is not None and target is not None and not footage.are_hostile(shooter, target)


def first_wall(footage: Footage, start: complex, ray: complex, low_m: float = 0.0) -> tuple[float, int] | None:
    """Return the distance to the first wall on a ray, and its index. Low cover counts for the first `low_m`."""
    if not ray:
        return None
    fraction, wall = _first_wall(footage.walls, start.real, start.imag, ray.real, ray.imag, low_m / abs(ray))
    return None if fraction == MISS else (fraction * abs(ray), wall)


def enter_hull(line: FiringLine, centre: complex, facing: float, chassis: VehicleEntry) -> float | None:
    """Return the distance at which a shot meets a vehicle, if it does so before its mark."""
    start, ray, size = line.start - centre, line.along * line.metres, (chassis.length_m / 2, chassis.width_m / 2)
    fraction = enter_box(start.real, start.imag, ray.real, ray.imag, math.cos(facing), math.sin(facing), *size)
    return None if fraction == MISS else fraction * line.metres


@entry_kernel
def _first_wall(walls: Walls, x: float, y: float, dx: float, dy: float, low_until: float) -> tuple[float, int]:
    return cast(walls, x, y, dx, dy, low_until)
