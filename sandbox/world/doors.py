"""Doors open for those whom they admit, and change every use of the wall in the same tick."""

from typing import TYPE_CHECKING

from sandbox.config.game.fixtures import Doors
from sandbox.config.names import NOBODY, TEAMS
from sandbox.core.events.common import DoorMoved
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.tables import Record, Rows, record
from sandbox.world.bodies import Body
from sandbox.world.noises import CREAK
from sandbox.world.spatial_grid import SpatialGrid, near_range
from sandbox.world.things import Door
from sandbox.world.walls import Wall, Walls, gap_to

if TYPE_CHECKING:
    from sandbox.world.world import World


@record
class Latch(Record):
    """A door as kernels see it."""

    wall: int
    admits: int
    """A bit for each team."""
    close_at: float
    opener: int
    moved: bool


def admitted_teams(door: Door) -> int:
    return sum(1 << index for index, team in enumerate(TEAMS) if door.serves(team))


@kernel
def _feel(latch: Latch, wall: Wall, body: Body, index: int, now: float, rules: Doors) -> None:
    gap = gap_to(wall, body.x, body.y)[0] - body.half_length
    can_open = body.team != NOBODY and latch.admits >> body.team & 1 and (not body.vehicle or body.driver != NOBODY)
    if can_open and gap < rules.sensor_m * (3 if body.vehicle else 1):
        latch.close_at, latch.opener = now + rules.open_s, index
    elif wall.open and gap < 0.05:
        latch.close_at = max(latch.close_at, now + 0.2)


@entry_kernel
def _sense(
    now: float, latches: Rows[Latch], walls: Walls, bodies: Rows[Body], grid: SpatialGrid, settings: Rows[Doors]
) -> int:
    moved = 0
    for place in range(len(latches)):
        latch, wall = latches[place], walls.rows[latches[place].wall]
        reach = wall.half_length + settings[0].sensor_m + 1
        left, top, right, bottom = near_range(grid, wall.x - reach, wall.y - reach, wall.x + reach, wall.y + reach)
        for line in range(top, bottom):
            for column in range(left, right):
                index = grid.near[line, column]
                while index != NOBODY:
                    _feel(latch, wall, bodies[index], index, now, settings[0])
                    index = bodies[index].next_near
        index = grid.vehicles[0]
        while index != NOBODY:
            if bodies[index].solid and abs(bodies[index].x - wall.x) < 3 * reach:
                _feel(latch, wall, bodies[index], index, now, settings[0])
            index = bodies[index].next_near
        latch.moved = wall.open != (now < latch.close_at)
        moved += latch.moved
    return moved


def move_doors(world: "World") -> None:
    rules = world.tuning.table(Doors)
    if not _sense(world.time, world.latches.rows, world.walls, world.bodies.rows, world.spatial_grid, rules):
        return
    for place in world.latches.array["moved"].nonzero()[0].tolist():
        door = world.doors[place]
        door.wall.open = not door.wall.open
        world.physics.set_door(place, door.wall.open)
        opener = world.movers[world.latches[place].opener] if door.wall.open else None
        world.emit(DoorMoved(door.name, door.wall.open), opener, door.at)
        if opener:
            world.make_noise(CREAK, door.at, world.tuning[Doors].heard_m, opener)
