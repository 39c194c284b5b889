"""Going after a vehicle or an exosuit that it has seen or been told of."""

import math

from sandbox.bots.authoring import (
    ARRIVED,
    GOING,
    Bot,
    Cue,
    Parent,
    Priority,
    State,
    Transition,
    finish,
    give_up,
    interrupt,
)
from sandbox.bots.errands import runs_errands
from sandbox.config.game.crews import AntiVehicle
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.senses.contacts import HEAVY, VEHICLE, Contact

_NEAR_ENOUGH_M = 8.0
_LEAVE_ALONE_S = 10.0


class HuntArmour(Parent):
    """Keeps the place in mind for longer than a clue lasts. Combat takes over when the prey is in sight."""

    name = "hunt_armour"
    children = {"Stalk": ""}

    def __init__(self, prey: Contact) -> None:
        self._prey, self._whose = prey, prey.target
        self.place: Point = prey.at

    def pick(self, bot: Bot) -> Transition:
        return Transition(Stalk(self), "")

    def think(self, bot: Bot) -> Transition | None:
        prey = self._prey
        if prey.target == self._whose:
            if bot.leaves_alone(prey):
                return finish(f"leaves {bot.senses.name_of(prey)} alone")
            self.place, prey.weighed, prey.passed_by = prey.at, True, False
        return None if bot.weapons.can_hurt_vehicles else finish("has no rockets left")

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
        result = bot.move_to(place, within=_NEAR_ENOUGH_M)
        if result is not GOING or bot.locked_door:
            return self._hunt.lose_trail(bot, "it has moved on" if result is ARRIVED else "cannot get there")
        bot.keep_eyes_on(place, math.inf)
        return None


@interrupt(
    Priority.HUNT_ARMOUR, to=HuntArmour, roles=("tank_hunter", "veteran", "commander"), wakes_on=Cue.ARMOUR_KNOWN
)
def hunt_armour(bot: Bot) -> Transition | None:
    """It has rockets, and knows of a vehicle or an exosuit within `anti_vehicle.hunt_m`."""
    reach, order = bot.tuning[AntiVehicle].hunt_m, bot.order
    if not reach or not bot.weapons.can_hurt_vehicles or not runs_errands(bot):
        return None
    if order and order.kind == "defend":
        reach = min(reach, bot.tuning[Duties].leash_m - bot.distance(order.at))
    known = [c for c in bot.senses.contacts if c.kind in (HEAVY, VEHICLE) and c.distance < reach]
    known = [c for c in known if not bot.leaves_alone(c)]
    prey = min(
        (c for c in known if not bot.cooling_down((HuntArmour, c.target))), key=lambda c: c.distance, default=None
    )
    if prey is None:
        return None
    what = "vehicle" if prey.kind == VEHICLE else "exosuit"
    return Transition(HuntArmour(prey), f"knows of a {what} {prey.distance:.0f} m away", "anti_vehicle.hunt_m")
