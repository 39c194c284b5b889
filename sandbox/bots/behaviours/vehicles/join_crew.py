"""On foot, joining somebody else's vehicle: as a gunner, called or unasked, or as a passenger."""

import math

from sandbox.bots.behaviours.vehicles.mount import Board, Mount
from sandbox.bots.bot import Bot
from sandbox.bots.driving.trip import Trip, empty_seats, objective
from sandbox.bots.errands import runs_errands
from sandbox.bots.hsm.machine import INVESTIGATE, interrupt
from sandbox.bots.hsm.state import Transition
from sandbox.bots.needs import Answering, Need
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.comms.requests import Pledge, Request
from sandbox.config.game.crews import Crewing, VehicleSupply
from sandbox.config.names import CLASSES
from sandbox.world.things import Actor, Vehicle
from sandbox.world.world import World

_BESIDE_M = 12.0
_KEENNESS = {"support": 3.0, "driver": 1.0}
"""Of answering VNG; 2 for everyone else."""


@interrupt(INVESTIGATE + 3, classes=tuple(name for name in CLASSES if name != "driver"), every=10)
def take_a_seat(bot: Bot) -> Transition | None:
    pool = bot.bot_manager.system(MotorPool)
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


def _goes_its_way(bot: Bot, vehicle: Vehicle) -> bool:
    """Nobody knows where a player is going, so a bot with far to go takes the chance."""
    goal, walk_m, at_wheel = objective(bot), bot.tuning[Crewing].walk_m, vehicle.crew[0]
    if at_wheel is None or (goal and bot.distance(goal) < walk_m):
        return False
    driver = bot.bot_manager.bots.get(at_wheel.handle)
    if driver is None:
        return True
    theirs, trip = objective(driver), driver.blackboard(Trip)
    loading = not trip.waited and trip.loaded_at is not None
    return loading and (goal is None or (theirs is not None and math.dist(goal, theirs) < walk_m))


class NeedGunner(Need):
    code = "VNG"

    def subject(self, world: World, caller: Actor) -> Vehicle | None:
        beside = [
            v
            for v in world.vehicles
            if v.team == caller.team and v.body.alive and math.dist(v.at, caller.at) < _BESIDE_M
        ]
        return caller.vehicle or min(beside, key=lambda v: math.dist(v.at, caller.at), default=None)

    def met(self, request: Request) -> bool:
        vehicle = request.subject
        assert isinstance(vehicle, Vehicle)
        gone = not vehicle.body.alive or math.dist(vehicle.at, request.at) > 2 * _BESIDE_M
        return gone or not request.caller.body.alive or self.most_helpers(request) == 0

    def preference(self, bot: Bot, request: Request) -> float:
        assert isinstance(request.subject, Vehicle)
        if bot.body.heavy or bot.cooling_down(request.subject):
            return 0
        has_seat = bot.bot_manager.system(MotorPool).open_seat(request.subject, "gunner", bot.actor)
        return _KEENNESS.get(bot.actor.class_name, 2.0) if has_seat else 0

    def most_helpers(self, request: Request) -> float:
        assert isinstance(request.subject, Vehicle)
        return empty_seats(request.subject, "gunner")

    def state(self, pledge: Pledge) -> Answering:
        return AnswerGunnerCall(pledge)


class AnswerGunnerCall(Answering):
    """Has said VVY to a vehicle that needs a gunner."""

    name = "answer_gunner"

    def pick(self, bot: Bot) -> Transition:
        vehicle, caller, pool = self.request.subject, self.request.caller, bot.bot_manager.system(MotorPool)
        assert isinstance(vehicle, Vehicle)
        if pool.keeper(vehicle) is None:
            pool.claim(vehicle, 0, caller, caller.tuning[VehicleSupply].keep_s)
        return Transition(Board(vehicle, "gunner"), "")

    def leave(self, bot: Bot) -> None:
        super().leave(bot)
        if bot.actor.vehicle or bot.cooling_down(self.request.subject):
            self.release(bot)
