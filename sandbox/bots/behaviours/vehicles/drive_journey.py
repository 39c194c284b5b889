"""The children of `drive` between fights."""

import math
from typing import TYPE_CHECKING

from sandbox.bots.bot import Bot
from sandbox.bots.driving.stops import in_gateway, stop_near
from sandbox.bots.driving.trip import empty_seats, health_share, is_transport, seated
from sandbox.bots.duties import leader_of, progress_of
from sandbox.bots.hsm.state import State, Transition, finish
from sandbox.bots.locomotion.path_follower import ARRIVED, BLOCKED, GOING
from sandbox.bots.orders import Order
from sandbox.bots.systems.help_calls import HelpCalls, call_for
from sandbox.config.game.crews import Crewing, DriverTactics, Repairing
from sandbox.config.game.fixtures import Skills
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.core.events.common import Arrive
from sandbox.world.bodies import Use
from sandbox.world.vehicles import is_still

if TYPE_CHECKING:
    from sandbox.bots.behaviours.vehicles.drive import Drive

_LOOK_ROUND_S = 1.0
_DOORS_S = 4.0
"""The longest that getting in or out may take."""
_FOR_GOOD_S = 120.0
_WALK_M = 30.0


class Steering(State):
    urgent = False
    """Neither an enemy nor damage interrupts it."""

    def __init__(self, drive: "Drive") -> None:
        self.drive, self.vehicle, self.helm = drive, drive.vehicle, drive.helm

    def leave(self, bot: Bot) -> None:
        self.helm.stop()

    def cannot_get_there(self, bot: Bot) -> Transition:
        bot.cool_down(Travel, 1)
        return finish("cannot get through")


class Standing(Steering):
    """What the states that keep the vehicle in one place share: they make way."""

    def make_way(self, bot: Bot) -> Transition | None:
        if bot.now < self.drive.look_round_at or bot.locomotion.rooted or not is_still(self.vehicle):
            return None
        self.drive.look_round_at, waiting = bot.now + _LOOK_ROUND_S, self.drive.pool.holding_up(self.vehicle)
        if waiting is None and not in_gateway(bot.world.walls, *bot.at):
            return None
        if stop := stop_near(bot, self.vehicle, bot.at, (10, 18), self.vehicle.body.facing):
            return Transition(MakeWay(self.drive, stop), f"holds up {waiting.name}" if waiting else "blocks a gateway")
        self.drive.look_round_at += 4 * _LOOK_ROUND_S
        return None

    def is_awaiting(self, bot: Bot) -> bool:
        """Whether somebody is on the way to a seat."""
        pool, vehicle = self.drive.pool, self.vehicle
        claimed = any(rider is None and pool.claimant(vehicle, seat) for seat, rider in enumerate(vehicle.crew))
        return claimed or bool(bot.bot_manager.system(HelpCalls).coming(bot.actor, "VNG", vehicle))


class WaitForCrew(Standing):
    """Calls VNG, and waits for a gunner or a load of passengers."""

    name = "wait"

    def think(self, bot: Bot) -> Transition | None:
        vehicle, trip, patience = self.vehicle, self.drive.trip, bot.tuning[Crewing].wait_s
        trip.loaded_at, gunless = bot.at, empty_seats(vehicle, "gunner") and not seated(vehicle, "gunner")
        wanting = gunless or 2 * empty_seats(vehicle, "passenger") > len(vehicle.crew)
        if empty_seats(vehicle, "gunner"):
            call_for(bot, "VNG")
        if bot.in_state_s < patience * (2 if self.is_awaiting(bot) else bool(wanting)):
            return self.make_way(bot)
        trip.waited = True
        return finish("nobody came", "crew.wait_s") if gunless else finish("has its crew")


class Halt(Standing):
    """Keeps watch from where it stands, and calls for a gunner if it has none."""

    name = "halt"

    def __init__(self, drive: "Drive", seconds: float, stranded: bool = False) -> None:
        super().__init__(drive)
        self._seconds, self._stranded = seconds, stranded

    def think(self, bot: Bot) -> Transition | None:
        vehicle, share = self.vehicle, health_share(self.vehicle)
        bot.stance.crouch = vehicle.body.flies and bot.locomotion.rooted
        if empty_seats(vehicle, "gunner") and not seated(vehicle, "gunner"):
            call_for(bot, "VNG")
        if share < bot.tuning[Repairing].below and self.drive.is_calm(bot) and can_repair(bot):
            return Transition(GetOut(self.drive), f"all is quiet, and {vehicle.name} is at {share:.0%}", "repair.below")
        if bot.in_state_s < self._seconds + bot.tuning[Crewing].wait_s * self.is_awaiting(bot):
            return None if self._stranded else self.make_way(bot)
        if self._stranded and bot.order:
            return Transition(GetOut(self.drive, for_good=True), "goes on by foot")
        return finish("")


