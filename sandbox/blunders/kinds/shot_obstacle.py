"""Firing into a wall, a door, low cover or a vehicle that is in the way."""

import math
from functools import cached_property

import numpy as np

from sandbox.blunders.detector import Detector, Spells
from sandbox.blunders.footage import Footage
from sandbox.blunders.shots import FiringLine, enter_hull, firing_lines, first_wall, is_friendly
from sandbox.config.names import NOBODY
from sandbox.core.events.common import Hit
from sandbox.world.walls import DOOR, ROCK, TREE

_GAP_S = 3.5
"""Long enough for a reload."""
_SHOTS = 3
_PATIENCE = ((3.0, 0.4), (8.0, 1.0), (math.inf, 4.0))
"""For an obstacle within so many metres, the seconds of fire that look stupid. Fire on a far one may be covering."""
_SHORT_M = 0.5
_LEAD_M = 20.0
"""A shot aimed this near to an aircraft may be climbing over everything."""
_NAMES = {DOOR: "a shut door", ROCK: "a rock", TREE: "a tree"}


class ShotObstacle(Detector):
    """A bot goes on firing while something stops its bullets short of the mark, and hits no enemy meanwhile."""

    kind = "shot_obstacle"

    def __init__(self) -> None:
        super().__init__()
        self._spells = Spells(_GAP_S)

    def watch(self, footage: Footage) -> None:
        scored = {hit.actor for hit in footage.events(Hit) if hit.actor and not is_friendly(footage, hit)}
        for name in scored:
            self._spells.pop(name, None)
        obstacles = _Obstacles(footage)
        for line in firing_lines(footage):
            if line.actor in scored or not footage.bots[line.handle]:
                continue
            if (found := obstacles.first_on(line)) is None:
                self._spells.pop(line.actor, None)
                continue
            (metres, what), spell = found, self._spells.add(line.actor, line.t)
            # An obstacle that is nearer to the mark than to the bot is the enemy's cover, however near it is.
            judged_m = metres if metres < line.metres / 2 else math.inf
            if spell.count >= _SHOTS and spell.seconds >= next(s for within, s in _PATIENCE if judged_m <= within):
                why = f"fires {spell.count} shots into {what} {metres:.1f} m away, aiming {line.metres:.0f} m away"
                self.report(line.actor, spell.start, spell.end, why)


class _Obstacles:
    """What can stop a bullet in one frame."""

    def __init__(self, footage: Footage) -> None:
        self._footage = footage

    @cached_property
    def _vehicles(self) -> list[tuple[int, complex, bool]]:
        """Each one's handle and place, and whether it is in the air."""
        footage = self._footage
        handles = np.flatnonzero(footage.alive & footage.bodies["vehicle"])
        flying = footage.bodies["z"][handles] > 0
        return list(zip(handles.tolist(), footage.at[handles].tolist(), flying.tolist(), strict=True))

    def first_on(self, line: FiringLine) -> tuple[float, str] | None:
        """Return the distance to whatever stops a shot short of its mark, and its name."""
        footage, mark = self._footage, line.aimed_at
        if line.metres <= _SHORT_M or footage.bodies["z"][line.handle] > 0:
            return None
        found = self._wall(line) or self._cover_at_the_mark(line)
        for handle, at, flying in self._vehicles:
            if flying and abs(at - mark) < _LEAD_M:
                return None
            if not flying and abs(line.local(at).imag) < 5 and (hull := self._hull(line, handle)):
                found = min(found or hull, hull)
        return found

    def _wall(self, line: FiringLine) -> tuple[float, str] | None:
        footage = self._footage
        low_m = float(footage.frames[-1].sight["cover_m"][0]) if footage.stayed_crouched(line.handle) else 0.0
        if (found := first_wall(footage, line.start, line.along * (line.metres - _SHORT_M), low_m)) is None:
            return None
        wall = footage.walls.rows[found[1]]
        return found[0], "low cover" if wall["low"] else _NAMES.get(wall["kind"], "a wall")  # type: ignore[index]

    def _cover_at_the_mark(self, line: FiringLine) -> tuple[float, str] | None:
        footage = self._footage
        for handle in footage.soldiers_near(line.aimed_at, 1.5):
            if footage.stayed_crouched(handle):
                back_m = min(float(footage.frames[-1].sight["cover_m"][0]), line.metres)
                if found := first_wall(footage, complex(footage.at[handle]), -line.along * back_m, back_m):
                    return line.metres - found[0], "low cover"
        return None

    def _hull(self, line: FiringLine, handle: int) -> tuple[float, str] | None:
        """Where the line crosses a vehicle that the bot neither rides in nor means to hit."""
        footage = self._footage
        vehicle, shooter = footage.bodies[handle], footage.bodies[line.handle]
        model, centre = footage.game.names["vehicles"][vehicle["profile"]], footage.place_at(handle, line.t)
        chassis = footage.game.vehicles[model]
        is_enemy = vehicle["team"] != NOBODY and footage.are_hostile(handle, line.handle)
        if shooter["riding"] == handle:
            return None
        if is_enemy and (vehicle["crew"] or abs(centre - line.aimed_at) < chassis.length_m):
            return None
        metres = enter_hull(line, centre, float(vehicle["facing"]), chassis)
        return None if metres is None else (metres, f"{'an empty' if is_enemy else 'a friendly'} {model}")
