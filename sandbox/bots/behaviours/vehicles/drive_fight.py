"""The children of `drive` in a fight."""

import math

from sandbox.bots.authoring import BLOCKED, GOING, Bot, Transition, finish
from sandbox.bots.behaviours.vehicles.cab import Cab
from sandbox.bots.behaviours.vehicles.drive_journey import DriveStep, GetOut, Halt, PullAside, Stationary, can_repair
from sandbox.bots.driving.trip import is_transport
from sandbox.bots.errands import Cooldown
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.config.game.crews import DriverTactics, Repairing
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.senses.contacts import Contact
from sandbox.world.points import bearing

# A vehicle this light lives by its speed.
_NIMBLE_KG = 4000
_LEAVE_ALONE_S = 6.0
_OVERHEAD_M = 22.0
# Soldiers fall and others appear all the time, and a tank cannot lurch off after each.
_LEAST_S = 1.5


def manoeuvre(bot: Bot, cab: Cab, enemy: Contact) -> Transition | None:
    body, rules, order = cab.vehicle.body, bot.tuning[DriverTactics], bot.order
    seen = f"an enemy is {enemy.distance:.0f} m off"
    if body.flies:
        return Transition(StrafingRun(cab), seen, "drive.engage_m")
    if order and order.kind == "defend":
        if bot.distance(order.at) > bot.tuning[Duties].leash_m + rules.stand_off_m[1]:
            return None
        return Transition(HaltToFire(cab), f"{seen}; keeps its post", "drive.engage_m")
    if is_transport(cab.vehicle):
        return Transition(HaltToFire(cab), f"{seen}; halts for its gunners", "drive.engage_m")
    if body.mass < _NIMBLE_KG or bot.chance(rules.circle_chance):
        return Transition(CircleEnemy(cab), seen, "drive.circle_chance")
    gun = bot.system(MotorPool).main_gun(cab.vehicle)
    keep = gun.best_m * rules.keep_range if gun else 0
    in_range = 0.5 * keep < enemy.distance < 1.3 * keep
    stop = None if in_range else cab.stops.near(enemy.at, (0.9 * keep, 1.1 * keep))
    if stop and cab.stops.is_straight_run(stop):
        return Transition(TakeRange(cab, stop), f"{seen}, and it wants {keep:.0f}", "drive.keep_range")
    return Transition(HaltToFire(cab), f"{seen}; halts for a steady shot", "drive.circle_chance")


class Manoeuvre(Stationary):
    """One move in a fight; the driver then thinks again."""

    def enter(self, bot: Bot) -> None:
        self.seconds = bot.rand_range(bot.tuning[DriverTactics].halt_s)

    def think(self, bot: Bot) -> Transition | None:
        enemy = self.cab.enemy
        if enemy is None:
            return finish("no enemy in sight") if bot.waited(_LEAST_S) else None
        return finish("", "drive.halt_s") if bot.waited(self.seconds) else self.move(bot, enemy.at)

    def move(self, bot: Bot, enemy: Point) -> Transition | None:
        raise NotImplementedError


class HaltToFire(Manoeuvre):
    """Holds still for its guns."""

    name = "stand"
    transitions = {PullAside: "it blocks a gateway or a comrade"}

    def move(self, bot: Bot, enemy: Point) -> Transition | None:
        return self.make_way(bot)


class TakeRange(Manoeuvre):
    """Closes in, or opens the range, to where its main gun is best."""

    name = "range"
    transitions = {HaltToFire: "it is there"}

    def __init__(self, cab: Cab, stop: Point) -> None:
        super().__init__(cab)
        self._stop = stop

    def enter(self, bot: Bot) -> None:
        self.seconds = 2 * bot.tuning[DriverTactics].halt_s[1]

    def move(self, bot: Bot, enemy: Point) -> Transition | None:
        return (
            None
            if self.follower.go(self._stop) is GOING
            else Transition(HaltToFire(self.cab), "halts for a steady shot")
        )


