"""What the player's window would show, and when a person would have taken it in."""

import math
from collections import deque
from random import Random
from typing import NamedTuple

from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY
from sandbox.core.jit import kernel
from sandbox.core.math import length
from sandbox.core.tables import Rows
from sandbox.match.stand_ins.skills import Skill
from sandbox.world.bodies import Body
from sandbox.world.rays import sight_blocker
from sandbox.world.things import Actor
from sandbox.world.walls import Walls
from sandbox.world.world import World

# A 1600×900 window at its usual zoom, with the camera drawn most of the way toward the cursor.
HALF_WIDTH_M, HALF_HEIGHT_M, _CAMERA_LEAD = 50.0, 28.0, 0.6
_ATTENTION = math.radians(45)
_LOYALTY = 0.6


class Picture(NamedTuple):
    t: float
    x: float
    y: float
    z: float
    vx: float
    vy: float


@kernel
def _pick(walls: Walls, rules: Rows[Rules], bodies: Rows[Body], eye: int, present: int, vehicles: bool) -> int:
    """The nearest enemy on the screen and in the line of sight, with a liking for the present one."""
    me, best, chosen = bodies[eye], math.inf, NOBODY
    middle_x = me.x + math.cos(me.facing) * HALF_WIDTH_M * _CAMERA_LEAD
    middle_y = me.y + math.sin(me.facing) * HALF_HEIGHT_M * _CAMERA_LEAD
    for index in range(len(bodies)):
        body = bodies[index]
        hostile = body.alive and body.team != me.team and body.riding == NOBODY
        shown = abs(body.x - middle_x) < HALF_WIDTH_M and abs(body.y - middle_y) < HALF_HEIGHT_M
        if hostile and shown and (not body.vehicle or (vehicles and body.crew > 0)):
            cost = length(body.x - me.x, body.y - me.y) * (_LOYALTY if index == present else 1.0)
            if cost < best and sight_blocker(walls, rules[0], me, body) == NOBODY:
                best, chosen = cost, index
    return chosen


class Eyes:
    def __init__(self, world: World, actor: Actor, skill: Skill, rng: Random) -> None:
        self._world, self._actor, self._skill, self._rng = world, actor, skill, rng
        self.target, self.vehicle = NOBODY, False
        self._life, self._noticed_at = 0, 0.0
        self._pictures: deque[Picture] = deque()

    def look(self, vehicles: bool) -> None:
        world, me, skill = self._world, self._actor.body, self._skill
        seen = _pick(
            world.walls, world.tuning.table(Rules), world.bodies.rows, self._actor.handle, self.target, vehicles
        )
        if seen == NOBODY:
            self.target = NOBODY
            return
        body = world.bodies[seen]
        if (seen, body.life) != (self.target, self._life):
            aside = abs(math.remainder(math.atan2(body.y - me.y, body.x - me.x) - me.facing, math.tau)) > _ATTENTION
            self._noticed_at = world.time + skill.draw_reaction(self._rng) + aside * skill.aside_s
            self.target, self._life, self.vehicle = seen, body.life, body.vehicle
            self._pictures.clear()
        self._pictures.append(Picture(world.time, body.x, body.y, body.z, body.vx, body.vy))
        while len(self._pictures) > 1 and self._pictures[1].t <= world.time - skill.lag_s:
            self._pictures.popleft()

    @property
    def picture(self) -> Picture | None:
        """The target as it was a moment ago; None until it has been noticed."""
        return self._pictures[0] if self.target != NOBODY and self._world.time >= self._noticed_at else None
