"""On foot, getting to a seat: a driver's own vehicle, a parked one, or one from a terminal."""

import math
from collections import Counter

from sandbox.bots.authoring import ARRIVED, BLOCKED, Bot, Parent, Priority, State, Transition, give_up, interrupt
from sandbox.bots.behaviours.vehicles.repair import Repair, wants_repair
from sandbox.bots.behaviours.vehicles.walk_up import walk_up_to
from sandbox.bots.driving.trip import destination_of
from sandbox.bots.errands import Cooldown, runs_errands
from sandbox.bots.order_progress import progress_of
from sandbox.bots.systems.motor_pool import MotorPool
from sandbox.config.game.crews import Crewing, Fleet, VehicleSupply
from sandbox.world.bodies import Use
from sandbox.world.fixtures import SITE_M
from sandbox.world.things import Terminal, Vehicle
from sandbox.world.vehicles import can_take_seat, is_at_home

_LEAVE_ALONE_S = 15.0


class LastPull:
    """A driver's blackboard entry: when it last pulled a vehicle from a terminal."""

    at = -math.inf


def _nearest_free(bot: Bot, reach_m: float) -> Vehicle | None:
    pool, team, order = bot.system(MotorPool), bot.actor.team, bot.order
    near = bot.within(reach_m, [v for v in pool.driverless if v.team in (team, None) and v.crew[0] is None])
    if not near or (order and order.kind in ("hold", "follow")):
        return None
    if order and order.kind == "goto" and (progress_of(bot).arrived or bot.distance(order.at) < 2 * reach_m):
        return None
    free = [
        v
        for v in near
        if v.body.alive and not bot.cooling_down(v) and pool.keeper(v) in (None, bot.actor) and _suits(bot, v)
    ]
    return min(free, key=lambda v: (pool.keeper(v) is None, bot.distance(v.at)), default=None)


def _suits(bot: Bot, vehicle: Vehicle) -> bool:
    """A mobile spawn that is at work is left alone, until the place that it serves is won."""
    if not bot.comrades.is_spawn(vehicle) or is_at_home(vehicle):
        return True
    near = [console for console in bot.map.consoles if math.dist(console.at, vehicle.at) < SITE_M]
    return bool(near) and all(console.owner == bot.actor.team for console in near)


def _model_to_pull(bot: Bot, pool: MotorPool) -> str | None:
    team, fleet = bot.actor.team, bot.tuning[Fleet]
    ours = Counter(v.model for v in bot.comrades.vehicles() if pool.keeper(v) or bot.comrades.is_spawn(v))
    ours.update(model for actor, model in pool.orders.items() if actor.team == team)
    if ours.total() >= bot.tuning[VehicleSupply].most_vehicles:
        return None
    goal = destination_of(bot)
    far = goal is None or (bot.distance(goal) > bot.tuning[Crewing].walk_m and bot.order and bot.order.kind != "defend")
    game = bot.actor.game
    kinds = {name: game.vehicles[name].kind for name in game.garage if team in (game.vehicles[name].teams or [team])}
    wanted = vars(fleet) | ({} if far else {"transport": 0, "mobile_spawn": 0})
    shares = {name: wanted[kind] / list(kinds.values()).count(kind) for name, kind in kinds.items()}
    # Against its share, so that a side may field three tanks before its second mobile spawn.
    most = max(shares.values(), default=0)
    weights = [share and share / (1 + ours[model] * most / share) for model, share in shares.items()]
    return bot.rng.choices(list(shares), weights)[0] if most else None


class Mount(Parent):
    """Speaks for a seat, and gives it up if the vehicle leaves or somebody else takes it."""

    name = "mount"
    children = {"BoardVehicle": ""}

    def __init__(self, vehicle: Vehicle, role: str) -> None:
        self._vehicle, self._role = vehicle, role

    def pick(self, bot: Bot) -> Transition:
        return Transition(BoardVehicle(self._vehicle, self._role), "")


