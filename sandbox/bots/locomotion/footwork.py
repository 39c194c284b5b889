"""Sidesteps and crouches in a firefight: one held drift, or left and right with a bob."""

import math

from sandbox.bots.intents import NO_FOOTWORK, STRAFE, AimState, Locomotion, Stance
from sandbox.config.game.movement import Strafe
from sandbox.config.names import NOBODY
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.rng import rand, rand_range
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body, Command
from sandbox.world.rays import MISS, cast_low
from sandbox.world.walls import Walls


@kernel
def _strafe(now: float, stance: Stance, rules: Strafe) -> None:
    # The cap makes a shortened period act at once, and not after the long one that was rolled.
    if now >= stance.reverse_at or stance.reverse_at - now > rules.period_s[1]:
        stance.side, stance.reverse_at = -stance.side, now + rand_range(stance, rules.period_s)
    stance.side = math.copysign(max(rules.pace, 1e-6), stance.side)
    if now >= stance.bob_at:
        stance.bob_down = not stance.bob_down
        stance.bob_at = now + rand_range(stance, rules.crouch_s if stance.bob_down else rules.stand_s)


@entry_kernel
def step_aside(
    now: float, bodies: Rows[Body], commands: Rows[Command], stances: Rows[Stance], locomotions: Rows[Locomotion],
    aim_states: Rows[AimState], walls: Walls, strafes: Rows[Strafe],
) -> None:  # fmt: skip
    for index in range(len(stances)):
        body, stance, locomotion = bodies[index], stances[index], locomotions[index]
        if not locomotion.active or not body.alive:
            continue
        locomotion.side_x = locomotion.side_y = 0.0
        commands[index].crouch = stance.crouch
        if stance.footwork == NO_FOOTWORK or body.riding != NOBODY:
            stance.side = 0.0
            continue
        rules = strafes[body.profile]
        if stance.side == 0:
            stance.side = max(rand_range(stance, rules.drift), 1e-6) * (1 if rand(stance) < 0.5 else -1)
            stance.reverse_at, stance.bob_at = (
                now + rand_range(stance, rules.period_s),
                now + rand_range(stance, rules.stand_s),
            )
            stance.bob_down = False
        if stance.footwork == STRAFE:
            _strafe(now, stance, rules)
            commands[index].crouch |= stance.bob_down
        right_x, right_y = -math.sin(aim_states[index].gaze), math.cos(aim_states[index].gaze)
        reach = math.copysign(rules.wall_m, stance.side)
        # At a wall it waits for its next reversal. Bouncing off at once is what jitters.
        if (
            rules.wall_m < body.wall_clearance
            or cast_low(walls, body.x, body.y, right_x * reach, right_y * reach) == MISS
        ):
            locomotion.side_x, locomotion.side_y = right_x * stance.side, right_y * stance.side
