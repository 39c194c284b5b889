"""`Bot`: all that a behaviour may know and do."""

import math
from collections.abc import Hashable, Iterable
from random import Random
from typing import Any, Protocol, TypeVar

from sandbox.bots.activity import Activity
from sandbox.bots.intents import LOOK_ABOUT, LOOK_AT_POINT, LOOK_AT_TARGET, LOOK_STILL, NO_FOOTWORK, Footwork
from sandbox.bots.locomotion.path_follower import MoveResult, PathFollower
from sandbox.bots.orders import Order
from sandbox.bots.parts.comrades import Comrades
from sandbox.bots.parts.map import BotMap
from sandbox.bots.parts.senses import BotSenses
from sandbox.bots.parts.tools import BotTools
from sandbox.bots.parts.weapons import BotWeapons
from sandbox.bots.priority import Priority
from sandbox.bots.services import BotServices
from sandbox.bots.shared_memory import DebugMark
from sandbox.config.game.tactics import Attention, Fighting
from sandbox.config.names import NOBODY, VOICE_CODES
from sandbox.config.spec import Point
from sandbox.config.tunables.tunable import Pair
from sandbox.core.events.base import Event
from sandbox.core.rng import stream_seed
from sandbox.senses.contacts import Contact
from sandbox.world.line_of_fire import Obstacle
from sandbox.world.points import checked_point, point_at_angle, relative_bearing
from sandbox.world.rays import line_of_sight
from sandbox.world.things import Actor, Door, Thing

_OBSTACLES = tuple(Obstacle)
_THROW_WITHIN = math.radians(4)

T = TypeVar("T")
Placed = TypeVar("Placed", bound=Thing)


class Policy(Protocol):
    """The questions that a bot puts to its mode. `BotPolicy` explains each, and has the default answers."""

    calls_out: bool

    def pick_target(self, bot: "Bot") -> Contact | None: ...
    def pick_clue(self, bot: "Bot") -> Contact | None: ...
    def pick_flank(self, bot: "Bot") -> Contact | None: ...
    def pick_destination(self, bot: "Bot") -> Point | None: ...
    def flanks(self, bot: "Bot") -> bool: ...
    def leaves_alone(self, bot: "Bot", contact: Contact) -> bool: ...