class BoardVehicle(State):
    """Runs to the vehicle and climbs in."""

    name = "board"

    def __init__(self, vehicle: Vehicle, role: str) -> None:
        self._vehicle, self._role = vehicle, role

    def enter(self, bot: Bot) -> None:
        self._stood_at = self._vehicle.at

    def think(self, bot: Bot) -> Transition | None:
        vehicle, pool = self._vehicle, bot.system(MotorPool)
        if bot.actor.vehicle:
            return give_up("is aboard")
        seat = pool.open_seat(vehicle, self._role, bot.actor)
        if seat is None or not vehicle.body.alive or not can_take_seat(vehicle, bot.actor, seat):
            return self.fail(bot, f"{vehicle.name} has no seat for it")
        if math.dist(vehicle.at, self._stood_at) > 25 or bot.waited(bot.tuning[Crewing].chase_s):
            return self.fail(bot, f"cannot catch {vehicle.name}")
        pool.claim(vehicle, seat, bot.actor)
        result = walk_up_to(bot, vehicle)
        if result is ARRIVED:
            bot.tools.use(Use.BOARD, vehicle, seat)
        return self.fail(bot, f"cannot get to {vehicle.name}") if result is BLOCKED else None

    def fail(self, bot: Bot, why: str) -> Transition:
        bot.cool_down(self._vehicle, _LEAVE_ALONE_S)
        return give_up(why)


class PullVehicle(Parent):
    """Goes for a new vehicle."""

    name = "pull"
    children = {"OrderVehicle": ""}

    def __init__(self, terminal: Terminal, model: str) -> None:
        self._terminal, self._model = terminal, model

    def enter(self, bot: Bot) -> None:
        bot.system(MotorPool).orders[bot.actor] = self._model

    def leave(self, bot: Bot) -> None:
        del bot.system(MotorPool).orders[bot.actor]

    def pick(self, bot: Bot) -> Transition:
        return Transition(OrderVehicle(self._terminal, self._model), "")


class OrderVehicle(State):
    """Runs to the vehicle terminal and uses it."""

    name = "order"
    transitions = {BoardVehicle: "the vehicle is on the pad"}

    def __init__(self, terminal: Terminal, model: str) -> None:
        self._terminal, self._model = terminal, model

    def think(self, bot: Bot) -> Transition | None:
        terminal, pool = self._terminal, bot.system(MotorPool)
        if bot.tools.is_done:
            bot.blackboard(LastPull).at = bot.now
            mine = [v for v in bot.comrades.vehicles() if pool.claimant(v, 0) is bot.actor and v.model == self._model]
            if not mine:
                return give_up("the pad is blocked")
            return Transition(BoardVehicle(mine[-1], "driver"), f"pulled {mine[-1].name}")
        result = walk_up_to(bot, terminal) if terminal.serves(bot.actor.team) else BLOCKED
        if result is BLOCKED or bot.waited(bot.tuning[Crewing].chase_s):
            bot.cool_down(terminal, _LEAVE_ALONE_S)
            return give_up(f"cannot use {terminal.name}")
        if result is ARRIVED:
            bot.tools.use(Use.PULL, terminal, bot.actor.game.index("vehicles", self._model))
        return None


@interrupt(Priority.TAKE_NEARBY_VEHICLE, to=(Mount, Repair), roles=("crewman",))
def take_handy_vehicle(bot: Bot) -> Transition | None:
    """A free vehicle is within `motor_pool.handy_m`. With only a pistol, it would rather drive than fight."""
    vehicle = _nearest_free(bot, bot.tuning[VehicleSupply].handy_m)
    # One that was just shot at its work fights it out.
    if vehicle is None or bot.cooling_down(Cooldown.TOOLS):
        return None
    if why := wants_repair(bot, vehicle):
        return Transition(Repair(vehicle, keeps=True), why, "repair.below")
    return Transition(Mount(vehicle, "driver"), f"{vehicle.name} is at hand", "motor_pool.handy_m")


@interrupt(Priority.FETCH_VEHICLE, to=(Mount, PullVehicle), roles=("crewman",))
def fetch_vehicle(bot: Bot) -> Transition | None:
    """A free vehicle, or a terminal that gives one, is within `motor_pool.fetch_m`."""
    if not runs_errands(bot):
        return None
    rules, pool = bot.tuning[VehicleSupply], bot.system(MotorPool)
    if vehicle := _nearest_free(bot, rules.fetch_m):
        return Transition(Mount(vehicle, "driver"), f"{vehicle.name} is free", "motor_pool.fetch_m")
    pads = [t for t in bot.within(rules.fetch_m, pool.pads) if t.serves(bot.actor.team) and not bot.cooling_down(t)]
    if not pads or bot.now - bot.blackboard(LastPull).at < rules.cooldown_s or not (model := _model_to_pull(bot, pool)):
        return None
    return Transition(
        PullVehicle(min(pads, key=lambda t: bot.distance(t.at)), model), f"wants a {model}", "motor_pool.most_vehicles"
    )
