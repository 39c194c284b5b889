"""The sounds that guards listen for, and those that only this mode makes."""

import math
from typing import NamedTuple

from sandbox.config.spec import Point
from sandbox.modes.garrison.detection import Detection, speed_share
from sandbox.modes.garrison.events import Sound
from sandbox.modes.garrison.force import GuardForce
from sandbox.modes.garrison.tunables import Stealth
from sandbox.world.noises import BLAST, DOOR_SOUND, ENGINE, OTHER, SHOT, VOICE
from sandbox.world.rays import cast_high
from sandbox.world.things import Actor

_NAMES = {SHOT: "a shot", BLAST: "a blast", DOOR_SOUND: "a door", VOICE: "a voice", ENGINE: "an engine"}
_STRIDE_TICKS = 24
_STONE_M_S = 18.0
# Guards react to a burst once in this time, and not at every shot.
_BURST_S = 0.5


class Stone(NamedTuple):
    """A thrown stone, while it is in the air."""

    thrower: Actor
    start: Point
    end: Point
    thrown_at: float
    lands_at: float


class SoundSources:
    """Makes footsteps, screams and the clatter of stones, and passes them and the world's noises to the guards."""

    def __init__(self, force: GuardForce, detection: Detection) -> None:
        self._force, self._world, self._log, self._detection = force, force.world, force.log, detection
        self.stones: list[Stone] = []
        self._reported_at: dict[tuple[int, int], float] = {}

    def toss(self, thrower: Actor, at: Point) -> None:
        """A stone clears low cover, and drops at the foot of a wall. One is in the air at a time."""
        if any(stone.thrower is thrower for stone in self.stones):
            return
        (x, y), now = thrower.at, self._world.time
        dx, dy, distance = at[0] - x, at[1] - y, max(math.dist(thrower.at, at), 0.1)
        to_wall = cast_high(self._world.walls, x, y, dx, dy) * distance - 0.5
        distance_thrown = max(min(distance, to_wall, self._world.tuning[Stealth].throw_m), 0)
        end = x + dx * distance_thrown / distance, y + dy * distance_thrown / distance
        self.stones.append(Stone(thrower, (x, y), end, now, now + 0.2 + distance_thrown / _STONE_M_S))

    def scream(self, victim: Actor) -> None:
        reach = self._world.tuning[Stealth].scream_m
        self._world.emit(Sound("scream", reach), victim)
        self._log.ripple(victim.at, reach, "danger", "scream")
        self._detection.hear(f"{victim.name} scream", victim.at, reach, victim, loud=True)

    def tick(self) -> None:
        world, rules = self._world, self._world.tuning[Stealth]
        if len(world.noises):
            noises = world.noises.array
            fresh = noises[noises["tick"] == world.tick][["kind", "x", "y", "reach", "source"]]
            for kind, x, y, reach, source in fresh.tolist():
                self._report_noise(kind, (x, y), reach, source)
        for stone in [stone for stone in self.stones if stone.lands_at <= world.time]:
            self.stones.remove(stone)
            self._make("stone", "a clatter", stone.end, rules.stone_m, stone.thrower)
        for actor in self._force.intruders if world.tick % _STRIDE_TICKS == 0 else ():
            if actor.body.alive and not actor.vehicle and (pace := speed_share(actor)) > 0.1:
                reach = rules.footsteps_m * pace * (rules.crouched_steps if actor.body.crouched else 1)
                self._make("footsteps", "footsteps", actor.at, reach, actor)

    def _report_noise(self, kind: int, at: Point, reach: float, handle: int) -> None:
        source, now, loud = self._world.movers[handle], self._world.time, kind in (SHOT, BLAST)
        guards_own = source.name in self._force.guards
        if kind not in _NAMES or (guards_own and not loud):
            return
        if now - self._reported_at.get((handle, kind), -math.inf) >= _BURST_S:
            self._reported_at[handle, kind] = now
            if not guards_own:
                self._log.ripple(at, reach, "warning")
            what = f"{source.name} firing" if guards_own and kind == SHOT else _NAMES[kind]
            self._detection.hear(what, at, reach, source, loud)

    def _make(self, sound: str, what: str, at: Point, reach: float, source: Actor) -> None:
        self._world.make_noise(OTHER, at, reach, source)
        self._world.emit(Sound(sound, reach), source, at)
        self._log.ripple(at, reach, "plain", "" if sound == "footsteps" else "clatter")
        self._detection.hear(what, at, reach, source, loud=False)
