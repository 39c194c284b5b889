"""Carries out each bot's `Footwork`: what its feet do besides following a path."""

import math

from sandbox.bots.intents import DRIFT, LOOK_AT_TARGET, STRAFE, WARY, AimState, Locomotion, Stance
from sandbox.bots.locomotion.keys import change_gait, seconds_since_action, shuffle
from sandbox.bots.locomotion.strafing import fight_step
from sandbox.config.game.movement import Keys, Movement, Strafe
from sandbox.config.names import NOBODY
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.tables import Rows
from sandbox.senses.contacts import CONTACTS_EACH, Contact, Perception
from sandbox.world.bodies import TOOL, Body, Command
from sandbox.world.walls import Walls

# It lets go of the keys this long before a burst that it stops for.
_PLANTS_BEFORE_S = 0.15
_SHORT_WALK_M = 12.0
# It does not dawdle this soon after a wound, or after a comrade was beside it in a tight place.
_HURT_S, _QUEUE_S, _TIGHT_M = 3.0, 0.5, 1.0


@kernel
def _is_planted(now: float, body: Body, aim_state: AimState) -> bool:
    firing = aim_state.burst_left > 0 or now > max(aim_state.rest_until, body.ready_at) - _PLANTS_BEFORE_S
    return aim_state.plants and aim_state.trigger and firing


@kernel
def _is_short_walk(body: Body, locomotion: Locomotion, rules: Keys) -> bool:
    last = locomotion.path_count - 1
    left = length(locomotion.path_x[last] - body.x, locomotion.path_y[last] - body.y)
    return locomotion.pace <= rules.walk_pace and left < _SHORT_WALK_M


@kernel
def pick_way(now: float, body: Body, stance: Stance, aim_state: AimState, hurried: bool, rules: Keys) -> float:
    """The top pace of one who travels warily. Among corners it walks for a spell, or stops to look."""
    if now >= stance.gait_until or (hurried and stance.gait < 1):
        wary = now < aim_state.corners_until and not hurried and now - body.hurt_at > _HURT_S
        change_gait(now, stance, rules.walk_share * wary, rules.stop_chance * wary, rules)
        if stance.gait == 0 and aim_state.watching == 0:
            aim_state.glance_at = now
    return stance.gait


@entry_kernel
def work_feet(
    now: float, bodies: Rows[Body], commands: Rows[Command], stances: Rows[Stance], locomotions: Rows[Locomotion],
    aim_states: Rows[AimState], perceptions: Rows[Perception], contacts: Rows[Contact], walls: Walls,
    strafes: Rows[Strafe], all_keys: Rows[Keys], movements: Rows[Movement],
) -> None:  # fmt: skip
    for index in range(len(stances)):
        body, stance, locomotion, command = bodies[index], stances[index], locomotions[index], commands[index]
        if not locomotion.active or not body.alive:
            continue
        locomotion.side_x, locomotion.side_y, locomotion.top_pace, command.crouch = 0.0, 0.0, 1.0, stance.crouch
        keys, aim_state, on_foot = all_keys[body.profile], aim_states[index], body.riding == NOBODY
        going = locomotion.path_next < locomotion.path_count
        rules, busy = strafes[body.profile], stance.crouch or command.use != 0 or body.slot == TOOL
        lingering = seconds_since_action(now, body) < rules.linger_s and not (busy or locomotion.rooted)
        lingering = lingering and (stance.side != 0 or now >= perceptions[index].reacts_at)
        strafing = stance.footwork == STRAFE or (lingering and rules.enabled)
        fighting = on_foot and (strafing or stance.footwork == DRIFT)
        locomotion.sidling = going and stance.footwork == WARY and _is_short_walk(body, locomotion, keys)
        if going or fighting or not on_foot:
            stance.posted = False
        if fighting:
            focus = perceptions[index].focus
            if now >= stance.gait_until or stance.side == 0:
                change_gait(now, stance, rules.walk_share, 0.0, keys)
            enemy = contacts[index * CONTACTS_EACH + max(focus, 0)]
            has_enemy = focus != NOBODY and aim_state.look == LOOK_AT_TARGET and enemy.z == 0
            x, y = fight_step(now, body, stance, strafing, has_enemy, enemy.x, enemy.y, walls, rules, keys)
            command.crouch |= stance.bob_down and stance.footwork == STRAFE
            if _is_planted(now, body, aim_state) and (not has_enemy or enemy.visible):
                locomotion.top_pace = 0.0
            else:
                locomotion.side_x, locomotion.side_y, locomotion.top_pace = x, y, stance.gait
            continue
        stance.side = 0.0
        if stance.footwork != WARY or not on_foot or locomotion.rooted:
            continue
        if going:
            queueing = now - locomotion.queued_at < _QUEUE_S and body.wall_clearance < _TIGHT_M
            locomotion.top_pace = pick_way(now, body, stance, aim_state, queueing, keys)
        elif now < locomotion.yielding_until:
            stance.posted = False
        elif not (busy or _is_planted(now, body, aim_state)):
            focus, run_m_s = perceptions[index].focus, movements[body.profile].run_m_s
            enemy, alert = contacts[index * CONTACTS_EACH + max(focus, 0)], now < aim_state.alert_until
            x, y = (enemy.x, enemy.y) if focus != NOBODY and enemy.visible else (math.nan, math.nan)
            locomotion.side_x, locomotion.side_y = shuffle(now, body, stance, alert, x, y, walls, run_m_s, keys)
