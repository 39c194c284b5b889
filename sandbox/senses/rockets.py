"""Rockets that a bot can see coming at it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game.senses import Vision
from sandbox.config.game.weapons import ROLES, Weapon
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body, is_hostile
from sandbox.world.bullets import Bullet
from sandbox.world.vision_cone import cone_of, sees_point
from sandbox.world.walls import Walls

_FOR_VEHICLES = ROLES.index("vehicle")
# A rocket that will pass nearer than this is coming at the bot.
_NEAR_MISS_M = 1.5


class IncomingRocket(NamedTuple):
    """An enemy rocket that a bot sees flying at it."""

    at: Point
    heading: Point
    """Its direction, of length 1."""
    flight_s: float
    """How long it has been in the air."""


@entry_kernel
def list_rockets(bullets: Rows[Bullet], weapons: Rows[Weapon], found: NDArray[np.int64]) -> int:
    """Fills `found` with the rows of the rockets in flight, and returns how many there are."""
    count = 0
    for index in range(len(bullets)):
        if not bullets[index].spent and weapons[bullets[index].weapon].role == _FOR_VEHICLES and count < len(found):
            found[count] = index
            count += 1
    return count


@kernel
def next_incoming(
    after: int, body: Body, vision: Vision, bullets: Rows[Bullet], rockets: NDArray[np.int64], walls: Walls
) -> int:
    """The first row of `bullets` past `after` that is among `rockets`, in view, and aimed at the body; or NOBODY."""
    for index in rockets:
        rocket = bullets[index]
        dx, dy = body.x - rocket.x, body.y - rocket.y
        aimed = dx * rocket.ux + dy * rocket.uy > 0 and abs(dy * rocket.ux - dx * rocket.uy) < _NEAR_MISS_M
        if aimed and index > after and is_hostile(body, rocket.team):  # noqa: SIM102 - the cone is costly
            if sees_point(cone_of(body, vision), body, rocket.x, rocket.y, walls):
                return index
    return NOBODY
