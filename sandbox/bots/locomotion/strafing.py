"""Sidesteps and crouches in a firefight: one held drift, or left and right with a bob."""

import math

from sandbox.bots.intents import Stance
from sandbox.config.game.movement import Keys, Strafe
from sandbox.config.names import TICK_S
from sandbox.core.jit import kernel
from sandbox.core.math import clamp
from sandbox.core.rng import rand, rand_range, rand_skewed
from sandbox.world.bodies import Body
from sandbox.world.rays import MISS, cast_low, line_of_sight
from sandbox.world.walls import Walls

_WALL_CHECK_S, _SIGHT_CHECK_S = 0.045, 0.095
# It stops this far short of where a corner would hide its enemy, and goes this far to see it again.
_SIGHT_M, _BACK_TO_SIGHT_M = 1.4, 2.5
# Held up, it waits at least this long from its last reversal. Bouncing off at once is what jitters.
_SHORTEST_PRESS_S = 0.3
# This far from where it began, its steps away are much shorter than its steps back.
_STRAY_M = 4.0
_HALF_ROOT = math.sqrt(0.5)


@kernel
def _begin(now: float, stance: Stance, rules: Strafe, keys: Keys) -> None:
    right = rand(stance) < 0.5 + 0.5 * keys.habit * stance.side_habit
    stance.side = max(rand_range(stance, rules.drift), 1e-6) * (1 if right else -1)
    stance.reverse_at = now + rand_skewed(stance, rules.period_s, keys.habit * stance.rhythm_habit)
    stance.bob_at, stance.bob_down = now + rand_range(stance, rules.stand_s), False
    stance.pressed_at = stance.paused_until = stance.wall_check_at = stance.sight_check_at = now
    stance.forward = stance.gone_right = stance.gone_forward = 0.0


@kernel
def _reverse(now: float, stance: Stance, rules: Strafe, keys: Keys) -> None:
    stance.side = -stance.side
    outward = clamp(stance.gone_right * math.copysign(1.0, stance.side) / _STRAY_M, -0.7, 0.7)
    seconds = rand_skewed(stance, rules.period_s, keys.habit * stance.rhythm_habit - outward)
    stance.reverse_at, stance.pressed_at = now + seconds, now
    stance.wall_check_at = stance.sight_check_at = stance.paused_until = now
    if rand(stance) < rules.stop_chance:
        stance.paused_until += min(rand_skewed(stance, keys.stop_s, 0.0), 0.7 * seconds)
    stance.forward = -math.copysign(1.0, stance.gone_forward) if rand(stance) < rules.diagonal_chance else 0.0


@kernel
def _sees_from(body: Body, dx: float, dy: float, enemy_x: float, enemy_y: float, walls: Walls) -> bool:
    return line_of_sight(walls, body.x + dx, body.y + dy, enemy_x, enemy_y)


@kernel
def _keep_in_sight(now: float, body: Body, stance: Stance, enemy_x: float, enemy_y: float, walls: Walls) -> None:
    """Note whether this step would hide the enemy. If a step already has, turn back to where it can be seen."""
    stance.sight_check_at = now + _SIGHT_CHECK_S
    side = math.copysign(1.0, stance.side)
    x, y = -math.sin(body.facing) * side, math.cos(body.facing) * side
    stance.hiding = not _sees_from(body, x * _SIGHT_M, y * _SIGHT_M, enemy_x, enemy_y, walls)
    if stance.hiding and not _sees_from(body, 0.0, 0.0, enemy_x, enemy_y, walls):
        stance.hiding = False
        for metres in (0.25 * _BACK_TO_SIGHT_M, 0.5 * _BACK_TO_SIGHT_M, _BACK_TO_SIGHT_M):
            if _sees_from(body, x * metres, y * metres, enemy_x, enemy_y, walls):
                break
            if now - stance.pressed_at > 0.15 and _sees_from(body, -x * metres, -y * metres, enemy_x, enemy_y, walls):
                stance.side, stance.pressed_at, stance.paused_until, stance.wall_check_at = -stance.side, now, now, now
                stance.reverse_at = max(stance.reverse_at, now + _SHORTEST_PRESS_S)
                break


@kernel
def fight_step(
    now: float, body: Body, stance: Stance, strafes: bool, has_enemy: bool, enemy_x: float, enemy_y: float,
    walls: Walls, rules: Strafe, keys: Keys,
) -> tuple[float, float]:  # fmt: skip
    """This tick's sidestep, as a move. Set `stance.side` to 0 to begin a new fight."""
    if stance.side == 0:
        _begin(now, stance, rules, keys)
    if strafes:
        # The cap makes a shortened period act at once, and not after the long one that was rolled.
        if now >= stance.reverse_at or stance.reverse_at - now > max(rules.period_s[1], _SHORTEST_PRESS_S):
            _reverse(now, stance, rules, keys)
        stance.side = math.copysign(max(min(rules.pace, stance.gait), 1e-6), stance.side)
        if now >= stance.bob_at:
            stance.bob_down = not stance.bob_down
            stance.bob_at = now + rand_range(stance, rules.crouch_s if stance.bob_down else rules.stand_s)
    if not has_enemy:
        stance.hiding = False
    elif now >= stance.sight_check_at:
        _keep_in_sight(now, body, stance, enemy_x, enemy_y, walls)
    ux, uy, right, forward = math.cos(body.facing), math.sin(body.facing), stance.side, 0.0
    if strafes and stance.forward != 0:
        right, forward = right * _HALF_ROOT, abs(right) * stance.forward * _HALF_ROOT
    x, y = ux * forward - uy * right, uy * forward + ux * right
    if now >= stance.wall_check_at:
        reach, stance.wall_check_at = rules.wall_m / abs(stance.side), now + _WALL_CHECK_S
        stance.walled = rules.wall_m >= body.wall_clearance and (
            cast_low(walls, body.x, body.y, x * reach, y * reach) != MISS
        )
    if stance.walled or stance.hiding:
        stance.reverse_at = min(stance.reverse_at, stance.pressed_at + max(rules.period_s[0], _SHORTEST_PRESS_S))
        return 0.0, 0.0
    if now < stance.paused_until:
        return 0.0, 0.0
    stance.gone_right += (body.vy * ux - body.vx * uy) * TICK_S
    stance.gone_forward += forward * TICK_S
    return x, y
