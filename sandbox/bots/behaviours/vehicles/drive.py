"""In the driver's seat."""

import math

from sandbox.bots.authoring import Bot, Parent, Priority, Transition, finish, interrupt
from sandbox.bots.behaviours.vehicles.cab import Cab
from sandbox.bots.behaviours.vehicles.drive_fight import (
    CircleEnemy,
    HaltToFire,
    Manoeuvre,
    SaveVehicle,
    StrafingRun,
    TakeRange,
    manoeuvre,
)
from sandbox.bots.behaviours.vehicles.drive_journey import (
    DeliverLoad,
    DriveByOrder,
    DriveStep,
    DriveToPost,
    GetOut,
    Halt,
    WaitForCrew,
)
from sandbox.bots.behaviours.vehicles.lookout import Lookout
from sandbox.bots.driving.trip import destination_of, empty_seats, health_share, is_transport, seated
from sandbox.bots.order_progress import likely_fight, progress_of
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.config.game.crews import Crewing, DriverTactics
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.world.points import bearing
from sandbox.world.things import Vehicle


class Drive(Parent):
    """Watches for enemies and works its own gun, while its children steer."""

    name = "drive"
    children = {
        WaitForCrew: "it has empty seats (`crew.wait_s`)",
        DriveToPost: "it has a place to be (`drive.stand_off_m`)",
        DeliverLoad: "it has passengers or a mobile spawn (`crew.drop_m`)",
        DriveByOrder: "the order is `goto`, `patrol` or `follow`",
        Halt: "it is there, cannot get there, or must hold",
        HaltToFire: "an enemy is within `drive.engage_m`",
        TakeRange: "the enemy is at the wrong range (`drive.keep_range`)",
        CircleEnemy: "its vehicle is light, or by `drive.circle_chance`",
        StrafingRun: "it flies, and sees an enemy",
        SaveVehicle: "the vehicle is under `drive.retreat_health`",
        GetOut: "the vehicle is stuck fast",
    }

    def __init__(self, bot: Bot, vehicle: Vehicle) -> None:
        self.cab = Cab(bot, vehicle)
        self.vehicle, self.trip = vehicle, self.cab.trip
        self._lookout = Lookout()

    def leave(self, bot: Bot) -> None:
        bot.senses.target, self.trip.unloading = None, False

    def think(self, bot: Bot) -> Transition | None:
        if bot.actor.vehicle is not self.vehicle:
            return finish(f"is out of {self.vehicle.name}")
        self._watch(bot)
        if isinstance(self.child, DriveStep) and self.child.urgent:
            return None
        return self._retreat(bot) or (None if isinstance(self.child, Manoeuvre) else self._engage(bot))

    def pick(self, bot: Bot) -> Transition:
        if bot.holds_position:
            return Transition(Halt(self.cab, math.inf), "holding its spot")
        if self.cab.follower.stalls > 1:
            self.cab.follower.stalls = 0
            return Transition(GetOut(self.cab, for_good=True), f"{self.vehicle.name} is stuck fast")
        return self._retreat(bot) or self._engage(bot) or self._gather_crew(bot) or self._journey(bot)

    def _watch(self, bot: Bot) -> None:
        target, best = bot.target, bot.pick_target()
        if (
            target is None
            or not target.full
            or (best and bot.senses.interest_in(best) > bot.senses.interest_in(target))
        ):
            target = best
        if target is None:
            if bot.target or bot.is_firing:
                bot.senses.target = None
                bot.look_about()
            self._lookout.watch(bot)
        else:
            bot.weapons.draw_best(target)
            bot.aim_at(target, fire=bot.can_hit(target))
        if target := target or bot.system(MotorPool).gunners_target(bot, self.vehicle):
            self.cab.enemy, self.cab.enemy_seen_at = target, bot.now
        elif self.cab.enemy and (
            not self.cab.enemy.known or bot.now - self.cab.enemy_seen_at > bot.tuning[DriverTactics].forget_s
        ):
            self.cab.enemy = None

    def _retreat(self, bot: Bot) -> Transition | None:
        share, rules, order = health_share(self.vehicle), bot.tuning[DriverTactics], bot.order
        if (
            share >= rules.retreat_health
            or bot.cooling_down(SaveVehicle)
            or (order and order.kind in ("defend", "hold"))
        ):
            return None
        why = f"{self.vehicle.name} is at {share:.0%}, under {rules.retreat_health:.0%}"
        return Transition(SaveVehicle(self.cab), why, "drive.retreat_health")

    def _engage(self, bot: Bot) -> Transition | None:
        enemy, order, rules = self.cab.enemy, bot.order, bot.tuning[DriverTactics]
        reach = rules.engage_m * (1.5 if self.vehicle.body.flies else 1)
        if enemy is None or bot.holds_position or enemy.distance > reach:
            return None
        if (
            (order and order.kind == "goto")
            or seated(self.vehicle, "passenger")
            or not bot.system(MotorPool).main_gun(self.vehicle)
        ):
            return None
        return manoeuvre(bot, self.cab, enemy)

    def _gather_crew(self, bot: Bot) -> Transition | None:
        vehicle = self.vehicle
        if self.trip.waited or not (empty_seats(vehicle, "gunner") or empty_seats(vehicle, "passenger")):
            return None
        return Transition(WaitForCrew(self.cab), "has empty seats", "crew.wait_s")

    def _journey(self, bot: Bot) -> Transition:
        order, vehicle, rules = bot.order, self.vehicle, bot.tuning[DriverTactics]
        if bot.cooling_down(DriveToPost):
            return Transition(Halt(self.cab, 2), "cannot get there")
        if order and order.kind in ("goto", "patrol", "follow"):
            if order.kind == "goto" and progress_of(bot).arrived:
                return Transition(Halt(self.cab, bot.rand_range(rules.post_s)), "is there")
            return Transition(DriveByOrder(self.cab, order), f"ordered to {order}")
        defending = order is not None and order.kind == "defend"
        carries = not defending and (vehicle.chassis.spawns or seated(vehicle, "passenger") > 0)
        if order is None and (
            self.trip.heading_for is None or bot.distance(self.trip.heading_for) < rules.stand_off_m[1]
        ):
            self.trip.heading_for = (carries and _nearest_prize(bot)) or likely_fight(bot)
        goal, why = destination_of(bot) or bot.at, f"ordered to {order}" if order else "looking for a fight"
        if vehicle.body.flies:
            beyond = self.cab.stops.point_from(goal, bearing(bot.at, goal) + bot.rng.uniform(-0.5, 0.5), rules.pass_m)
            return Transition(DriveToPost(self.cab, beyond), why, "drive.pass_m")
        if carries:
            drop = bot.tuning[Crewing].drop_m
            stop = bot.at if bot.distance(goal) < drop[0] else self.cab.stops.near(goal, drop)
            return Transition(DeliverLoad(self.cab, stop), why, "crew.drop_m") if stop else self._no_way(bot)
        depot = self.trip.loaded_at if is_transport(vehicle) and not defending else None
        if depot and bot.distance(depot) > bot.tuning[Crewing].walk_m:
            self.trip.loaded_at, self.trip.waited = None, False
            if stop := self.cab.stops.near(depot, (0, 10)):
                return Transition(DriveToPost(self.cab, stop, rests=False), "goes back for another load")
        return self._to_post(bot, goal, (0, bot.tuning[Duties].leash_m) if defending else rules.stand_off_m, why)

    def _to_post(self, bot: Bot, goal: Point, metres: tuple[float, float], why: str) -> Transition:
        stop = self.cab.stops.near(goal, metres) or self.cab.stops.near(goal, (metres[1], metres[1] + 30))
        return Transition(DriveToPost(self.cab, stop), why, "drive.stand_off_m") if stop else self._no_way(bot)

    def _no_way(self, bot: Bot) -> Transition:
        self.trip.heading_for = None
        return Transition(Halt(self.cab, 3, stranded=True), "finds nowhere there to take it")


def _nearest_prize(bot: Bot) -> Point | None:
    return min((c.at for c in bot.map.consoles if c.owner not in bot.actor.allies), key=bot.distance, default=None)


@interrupt(Priority.DRIVE, to=Drive, seated=True)
def take_the_wheel(bot: Bot) -> Transition | None:
    """It is in the driver's seat."""
    vehicle = bot.actor.vehicle
    if vehicle is None or bot.actor.seat != 0:
        return None
    return Transition(Drive(bot, vehicle), f"at the wheel of {vehicle.name}")
