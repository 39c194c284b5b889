"""In the driver's seat."""

import math

from sandbox.bots.behaviours.vehicles.drive_fight import FallBack, Manoeuvre, manoeuvre
from sandbox.bots.behaviours.vehicles.drive_journey import Convoy, Deliver, GetOut, Halt, Travel, WaitForCrew
from sandbox.bots.bot import Bot
from sandbox.bots.driving.lookout import Lookout
from sandbox.bots.driving.stops import point_from, stop_near
from sandbox.bots.driving.trip import empty_seats, health_share, is_transport, objective, seated, trip_in
from sandbox.bots.duties import likely_fight, progress_of
from sandbox.bots.hsm.machine import COMBAT, interrupt
from sandbox.bots.hsm.state import INSIDE, Parent, Transition, finish
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.bots.weapons import usable_weapons
from sandbox.config.game.crews import Crewing, DriverTactics
from sandbox.config.game.tactics import Duties, Fighting
from sandbox.config.game.weapons import Weapon
from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.senses.contacts import Contact
from sandbox.world.bodies import MOUNTED
from sandbox.world.points import bearing
from sandbox.world.things import Vehicle

SEATED = COMBAT - 5
"""Below a fight, so that new orders reach a driver at once."""
_QUARRY_S = 4.0
_RECENT_S = 6.0


@interrupt(SEATED, seated=True)
def take_the_wheel(bot: Bot) -> Transition | None:
    vehicle = bot.actor.vehicle
    if vehicle is None or bot.actor.seat != 0:
        return None
    return Transition(Drive(bot, vehicle), f"at the wheel of {vehicle.name}")


