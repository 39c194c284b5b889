"""Going after a vehicle or a MAX that it has seen or been told of."""

import math

from sandbox.bots.bot import Bot
from sandbox.bots.errands import runs_errands
from sandbox.bots.hsm.machine import INVESTIGATE, interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, finish, give_up
from sandbox.bots.locomotion.path_follower import ARRIVED, GOING
from sandbox.bots.scheduling.cues import KNOWN_ARMOUR
from sandbox.config.game.crews import AntiVehicle
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.senses.contacts import HEAVY, VEHICLE, Contact

_NEAR_ENOUGH_M = 8.0
_LEAVE_ALONE_S = 10.0


@interrupt(INVESTIGATE + 4, classes=("av", "vet", "ace"), every=6, cue=KNOWN_ARMOUR)
def hunt_armour(bot: Bot) -> Transition | None:
    reach, order = bot.tuning[AntiVehicle].hunt_m, bot.order
    if not reach or not bot.can_hurt_vehicles or not runs_errands(bot):
        return None
    if order and order.kind == "defend":
        reach = min(reach, bot.tuning[Duties].leash_m - bot.distance(order.at))
    known = [c for c in bot.contacts if c.known and c.kind in (HEAVY, VEHICLE) and c.distance < reach]
    known = [c for c in known if not bot.policy.leaves_alone(bot, c)]
    prey = min(
        (c for c in known if not bot.cooling_down((HuntArmour, c.target))), key=lambda c: c.distance, default=None
    )
    if prey is None:
        return None
    what = "vehicle" if prey.kind == VEHICLE else "MAX"
    return Transition(HuntArmour(prey), f"knows of a {what} {prey.distance:.0f} m away", "anti_vehicle.hunt_m")


class HuntArmour(Parent):
    """Keeps the place in mind for longer than a clue lasts. Combat takes over when the prey is in sight."""

    name = "hunt_armour"

    def __init__(self, prey: Contact) -> None:
        self._prey, self._whose = prey, prey.target
        self.place: Point = (prey.x, prey.y)

    def pick(self, bot: Bot) -> Transition:
        return Transition(Stalk(self), "")

    def think(self, bot: Bot) -> Transition | None:
        prey = self._prey
        if prey.target == self._whose:
            if bot.policy.leaves_alone(bot, prey):
                return finish(f"leaves {bot.name_of(prey)} alone")
            self.place, prey.weighed, prey.passed_by = (prey.x, prey.y), True, False
        return None if bot.can_hurt_vehicles else finish("has no rockets left")

    def lose_trail(self, bot: Bot, why: str) -> Transition:
        bot.cool_down((HuntArmour, self._whose), _LEAVE_ALONE_S)
        return give_up(why)


class Stalk(State):
    """Runs to where the prey was."""

    name = "stalk"

    def __init__(self, hunt: HuntArmour) -> None:
        self._hunt = hunt

    def think(self, bot: Bot) -> Transition | None:
        place = self._hunt.place
        way = bot.travel.go(place, within=_NEAR_ENOUGH_M)
        if way is not GOING or bot.travel.locked_door:
            return self._hunt.lose_trail(bot, "it has moved on" if way is ARRIVED else "cannot get there")
        bot.keep_eyes_on(place, math.inf)
        return None
