"""Destroying the enemy's parked mobile spawn."""

from sandbox.bots.authoring import Bot, Contact, Cue, Parent, Priority, State, Transition, finish, give_up, interrupt
from sandbox.bots.errands import runs_errands
from sandbox.config.game.crews import AntiVehicle


class Bombard(State):
    """Stands and fires its launcher, until it has no rockets left."""

    name = "fire"

    def __init__(self, spawn: Contact) -> None:
        self._spawn = spawn

    def think(self, bot: Bot) -> Transition | None:
        slot = next((slot for slot, weapon in bot.weapons.usable().items() if weapon.role == "vehicle"), None)
        if slot is None:
            bot.weapons.assess()
            return give_up("has no rockets left")
        bot.look_at(self._spawn.at, fire=bot.weapons.draw(slot))
        return None


class Demolish(Parent):
    """Lasts while it knows the mobile spawn to stand there, empty and the enemy's."""

    name = "demolish"
    children = {Bombard: ""}

    def __init__(self, spawn: Contact) -> None:
        self._spawn, self._handle = spawn, spawn.target

    def enter(self, bot: Bot) -> None:
        self._name = bot.senses.name_of(self._spawn)

    def leave(self, bot: Bot) -> None:
        bot.weapons.top_up()

    def pick(self, bot: Bot) -> Transition:
        return Transition(Bombard(self._spawn), "")

    def think(self, bot: Bot) -> Transition | None:
        spawn = self._spawn
        stands = spawn.target == self._handle and _is_spawn(bot, spawn) and bot.clear_to(spawn.at)
        return None if stands else finish(f"{self._name} is no longer a target")


@interrupt(
    Priority.DEMOLISH_SPAWN, to=Demolish, roles=("tank_hunter", "veteran", "commander"), wakes_on=Cue.EMPTY_VEHICLE
)
def demolish_mobile_spawn(bot: Bot) -> Transition | None:
    """It has rockets, and sees an enemy mobile spawn within `anti_vehicle.demolish_m`."""
    if not bot.weapons.can_hurt_vehicles or not runs_errands(bot):
        return None
    for vehicle in bot.senses.empty_vehicles:
        if vehicle.visible and vehicle.distance < bot.tuning[AntiVehicle].demolish_m and _is_spawn(bot, vehicle):
            why = f"enemies spawn at {bot.senses.name_of(vehicle)}"
            return Transition(Demolish(vehicle), why, "anti_vehicle.demolish_m")
    return None


def _is_spawn(bot: Bot, vehicle: Contact) -> bool:
    chassis = bot.senses.chassis_of(vehicle)
    parked = chassis is not None and chassis.spawns and vehicle.is_still
    return parked and bot.map.is_in_the_field(vehicle.at, bot.actor.game.team_name(vehicle.team))
