"""On foot with nothing that hurts a vehicle: keeping out of its way."""

import math

from sandbox.bots.authoring import GOING, Bot, Cue, Parent, Priority, State, Transition, finish, give_up, interrupt
from sandbox.config.game.crews import AntiVehicle
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.senses.contacts import VEHICLE, Contact
from sandbox.world.points import away_from

_LONGEST_RUN_S = 4.0
_ON_TOP_M = 10.0
# It gives a hiding place this long before it judges it.
_SETTLE_S = 1.0


def _is_shelled(bot: Bot) -> bool:
    return bot.body.hurt_by_blast and bot.now - bot.body.hurt_at < 1


def _is_menacing(bot: Bot, vehicle: Contact) -> bool:
    """A nearer soldier is fought first, and one who has just hidden makes a dash for it."""
    fear_m, soldier = bot.tuning[AntiVehicle].fear_m, bot.target
    if bot.holds_position or (soldier and soldier.kind != VEHICLE and soldier.distance < vehicle.distance):
        return False
    if _is_shelled(bot) and bot.senses.is_recent(vehicle.sensed_at):
        return True
    if not vehicle.full:
        return False
    if bot.cooling_down(Evade):
        return soldier is vehicle or vehicle.distance < min(fear_m, _ON_TOP_M)
    return soldier is vehicle or vehicle.distance < fear_m or bot.senses.is_recent(vehicle.hit_me_at)


class Evade(Parent):
    """Runs for cover, or else off the vehicle's line."""

    name = "evade"
    children = {"Scatter": "it runs for cover within `anti_vehicle.cover_m`, or else aside"}

    _tries = 0

    def __init__(self, vehicle: Contact) -> None:
        self._at, self._velocity = vehicle.at, (vehicle.vx, vehicle.vy)

    def leave(self, bot: Bot) -> None:
        bot.cool_down(Evade, bot.tuning[AntiVehicle].hide_s[1])

    def pick(self, bot: Bot) -> Transition:
        reach, (x, y), (vx, vy) = bot.tuning[AntiVehicle].cover_m, self._at, self._velocity
        cover = bot.map.cover_from(self._at, reach, elsewhere=self._tries > 0)
        self._tries += 1
        if cover and math.dist(cover, self._at) > 0.6 * bot.distance(self._at):
            return Transition(Scatter(cover, self._at), "runs for cover", "anti_vehicle.cover_m")
        side = vx * (bot.body.y - y) - vy * (bot.body.x - x) or bot.rng.uniform(-1, 1)
        aside = away_from(bot.at, self._at, reach, math.copysign(1.1, side))
        if bot.map.post and not bot.map.is_in_leash(aside):
            aside = bot.map.spot_near(bot.map.post, bot.tuning[Duties].leash_m, bot.rng)
        return Transition(Scatter(bot.map.nearest_open(aside), self._at), "has no cover, so gets out of its way")


class Scatter(State):
    """Runs."""

    name = "run"
    transitions = {"LieLow": "it is there"}

    def __init__(self, goal: Point, threat: Point) -> None:
        self._goal, self._threat = goal, threat

    def think(self, bot: Bot) -> Transition | None:
        if bot.move_to(self._goal, within=0.6, cautious=True) is GOING and not bot.waited(_LONGEST_RUN_S):
            return None
        return Transition(LieLow(self._threat), "keeps its head down", "anti_vehicle.hide_s")


class LieLow(State):
    """Crouches and watches for `anti_vehicle.hide_s`, unless it is hit or sees a soldier to fight."""

    name = "hide"

    def __init__(self, threat: Point) -> None:
        self._threat = threat

    def enter(self, bot: Bot) -> None:
        self._seconds = bot.rand_range(bot.tuning[AntiVehicle].hide_s)
        bot.crouch()
        bot.look_at(self._threat)

    def think(self, bot: Bot) -> Transition | None:
        if not bot.waited(_SETTLE_S):
            return None
        if bot.pick_target() is not None:
            return give_up("sees someone that it can fight")
        if bot.body.hurt_at > bot.activity.entered_at + _SETTLE_S / 5:
            return finish("is not safe here")
        return give_up("has hidden long enough", "anti_vehicle.hide_s") if bot.waited(self._seconds) else None


@interrupt(Priority.EVADE_VEHICLE, to=Evade, wakes_on=Cue.ARMOUR_KNOWN)
def evade_vehicle(bot: Bot) -> Transition | None:
    """It has nothing that hurts a vehicle, and one is within `anti_vehicle.fear_m` or shooting at it."""
    if bot.weapons.can_hurt_vehicles or not (bot.senses.enemies_in_view or _is_shelled(bot)):
        return None
    for contact in bot.senses.contacts:
        if contact.kind == VEHICLE and _is_menacing(bot, contact):
            why = f"has nothing to hurt {bot.senses.name_of(contact)}, {contact.distance:.0f} m away"
            return Transition(Evade(contact), why, "anti_vehicle.fear_m")
    return None
