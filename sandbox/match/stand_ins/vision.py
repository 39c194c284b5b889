"""Models what the player's window would show, and how long a person takes to notice it."""

import math
from collections import deque
from random import Random
from typing import NamedTuple

from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY
from sandbox.core.jit import entry_kernel
from sandbox.core.math import length
from sandbox.core.tables import Rows
from sandbox.match.stand_ins.skills import StandInSkill
from sandbox.world.bodies import Body, is_hostile
from sandbox.world.rays import sight_blocker
from sandbox.world.things import Actor
from sandbox.world.walls import Walls
from sandbox.world.world import World

# A 1600×900 window at its usual zoom, with the camera drawn most of the way toward the cursor.
HALF_WIDTH_M, HALF_HEIGHT_M, _CAMERA_LEAD = 50.0, 28.0, 0.6
_FOCUS_ANGLE = math.radians(45)
_CURRENT_TARGET_BIAS = 0.6


class TargetSnapshot(NamedTuple):
    """A target's position and velocity at time `t`."""

    t: float
    x: float
    y: float
    z: float
    vx: float
    vy: float


@entry_kernel
def _choose_target(
    walls: Walls, rules: Rows[Rules], bodies: Rows[Body], viewer: int, current: int, vehicles: bool
) -> int:
    """Return the nearest enemy on the screen and in the line of sight, with a bias toward the current one."""
    me, best, chosen = bodies[viewer], math.inf, NOBODY
    middle_x = me.x + math.cos(me.facing) * HALF_WIDTH_M * _CAMERA_LEAD
    middle_y = me.y + math.sin(me.facing) * HALF_HEIGHT_M * _CAMERA_LEAD
    for index in range(len(bodies)):
        body = bodies[index]
        hostile = body.alive and is_hostile(me, body.team) and body.riding == NOBODY
        shown = abs(body.x - middle_x) < HALF_WIDTH_M and abs(body.y - middle_y) < HALF_HEIGHT_M
        if hostile and shown and (not body.vehicle or (vehicles and body.crew > 0)):
            cost = length(body.x - me.x, body.y - me.y) * (_CURRENT_TARGET_BIAS if index == current else 1.0)
            if cost < best and sight_blocker(walls, rules[0], me, body) == NOBODY:
                best, chosen = cost, index
    return chosen


class StandInVision:
    """Chooses a stand-in's target, and delays what it knows of that target by a human reaction time and lag."""

    def __init__(self, world: World, actor: Actor, skill: StandInSkill, rng: Random) -> None:
        self._world, self._actor, self._skill, self._rng = world, actor, skill, rng
        self.target, self.vehicle = NOBODY, False
        self._life, self._noticed_at = 0, 0.0
        self._snapshots: deque[TargetSnapshot] = deque()

    def look(self, vehicles: bool) -> None:
        """Choose a target and record where it is. Vehicles count only if `vehicles` is true."""
        world, me, skill = self._world, self._actor.body, self._skill
        seen = _choose_target(
            world.walls, world.tuning.table(Rules), world.bodies.rows, self._actor.handle, self.target, vehicles
        )
        if seen == NOBODY:
            self.target = NOBODY
            return
        body = world.bodies[seen]
        if (seen, body.life) != (self.target, self._life):
            bearing = math.atan2(body.y - me.y, body.x - me.x)
            peripheral = abs(math.remainder(bearing - me.facing, math.tau)) > _FOCUS_ANGLE
            self._noticed_at = world.time + skill.draw_reaction(self._rng) + peripheral * skill.peripheral_s
            self.target, self._life, self.vehicle = seen, body.life, body.vehicle
            self._snapshots.clear()
        self._snapshots.append(TargetSnapshot(world.time, body.x, body.y, body.z, body.vx, body.vy))
        while len(self._snapshots) > 1 and self._snapshots[1].t <= world.time - skill.lag_s:
            self._snapshots.popleft()

    def has_fallen(self, target: int) -> bool:
        """Whether a target that has just gone from its sight went by falling."""
        return not self._world.bodies[target].alive

    @property
    def perceived_target(self) -> TargetSnapshot | None:
        """The target as it was a moment ago, or None until the stand-in has noticed it."""
        return self._snapshots[0] if self.target != NOBODY and self._world.time >= self._noticed_at else None
