"""Reference cases for single formulas. Each result comes from the kernel that a fight calls."""

import math
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from sandbox.bots.aiming.accuracy import first_error, next_error
from sandbox.config.game.aim import Aim
from sandbox.config.game.movement import Movement
from sandbox.config.game.senses import Reaction, Recognition, Vision
from sandbox.config.game.soldiers import Rules
from sandbox.config.game.weapons import Weapon
from sandbox.config.names import TICK_S
from sandbox.config.tunables.sections import Section
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.jit import entry_kernel
from sandbox.core.rng import rand, rand_normal, rand_skewed
from sandbox.core.tables import Rows, Table
from sandbox.kit.draws import Stream, draws_between, stream_at
from sandbox.senses.reaction import reaction_time
from sandbox.senses.recognition import recognition_time
from sandbox.world.bodies import Body, Command
from sandbox.world.guns import spread
from sandbox.world.motion import run_acceleration
from sandbox.world.points import point_at_angle
from sandbox.world.vision_cone import cone_of, in_cone

_CALLS = 12


class Soldier(NamedTuple):
    """Whose values a case uses."""

    team: str
    class_name: str
    weapon: str


# A fight calls these kernels only from others, so each needs a way in from Python.


@entry_kernel
def _uniform(streams: Rows[Stream]) -> float:
    return rand(streams[0])


@entry_kernel
def _normal(streams: Rows[Stream]) -> float:
    return rand_normal(streams[0])


@entry_kernel
def _skewed(streams: Rows[Stream], least: float, most: float, lean: float) -> float:
    return rand_skewed(streams[0], (least, most), lean)


@entry_kernel
def _reaction_time(streams: Rows[Stream], rules: Reaction) -> float:
    return reaction_time(streams[0], rules)


@entry_kernel
def _in_cone(bodies: Rows[Body], vision: Vision, dx: float, dy: float) -> bool:
    return in_cone(cone_of(bodies[0], vision), dx, dy)


@entry_kernel
def _acceleration(bodies: Rows[Body], commands: Rows[Command], movement: Movement) -> tuple[float, float]:
    return run_acceleration(bodies[0], commands[0], movement)


class Formulas:
    """The model's formulas with one soldier's values. Those that draw use `stream`."""

    def __init__(self, tuning: Tuning, soldier: Soldier) -> None:
        self.tuning, self.soldier, self.stream = tuning, soldier, stream_at(1)
        self.values = tuning.profile(soldier.team, soldier.class_name)

    def _row(self, section: type[Section]) -> Any:
        return self.tuning.table(section)[self.tuning.row_of(self.soldier.team, self.soldier.class_name)]

    def generator(self, seed: int) -> list[float]:
        stream = stream_at(seed)
        return [_uniform(stream.rows) for _ in range(3)]

    def normal(self) -> float:
        return _normal(self.stream.rows)

    def skewed(self, least: float, most: float, lean: float) -> float:
        return _skewed(self.stream.rows, least, most, lean)

    def in_cone(self, facing: float, dx: float, dy: float) -> bool:
        bodies = Table(Body, 1, 1)
        bodies[0].facing = facing
        return _in_cone(bodies.rows, self._row(Vision), dx, dy)

    def recognition_time(self, distance: float, luck: float) -> float:
        return recognition_time(distance, luck, self.values[Vision].range_m, self._row(Recognition))

    def reaction_time(self) -> float:
        return _reaction_time(self.stream.rows, self._row(Reaction))

    def first_error(self, distance: float) -> float:
        return first_error(self._row(Aim), distance)

    def next_error(self, distance: float, error: float) -> float:
        return next_error(self._row(Aim), distance, error)

    def spread(self, n: int, crouched: bool) -> float:
        weapon = self.tuning.table(Weapon)[self.tuning.game.index("weapons", self.soldier.weapon)]
        return spread(weapon, self._row(Aim), n, self.tuning[Rules].crouch_recoil if crouched else 1.0)

    def velocity(self, vx: float, vy: float, facing: float, move_x: float, move_y: float, crouch: bool) -> list[float]:
        bodies, commands = Table(Body, 1, 1), Table(Command, 1, 1)
        body, command = bodies[0], commands[0]
        body.vx, body.vy, body.facing = vx, vy, facing
        command.move_x, command.move_y, command.crouch = move_x, move_y, crouch
        ax, ay = _acceleration(bodies.rows, commands.rows, self._row(Movement))
        return [vx + ax * TICK_S, vy + ay * TICK_S]


def formula_cases(tuning: Tuning, soldier: Soldier) -> Iterator[dict[str, Any]]:
    formulas, rng = Formulas(tuning, soldier), Random(repr(soldier))
    vision, bands, far_m = formulas.values[Vision], formulas.values[Recognition], formulas.values[Aim].far_m
    formulas.stream[0].rng = rng.getrandbits(48)

    def between(low: float, high: float) -> float:
        return round(rng.uniform(low, high), 3)

    def near_the_cones_edge() -> dict[str, float]:
        facing, distance = between(-3, 3), vision.range_m * rng.uniform(0.5, 1.2)
        angle = facing + math.radians(vision.fov_deg) * rng.uniform(0.35, 0.6) * rng.choice((-1, 1))
        dx, dy = point_at_angle((0, 0), angle, distance)
        return {"facing": facing, "dx": round(dx, 3), "dy": round(dy, 3)}

    def moving() -> dict[str, Any]:
        motion = {name: between(-1, 1) for name in ("vx", "vy", "move_x", "move_y")}
        return motion | {"facing": between(-3, 3), "crouch": rng.random() < 0.5}

    ends = [bands.close_m, bands.far_m, vision.range_m]
    inputs: dict[str, Callable[[], dict[str, Any]]] = {
        "generator": lambda: {"seed": rng.getrandbits(48)},
        "normal": dict,
        "skewed": lambda: {"least": between(0, 1), "most": between(1, 5), "lean": between(-1, 1)},
        "in_cone": near_the_cones_edge,
        "recognition_time": lambda: {"distance": between(0, 1.2 * rng.choice(ends)), "luck": between(0, 1)},
        "reaction_time": dict,
        "first_error": lambda: {"distance": between(0, 1.3 * far_m)},
        "next_error": lambda: {"distance": between(0, 1.3 * far_m), "error": between(0, 0.05)},
        "spread": lambda: {"n": rng.randint(1, 20), "crouched": rng.random() < 0.5},
        "velocity": moving,
    }
    for name, pick in inputs.items():
        calls = []
        for _ in range(_CALLS):
            given, before = pick(), formulas.stream[0].rng
            result = getattr(formulas, name)(**given)
            calls.append({"in": given, "draws": draws_between(before, formulas.stream[0].rng), "out": result})
        yield {"name": name, "soldier": soldier, "calls": calls}
