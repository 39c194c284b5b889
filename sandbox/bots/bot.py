"""One bot: what its states may know and do."""

import math
from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from sandbox.bots.hsm.machine import COMBAT, Machine
from sandbox.bots.intents import LOOK_ABOUT, LOOK_AT_POINT, LOOK_AT_TARGET, NO_FOOTWORK
from sandbox.bots.locomotion.path_follower import Travel
from sandbox.bots.orders import Order
from sandbox.bots.policy import BotPolicy
from sandbox.config.game.senses import Vision
from sandbox.config.names import NOBODY, VOICE_CODES
from sandbox.config.spec import Point
from sandbox.config.tunables.tunable import Pair
from sandbox.core.rng import stream_seed
from sandbox.senses.contacts import Contact
from sandbox.world.bodies import Use
from sandbox.world.points import out_from, turn_to
from sandbox.world.rays import is_in_the_open
from sandbox.world.things import Actor, Thing

if TYPE_CHECKING:
    from sandbox.bots.manager import BotManager

N = TypeVar("N")
T = TypeVar("T", bound=Thing)


class Bot:
    """`world` is there for the map, its fixtures and the bot's own side. Enemies come only from `contacts`."""

    def __init__(self, bot_manager: "BotManager", actor: Actor, policy: BotPolicy) -> None:
        self.bot_manager, self.world, self.nav = bot_manager, bot_manager.world, bot_manager.nav
        self.actor, self.body, self.command, self.tuning = actor, actor.body, actor.command, actor.tuning
        self.policy = policy
        self.rng = Random(stream_seed(self.world.seed, "mind", actor.name))
        self.now = self.world.time
        self.perception, self.contacts = (
            bot_manager.senses.perceptions[actor.handle],
            bot_manager.senses.contacts_of(actor),
        )
        motor, handle = bot_manager.motor, actor.handle
        self.locomotion, self.stance, self.aim_state = (
            motor.locomotions[handle],
            motor.stances[handle],
            motor.aim_states[handle],
        )
        self.suppression, self.vigil = motor.suppressions[handle], bot_manager.vigils[handle]
        self.unarmed = False
        """It has no shot left in any weapon."""
        self.can_hurt_vehicles = False
        self.travel = Travel(self)
        self.order: Order | None = None
        self.aggression = 1.0
        """Divides the range that it closes to."""
        self.machine = Machine((), handle)
        self._notes: dict[type, Any] = {}
        self._avoided: dict[object, float] = {}
        self._steadiness: dict[str, float] = {}

    @property
    def at(self) -> Point:
        return self.body.x, self.body.y

    @property
    def target(self) -> Contact | None:
        focus = self.perception.focus
        return None if focus == NOBODY else self.contacts[focus]

    @property
    def state_path(self) -> str:
        return self.machine.path

    @property
    def in_state_s(self) -> float:
        return self.now - self.machine.since

    def think_by(self, time: float) -> None:
        """For a routine state, at every think: its next one is at the first turn from this time, or sooner."""
        if time < self.vigil.until:
            self.vigil.until = time

    def name_of(self, contact: Contact) -> str:
        return self.world.movers[contact.target].name

    def distance(self, point: Point) -> float:
        return math.hypot(point[0] - self.body.x, point[1] - self.body.y)

    def within(self, reach_m: float, things: Iterable[T]) -> list[T]:
        at = self.body.x, self.body.y
        return [thing for thing in things if math.dist(at, thing.at) < reach_m]

    def clear_to(self, point: Point) -> bool:
        return is_in_the_open(self.world.walls, self.body.x, self.body.y, point[0], point[1])

    def has_in_view(self, point: Point) -> bool:
        """In its cone with no wall between, at any range. For what is no enemy's body, and so no contact."""
        off = abs(turn_to(self.at, self.body.facing, point))
        return off <= math.radians(self.tuning[Vision].fov_deg) / 2 and self.clear_to(point)

    def blackboard(self, kind: type[N]) -> N:
        """This bot's own instance of a feature's plain data, made on first use. It outlives deaths."""
        try:
            return self._notes[kind]
        except KeyError:
            return self._notes.setdefault(kind, kind())

    def rand_range(self, ends: Pair) -> float:
        return self.rng.uniform(*ends)

    def chance(self, odds: float) -> bool:
        return self.rng.random() < odds

    def cool_down(self, what: object, seconds: float) -> None:
        """Leave something alone for a while in this life, so that a failure is not tried again at once."""
        self._avoided = {key: until for key, until in self._avoided.items() if until > self.now}
        self._avoided[what] = self.now + seconds

    def cooling_down(self, what: object) -> bool:
        return self._avoided.get(what, 0) > self.now

    def steady(self, cause: str, factor: float) -> None:
        """Scale its accuracy, until the same cause sets 1 again."""
        self._steadiness[cause] = factor
        self.aim_state.steadiness = max(math.prod(self._steadiness.values()), 0.05)

    def look_at(self, point: Point) -> None:
        aim_state = self.aim_state
        aim_state.look, (aim_state.look_x, aim_state.look_y) = LOOK_AT_POINT, point

    def look_along(self, angle: float) -> None:
        self.look_at(out_from(self.at, angle, 10))

    def keep_eyes_on(self, point: Point, farthest_m: float, nearest_m: float = 0.0) -> None:
        """On the way to a place: it watches that while it is in the open and in this range, else its path."""
        if nearest_m < self.distance(point) < farthest_m and self.clear_to(point):
            self.look_at(point)
        else:
            self.look_about()

    def look_about(self) -> None:
        self.aim_state.look = LOOK_ABOUT

    def aim_at(self, contact: Contact, fire: bool) -> None:
        if self.target is not contact:
            self.perception.focus = self.contacts.index(contact)
        self.aim_state.look, self.aim_state.trigger = LOOK_AT_TARGET, fire

    def use(self, use: Use, thing: Thing, choice: int = NOBODY) -> None:
        """Hold the use command, until `relax`. `world.jobs` has the work while it lasts."""
        self.command.use, self.command.use_on, self.command.choice = use, thing.handle, choice

    def say(self, code: str) -> None:
        self.command.say = VOICE_CODES.index(code) + 1

    def relax(self) -> None:
        self.travel.stop()
        self.aim_state.look, self.aim_state.trigger = LOOK_ABOUT, False
        self.stance.footwork, self.stance.crouch = NO_FOOTWORK, False
        self.command.use = Use.NOTHING

    def give_order(self, order: Order | None) -> None:
        """A fight, or anything more pressing, is finished first."""
        if order != self.order:
            self.order, self.locomotion.rooted = order, order is not None and order.kind == "hold"
            if self.machine.states and self.machine.priority < COMBAT:
                self.machine.abort(self, "new orders")

    def begin_life(self) -> None:
        self.tuning, self.now = self.actor.tuning, self.world.time
        self._avoided.clear()
        self.machine = Machine(self.policy.interrupts(self), self.actor.handle)
        self.locomotion.rooted = self.order is not None and self.order.kind == "hold"
        self.steady("", 1)
        self.relax()
