"""Plays an actor for the script, through the same commands as everyone else."""

import math
from dataclasses import dataclass

from sandbox.config.game.movement import Movement
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.world.bodies import MOUNTED
from sandbox.world.points import relative_bearing
from sandbox.world.things import Actor, Fixture, Thing

_THERE_M = 0.05


@dataclass(eq=False)
class ScriptedControl:
    """Carries out a script's `move_to` and `fire_at` for one actor, by setting its command each tick."""

    actor: Actor
    goal: Point | None = None
    mark: Point | Thing | None = None
    last_shot: int = 0
    """It fires until the body's count of shots reaches this."""

    @property
    def busy(self) -> bool:
        return self.actor.body.alive and (self.goal is not None or self.mark is not None)

    def apply(self) -> None:
        """Set the actor's command for this tick."""
        if self.goal is not None:
            self._drive(self.goal) if self.actor.vehicle else self._run(self.goal)
        if self.mark is not None:
            self._fire(self.mark)

    def aim_at(self, mark: Point | Thing) -> None:
        body, command = self.actor.body, self.actor.command
        x, y = mark if isinstance(mark, tuple) else mark.at
        command.aim, command.aim_range = math.atan2(y - body.y, x - body.x), math.hypot(x - body.x, y - body.y)
        command.aim_height = 0 if isinstance(mark, tuple | Fixture) else mark.body.z

    def _run(self, goal: Point) -> None:
        command, movement = self.actor.command, self.actor.tuning[Movement]
        left = math.dist(goal, self.actor.at)
        if left < _THERE_M:
            self.goal, command.move_x, command.move_y = None, 0, 0
            return
        if self.mark is None and left > 1:
            self.aim_at(goal)
        pace = (
            min(math.sqrt(movement.acceleration_m_s2 * left) / movement.run_m_s, 15 * left / movement.run_m_s, 1) / left
        )
        command.move_x, command.move_y = (goal[0] - self.actor.body.x) * pace, (goal[1] - self.actor.body.y) * pace

    def _drive(self, goal: Point) -> None:
        assert self.actor.vehicle
        command, body = self.actor.command, self.actor.vehicle.body
        off = relative_bearing(self.actor.vehicle.at, body.facing, goal)
        if math.dist(goal, self.actor.at) < 2 * body.half_length:
            self.goal, command.move_x, command.move_y = None, 0, 0
        else:
            command.move_x, command.move_y = max(-1, min(1, 3 * off)), -1 if abs(off) < 1 else -0.3

    def _fire(self, mark: Point | Thing) -> None:
        body, command = self.actor.body, self.actor.command
        slot = body.slot
        empty = body.weapons[slot] == NOBODY or (slot != MOUNTED and body.loaded[slot] + body.spare[slot] == 0)
        if body.shots >= self.last_shot or empty:
            self.mark, command.fire = None, False
            return
        self.aim_at(mark)
        # A turret takes time to come round.
        command.fire = slot != MOUNTED or abs(math.remainder(command.aim - body.facing, math.tau)) < 0.02
