"""Turns looking and shooting intents into `aim` and `fire` commands."""

import math

from sandbox.bots.aiming.accuracy import first_error, next_error
from sandbox.bots.aiming.corners import NOTHING
from sandbox.bots.aiming.gaze import follow_target, look_about
from sandbox.bots.aiming.hand import turn_view, unrest_at
from sandbox.bots.intents import LOOK_ABOUT, LOOK_AT_POINT, LOOK_AT_TARGET, LOOK_STILL, AimState, Locomotion
from sandbox.config.game.aim import Aim, Glance, Tracking, Turning
from sandbox.config.game.weapons import Weapon
from sandbox.config.names import NOBODY
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length, lerp, wrap_angle
from sandbox.core.rng import rand, rand_normal, rand_range
from sandbox.core.tables import Rows
from sandbox.senses.contacts import CONTACTS_EACH, Contact, Perception
from sandbox.world.bodies import Body, Command
from sandbox.world.walls import Walls

# A hand's error fades by this much each tick once the trigger is released.
_SETTLE = 0.8
# After it has looked at something, its first glance is for a corner on that side.
_SAME_SIDE = math.radians(40)
_ALERT_S = 1.5


@kernel
def _take_up(now: float, aim_state: AimState, contact: Contact, aim: Aim, tracking: Tracking) -> None:
    aim_state.tracked, aim_state.error, aim_state.lead = contact.target, 0.0, rand_range(aim_state, tracking.lead)
    aim_state.picture_x, aim_state.picture_y = (
        contact.x - contact.vx * tracking.lag_s,
        contact.y - contact.vy * tracking.lag_s,
    )
    aim_state.picture_vx, aim_state.picture_vy = contact.vx, contact.vy
    aim_state.rest_until = max(aim_state.rest_until, contact.appeared_at + rand_range(aim_state, aim.reaction_s))
    aim_state.sighted_at, aim_state.plants = contact.appeared_at, rand(aim_state) < aim.plant_chance


@kernel
def _end_burst(now: float, body: Body, aim_state: AimState, aim: Aim) -> None:
    if aim_state.burst_left >= 0:
        aim_state.plants = rand(aim_state) < aim.plant_chance
        rest_from = now if body.reloading else max(now, body.ready_at)
        aim_state.burst_left, aim_state.rest_until = (
            -1,
            max(aim_state.rest_until, rest_from + rand_range(aim_state, aim.pause_s)),
        )


@kernel
def _work_trigger(
    now: float,
    body: Body,
    aim_state: AimState,
    distance: float,
    off_by: float,
    weapon: Weapon,
    aim: Aim,
    tracking: Tracking,
) -> bool:
    """Whether to hold the trigger this tick. `burst_left` is -1 between bursts."""
    fired = body.shots != aim_state.shots
    if fired and aim_state.burst_left > 0:
        aim_state.burst_left, aim_state.error = aim_state.burst_left - 1, next_error(aim, distance, aim_state.error)
    if aim_state.burst_left == 0 or not aim_state.trigger or (body.reloading and weapon.magazine > 1):
        _end_burst(now, body, aim_state, aim)
    on_target = abs(off_by) < math.radians(aim.trigger_deg) + 0.4 / max(distance, 0.4)
    if aim_state.burst_left < 0 and aim_state.trigger and on_target and now >= max(aim_state.rest_until, body.ready_at):
        aim_state.burst_left = int(rand_range(aim_state, (aim.burst_shots[0], aim.burst_shots[1] + 0.999)))
        aim_state.lead, fired = rand_range(aim_state, tracking.lead), True
        if aim.pause_resets_adjustment or aim_state.error == 0:
            aim_state.error = first_error(aim, distance)
    if aim_state.burst_left > 0 and fired:
        aim_state.offset = rand_normal(aim_state) * length(
            aim_state.error / (aim.accuracy * aim_state.steadiness), aim_state.shake
        )
    # A slow weapon waits for its sights, where a fast one sprays on.
    return aim_state.burst_left > 0 and (on_target or weapon.refire_s < 0.4)


