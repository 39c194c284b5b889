"""The children of `drive` in a fight."""

import math
from typing import TYPE_CHECKING

from sandbox.bots.behaviours.vehicles.drive_journey import GetOut, Halt, Standing, Steering, can_repair
from sandbox.bots.bot import Bot
from sandbox.bots.driving.stops import is_straight_run, point_from, stop_near
from sandbox.bots.driving.trip import is_transport
from sandbox.bots.hsm.state import Transition, finish
from sandbox.bots.locomotion.path_follower import BLOCKED, GOING
from sandbox.config.game.crews import DriverTactics, Repairing
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.senses.contacts import Contact
from sandbox.world.points import bearing

if TYPE_CHECKING:
    from sandbox.bots.behaviours.vehicles.drive import Drive

# A vehicle this light lives by its speed.
_NIMBLE_KG = 4000
_LEAVE_ALONE_S = 6.0
_OVERHEAD_M = 22.0


def manoeuvre(bot: Bot, drive: "Drive", quarry: Contact) -> Transition | None:
    body, rules, order = drive.vehicle.body, bot.tuning[DriverTactics], bot.order
    enemy = f"an enemy is {quarry.distance:.0f} m off"
    if body.flies:
        return Transition(Pass(drive), enemy, "drive.engage_m")
    if order and order.kind == "defend":
        if bot.distance(order.at) > bot.tuning[Duties].leash_m + rules.stand_off_m[1]:
            return None
        return Transition(Stand(drive), f"{enemy}; keeps its post", "drive.engage_m")
    if is_transport(drive.vehicle):
        return Transition(Stand(drive), f"{enemy}; halts for its gunners", "drive.engage_m")
    if body.mass < _NIMBLE_KG or bot.chance(rules.circle_chance):
        return Transition(Circle(drive), enemy, "drive.circle_chance")
    gun = drive.main_gun(bot)
    keep = gun.best_m * rules.keep_range if gun else 0
    in_range = 0.5 * keep < quarry.distance < 1.3 * keep
    stop = None if in_range else stop_near(bot, drive.vehicle, (quarry.x, quarry.y), (0.9 * keep, 1.1 * keep))
    if stop and is_straight_run(bot, drive.vehicle, stop):
        return Transition(TakeRange(drive, stop), f"{enemy}, and it wants {keep:.0f}", "drive.keep_range")
    return Transition(Stand(drive), f"{enemy}; halts for a steady shot", "drive.circle_chance")


class Manoeuvre(Standing):
    """One move in a fight; the driver then thinks again."""

    def enter(self, bot: Bot) -> None:
        self.seconds = bot.rand_range(bot.tuning[DriverTactics].halt_s)

    def think(self, bot: Bot) -> Transition | None:
        quarry = self.drive.quarry
        if quarry is None:
            return finish("no enemy in sight")
        return finish("", "drive.halt_s") if bot.in_state_s > self.seconds else self.move(bot, (quarry.x, quarry.y))

    def move(self, bot: Bot, enemy: Point) -> Transition | None:
        raise NotImplementedError


class Stand(Manoeuvre):
    """Holds still for its guns."""

    name = "stand"

    def move(self, bot: Bot, enemy: Point) -> Transition | None:
        return self.make_way(bot)


class TakeRange(Manoeuvre):
    """Closes in, or opens the range, to where its main gun is best."""

    name = "range"

    def __init__(self, drive: "Drive", stop: Point) -> None:
        super().__init__(drive)
        self._stop = stop

    def enter(self, bot: Bot) -> None:
        self.seconds = 2 * bot.tuning[DriverTactics].halt_s[1]

    def move(self, bot: Bot, enemy: Point) -> Transition | None:
        return None if self.helm.go(self._stop) is GOING else Transition(Stand(self.drive), "halts for a steady shot")