class Bot:
    """One bot, as its behaviours see it. It shows only what the bot knows, and acts through the player's commands.

    Distances are in metres, times in seconds and angles in radians. What it is told to do lasts until it is told
    otherwise, or changes state.
    """

    __slots__ = (
        "_aim", "_blackboard", "_contacts", "_cooldowns", "_drawn_at", "_fire_line",
        "_follower", "_locomotion", "_perception",
        "_services", "_stance",
        "_streams", "_suppression", "_wake", "_world", "activity", "actor", "aggression", "body", "comrades", "map",
        "order", "policy", "senses", "tools", "tuning", "weapons",
    )  # fmt: skip

    def __init__(self, actor: Actor, policy: Policy, services: BotServices) -> None:
        world, motor, handle = services.world, services.motor, actor.handle
        self.actor = actor
        """The soldier that it controls: its name, team, class and vehicle."""
        self.body = actor.body
        """Its own body, to be read and not written: health, armour, ammunition, when it was last hurt."""
        self.tuning = actor.tuning
        """The tunables for its team and class, by section: `bot.tuning[Vision].range_m`."""
        self.policy = policy
        self.order: Order | None = None
        self.aggression = 1.0
        """Divides the range that it closes to in a fight."""
        self.activity = Activity()
        self.senses, self.weapons = BotSenses(actor, services.senses), BotWeapons(actor, services)
        self.map, self.comrades, self.tools = (
            BotMap(actor, services),
            Comrades(actor, world),
            BotTools(actor, world),
        )
        self._services, self._world, self._wake = services, world, self.activity.wake
        self._aim, self._stance = motor.aim_states[handle], motor.stances[handle]
        self._locomotion, self._suppression = motor.locomotions[handle], motor.suppressions[handle]
        self._perception, self._contacts = services.senses.perceptions[handle], services.senses.contacts_of(actor)
        self._follower = PathFollower(actor, self._locomotion, services.nav, services.route_budget, self._wake)
        self._fire_line = motor.fire_lines[handle]
        self._blackboard: dict[type, Any] = {}
        self._cooldowns: dict[Hashable, float] = {}
        self._streams: dict[str, Random] = {}
        self._drawn_at: dict[str, float] = {}

    # Itself

    @property
    def name(self) -> str:
        """Its name in the scenario and the log."""
        return self.actor.name

    @property
    def team(self) -> str:
        """The name of its team."""
        return self.actor.team

    @property
    def at(self) -> Point:
        """Where it is."""
        return self.body.x, self.body.y

    @property
    def state_path(self) -> str:
        """Its states' names, outermost first, such as `combat/strafe`."""
        return self.activity.path

    @property
    def health(self) -> float:
        """What it has left, not counting armour."""
        return self.body.health

    @property
    def is_suppressed(self) -> bool:
        """Whether so many bullets are passing close that it wants to get its head down."""
        return self._suppression.pressure >= 1

    @property
    def ordered_to(self) -> Point | None:
        """The place that its order tells it to go to, attack or defend, if it has such an order."""
        return self.order.at if self.order and self.order.kind in ("goto", "attack", "defend") else None

    def value(self, key: str) -> Any:
        """This bot's value of any tunable, by its key, as in `bot.value("vision.range_m")`."""
        tuning = self._world.tuning
        tuning.tunables.find(key)
        return tuning.value_for(tuning.rows[self.body.profile], key)

    def distance(self, point: Point) -> float:
        """How far a place is, in a straight line."""
        return math.hypot(point[0] - self.body.x, point[1] - self.body.y)

    def within(self, reach_m: float, things: Iterable[Placed]) -> list[Placed]:
        """Those of `things` that are nearer than `reach_m`."""
        at, dist = (self.body.x, self.body.y), math.dist
        return [thing for thing in things if dist(at, thing.at) < reach_m] if reach_m > 0 else []

    def clear_to(self, point: Point) -> bool:
        """Whether no wall stands between it and a place. To include its cone, ask `senses.can_see`."""
        return line_of_sight(self._world.walls, self.body.x, self.body.y, point[0], point[1])

    # Enemies

    @property
    def target(self) -> Contact | None:
        """The enemy that it last aimed at, while it still knows of it."""
        slot = self._perception.focus
        return None if slot == NOBODY else self._contacts[slot]

    def pick_target(self) -> Contact | None:
        """The recognised enemy in view that it most wants to fight, by the rules of the mode."""
        return self.policy.pick_target(self)

    def pick_clue(self) -> Contact | None:
        """The partial spot that it most wants to look into, by the rules of the mode."""
        return self.policy.pick_clue(self)

    def leaves_alone(self, contact: Contact) -> bool:
        """Whether the rules of the mode keep it from going after this enemy."""
        return self.policy.leaves_alone(self, contact)

    def is_within(self, contact: Contact, metres: float) -> bool:
        """Whether an enemy is nearer than this."""
        nearer = contact.distance < metres
        if contact is self.target:
            self._wake.at_range(metres, nearer)
        return nearer

    def can_hit(self, contact: Contact) -> bool:
        """Whether a shot at this enemy with its chosen weapon is worth taking."""
        weapon = self.weapons.chosen
        if weapon is None:
            return False
        if self._locomotion.rooted and not self.actor.vehicle:
            # It will never get nearer, so it takes any shot that carries.
            return self.is_within(contact, weapon.range_m)
        return self.is_within(contact, min(weapon.best_m * self.tuning[Fighting].fire_range, weapon.range_m))

    @property
    def line_of_fire(self) -> Obstacle:
        """What it has noticed in the way of the enemy that it is aiming at. It holds its fire until that is gone."""
        return _OBSTACLES[self._fire_line.noticed]

    # Moving

    def move_to(
        self, goal: Point, pace: float = 1.0, within: float = 1.0, in_sight: bool = False, cautious: bool = False
    ) -> MoveResult:
        """Go toward a place; call it at every think. The result is true once the bot is `within` that distance.

        Until then it is `GOING`, or `BLOCKED` if the bot cannot get there.

        `pace` is a share of its running speed. Toward a goal `in_sight` it runs straight, and plans a route only once
        something is in the way. A `cautious` short move keeps out of known enemies' view, and off killing grounds.
        """
        return self._follower.go(checked_point(goal), pace, within, in_sight, self.senses.hazards if cautious else None)

    def stop_moving(self) -> None:
        """Drop its goal. Any footwork goes on."""
        if self._follower.goal is not None:
            self._follower.stop()

    @property
    def move_goal(self) -> Point | None:
        """Where it is going, if anywhere."""
        return self._follower.goal

    @property
    def route(self) -> list[Point]:
        """The waypoints that it has yet to pass."""
        return self._follower.ahead()

    @property
    def locked_door(self) -> Door | None:
        """The locked door on its route that it has come up against."""
        return self._follower.locked_door

    def avoid_locked_doors(self, seconds: float) -> None:
        """Plan no route through a locked door for this long."""
        self._follower.avoids_locks_until = self._world.time + seconds

    @property
    def holds_position(self) -> bool:
        """Whether it must not leave its spot, as under the order `hold`."""
        return self._locomotion.rooted

    @holds_position.setter
    def holds_position(self, holds: bool) -> None:
        self._locomotion.rooted = holds

    def crouch(self, down: bool = True) -> None:
        """Crouch, or stand up again. A pilot lands."""
        self._stance.crouch = down

    def sidestep(self, footwork: Footwork) -> None:
        """Add footwork to whatever else it does."""
        self._stance.footwork = footwork

    # Looking and shooting

    @property
    def gaze(self) -> float:
        """The direction that it is looking in."""
        return self._aim.gaze

    def look_at(self, point: Point, fire: bool = False) -> None:
        """Turn to a place. With `fire` it shoots at it in bursts."""
        aim = self._aim
        aim.look, (aim.look_x, aim.look_y), aim.trigger = LOOK_AT_POINT, checked_point(point), fire

    def look_along(self, angle: float) -> None:
        """Turn to a direction."""
        self.look_at(point_at_angle(self.at, angle, 10))

    def look_about(self) -> None:
        """Look where it is going, and check the corners and doorways about it."""
        self._aim.look, self._aim.trigger = LOOK_ABOUT, False

    def check_corners(self, angle: float, spread: float) -> None:
        """Turn now to a corner or doorway within `spread` of a direction, or else to a long view; then look about."""
        self.look_about()
        self._aim.rest, self._aim.search, self._aim.glance_at = angle, spread, 0

    def look_still(self) -> None:
        """Keep its present facing."""
        self._aim.look, self._aim.trigger = LOOK_STILL, False

    def keep_eyes_on(self, point: Point, farthest_m: float, nearest_m: float = 0.0) -> None:
        """On the way to a place: watch it while it is in the open and within these distances, else the path."""
        if nearest_m < self.distance(point) < farthest_m and self.clear_to(point):
            self.look_at(point)
        else:
            self.look_about()

    def aim_at(self, contact: Contact, fire: bool) -> None:
        """Make an enemy its target, and follow it with its weapon. With `fire` it shoots in bursts."""
        if self.target is not contact:
            self.senses.target = contact
        self._aim.look, self._aim.trigger = LOOK_AT_TARGET, fire

    def throw_at(self, point: Point) -> bool:
        """Turn to a place and throw a grenade there; call it at every think. True at the think at which it throws.

        It never throws without a grenade, or from a seat. A grenade bounces off walls, and passes over low cover.
        """
        self.look_at(point)
        body = self.body
        ready = self.now >= body.throw_ready_at and body.grenades > 0 and not self.actor.vehicle
        if not ready or abs(relative_bearing(self.at, body.facing, point)) > _THROW_WITHIN:
            return False
        self._services.throws[self.actor.handle] = checked_point(point)
        return True

    @property
    def is_firing(self) -> bool:
        """Whether it has been told to fire."""
        return self._aim.trigger

    def scale_aim(self, accuracy: float, recoil: float) -> None:
        """For the rest of this life, multiply its accuracy and its recoil."""
        self._aim.steadiness, self.body.grip = max(accuracy, 0.05), 1 - recoil

    def relax(self) -> None:
        """Stop moving, aiming, crouching and using. Every state is entered so."""
        self._follower.stop()
        self._aim.look, self._aim.trigger = LOOK_ABOUT, False
        self._stance.footwork, self._stance.crouch = NO_FOOTWORK, False
        self.tools.stop()

    # Telling others

    def say(self, code: str) -> None:
        """Make a voice call, such as `VVV`."""
        if code not in VOICE_CODES:
            raise ValueError(f"{code!r} is not a voice code; use one of {', '.join(VOICE_CODES)}")
        self.actor.command.say = VOICE_CODES.index(code) + 1

    def mark(
        self, at: Point, text: str = "", seconds: float = 1.0, radius_m: float = 0.6, colour: str = "warning"
    ) -> None:
        """Draw a ring and a label at a place, to see what a behaviour is thinking. It changes nothing in the fight.

        It replaces this bot's mark with the same text. `colour` is good, warning, danger, plain or a team's name.
        """
        radius_m, until = min(max(0.0, float(radius_m)), 1000.0), self._world.time + seconds
        mark = DebugMark(self.actor.name, checked_point(at), str(text)[:80], radius_m, str(colour), until)
        self._services.memory.add_mark(mark)

    def emit(self, event: Event) -> None:
        """Add an event of its own to the fight's log."""
        if not isinstance(event, Event):
            raise TypeError(f"emit wants an instance of an Event, not {event!r}")
        self._world.emit(event, self.actor)

    def system(self, kind: type[T]) -> T:
        """The fight's instance of a `BotSystem`, which holds what several bots have agreed on."""
        return self._services.systems[kind]

    # Time

    @property
    def now(self) -> float:
        """The time in the fight."""
        self._wake.at_next_turn()
        return self._world.time

    @property
    def in_state_s(self) -> float:
        """How long it has been in its innermost state."""
        return self.now - self.activity.entered_at

    def waited(self, seconds: float) -> bool:
        """Whether it has been in its innermost state for this long."""
        return self.is_past(self.activity.entered_at + seconds)

    def deadline(self, seconds: float) -> float:
        """The time that it will be after this long, for `is_past`."""
        return self._world.time + seconds

    def is_past(self, time: float) -> bool:
        """Whether the fight has reached this time."""
        if self._world.time >= time:
            return True
        self._wake.at_time(time)
        return False

    # Memory

    def blackboard(self, kind: type[T]) -> T:
        """This bot's own instance of a class of plain data, made on first use. It outlives the bot's deaths."""
        try:
            return self._blackboard[kind]
        except KeyError:
            return self._blackboard.setdefault(kind, kind())

    def team_board(self, kind: type[T]) -> T:
        """Its team's one instance of a class of plain data, made on first use. It stands for what comrades agree on."""
        board = self._services.memory.team_boards.setdefault(self.actor.team, {})
        return board[kind] if kind in board else board.setdefault(kind, kind())

    def cool_down(self, what: Hashable, seconds: float) -> None:
        """Leave something alone for a while in this life: a state's class, a vehicle, an order."""
        now = self._world.time
        self._cooldowns = {key: until for key, until in self._cooldowns.items() if until > now}
        self._cooldowns[what] = now + seconds

    def cooling_down(self, what: Hashable) -> bool:
        """Whether a `cool_down` for this is still running."""
        return self._cooldowns.get(what, 0) > self._world.time

    # Chance

    @property
    def rng(self) -> Random:
        """Its seeded random numbers. Each interrupt draws from a stream of its own, so none can upset another."""
        try:
            return self._streams[self.activity.asking]
        except KeyError:
            seed = stream_seed(self._world.seed, "bot", self.actor.name, self.activity.asking)
            return self._streams.setdefault(self.activity.asking, Random(seed))

    def rand_range(self, ends: Pair) -> float:
        """A number drawn evenly between two ends, such as those of a tunable pair."""
        return self.rng.uniform(*ends)

    def chance(self, odds: float) -> bool:
        """True with these odds, from 0 to 1."""
        return self.rng.random() < odds

    def chance_per_second(self, rate: float) -> bool:
        """For a question asked at every think: true about `rate` times a second, however often it thinks."""
        elapsed_s, now = self.activity.elapsed_s, self._world.time
        if asking := self.activity.asking:
            # An interrupt is not asked at every think.
            elapsed_s = min(now - self._drawn_at.get(asking, 0.0), self.tuning[Attention].routine_s)
            self._drawn_at[asking] = now
        return self.rng.random() < -math.expm1(-rate * elapsed_s)

    # For modes and bot systems

    @property
    def board(self) -> dict[type, Any]:
        return self._blackboard

    @property
    def cooldowns(self) -> dict[Hashable, float]:
        return self._cooldowns

    def wake(self) -> None:
        """Have it think at once, because it has been told something."""
        self._perception.startled = True

    def reconsider(self, why: str) -> None:
        """Have it drop what it is doing, and choose afresh."""
        if self.activity.priority != Priority.IDLE:
            self.activity.restart_reason = why
            self.wake()

    def give_order(self, order: Order | None) -> None:
        """It first finishes a fight, or anything more pressing."""
        if order != self.order:
            self.order, self.holds_position = order, order is not None and order.kind == "hold"
            self.map.post = order.at if order and order.kind == "defend" else None
            if self.activity.priority < Priority.COMBAT:
                self.reconsider("new orders")

    def begin_life(self) -> None:
        """Forget all but its order and its blackboard."""
        self.tuning, self.holds_position = self.actor.tuning, self.order is not None and self.order.kind == "hold"
        self._cooldowns.clear()
        self.avoid_locked_doors(0)
        self.relax()
        self.weapons.assess()
        self.wake()
