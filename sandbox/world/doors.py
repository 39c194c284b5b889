"""Opens doors for the teams that they admit. Collision, sight and bullets all see the change in the same tick."""

from sandbox.config.game.fixtures import Doors
from sandbox.config.names import NOBODY
from sandbox.core.events.common import DoorMoved
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body
from sandbox.world.fixtures import DoorState
from sandbox.world.noises import DOOR_SOUND
from sandbox.world.spatial_grid import SpatialGrid, near_range
from sandbox.world.state import WorldState
from sandbox.world.walls import Wall, Walls, distance_to_wall


@kernel
def _sense_body(door_state: DoorState, wall: Wall, body: Body, index: int, now: float, rules: Doors) -> None:
    """Keep the door open if this body is near and admitted, or stands in the doorway."""
    gap = distance_to_wall(wall, body.x, body.y)[0] - body.half_length
    can_open = (
        body.team != NOBODY and door_state.admits >> body.team & 1 and (not body.vehicle or body.driver != NOBODY)
    )
    if can_open and gap < rules.sensor_m * (3 if body.vehicle else 1):
        door_state.close_at, door_state.opener = now + rules.open_s, index
    elif wall.open and gap < 0.05:
        door_state.close_at = max(door_state.close_at, now + 0.2)


@entry_kernel
def _update_doors(
    now: float, door_states: Rows[DoorState], walls: Walls, bodies: Rows[Body], grid: SpatialGrid, settings: Rows[Doors]
) -> int:
    """Set `moved` on each door that must open or close now, and return how many must."""
    moved = 0
    for door_index in range(len(door_states)):
        door_state, wall = door_states[door_index], walls.rows[door_states[door_index].wall]
        reach = wall.half_length + settings[0].sensor_m + 1
        left, top, right, bottom = near_range(grid, wall.x - reach, wall.y - reach, wall.x + reach, wall.y + reach)
        for row in range(top, bottom):
            for column in range(left, right):
                index = grid.near[row, column]
                while index != NOBODY:
                    _sense_body(door_state, wall, bodies[index], index, now, settings[0])
                    index = bodies[index].next_near
        index = grid.vehicles[0]
        while index != NOBODY:
            if bodies[index].solid and abs(bodies[index].x - wall.x) < 3 * reach:
                _sense_body(door_state, wall, bodies[index], index, now, settings[0])
            index = bodies[index].next_near
        door_state.moved = wall.open != (now < door_state.close_at)
        moved += door_state.moved
    return moved


def move_doors(world: WorldState) -> None:
    rules = world.tuning.table(Doors)
    if not _update_doors(world.time, world.door_states.rows, world.walls, world.bodies.rows, world.spatial_grid, rules):
        return
    for door_index in world.door_states.array["moved"].nonzero()[0].tolist():
        door = world.doors[door_index]
        door.wall.open = not door.wall.open
        world.physics.set_door(door_index, door.wall.open)
        opener = world.movers[world.door_states[door_index].opener] if door.wall.open else None
        world.emit(DoorMoved(door.name, door.wall.open), opener, door.at)
        if opener:
            world.make_noise(DOOR_SOUND, door.at, world.tuning[Doors].heard_m, opener)
