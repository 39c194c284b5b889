"""A stand-in ducks out of a fight to reload, or when it is badly hurt."""

import math
from random import Random

from sandbox.config.game.soldiers import Rules
from sandbox.config.spec import Point
from sandbox.match.stand_ins.skills import StandInSkill
from sandbox.nav.cover import CoverQuery, find_cover
from sandbox.nav.navigator import Navigator
from sandbox.world.points import bearing
from sandbox.world.things import Actor

_REACH_M, _THERE_M = 6.0, 0.35
_BADLY_HURT = 0.35
_HIDES_S, _LONGEST_S, _AGAIN_AFTER_S = 1.5, 5.0, 4.0


class StandInCover:
    """Decides when one stand-in takes cover, and leads it there and keeps it there."""

    def __init__(self, nav: Navigator, actor: Actor, skill: StandInSkill, rng: Random) -> None:
        self._nav, self._world, self._actor, self._skill, self._rng = nav, nav.world, actor, skill, rng
        self.threat: Point | None = None
        """What it is taking cover from, while it is."""
        self._points: list[Point] = []
        self._began_at, self._ready_at, self._hid_hurt = 0.0, 0.0, False

    def consider(self, enemy: Point) -> None:
        """In a fight: make for cover if there is a reason, and some is near."""
        actor, body, now = self._actor, self._actor.body, self._world.time
        hurt = body.health < _BADLY_HURT * body.full_health and not self._hid_hurt
        if self.threat or now < self._ready_at or not (body.reloading or hurt):
            return
        self._ready_at, self._hid_hurt = now + _AGAIN_AFTER_S, self._hid_hurt or hurt
        query = CoverQuery(float(enemy[0]), float(enemy[1]), float(_REACH_M), float(self._world.tuning[Rules].cover_m))
        cover = self._rng.random() < self._skill.cover_chance and find_cover(self._nav, actor.at, query)
        if cover and (route := self._nav.route(actor.at, cover.hide, actor.team)):
            self.threat, self._points, self._began_at = enemy, route.points, now

    def heading(self) -> float | None:
        """Return the way to its cover, or None once it is there. It comes out when it has reloaded and drawn breath."""
        at, now = self._actor.at, self._world.time
        if self._points and math.dist(at, self._points[0]) < _THERE_M:
            del self._points[0]
        rested = not self._points and not self._actor.body.reloading and now > self._began_at + _HIDES_S
        if rested or now > self._began_at + _LONGEST_S:
            self.threat, self._ready_at = None, now + _AGAIN_AFTER_S
        return bearing(at, self._points[0]) if self._points else None
