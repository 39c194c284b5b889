"""Runs one bot's senses, aim and feet with no state machine, and notes what goes in and comes out at each tick.

The world, the senses and the motor kernels are the fight's own. A drill makes the decisions, and moves the enemies.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from sandbox.bots.aiming.aim import aim_all
from sandbox.bots.intents import LOOK_AT_POINT, LOOK_AT_TARGET, LOOK_STILL, Footwork
from sandbox.bots.locomotion.footwork import work_feet
from sandbox.bots.motor import MotorSystem
from sandbox.bots.suppression import apply_suppression
from sandbox.config.game.aim import Aim, Glance, Tracking, Turning
from sandbox.config.game.morale import Chaos
from sandbox.config.game.movement import Keys, Movement, Strafe
from sandbox.config.game.senses import Reaction
from sandbox.config.game.soldiers import Rules
from sandbox.config.game.weapons import Weapon
from sandbox.config.names import NOBODY
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.spec import Point
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.rng import HasRng
from sandbox.kit.draws import draws_between
from sandbox.kit.formulas import Formulas, Soldier
from sandbox.senses.senses import Senses
from sandbox.world.bodies import PRIMARY
from sandbox.world.loadouts import give_weapon
from sandbox.world.points import point_at_angle
from sandbox.world.rays import sight_blocker
from sandbox.world.spatial_grid import fill_grids
from sandbox.world.things import Actor
from sandbox.world.world import World

CENTRE, FARTHEST_M = (200.0, 200.0), 180.0
# Touch is not part of the model, so an enemy who comes this near is moved away.
_TOO_NEAR_M = 2.5
_LOOKS = {"Still": LOOK_STILL, "AtPoint": LOOK_AT_POINT, "AtTarget": LOOK_AT_TARGET}
Rock = tuple[float, float, float]


@dataclass
class Plan:
    """What a drill wants of the bot. It is taken up whenever the bot is not reacting."""

    look: str = "Still"
    point: Point = (0.0, 0.0)
    fire: bool = False
    footwork: str = "None"
    target: Actor | None = None
    run: Point = (0.0, 0.0)
    """A move on top of its footwork, as a path would give."""


class Rig:
    """The bot starts at `CENTRE`, facing +x. Its two enemies are not there until they are `put` somewhere."""

    def __init__(self, tuning: Tuning, soldier: Soldier, seed: int, rocks: Sequence[Rock] = ()) -> None:
        objects = [{"kind": "rock", "at": (x, y), "radius": radius} for x, y, radius in rocks]
        spec = MapSpec.model_validate({"size": (2 * CENTRE[0], 2 * CENTRE[1]), "objects": objects})
        self.world = world = World(spec, tuning, seed)
        self.formulas, self.plan, self._rocks = Formulas(tuning, soldier), Plan(), list(rocks)
        self.bot = bot = world.add_actor("bot", soldier.team, soldier.class_name, "bot")
        other = next(team for team in tuning.game.teams if team != soldier.team)
        self.enemies = [world.add_actor(f"enemy {n}", other, soldier.class_name, "dummy") for n in (1, 2)]
        world.spawn(bot, CENTRE, 0.0)
        give_weapon(bot, PRIMARY, soldier.weapon, tuning)
        # It fights even an allied team, crouches even in powered armour, and never runs out.
        bot.body.allies, bot.body.heavy, bot.body.spare[PRIMARY] = 2 << bot.body.team, False, 10**6
        for actor in (bot, *self.enemies):
            actor.body.invulnerable = True
        self._senses = Senses(world)
        self._motor = MotorSystem(self._senses)
        self._senses.reset(bot)
        self._motor.reset(bot)
        self._perception, self._contacts = self._senses.perceptions[bot.handle], self._senses.contacts_of(bot)
        self._aim, self._stance = self._motor.aim_states[bot.handle], self._motor.stances[bot.handle]
        self._streams: dict[str, HasRng] = {"senses": self._perception, "aim": self._aim, "feet": self._stance}
        self._aim.look, self._spread = LOOK_STILL, 0.0
        self.ticks: list[dict[str, dict[str, Any]]] = []

    def put(self, enemy: Actor, distance: float, angle: float) -> None:
        """Bring an enemy in, or move it at once, to a place that is measured from the bot."""
        at = point_at_angle(self.bot.at, angle, min(max(distance, 2 * _TOO_NEAR_M), FARTHEST_M))
        if enemy.body.alive:
            self.world.place(enemy, at)
        else:
            self.world.spawn(enemy, at, 0.0)

    def fell(self, enemy: Actor) -> None:
        enemy.body.alive = enemy.body.solid = False

    def knows(self, enemy: Actor) -> bool:
        return any(contact.target == enemy.handle and contact.known for contact in self._contacts)

    def step(self, hurt: bool = False, near_misses: int = 0) -> None:
        world, body, shots = self.world, self.bot.body, self.bot.body.shots
        states = {name: owner.rng for name, owner in self._streams.items()}
        self._move_world()
        if hurt:
            body.hurt_at, body.hurt_by = world.time, NOBODY
        body.near_misses += near_misses
        if body.shots != shots:
            self._spread = self.formulas.spread(body.burst, body.crouched)
        self._senses.step()
        given = self._decide() | self._surroundings() | {"hurt": body.hurt_at == world.time, "near_misses": near_misses}
        result = self._conclusions() | self._act() | {"shoots": body.shots != shots, "spread": self._spread}
        moved = {name: owner.rng for name, owner in self._streams.items() if owner.rng != states[name]}
        draws = {name: draws_between(states[name], state) for name, state in moved.items()}
        self.ticks.append({"in": given, "draws": draws, "out": result})

    def case(self, name: str) -> dict[str, Any]:
        """Each tick lists only the inputs and outputs that differ from the tick before."""
        aim, stance, ticks, nothing = self._aim, self._stance, [], dict[str, Any]()
        for last, tick in pairwise([{"in": nothing, "out": nothing}, *self.ticks]):
            changed = {
                side: {key: _rounded(value) for key, value in tick[side].items() if last[side].get(key, ()) != value}
                for side in ("in", "out")
            }
            ticks.append(tick | changed)
        habits = {"hand": aim.hand_habit, "rhythm": stance.rhythm_habit}
        habits |= {"side": stance.side_habit, "gait": stance.gait_habit}
        start = {"facing": 0.0, "habits": habits, "rocks": self._rocks}
        return {"name": name, "soldier": self.formulas.soldier, **start, "ticks": ticks}

    def _move_world(self) -> None:
        world = self.world
        for enemy in self.enemies:
            if enemy.body.alive and math.dist(enemy.at, self.bot.at) < _TOO_NEAR_M:
                self.put(enemy, 4 * _TOO_NEAR_M, self.bot.body.facing)
        world.step()
        world.events.clear()
        # Short numbers keep the file small, and any parser reads them exactly.
        for actor in (self.bot, *self.enemies):
            body = actor.body
            body.x, body.y, body.vx, body.vy = (round(value, 3) for value in (body.x, body.y, body.vx, body.vy))
            body.wall_clearance = 0
        fill_grids(world.spatial_grid, world.sight_grid, world.bodies.rows)

    def _decide(self) -> dict[str, Any]:
        plan, perception, aim = self.plan, self._perception, self._aim
        target = plan.target.handle if plan.target and self.knows(plan.target) else None
        point = [round(value, 3) for value in plan.point]
        if self.world.time >= perception.reacts_at:
            perception.reacting, perception.focus = False, NOBODY if target is None else self._slots().index(target)
            aim.look, aim.trigger, (aim.look_x, aim.look_y) = _LOOKS[plan.look], plan.fire, point
            self._stance.footwork = Footwork[plan.footwork.upper()]
        return {"look": plan.look, "point": point, "fire": plan.fire, "footwork": plan.footwork, "target": target}

    def _slots(self) -> list[int]:
        return [contact.target for contact in self._contacts]

    def _surroundings(self) -> dict[str, Any]:
        world, bodies, rules = self.world, self.world.bodies.rows, self.world.tuning.table(Rules)[0]
        # Two who come into view together are listed in the order in which the bot took them in.
        order = [*self._slots(), *(enemy.handle for enemy in self.enemies)]
        alive = sorted((enemy for enemy in self.enemies if enemy.body.alive), key=lambda one: order.index(one.handle))
        eye, handles = bodies[self.bot.handle], [enemy.handle for enemy in alive]
        return {
            "self": _motion(self.bot),
            "enemies": [*map(_motion, alive)],
            "in_sight": [one for one in handles if sight_blocker(world.walls, rules, eye, bodies[one]) == NOBODY],
        }

    def _conclusions(self) -> dict[str, Any]:
        contacts = sorted((each for each in self._contacts if each.target != NOBODY), key=lambda each: each.target)
        return {
            "contacts": [each.target for each in contacts],
            "visible": [each.target for each in contacts if each.visible],
            "progress": [each.progress for each in contacts],
            "recognised": [each.target for each in contacts if each.full],
            "reacts_at": self._perception.reacts_at,
        }

    def _act(self) -> dict[str, Any]:
        """`MotorSystem.step`, less steering, holding fire for an obstacle and flinching, which the model leaves out."""
        world, motor, table, command = self.world, self._motor, self.world.tuning.table, self.bot.command
        now, bodies, commands, walls = world.time, world.bodies.rows, world.commands.rows, world.walls
        locomotions, aim_states = motor.locomotions.rows, motor.aim_states.rows
        perceptions, contacts = self._senses.perceptions.rows, self._senses.contacts.rows
        work_feet(
            now, bodies, commands, motor.stances.rows, locomotions, aim_states, perceptions, contacts, walls,
            table(Strafe), table(Keys), table(Movement),
        )  # fmt: skip
        aim_all(
            now, bodies, commands, aim_states, locomotions, perceptions, contacts,
            walls, table(Weapon), table(Aim), table(Tracking), table(Turning), table(Glance),
        )  # fmt: skip
        feet, fire, crouch = motor.locomotions[self.bot.handle], command.fire, command.crouch
        apply_suppression(
            now, bodies, commands, motor.suppressions.rows, perceptions, aim_states, table(Chaos), table(Reaction),
            np.zeros(1, np.int64),
        )  # fmt: skip
        command.fire, command.crouch = fire, crouch
        command.move_x, command.move_y = feet.side_x + self.plan.run[0], feet.side_y + self.plan.run[1]
        view = {"gaze": self._aim.gaze, "aim": command.aim, "trigger": fire}
        return view | {"move": [feet.side_x, feet.side_y], "pace": feet.top_pace, "crouch": crouch}


def _motion(actor: Actor) -> list[float]:
    return [actor.handle, actor.body.x, actor.body.y, actor.body.vx, actor.body.vy]


def _rounded(value: Any) -> Any:
    return [*map(_rounded, value)] if isinstance(value, list) else round(value, 9) if type(value) is float else value
