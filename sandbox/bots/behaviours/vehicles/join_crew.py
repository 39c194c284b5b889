"""On foot, joining somebody else's vehicle: as a gunner or as a passenger."""

import math

from sandbox.bots.authoring import Bot, Priority, Transition, interrupt
from sandbox.bots.behaviours.vehicles.mount import Mount
from sandbox.bots.driving.trip import destination_of
from sandbox.bots.errands import runs_errands
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.config.game.crews import Crewing
from sandbox.config.names import CLASS_ROLES
from sandbox.world.things import Vehicle


def _goes_its_way(bot: Bot, vehicle: Vehicle) -> bool:
    """Nobody knows where a player is going, so a bot with far to go takes the chance."""
    goal, walk_m, at_wheel = destination_of(bot), bot.tuning[Crewing].walk_m, vehicle.crew[0]
    if at_wheel is None or (goal and bot.distance(goal) < walk_m):
        return False
    driver = bot.system(MotorPool).bot_driving(vehicle)
    if driver is None:
        return True
    trip, theirs = driver
    loading = not trip.waited and trip.loaded_at is not None
    return loading and (goal is None or (theirs is not None and math.dist(goal, theirs) < walk_m))


@interrupt(Priority.TAKE_SEAT, to=Mount, roles=tuple(role for role in CLASS_ROLES if role != "crewman"))
def take_a_seat(bot: Bot) -> Transition | None:
    """A vehicle has an empty gun within `crew.seek_m`, or is going its way from within `crew.ride_m`."""
    pool = bot.system(MotorPool)
    waiting = pool.wanting_crew[bot.actor.team]
    if not waiting or not runs_errands(bot):
        return None
    rules = bot.tuning[Crewing]
    for vehicle in bot.within(max(rules.seek_m, rules.ride_m), waiting):
        distance = bot.distance(vehicle.at)
        if bot.cooling_down(vehicle) or vehicle.team != bot.actor.team:
            continue
        if distance < rules.seek_m and not bot.body.heavy and pool.open_seat(vehicle, "gunner", bot.actor):
            return Transition(Mount(vehicle, "gunner"), f"{vehicle.name} has an empty gun", "crew.seek_m")
        if distance < rules.ride_m and pool.open_seat(vehicle, "passenger", bot.actor) and _goes_its_way(bot, vehicle):
            return Transition(Mount(vehicle, "passenger"), f"{vehicle.name} is going its way", "crew.ride_m")
    return None
