"""A stand-in's hand and feet: the bots' motor model, with the fixed values of a skill level."""

import math

from sandbox.bots.aiming.corners import NOTHING
from sandbox.bots.aiming.gaze import look_about
from sandbox.bots.aiming.hand import turn_view, unrest_at
from sandbox.bots.intents import DRIFT, STRAFE, WARY, AimState, Footwork, Locomotion, Stance
from sandbox.bots.locomotion.footwork import pick_way
from sandbox.bots.locomotion.keys import keyed_course, shuffle
from sandbox.bots.locomotion.strafing import fight_step
from sandbox.config.game.aim import Glance, Turning
from sandbox.config.game.movement import Keys, Movement, Strafe
from sandbox.config.spec import Point
from sandbox.config.tuning.tuning import fixed_table
from sandbox.core.jit import entry_kernel
from sandbox.core.math import clamp_length, length
from sandbox.core.rng import stream_seed
from sandbox.core.tables import Rows, Table
from sandbox.match.stand_ins.skills import GLANCE, KEYS, StandInSkill
from sandbox.world.bodies import Body
from sandbox.world.things import Actor
from sandbox.world.walls import Walls
from sandbox.world.world import World

_KEYS_STRAY = math.radians(28)
_FIRST_GLANCE_S = 0.8


@entry_kernel
def _turn(
    now: float, handle: int, bodies: Rows[Body], aim_states: Rows[AimState], locomotions: Rows[Locomotion],
    walls: Walls, turnings: Rows[Turning], glances: Rows[Glance], wanted: float, aiming: bool, rooted: bool,
) -> float:  # fmt: skip
    body, aim_state = bodies[handle], aim_states[0]
    if math.isnan(wanted):
        wanted = look_about(now, body, aim_state, locomotions[0], False, walls, glances[0])
    else:
        aim_state.rest, aim_state.watching, aim_state.glance_at = wanted, NOTHING, now + _FIRST_GLANCE_S
    unrest = 0.0 if rooted else unrest_at(length(body.vx, body.vy))
    turn_view(aim_state, wanted, aiming, unrest, turnings[0].most_deg_s, turnings[0])
    return aim_state.gaze


@entry_kernel
def _step(
    now: float, handle: int, bodies: Rows[Body], stances: Rows[Stance], aim_states: Rows[AimState],
    locomotions: Rows[Locomotion], walls: Walls, strafes: Rows[Strafe], keys: Rows[Keys], run_m_s: float,
    heading: float, enemy_x: float, enemy_y: float,
) -> tuple[float, float]:  # fmt: skip
    body, stance, locomotion, going = bodies[handle], stances[0], locomotions[0], not math.isnan(heading)
    x = y = 0.0
    if going:
        course = keyed_course(now, body, locomotion, heading, heading, _KEYS_STRAY, walls, keys[0])
        x, y, locomotion.ahead, stance.posted = math.cos(course), math.sin(course), heading, False
    locomotion.heading_x, locomotion.heading_y = x, y
    if stance.footwork in (DRIFT, STRAFE):
        stance.gait, stance.posted = 1.0, False
        side_x, side_y = fight_step(
            now, body, stance, strafes[0].enabled, True, enemy_x, enemy_y, walls, strafes[0], keys[0]
        )
        return clamp_length(x + side_x, y + side_y, 1.0)
    stance.side, stance.bob_down = 0.0, False
    if stance.footwork != WARY:
        return x, y
    if not going:
        return shuffle(now, body, stance, False, math.nan, math.nan, walls, run_m_s, keys[0])
    pace = pick_way(now, body, stance, aim_states[0], False, keys[0])
    return x * pace, y * pace


class StandInMotor:
    """Turns one stand-in's view and works its keys, for one life. Call `turn` and `step` once a tick."""

    def __init__(self, world: World, actor: Actor, skill: StandInSkill) -> None:
        self._world, self._actor = world, actor
        self._aim_states, self._stances = Table(AimState, 1, 1), Table(Stance, 1, 1)
        self._locomotions = Table(Locomotion, 1, 1)
        self._turning, self._strafe = fixed_table(Turning, skill.turn), fixed_table(Strafe, skill.strafe)
        self._glance, self._keys = fixed_table(Glance, GLANCE), fixed_table(Keys, KEYS)
        for table in (self._aim_states, self._stances, self._locomotions):
            table[0].rng = stream_seed(world.seed, "stand-in", table.kind.__name__, actor.name, actor.body.life)
        aim_state = self._aim_states[0]
        aim_state.gaze = aim_state.hand = aim_state.wanted = aim_state.rest = actor.body.facing
        aim_state.stroke_done = 1

    @property
    def bobs_down(self) -> bool:
        return self._stances[0].bob_down

    def turn(self, wanted: float | None, aiming: bool = False, rooted: bool = False) -> float:
        """Turn toward a direction, or with None look about. Returns where the view now points."""
        world = self._world
        return _turn(
            world.time, self._actor.handle, world.bodies.rows, self._aim_states.rows, self._locomotions.rows,
            world.walls, self._turning, self._glance, math.nan if wanted is None else wanted, aiming, rooted,
        )  # fmt: skip

    def step(self, heading: float | None, footwork: Footwork = Footwork.NONE, enemy: Point = (0.0, 0.0)) -> Point:
        """Return the move that goes along `heading`, if there is one, with this footwork."""
        world, self._stances[0].footwork = self._world, footwork
        return _step(
            world.time, self._actor.handle, world.bodies.rows, self._stances.rows, self._aim_states.rows,
            self._locomotions.rows, world.walls, self._strafe, self._keys, self._actor.tuning[Movement].run_m_s,
            math.nan if heading is None else heading, *enemy,
        )  # fmt: skip
