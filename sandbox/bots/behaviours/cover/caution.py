"""Coming to a place where comrades keep dying: going round it, throwing through it, or waiting to go together."""

import math
from itertools import pairwise

from sandbox.bots.authoring import (
    GOING,
    Bot,
    Cue,
    DeadlyPlace,
    Footwork,
    Parent,
    Priority,
    State,
    Transition,
    give_up,
    interrupt,
)
from sandbox.bots.behaviours.combat.barrage import Throw, barrage_scale, can_throw_at
from sandbox.config.game.danger import Caution
from sandbox.config.spec import Point
from sandbox.world.points import bearing, distance_to_segment, point_at_angle

_PASSED_M, _DOORWAY_M = 2.5, 3.5
_PARTY_M = 9.0
_LEAST_WAIT_S = 1.0
_LOOK_AGAIN_S = 1.0


class TakeCare(Parent):
    """Goes round if it can and wants to. Otherwise it may throw a grenade, and then waits for company."""

    name = "caution"
    children = {
        "Bypass": "there is another way (`caution.round_chance`)",
        Throw: "it has a grenade (`caution.throw_chance`)",
        "Gather": "it must go through",
    }

    def __init__(self, place: DeadlyPlace, route: list[Point]) -> None:
        self._place, self._goal = place, route[-1]
        # People fall a few steps past the door or corner that they came by, and that is what to go round.
        corners = [corner for corner in route[:-1] if math.dist(corner, place.at) < 2 * place.radius_m]
        self._way_in = place._replace(at=corners[0], radius_m=_DOORWAY_M) if corners else place

    def leave(self, bot: Bot) -> None:
        bot.cool_down(TakeCare, bot.tuning[Caution].again_s)

    def pick(self, bot: Bot) -> Transition:
        rules, place = bot.tuning[Caution], self._way_in
        if self.child is None:
            if bot.chance(rules.round_chance):
                way = bot.map.route_round(self._goal, place.at, place.radius_m, rules.detour_m)
                if way and not _crosses(bot.at, way, place):
                    return Transition(Bypass(way, place), "goes another way", "caution.round_chance")
            beyond = point_at_angle(place.at, bearing(bot.at, place.at), place.radius_m)
            if bot.chance(rules.throw_chance * barrage_scale(bot)) and can_throw_at(bot, beyond):
                return Transition(Throw(beyond), "throws a grenade through first", "caution.throw_chance")
        return Transition(Gather(place), "waits for others", "caution.party")


def _crosses(start: Point, route: list[Point], place: DeadlyPlace) -> bool:
    return any(distance_to_segment(place.at, *leg) < 0.9 * place.radius_m for leg in pairwise([start, *route]))


class Bypass(State):
    """Follows the other way, until the place is no longer on its shortest one."""

    name = "round"

    def __init__(self, way: list[Point], place: DeadlyPlace) -> None:
        self._way, self._place = way, place

    def think(self, bot: Bot) -> Transition | None:
        while bot.move_to(self._way[0], within=_PASSED_M) is not GOING or bot.locked_door:
            passed, *self._way = self._way
            if bot.locked_door or bot.distance(passed) > 2 * _PASSED_M:
                return give_up("cannot get round")
            if not self._way or not _crosses(bot.at, bot.map.route(self._way[-1]), self._place):
                return give_up("has come round")
        bot.keep_eyes_on(self._place.at, 3 * self._place.radius_m)
        return None


class Gather(State):
    """Waits out of the line, with its eyes on the place, until `caution.party` are there or `caution.wait_s` is up."""

    name = "gather"
    _there = False

    def __init__(self, place: DeadlyPlace) -> None:
        self._place = place

    def enter(self, bot: Bot) -> None:
        self._seconds = bot.rand_range(bot.tuning[Caution].wait_s)
        beyond = point_at_angle(self._place.at, bearing(bot.at, self._place.at), self._place.radius_m)
        self._spot = bot.map.cover_from(beyond, _PARTY_M / 2) or bot.map.spot_near(bot.at, _PARTY_M / 3, bot.rng)

    def think(self, bot: Bot) -> Transition | None:
        bot.look_at(self._place.at)
        self._there = self._there or bot.move_to(self._spot, within=0.6) is not GOING
        bot.sidestep(Footwork.WARY if self._there else Footwork.NONE)
        if bot.senses.is_recent(bot.body.hurt_at) and bot.body.hurt_at > bot.activity.entered_at:
            return give_up("is not safe here either")
        if bot.waited(self._seconds):
            return give_up("has waited long enough", "caution.wait_s")
        if bot.in_state_s > _LEAST_WAIT_S and len(bot.comrades.near(_PARTY_M)) + 1 >= bot.tuning[Caution].party:
            return give_up("goes in with the others", "caution.party")
        return None


@interrupt(Priority.CAUTION, to=TakeCare, wakes_on=Cue.KILLING_GROUND)
def mind_the_dead(bot: Bot) -> Transition | None:
    """Its way leads through a place where `caution.deaths` comrades have died lately."""
    place = bot.senses.deadly_place
    if place is None or bot.move_goal is None or bot.cooling_down(TakeCare):
        return None
    rules = bot.tuning[Caution]
    if not _crosses(bot.at, bot.route, place):
        bot.cool_down(TakeCare, _LOOK_AGAIN_S)
        return None
    if not bot.chance(rules.chance):
        bot.cool_down(TakeCare, rules.again_s)
        return None
    why = f"{place.deaths} comrades have died {bot.distance(place.at):.0f} m ahead"
    return Transition(TakeCare(place, bot.route), why, "caution.deaths")