def can_repair(bot: Bot) -> bool:
    return bot.actor.class_name == "driver" and bot.tuning[Skills].vehicle_per_s > 0 and not bot.locomotion.rooted


class Travel(Steering):
    """Drives or flies to its next post."""

    name = "travel"

    def __init__(self, drive: "Drive", stop: Point, rests: bool = True) -> None:
        super().__init__(drive)
        self.stop, self._rests = stop, rests

    def think(self, bot: Bot) -> Transition | None:
        flies = self.vehicle.body.flies
        way = self.helm.go(self.stop, within=30 if flies else 4, halt=not flies)
        if way is GOING:
            return None
        return self.cannot_get_there(bot) if way is BLOCKED else self.arrive(bot)

    def arrive(self, bot: Bot) -> Transition:
        if self.vehicle.body.flies or not self._rests:
            return finish("arrived")
        return Transition(Halt(self.drive, bot.rand_range(bot.tuning[DriverTactics].post_s)), "arrived", "drive.post_s")


class MakeWay(Travel):
    """Pulls aside."""

    name = "make_way"
    urgent = True


class Deliver(Travel):
    """Takes its passengers, or its mobile spawn, close to the goal."""

    name = "deliver"

    def arrive(self, bot: Bot) -> Transition:
        if is_transport(self.vehicle):
            return Transition(Unload(self.drive), "arrived")
        why = "parks the mobile spawn" if self.vehicle.chassis.spawns else "goes on by foot"
        return Transition(GetOut(self.drive, for_good=True), why)


class Unload(Steering):
    """Stands while its passengers get out."""

    name = "unload"

    def enter(self, bot: Bot) -> None:
        self.drive.trip.unloading = True

    def leave(self, bot: Bot) -> None:
        self.drive.trip.unloading = False

    def think(self, bot: Bot) -> Transition | None:
        if seated(self.vehicle, "passenger") and bot.in_state_s < 3 * _DOORS_S:
            return None
        return Transition(Halt(self.drive, _DOORS_S), "has unloaded")


class Convoy(Standing):
    """Carries out a goto, a patrol or a follow at the wheel."""

    name = "route"

    def __init__(self, drive: "Drive", order: Order) -> None:
        super().__init__(drive)
        self._order = order

    def think(self, bot: Bot) -> Transition | None:
        order, progress, size = self._order, progress_of(bot), self.vehicle.body.half_length
        if order.kind == "goto":
            way = self.helm.go(order.at, within=size)
            if way is ARRIVED and bot.distance(order.at) < 2 * size:
                progress.arrived = True
                bot.world.emit(Arrive(), bot.actor)
                return finish("arrived")
        elif order.kind == "patrol":
            point = order.points[progress.patrol_point % len(order.points)]
            way = self.helm.go(point, 0.6, within=25 if self.vehicle.body.flies else 2 * size, halt=False)
            progress.patrol_point += way is not GOING
            way = BLOCKED if way is BLOCKED else GOING
        else:
            leader = leader_of(bot, order)
            gap = bot.tuning[Duties].follow_m + 3 * size
            if leader is None or self.helm.go(leader.at, within=gap) is ARRIVED:
                self.helm.stop()
                return self.make_way(bot)
            way = GOING if self.helm.goal else BLOCKED
        if way is GOING:
            return None
        goal = order.at if order.kind == "goto" and not bot.cooling_down(Deliver) else None
        if (
            goal
            and bot.distance(goal) > _WALK_M
            and (stop := stop_near(bot, self.vehicle, goal, (_WALK_M / 2, _WALK_M)))
        ):
            bot.cool_down(Deliver, _FOR_GOOD_S)
            return Transition(Deliver(self.drive, stop), "drives as near as it can")
        return Transition(Halt(self.drive, 1, stranded=True), "can drive no nearer")


class GetOut(Steering):
    """Stops, or lands, and steps out."""

    name = "get_out"
    urgent = True

    def __init__(self, drive: "Drive", for_good: bool = False) -> None:
        super().__init__(drive)
        self._for_good, self._landed_at = for_good, math.inf

    def think(self, bot: Bot) -> Transition | None:
        bot.stance.crouch = self.vehicle.body.flies
        if is_still(self.vehicle):
            self._landed_at = min(self._landed_at, bot.now)
            bot.use(Use.EXIT, self.vehicle)
            if self._for_good:
                bot.cool_down(self.vehicle, _FOR_GOOD_S)
        waited = bot.now - self._landed_at > _DOORS_S or bot.in_state_s > 5 * _DOORS_S
        return finish("has no room to get out") if waited else None
