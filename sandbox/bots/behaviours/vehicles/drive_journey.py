"""The children of `drive` between fights."""

import math

from sandbox.bots.authoring import ARRIVED, BLOCKED, GOING, Bot, State, Transition, finish
from sandbox.bots.behaviours.vehicles.cab import Cab
from sandbox.bots.driving.trip import empty_seats, health_share, is_transport, seated
from sandbox.bots.order_progress import progress_of
from sandbox.bots.orders import Order
from sandbox.bots.systems.drivers import Drivers
from sandbox.bots.systems.help_calls import HelpCalls, call_for
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.config.game.crews import Crewing, DriverTactics, Repairing
from sandbox.config.game.fixtures import Skills
from sandbox.config.game.tactics import Duties
from sandbox.config.spec import Point
from sandbox.core.events.common import Arrive
from sandbox.world.bodies import Use
from sandbox.world.vehicles import is_still

_LOOK_ROUND_S = 1.0
"""The longest that getting in or out may take."""
_FOR_GOOD_S = 120.0
_WALK_M = 30.0


class DriveStep(State):
    """A child of `drive`."""

    urgent = False
    """Neither an enemy nor damage interrupts it."""

    def __init__(self, cab: Cab) -> None:
        self.cab, self.vehicle, self.follower = cab, cab.vehicle, cab.follower

    def leave(self, bot: Bot) -> None:
        self.follower.stop()

    def cannot_get_there(self, bot: Bot) -> Transition:
        bot.cool_down(DriveToPost, 1)
        return finish("cannot get through")


class Stationary(DriveStep):
    """What the states that keep the vehicle in one place share: they make way."""

    def make_way(self, bot: Bot) -> Transition | None:
        if bot.now < self.cab.look_round_at or bot.holds_position or not is_still(self.vehicle):
            return None
        self.cab.look_round_at, waiting = bot.now + _LOOK_ROUND_S, bot.system(Drivers).held_up_by(self.vehicle)
        if waiting is None and not self.cab.stops.is_gateway(bot.at):
            return None
        if stop := self.cab.stops.near(bot.at, (10, 18), self.vehicle.body.facing):
            return Transition(PullAside(self.cab, stop), f"holds up {waiting.name}" if waiting else "blocks a gateway")
        self.cab.look_round_at += 4 * _LOOK_ROUND_S
        return None

    def is_awaiting(self, bot: Bot) -> bool:
        """Whether somebody is on the way to a seat."""
        pool, vehicle = bot.system(MotorPool), self.vehicle
        claimed = any(rider is None and pool.claimant(vehicle, seat) for seat, rider in enumerate(vehicle.crew))
        return claimed or bool(bot.system(HelpCalls).coming(bot.actor, "VNG", vehicle))


class WaitForCrew(Stationary):
    """Calls VNG, and waits for a gunner or a load of passengers."""

    name = "wait"
    transitions = {"PullAside": "it blocks a gateway or a comrade"}

    def think(self, bot: Bot) -> Transition | None:
        vehicle, trip, patience = self.vehicle, self.cab.trip, bot.tuning[Crewing].wait_s
        trip.loaded_at, gunless = bot.at, empty_seats(vehicle, "gunner") and not seated(vehicle, "gunner")
        wanting = gunless or 2 * empty_seats(vehicle, "passenger") > len(vehicle.crew)
        if empty_seats(vehicle, "gunner"):
            call_for(bot, "VNG")
        if bot.in_state_s < patience * (2 if self.is_awaiting(bot) else bool(wanting)):
            return self.make_way(bot)
        trip.waited = True
        return finish("nobody came", "crew.wait_s") if gunless else finish("has its crew")


class Halt(Stationary):
    """Keeps watch from where it stands, and calls for a gunner if it has none."""

    name = "halt"
    transitions = {
        "PullAside": "it blocks a gateway or a comrade",
        "GetOut": "all is quiet enough to repair (`repair.below`), or it goes on by foot",
    }

    def __init__(self, cab: Cab, seconds: float, stranded: bool = False) -> None:
        super().__init__(cab)
        self._seconds, self._stranded = seconds, stranded

    def think(self, bot: Bot) -> Transition | None:
        vehicle, share = self.vehicle, health_share(self.vehicle)
        bot.crouch(vehicle.body.flies and bot.holds_position)
        if empty_seats(vehicle, "gunner") and not seated(vehicle, "gunner"):
            call_for(bot, "VNG")
        if share < bot.tuning[Repairing].below and self.cab.is_calm(bot) and can_repair(bot):
            return Transition(GetOut(self.cab), f"all is quiet, and {vehicle.name} is at {share:.0%}", "repair.below")
        if bot.in_state_s < self._seconds + bot.tuning[Crewing].wait_s * self.is_awaiting(bot):
            return None if self._stranded else self.make_way(bot)
        if self._stranded and bot.order:
            return Transition(GetOut(self.cab, for_good=True), "goes on by foot")
        return finish("")


def can_repair(bot: Bot) -> bool:
    return bot.actor.role == "crewman" and bot.tuning[Skills].vehicle_per_s > 0 and not bot.holds_position


