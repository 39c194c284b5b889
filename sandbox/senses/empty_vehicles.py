"""Seeing and recognising enemy vehicles that have nobody in them.

They have rows of their own, so that a full car park never pushes an enemy out of a bot's memory.
"""

import math

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game.senses import Memory, Recognition, Vision
from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY, TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.tables import Rows
from sandbox.senses.contacts import Contact, Perception, SpotNotice, clear_contact, post_notice, start_contact
from sandbox.senses.recognition import fade, recognise, recognition_rate, watch
from sandbox.senses.sight import MUCH_NEARER, can_see, come_into_view
from sandbox.senses.update import SWEEP_TICKS
from sandbox.world.bodies import Body, is_hostile
from sandbox.world.spatial_grid import SpatialGrid
from sandbox.world.vision_cone import cone_of, in_cone, sees_point
from sandbox.world.walls import Walls

EMPTY_VEHICLES_EACH = 4
"""How many one bot can keep in mind. Its rows start at `handle * EMPTY_VEHICLES_EACH`."""
_LOOK_TICKS = 2 * SWEEP_TICKS


@kernel
def _is_empty(body: Body) -> bool:
    return body.alive and body.vehicle and body.crew == 0 and body.team != NOBODY


@kernel
def _slot_for(memory: Rows[Contact], target: int, distance: float) -> int:
    """A free row, else that of a much farther vehicle. NOBODY if there is neither, or the bot has this one already."""
    found, farthest = NOBODY, distance / MUCH_NEARER
    for slot in range(EMPTY_VEHICLES_EACH):
        contact = memory[slot]
        if contact.target == target:
            return NOBODY
        away = math.inf if contact.target == NOBODY else contact.distance
        if away > farthest:
            found, farthest = slot, away
    return found


@entry_kernel
def perceive_empty_vehicles(
    tick: int, bodies: Rows[Body], perceptions: Rows[Perception], contacts: Rows[Contact], notices: Rows[SpotNotice],
    grid: SpatialGrid, walls: Walls, rules: Rows[Rules], visions: Rows[Vision], recognitions: Rows[Recognition],
    memories: Rows[Memory], empty: NDArray[np.int64],
) -> int:  # fmt: skip
    """Update the contacts of the bots whose turn it is. Returns how many `notices` were written."""
    now, elapsed, count = tick * TICK_S, _LOOK_TICKS * TICK_S, 0
    listed, handle = 0, grid.vehicles[0]
    while handle != NOBODY:
        empty[listed] = handle
        listed, handle = listed + _is_empty(bodies[handle]), bodies[handle].next_near
    for index in range(-tick % _LOOK_TICKS, len(perceptions), _LOOK_TICKS):
        body, perception = bodies[index], perceptions[index]
        if not perception.active or not body.alive:
            continue
        vision, recognition = visions[body.profile], recognitions[body.profile]
        cone, memory = cone_of(body, vision), contacts[index * EMPTY_VEHICLES_EACH :]
        for slot in range(EMPTY_VEHICLES_EACH):
            contact = memory[slot]
            if contact.target == NOBODY:
                continue
            vehicle = bodies[contact.target]
            unchanged = _is_empty(vehicle) and is_hostile(body, vehicle.team) and vehicle.life == contact.life
            if unchanged and can_see(cone, body, vehicle, contact.full, walls, rules[0]):
                gained = contact.visible * elapsed * recognition_rate(perception, contact, vision.range_m, recognition)
                come_into_view(perception, contact, length(vehicle.x - body.x, vehicle.y - body.y), now)
                contact.progress = min(contact.progress + gained, 1.0)
                if contact.full:
                    watch(contact, vehicle, now)
                elif contact.progress == 1:
                    recognise(contact, vehicle, now)
                    count = post_notice(notices, count, index, body, contact, now)
                else:
                    perception.peering_until = now + 1.5 * elapsed
                continue
            contact.visible = False
            fade(contact, now, elapsed, recognition)
            if contact.known:
                contact.distance = length(contact.x - body.x, contact.y - body.y)
                stale = now - contact.sensed_at > memories[body.profile].forget_s
                if stale or sees_point(cone, body, contact.x, contact.y, walls):
                    clear_contact(contact)
            elif contact.progress == 0:
                clear_contact(contact)
        for place in range(listed):
            vehicle = bodies[empty[place]]
            dx, dy = vehicle.x - body.x, vehicle.y - body.y
            if is_hostile(body, vehicle.team) and in_cone(cone, dx, dy):
                slot = _slot_for(memory, empty[place], length(dx, dy))
                if slot != NOBODY and can_see(cone, body, vehicle, False, walls, rules[0]):
                    clear_contact(memory[slot])
                    start_contact(memory[slot], empty[place], vehicle.life, now)
                    come_into_view(perception, memory[slot], length(dx, dy), now)
                    perception.peering_until = now + 1.5 * elapsed
    return count
