"""Who hears a call."""

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game.voice import Voices
from sandbox.config.spec import Point
from sandbox.core.jit import entry_kernel
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body
from sandbox.world.things import Actor
from sandbox.world.world import World


@entry_kernel
def _gather(bodies: Rows[Body], team: int, x: float, y: float, reach: float, found: NDArray[np.int64]) -> int:
    count = 0
    for index in range(len(bodies)):
        body = bodies[index]
        if body.team == team and body.alive and not body.vehicle and (body.x - x) ** 2 + (body.y - y) ** 2 <= reach**2:
            found[count] = index
            count += 1
    return count


def comrades_near(world: World, team: str, at: Point, reach_m: float) -> list[int]:
    """Handles of a side's living soldiers, seated or on foot."""
    found = np.empty(len(world.bodies), np.int64)
    count = _gather(world.bodies.rows, world.game.index("teams", team), *at, reach_m, found)
    return found[:count].tolist()


def hearers(world: World, caller: Actor) -> list[int]:
    """The comrades that a call reaches. Enemies get only its sound."""
    near = comrades_near(world, caller.team, caller.at, world.tuning[Voices].range_m)
    return [handle for handle in near if handle != caller.handle]