class Circle(Manoeuvre):
    """Drives round the enemy at the range of its guns."""

    name = "circle"

    def enter(self, bot: Bot) -> None:
        super().enter(bot)
        self._stop: Point | None = None

    def move(self, bot: Bot, enemy: Point) -> Transition | None:
        if self._stop and self.helm.go(self._stop, 0.7, within=10, halt=False) is GOING:
            return None
        gun, here = self.drive.main_gun(bot), bearing(enemy, bot.at)
        keep = max(gun.best_m * bot.tuning[DriverTactics].keep_range if gun else 0, 15)
        # It goes on round the way that its nose already points.
        side = math.copysign(1, math.sin(self.vehicle.body.facing - here))
        self._stop = stop_near(bot, self.vehicle, enemy, (keep, 1.15 * keep), here + side * 1.2, spread=0.15)
        stop = self._stop
        if (
            not stop
            or not is_straight_run(bot, self.vehicle, stop)
            or self.helm.go(stop, 0.7, 3, halt=False) is not GOING
        ):
            return Transition(Stand(self.drive), "has no room to circle")
        return None


class Pass(Manoeuvre):
    """Flies at the enemy with its gun firing, and on past it."""

    name = "pass"

    def enter(self, bot: Bot) -> None:
        self._beyond: Point | None = None
        self._over: Point = bot.at

    def think(self, bot: Bot) -> Transition | None:
        quarry, rules = self.drive.quarry, bot.tuning[DriverTactics]
        if self._beyond is not None:
            if self.helm.go(self._beyond, within=_OVERHEAD_M, halt=False) is GOING:
                return None
            return Transition(ComeAbout(self.drive, self._over), "has made its pass", "drive.pass_m")
        if quarry is None:
            return finish("no enemy in sight")
        self._over = quarry.x, quarry.y
        if self.helm.go(self._over, 0.7, within=_OVERHEAD_M, halt=False) is not GOING:
            self._beyond = point_from(bot, self._over, self.vehicle.body.facing, rules.pass_m + _OVERHEAD_M)
            self.helm.go(self._beyond, halt=False)
        return None


class ComeAbout(Manoeuvre):
    """Turns back toward where the enemy was."""

    name = "come_about"

    def __init__(self, drive: "Drive", over: Point) -> None:
        super().__init__(drive)
        self._over = over

    def think(self, bot: Bot) -> Transition | None:
        lined_up = math.cos(bearing(bot.at, self._over) - self.vehicle.body.facing) > 0.9
        if self.helm.go(self._over, within=_OVERHEAD_M, halt=False) is not GOING or (lined_up and self.drive.quarry):
            return finish("has come about")
        if bot.target is None:
            bot.look_at(self._over)
        return None


class FallBack(Steering):
    """Saves the vehicle: drives away from the threat, out of its sight if it can, to repair."""

    name = "retreat"
    urgent = True

    def enter(self, bot: Bot) -> None:
        self._stop = None if self.drive.is_calm(bot) and self.vehicle.body.z == 0 else self._refuge(bot)

    def think(self, bot: Bot) -> Transition | None:
        way = self.helm.go(self._stop, 1 / bot.tuning[DriverTactics].pace, within=3) if self._stop else BLOCKED
        if way is GOING:
            return None
        quarry = self.drive.quarry
        if (
            can_repair(bot)
            and not (quarry and quarry.distance < bot.tuning[Repairing].wary_m)
            and not bot.cooling_down(Repairing)
        ):
            return Transition(GetOut(self.drive), "stops to repair")
        bot.cool_down(FallBack, _LEAVE_ALONE_S)
        return Transition(Halt(self.drive, _LEAVE_ALONE_S), "cannot repair it here")

    def _refuge(self, bot: Bot) -> Point | None:
        quarry, body, metres = self.drive.quarry, bot.body, bot.tuning[DriverTactics].retreat_m
        threat = (quarry.x, quarry.y) if quarry else None
        if threat is None and bot.now - body.hurt_at < _LEAVE_ALONE_S:
            threat = body.hurt_from_x, body.hurt_from_y
        away = bearing(threat, bot.at) if threat else self.vehicle.body.facing + math.pi
        homes = [room.at for room in bot.world.spawns if room.owner == bot.actor.team]
        safe = [home for home in homes if threat is None or math.cos(bearing(bot.at, home) - away) > 0]
        if safe:
            away = bearing(bot.at, min(safe, key=bot.distance))
        metres *= 1.8 if self.vehicle.body.flies else 1
        return stop_near(bot, self.vehicle, bot.at, (0.8 * metres, 1.2 * metres), away, unseen_from=threat)