class DriveToPost(DriveStep):
    """Drives or flies to its next post."""

    name = "travel"
    transitions = {Halt: "it has arrived (`drive.post_s`)"}

    def __init__(self, cab: Cab, stop: Point, rests: bool = True) -> None:
        super().__init__(cab)
        self.stop, self._rests = stop, rests

    def think(self, bot: Bot) -> Transition | None:
        flies = self.vehicle.body.flies
        result = self.follower.go(self.stop, within=30 if flies else 4, halt=not flies)
        if result is GOING:
            return None
        return self.cannot_get_there(bot) if result is BLOCKED else self.arrive(bot)

    def arrive(self, bot: Bot) -> Transition:
        if self.vehicle.body.flies or not self._rests:
            return finish("arrived")
        return Transition(Halt(self.cab, bot.rand_range(bot.tuning[DriverTactics].post_s)), "arrived", "drive.post_s")


class PullAside(DriveToPost):
    """Pulls aside."""

    name = "make_way"
    urgent = True


class DeliverLoad(DriveToPost):
    """Takes its passengers, or its mobile spawn, close to the goal."""

    name = "deliver"
    transitions = {"Unload": "a transport has arrived", "GetOut": "a mobile spawn has arrived, or it goes on by foot"}

    def arrive(self, bot: Bot) -> Transition:
        if is_transport(self.vehicle):
            return Transition(Unload(self.cab), "arrived")
        why = "parks the mobile spawn" if self.vehicle.chassis.spawns else "goes on by foot"
        return Transition(GetOut(self.cab, for_good=True), why)


class Unload(DriveStep):
    """Stands while its passengers get out."""

    name = "unload"
    transitions = {Halt: "the passengers are out"}

    def enter(self, bot: Bot) -> None:
        self.cab.trip.unloading = True

    def leave(self, bot: Bot) -> None:
        self.cab.trip.unloading = False

    def think(self, bot: Bot) -> Transition | None:
        if seated(self.vehicle, "passenger") and bot.in_state_s < 3 * bot.tuning[DriverTactics].unload_s:
            return None
        return Transition(Halt(self.cab, bot.tuning[DriverTactics].unload_s), "has unloaded")


class DriveByOrder(Stationary):
    """Carries out a goto, a patrol or a follow at the wheel."""

    name = "route"
    transitions = {
        PullAside: "it blocks a gateway or a comrade",
        DeliverLoad: "it cannot drive all the way",
        Halt: "it can drive no nearer",
    }

    def __init__(self, cab: Cab, order: Order) -> None:
        super().__init__(cab)
        self._order = order

    def think(self, bot: Bot) -> Transition | None:
        order, progress, size = self._order, progress_of(bot), self.vehicle.body.half_length
        if order.kind == "goto":
            result = self.follower.go(order.at, within=size)
            if result is ARRIVED and bot.distance(order.at) < 2 * size:
                progress.arrived = True
                bot.emit(Arrive())
                return finish("arrived")
        elif order.kind == "patrol":
            point = order.points[progress.patrol_point % len(order.points)]
            result = self.follower.go(point, 0.6, within=25 if self.vehicle.body.flies else 2 * size, halt=False)
            progress.patrol_point += result is not GOING
            result = BLOCKED if result is BLOCKED else GOING
        else:
            leader = bot.comrades.named(order.leader)
            gap = bot.tuning[Duties].follow_m + 3 * size
            if leader is None or self.follower.go(leader.at, within=gap) is ARRIVED:
                self.follower.stop()
                return self.make_way(bot)
            result = GOING if self.follower.goal else BLOCKED
        if result is GOING:
            return None
        goal = order.at if order.kind == "goto" and not bot.cooling_down(DeliverLoad) else None
        if goal and bot.distance(goal) > _WALK_M and (stop := self.cab.stops.near(goal, (_WALK_M / 2, _WALK_M))):
            bot.cool_down(DeliverLoad, _FOR_GOOD_S)
            return Transition(DeliverLoad(self.cab, stop), "drives as near as it can")
        return Transition(Halt(self.cab, 1, stranded=True), "can drive no nearer")


class GetOut(DriveStep):
    """Stops, or lands, and steps out."""

    name = "get_out"
    urgent = True

    def __init__(self, cab: Cab, for_good: bool = False) -> None:
        super().__init__(cab)
        self._for_good, self._landed_at = for_good, math.inf

    def think(self, bot: Bot) -> Transition | None:
        bot.crouch(self.vehicle.body.flies)
        if is_still(self.vehicle):
            self._landed_at = min(self._landed_at, bot.now)
            bot.tools.use(Use.EXIT, self.vehicle)
            if self._for_good:
                bot.cool_down(self.vehicle, _FOR_GOOD_S)
        waited = (
            bot.now - self._landed_at > bot.tuning[DriverTactics].unload_s
            or bot.in_state_s > 5 * bot.tuning[DriverTactics].unload_s
        )
        return finish("has no room to get out") if waited else None
