"""Hurts the soldiers that a vehicle runs into."""

import numpy as np

from sandbox.config.game.soldiers import Rules
from sandbox.config.game.vehicles import Roadkill
from sandbox.config.names import NOBODY, SOLDIER_RADIUS, TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.tables import Array2D, Rows
from sandbox.world.bodies import Body
from sandbox.world.damage import Damage, apply_damage
from sandbox.world.placement import distance_to_body
from sandbox.world.spatial_grid import SpatialGrid, near_range
from sandbox.world.state import WorldState
from sandbox.world.things import Vehicle

_MAX_STRUCK = 64
# One collision takes a few ticks to settle, and must count once.
_SETTLE_S = 0.5
# Room for a soldier's own step, and for the vehicle's.
_MARGIN_M = 2.0
_NUDGE_M = 0.001


@kernel
def _impact_speed(vehicle: Body, soldier: Body) -> float:
    """How fast the hull comes at a soldier that it will touch in the coming tick; 0 if it will not."""
    x, y = soldier.x, soldier.y
    dx, dy = (soldier.vx - vehicle.vx) * TICK_S, (soldier.vy - vehicle.vy) * TICK_S
    if distance_to_body(vehicle, x + dx, y + dy) >= SOLDIER_RADIUS:
        return 0.0
    gap = distance_to_body(vehicle, x, y)
    out_x = (distance_to_body(vehicle, x + _NUDGE_M, y) - gap) / _NUDGE_M
    out_y = (distance_to_body(vehicle, x, y + _NUDGE_M) - gap) / _NUDGE_M
    # Running away softens the blow, but running at the vehicle does not add to it.
    return vehicle.vx * out_x + vehicle.vy * out_y - max(soldier.vx * out_x + soldier.vy * out_y, 0.0)


@entry_kernel
def _find_struck(bodies: Rows[Body], grid: SpatialGrid, safe_m_s: float, struck: Array2D[np.float64]) -> int:
    """Fill `struck` with the vehicle, soldier and closing speed of each collision of the coming tick."""
    count, index = 0, grid.vehicles[0]
    while index != NOBODY:
        vehicle = bodies[index]
        if vehicle.solid and length(vehicle.vx, vehicle.vy) > safe_m_s:
            reach = length(vehicle.half_length, vehicle.half_width) + _MARGIN_M
            x, y = vehicle.x, vehicle.y
            left, top, right, bottom = near_range(grid, x - reach, y - reach, x + reach, y + reach)
            for line in range(top, bottom):
                for column in range(left, right):
                    near = grid.near[line, column]
                    while near != NOBODY and count < len(struck):
                        soldier = bodies[near]
                        closing = _impact_speed(vehicle, soldier) if soldier.solid else 0.0
                        if closing > safe_m_s:
                            struck[count, 0], struck[count, 1], struck[count, 2] = index, near, closing
                            count += 1
                        near = soldier.next_near
        index = vehicle.next_near
    return count


def run_over(world: WorldState) -> None:
    """Deal the damage of the collisions that the physics is about to resolve, while the speeds are still unchanged."""
    if not world.vehicles:
        return
    rules, struck = world.tuning[Roadkill], np.empty((_MAX_STRUCK, 3))
    count = _find_struck(world.bodies.rows, world.spatial_grid, rules.safe_km_h / 3.6, struck)
    for handle, victim, closing in struck[:count].tolist():
        vehicle, soldier = world.movers[int(handle)], world.actor(int(victim))
        assert isinstance(vehicle, Vehicle)
        damage = (closing * 3.6 - rules.safe_km_h) * rules.damage_per_km_h
        spared = vehicle.team in soldier.allies and not world.tuning[Rules].friendly_fire
        if damage > 0 and not spared and world.time >= soldier.run_over_at + _SETTLE_S:
            soldier.run_over_at = world.time
            apply_damage(world, soldier, Damage(vehicle.crew[0], "roadkill", 1, vehicle.at, damage, damage, damage))