class Drive(Parent):
    """Watches for enemies and works its own gun, while its children steer."""

    name = "drive"

    def __init__(self, bot: Bot, vehicle: Vehicle) -> None:
        self.vehicle, self.trip = vehicle, trip_in(bot, vehicle)
        self.pool = bot.bot_manager.system(MotorPool)
        self.helm = self.pool.helm(bot)
        self.quarry: Contact | None = None
        """The enemy that it sees, or that its gunner calls out."""
        self.quarry_at = -math.inf
        self.look_round_at = 0.0
        """When it next checks whether it is in anybody's way."""
        self._lookout = Lookout()

    def leave(self, bot: Bot) -> None:
        bot.perception.focus, self.trip.unloading = NOBODY, False

    def think(self, bot: Bot) -> Transition | None:
        if bot.actor.vehicle is not self.vehicle:
            return finish(f"is out of {self.vehicle.name}")
        self._watch(bot)
        child = bot.machine.states[-1]
        if getattr(child, "urgent", False):
            return None
        change = self._retreat(bot) or (None if isinstance(child, Manoeuvre) else self._engage(bot))
        return change and change._replace(levels=INSIDE)

    def pick(self, bot: Bot) -> Transition:
        if bot.locomotion.rooted:
            return Transition(Halt(self, math.inf), "holding its spot")
        if self.helm.stalls > 1:
            self.helm.stalls = 0
            return Transition(GetOut(self, for_good=True), f"{self.vehicle.name} is stuck fast")
        return self._retreat(bot) or self._engage(bot) or self._gather_crew(bot) or self._journey(bot)

    def main_gun(self, bot: Bot) -> Weapon | None:
        """The farthest-reaching of the guns that somebody mans."""
        weapons = bot.world.tuning.each(Weapon)
        held = [rider.body.weapons[MOUNTED] for rider in self.vehicle.crew[:3] if rider]
        return max((weapons[gun] for gun in held if gun != NOBODY), key=lambda gun: gun.best_m, default=None)

    def is_calm(self, bot: Bot) -> bool:
        return bot.now - max(self.quarry_at, bot.body.hurt_at) > _RECENT_S

    def _watch(self, bot: Bot) -> None:
        target, best = bot.target, bot.policy.pick_target(bot)
        if (
            target is None
            or not target.full
            or (best and bot.perception.interest[best.kind] > bot.perception.interest[target.kind])
        ):
            target = best
        if target is None:
            bot.perception.focus, bot.aim_state.trigger = NOBODY, False
            self._lookout.watch(bot)
        else:
            gun = usable_weapons(bot).get(MOUNTED)
            reach = min(gun.best_m * bot.tuning[Fighting].fire_range, gun.range_m) if gun else 0
            bot.aim_at(target, target.distance < reach)
        if target := target or self._called_out(bot):
            self.quarry, self.quarry_at = target, bot.now
        elif self.quarry and (not self.quarry.known or bot.now - self.quarry_at > _QUARRY_S):
            self.quarry = None

    def _called_out(self, bot: Bot) -> Contact | None:
        for rider in self.vehicle.crew[1:3]:
            gunner = bot.bot_manager.bots.get(rider.handle) if rider else None
            if gunner and (seen := gunner.target) and seen.full:
                return bot.bot_manager.senses.tell(bot.actor, rider, seen.target, (seen.x, seen.y))
        return None

    def _retreat(self, bot: Bot) -> Transition | None:
        share, rules, order = health_share(self.vehicle), bot.tuning[DriverTactics], bot.order
        if share >= rules.retreat_health or bot.cooling_down(FallBack) or (order and order.kind in ("defend", "hold")):
            return None
        why = f"{self.vehicle.name} is at {share:.0%}, under {rules.retreat_health:.0%}"
        return Transition(FallBack(self), why, "drive.retreat_health")

    def _engage(self, bot: Bot) -> Transition | None:
        quarry, order, rules = self.quarry, bot.order, bot.tuning[DriverTactics]
        reach = rules.engage_m * (1.5 if self.vehicle.body.flies else 1)
        if quarry is None or bot.locomotion.rooted or quarry.distance > reach:
            return None
        if (order and order.kind == "goto") or seated(self.vehicle, "passenger") or not self.main_gun(bot):
            return None
        return manoeuvre(bot, self, quarry)

    def _gather_crew(self, bot: Bot) -> Transition | None:
        vehicle = self.vehicle
        if self.trip.waited or not (empty_seats(vehicle, "gunner") or empty_seats(vehicle, "passenger")):
            return None
        return Transition(WaitForCrew(self), "has empty seats", "crew.wait_s")

    def _journey(self, bot: Bot) -> Transition:
        order, vehicle, rules = bot.order, self.vehicle, bot.tuning[DriverTactics]
        if bot.cooling_down(Travel):
            return Transition(Halt(self, 2), "cannot get there")
        if order and order.kind in ("goto", "patrol", "follow"):
            if order.kind == "goto" and progress_of(bot).arrived:
                return Transition(Halt(self, bot.rand_range(rules.post_s)), "is there")
            return Transition(Convoy(self, order), f"ordered to {order}")
        defending = order is not None and order.kind == "defend"
        carries = not defending and (vehicle.chassis.spawns or seated(vehicle, "passenger") > 0)
        if order is None and (
            self.trip.heading_for is None or bot.distance(self.trip.heading_for) < rules.stand_off_m[1]
        ):
            self.trip.heading_for = (carries and _nearest_prize(bot)) or likely_fight(bot)
        goal, why = objective(bot) or bot.at, f"ordered to {order}" if order else "looking for a fight"
        if vehicle.body.flies:
            beyond = point_from(bot, goal, bearing(bot.at, goal) + bot.rng.uniform(-0.5, 0.5), rules.pass_m)
            return Transition(Travel(self, beyond), why, "drive.pass_m")
        if carries:
            drop = bot.tuning[Crewing].drop_m
            stop = bot.at if bot.distance(goal) < drop[0] else stop_near(bot, vehicle, goal, drop)
            return Transition(Deliver(self, stop), why, "crew.drop_m") if stop else self._no_way(bot)
        depot = self.trip.loaded_at if is_transport(vehicle) and not defending else None
        if depot and bot.distance(depot) > bot.tuning[Crewing].walk_m:
            self.trip.loaded_at, self.trip.waited = None, False
            if stop := stop_near(bot, vehicle, depot, (0, 10)):
                return Transition(Travel(self, stop, rests=False), "goes back for another load")
        return self._to_post(bot, goal, (0, bot.tuning[Duties].leash_m) if defending else rules.stand_off_m, why)

    def _to_post(self, bot: Bot, goal: Point, metres: tuple[float, float], why: str) -> Transition:
        stop = stop_near(bot, self.vehicle, goal, metres) or stop_near(
            bot, self.vehicle, goal, (metres[1], metres[1] + 30)
        )
        return Transition(Travel(self, stop), why, "drive.stand_off_m") if stop else self._no_way(bot)

    def _no_way(self, bot: Bot) -> Transition:
        self.trip.heading_for = None
        return Transition(Halt(self, 3, stranded=True), "finds nowhere there to take it")


def _nearest_prize(bot: Bot) -> Point | None:
    return min((c.at for c in bot.world.consoles if c.owner != bot.actor.team), key=bot.distance, default=None)
