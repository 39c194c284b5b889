"""On foot with nothing that hurts a vehicle: keeping out of its way."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.machine import COMBAT, interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, give_up
from sandbox.bots.locomotion.path_follower import GOING
from sandbox.bots.scheduling.cues import KNOWN_VEHICLE
from sandbox.bots.threats import RECENT_S, away_from, is_fresh_hit
from sandbox.config.game.crews import AntiVehicle
from sandbox.config.spec import Point
from sandbox.nav.places import cover_from
from sandbox.senses.contacts import VEHICLE, Contact

_LONGEST_RUN_S = 4.0
_ON_TOP_M = 10.0


@interrupt(COMBAT + 1, every=4, cue=KNOWN_VEHICLE)
def evade_vehicle(bot: Bot) -> Transition | None:
    if bot.can_hurt_vehicles or not (bot.perception.in_view or _is_shelled(bot)):
        return None
    for contact in bot.contacts:
        if contact.kind == VEHICLE and contact.known and _is_menacing(bot, contact):
            why = f"has nothing to hurt {bot.name_of(contact)}, {contact.distance:.0f} m away"
            return Transition(Evade(contact), why, "anti_vehicle.fear_m")
    return None


def _is_shelled(bot: Bot) -> bool:
    return bot.body.hurt_by_blast and bot.now - bot.body.hurt_at < 1


def _is_menacing(bot: Bot, vehicle: Contact) -> bool:
    """A nearer soldier is fought first, and one who has just hidden makes a dash for it."""
    fear_m, soldier = bot.tuning[AntiVehicle].fear_m, bot.target
    if bot.locomotion.rooted or (soldier and soldier.kind != VEHICLE and soldier.distance < vehicle.distance):
        return False
    if _is_shelled(bot) and bot.now - vehicle.sensed_at < RECENT_S:
        return True
    if not vehicle.full:
        return False
    if bot.cooling_down(Evade):
        return soldier is vehicle or vehicle.distance < min(fear_m, _ON_TOP_M)
    return soldier is vehicle or vehicle.distance < fear_m or is_fresh_hit(bot, vehicle.hit_me_at)


class Evade(Parent):
    """Runs for cover, or else off the vehicle's line."""

    name = "evade"

    def __init__(self, vehicle: Contact) -> None:
        self._at, self._velocity = (vehicle.x, vehicle.y), (vehicle.vx, vehicle.vy)

    def leave(self, bot: Bot) -> None:
        bot.cool_down(Evade, bot.tuning[AntiVehicle].hide_s[1])

    def pick(self, bot: Bot) -> Transition:
        reach, (x, y), (vx, vy) = bot.tuning[AntiVehicle].cover_m, self._at, self._velocity
        cover = cover_from(bot.nav, bot.at, self._at, reach)
        if cover and math.dist(cover, self._at) > 0.6 * bot.distance(self._at):
            return Transition(Scatter(cover, self._at), "runs for cover", "anti_vehicle.cover_m")
        side = vx * (bot.body.y - y) - vy * (bot.body.x - x) or bot.rng.uniform(-1, 1)
        aside = away_from(bot.at, self._at, reach, math.copysign(1.1, side))
        return Transition(Scatter(bot.nav.nearest_open(aside), self._at), "has no cover, so gets out of its way")


class Scatter(State):
    """Runs."""

    name = "run"

    def __init__(self, goal: Point, threat: Point) -> None:
        self._goal, self._threat = goal, threat

    def think(self, bot: Bot) -> Transition | None:
        if bot.travel.go(self._goal, within=0.6) is GOING and bot.in_state_s < _LONGEST_RUN_S:
            return None
        return Transition(LieLow(self._threat), "keeps its head down", "anti_vehicle.hide_s")


class LieLow(State):
    """Crouches and watches."""

    name = "hide"

    def __init__(self, threat: Point) -> None:
        self._threat = threat

    def enter(self, bot: Bot) -> None:
        self._seconds, bot.stance.crouch = bot.rand_range(bot.tuning[AntiVehicle].hide_s), True
        bot.look_at(self._threat)

    def think(self, bot: Bot) -> Transition | None:
        if bot.policy.pick_target(bot) is not None:
            return give_up("sees someone that it can fight")
        if bot.now - bot.body.hurt_at < 0.2:
            return give_up("is not safe here")
        return give_up("has hidden long enough", "anti_vehicle.hide_s") if bot.in_state_s > self._seconds else None
