"""Turns looking and shooting intents into `aim` and `fire` commands."""

import math

from sandbox.arrays.dice import roll_in, roll_normal
from sandbox.arrays.kernel import entry_kernel, kernel
from sandbox.arrays.maths import length, wrap
from sandbox.arrays.records import Rows
from sandbox.bots.aim_model import first_error, next_error
from sandbox.bots.gaze import follow_target, look_about, turn_view
from sandbox.bots.intents import LOOK_ABOUT, LOOK_AT_POINT, LOOK_AT_TARGET, Hands, Legs
from sandbox.config.declared.aim import Aim, Glance, Tracking, Turning
from sandbox.config.declared.weapons import Weapon
from sandbox.config.names import NOBODY
from sandbox.senses.contacts import CONTACTS_EACH, Contact, Eye
from sandbox.world.bodies import Body, Command
from sandbox.world.walls import Walls

# A hand's error fades by this much each tick once the trigger is released.
_SETTLE = 0.8


@kernel
def _take_up(now: float, hands: Hands, contact: Contact, aim: Aim, tracking: Tracking) -> None:
    hands.tracked, hands.error, hands.lead = contact.target, 0.0, roll_in(hands, tracking.lead)
    hands.picture_x, hands.picture_y = contact.x - contact.vx * tracking.lag_s, contact.y - contact.vy * tracking.lag_s
    hands.picture_vx, hands.picture_vy = contact.vx, contact.vy
    hands.rest_until = max(hands.rest_until, contact.appeared_at + roll_in(hands, aim.reaction_s))


@kernel
def _end_burst(now: float, body: Body, hands: Hands, aim: Aim) -> None:
    if hands.burst_left >= 0:
        rest_from = now if body.reloading else max(now, body.ready_at)
        hands.burst_left, hands.rest_until = -1, max(hands.rest_until, rest_from + roll_in(hands, aim.pause_s))


@kernel
def _work_trigger(
    now: float, body: Body, hands: Hands, distance: float, off_by: float, weapon: Weapon, aim: Aim, tracking: Tracking
) -> bool:
    """Whether to hold the trigger this tick. `burst_left` is -1 between bursts."""
    fired = body.shots != hands.shots
    if fired and hands.burst_left > 0:
        hands.burst_left, hands.error = hands.burst_left - 1, next_error(aim, distance, hands.error)
    if hands.burst_left == 0 or not hands.trigger or (body.reloading and weapon.magazine > 1):
        _end_burst(now, body, hands, aim)
    on_target = abs(off_by) < math.radians(aim.trigger_deg) + 0.4 / max(distance, 0.4)
    if hands.burst_left < 0 and hands.trigger and on_target and now >= max(hands.rest_until, body.ready_at):
        hands.burst_left = int(roll_in(hands, (aim.burst_shots[0], aim.burst_shots[1] + 0.999)))
        hands.lead, fired = roll_in(hands, tracking.lead), True
        if aim.pause_resets_adjustment or hands.error == 0:
            hands.error = first_error(aim, distance)
    if hands.burst_left > 0 and fired:
        hands.offset = roll_normal(hands) * length(hands.error / (aim.accuracy * hands.steadiness), hands.shake)
    # A slow weapon waits for its sights, where a fast one sprays on.
    return hands.burst_left > 0 and (on_target or weapon.refire_s < 0.4)


@entry_kernel
def aim_all(
    now: float, bodies: Rows[Body], commands: Rows[Command], all_hands: Rows[Hands], all_legs: Rows[Legs],
    eyes: Rows[Eye], contacts: Rows[Contact], walls: Walls, weapons: Rows[Weapon],
    aims: Rows[Aim], trackings: Rows[Tracking], turnings: Rows[Turning], glances: Rows[Glance],
) -> None:  # fmt: skip
    for index in range(len(all_hands)):
        body, command, hands, eye = bodies[index], commands[index], all_hands[index], eyes[index]
        if not eye.active or not body.alive:
            continue
        aim, tracking, turning = aims[body.profile], trackings[body.profile], turnings[body.profile]
        weapon = weapons[max(body.weapons[body.slot], 0)]
        wanted, stiffness, fastest, distance, height = hands.gaze, turning.stiffness, turning.most_deg_s, 0.0, 0.0
        if hands.look == LOOK_AT_TARGET and eye.focus != NOBODY:
            contact = contacts[index * CONTACTS_EACH + eye.focus]
            if contact.target != hands.tracked:
                _end_burst(now, body, hands, aim)
                _take_up(now, hands, contact, aim, tracking)
            dx, dy = follow_target(body, hands, contact, weapon.speed_m_s, tracking, turning)
            wanted, stiffness, distance, height = math.atan2(dy, dx), turning.fight_stiffness, length(dx, dy), contact.z
        elif hands.look == LOOK_AT_POINT:
            dx, dy, hands.tracked = hands.look_x - body.x, hands.look_y - body.y, NOBODY
            distance = length(dx, dy)
            wanted = math.atan2(dy, dx) if distance > 0.3 else wanted
        elif hands.look == LOOK_ABOUT:
            wanted = look_about(now, body, hands, all_legs[index], eye.noticing != 0, walls, glances[body.profile])
            hands.tracked = NOBODY
            if abs(wrap(hands.rest - hands.gaze)) < math.pi / 2:
                fastest = min(fastest, glances[body.profile].turn_deg_s)
        if hands.look != LOOK_ABOUT:
            hands.rest, hands.glance, hands.glance_at = hands.gaze, 0.0, now + glances[body.profile].every_s[0]
        turn_view(hands, wanted, stiffness, fastest, turning)
        if distance > 0 and body.weapons[body.slot] != NOBODY:
            off_by = wrap(wanted - (hands.gaze if body.riding == NOBODY else body.facing - hands.offset))
            command.fire = _work_trigger(now, body, hands, distance, off_by, weapon, aim, tracking)
        else:
            command.fire = False
            _end_burst(now, body, hands, aim)
        hands.shots = body.shots
        if hands.burst_left < 0:
            # Left to fade for ever it would turn denormal, which some processors are slow at.
            hands.offset = hands.offset * _SETTLE if abs(hands.offset) > 1e-9 else 0.0
        command.aim, command.aim_range, command.aim_height = hands.gaze + hands.offset, distance, height