class CircleEnemy(Manoeuvre):
    """Drives round the enemy at the range of its guns."""

    name = "circle"
    transitions = {HaltToFire: "it has no room to circle"}

    def enter(self, bot: Bot) -> None:
        super().enter(bot)
        self._stop: Point | None = None

    def move(self, bot: Bot, enemy: Point) -> Transition | None:
        if self._stop and self.follower.go(self._stop, 0.7, within=10, halt=False) is GOING:
            return None
        gun, here = bot.system(MotorPool).main_gun(self.vehicle), bearing(enemy, bot.at)
        keep = max(gun.best_m * bot.tuning[DriverTactics].keep_range if gun else 0, 15)
        # It goes on round the way that its nose already points.
        side = math.copysign(1, math.sin(self.vehicle.body.facing - here))
        self._stop = self.cab.stops.near(enemy, (keep, 1.15 * keep), here + side * 1.2, spread=0.15)
        stop = self._stop
        if (
            not stop
            or not self.cab.stops.is_straight_run(stop)
            or self.follower.go(stop, 0.7, 3, halt=False) is not GOING
        ):
            return Transition(HaltToFire(self.cab), "has no room to circle")
        return None


class StrafingRun(Manoeuvre):
    """Flies at the enemy with its gun firing, and on past it."""

    name = "pass"
    transitions = {"ComeAbout": "it is `drive.pass_m` past the enemy"}

    def enter(self, bot: Bot) -> None:
        self._beyond: Point | None = None
        self._over: Point = bot.at

    def think(self, bot: Bot) -> Transition | None:
        enemy, rules = self.cab.enemy, bot.tuning[DriverTactics]
        if self._beyond is not None:
            if self.follower.go(self._beyond, within=_OVERHEAD_M, halt=False) is GOING:
                return None
            return Transition(ComeAbout(self.cab, self._over), "has made its pass", "drive.pass_m")
        if enemy is None:
            return finish("no enemy in sight")
        self._over = enemy.x, enemy.y
        if self.follower.go(self._over, 0.7, within=_OVERHEAD_M, halt=False) is not GOING:
            self._beyond = self.cab.stops.point_from(self._over, self.vehicle.body.facing, rules.pass_m + _OVERHEAD_M)
            self.follower.go(self._beyond, halt=False)
        return None


class ComeAbout(Manoeuvre):
    """Turns back toward where the enemy was."""

    name = "come_about"

    def __init__(self, cab: Cab, over: Point) -> None:
        super().__init__(cab)
        self._over = over

    def think(self, bot: Bot) -> Transition | None:
        lined_up = math.cos(bearing(bot.at, self._over) - self.vehicle.body.facing) > 0.9
        if self.follower.go(self._over, within=_OVERHEAD_M, halt=False) is not GOING or (lined_up and self.cab.enemy):
            return finish("has come about")
        if bot.target is None:
            bot.look_at(self._over)
        return None


class SaveVehicle(DriveStep):
    """Saves the vehicle: drives away from the threat, out of its sight if it can, to repair."""

    name = "retreat"
    transitions = {GetOut: "it can repair here", Halt: "it cannot"}
    urgent = True

    def enter(self, bot: Bot) -> None:
        self._stop = None if self.cab.is_calm(bot) and self.vehicle.body.z == 0 else self._refuge(bot)

    def think(self, bot: Bot) -> Transition | None:
        result = self.follower.go(self._stop, 1 / bot.tuning[DriverTactics].pace, within=3) if self._stop else BLOCKED
        if result is GOING:
            return None
        enemy = self.cab.enemy
        if (
            can_repair(bot)
            and not (enemy and enemy.distance < bot.tuning[Repairing].wary_m)
            and not bot.cooling_down(Cooldown.REPAIRS)
        ):
            return Transition(GetOut(self.cab), "stops to repair")
        bot.cool_down(SaveVehicle, _LEAVE_ALONE_S)
        return Transition(Halt(self.cab, _LEAVE_ALONE_S), "cannot repair it here")

    def _refuge(self, bot: Bot) -> Point | None:
        enemy, body, metres = self.cab.enemy, bot.body, bot.tuning[DriverTactics].retreat_m
        threat = enemy.at if enemy else None
        if threat is None and bot.now - body.hurt_at < _LEAVE_ALONE_S:
            threat = body.hurt_from_x, body.hurt_from_y
        away = bearing(threat, bot.at) if threat else self.vehicle.body.facing + math.pi
        homes = [room.at for room in bot.map.spawns if room.owner == bot.actor.team]
        safe = [home for home in homes if threat is None or math.cos(bearing(bot.at, home) - away) > 0]
        if safe:
            away = bearing(bot.at, min(safe, key=bot.distance))
        metres *= 1.8 if self.vehicle.body.flies else 1
        return self.cab.stops.near(bot.at, (0.8 * metres, 1.2 * metres), away, unseen_from=threat)