@entry_kernel
def aim_all(
    now: float, bodies: Rows[Body], commands: Rows[Command], aim_states: Rows[AimState], locomotions: Rows[Locomotion],
    perceptions: Rows[Perception], contacts: Rows[Contact], walls: Walls, weapons: Rows[Weapon],
    aims: Rows[Aim], trackings: Rows[Tracking], turnings: Rows[Turning], glances: Rows[Glance],
) -> None:  # fmt: skip
    for index in range(len(aim_states)):
        body, command, aim_state, perception = bodies[index], commands[index], aim_states[index], perceptions[index]
        if not perception.active or not body.alive:
            continue
        aim, tracking, turning = aims[body.profile], trackings[body.profile], turnings[body.profile]
        weapon = weapons[max(body.weapons[body.slot], 0)]
        wanted, aiming, fastest, distance, height = aim_state.hand, False, turning.most_deg_s, 0.0, 0.0
        if aim_state.look == LOOK_AT_TARGET and perception.focus != NOBODY:
            contact = contacts[index * CONTACTS_EACH + perception.focus]
            is_new = contact.target != aim_state.tracked or (
                contact.full and contact.appeared_at > aim_state.sighted_at
            )
            if is_new and now < perception.reacts_at:
                # The enemy that it was waiting for has stepped out, and it has yet to react.
                wanted = aim_state.wanted
            else:
                if is_new:
                    _end_burst(now, body, aim_state, aim)
                    _take_up(now, aim_state, contact, aim, tracking)
                dx, dy = follow_target(body, aim_state, contact, weapon.speed_m_s, tracking, turning)
                wanted, distance, height = math.atan2(dy, dx), length(dx, dy), contact.z
                aiming = contact.visible or aim_state.trigger
        elif aim_state.look == LOOK_AT_POINT:
            dx, dy, aim_state.tracked = aim_state.look_x - body.x, aim_state.look_y - body.y, NOBODY
            distance, aiming = length(dx, dy), aim_state.trigger
            wanted = math.atan2(dy, dx) if distance > 0.3 else wanted
        elif aim_state.look == LOOK_ABOUT:
            glance, aim_state.tracked = glances[body.profile], NOBODY
            noticing = perception.noticing != 0 or now < perception.peering_until
            wanted = look_about(now, body, aim_state, locomotions[index], noticing, walls, glance)
            if abs(wrap_angle(aim_state.rest - aim_state.gaze)) < math.pi / 2 or aim_state.watching != NOTHING:
                fastest = min(fastest, glance.turn_deg_s)
        if aim_state.look != LOOK_ABOUT:
            aim_state.rest, aim_state.watching, aim_state.search = aim_state.hand, NOTHING, _SAME_SIDE
            aim_state.alert_until = now + _ALERT_S
            aim_state.glance_at = now + lerp(glances[body.profile].every_s, 0.25)
        still = aim_state.look == LOOK_STILL or locomotions[index].rooted
        turn_view(aim_state, wanted, aiming, 0.0 if still else unrest_at(length(body.vx, body.vy)), fastest, turning)
        if distance > 0 and body.weapons[body.slot] != NOBODY:
            off_by = wrap_angle(wanted - (aim_state.gaze if body.riding == NOBODY else body.facing - aim_state.offset))
            command.fire = _work_trigger(now, body, aim_state, distance, off_by, weapon, aim, tracking)
        else:
            command.fire = False
            _end_burst(now, body, aim_state, aim)
        aim_state.shots = body.shots
        if aim_state.burst_left < 0:
            # Left to fade for ever it would turn denormal, which some processors are slow at.
            aim_state.offset = aim_state.offset * _SETTLE if abs(aim_state.offset) > 1e-9 else 0.0
        command.aim, command.aim_range, command.aim_height = aim_state.gaze + aim_state.offset, distance, height
