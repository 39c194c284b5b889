"""Only bodies that may touch go through the solver, and the motion is the same as if all did."""

import gc
import math
from random import Random

import numpy as np
import pymunk
import pytest

from sandbox.config.names import SOLDIER_RADIUS, TICK_S
from sandbox.core.gc_pause import gc_paused
from sandbox.match.inputs import Tune
from sandbox.world.physics import RESET_EVERY_TICKS
from sandbox.world.placement import distance_to_body
from sandbox.world.walls import distance_to_wall
from tests.support import stage

YARD = """
map:
  size: [40, 30]
  walls: [{from: [20, 0], to: [20, 13]}, {from: [5, 20], to: [14, 26]}]
  objects:
    - {kind: door, from: [20, 13], to: [20, 16]}
    - {kind: rock, at: [30, 20]}
    - {kind: vehicle, model: harasser, at: [30, 8]}
actors:
""" + "".join(f"  - {{name: a{n}, team: TR, control: dummy, at: [{2 + n * 1.2}, 18]}}\n" for n in range(20))


def mill_about(run, ticks):
    """Yields after each tick of running to and fro."""
    rng = Random(1)
    for tick in range(ticks):
        for actor in run.world.actors[tick % 20 :: 20]:
            actor.command.move_x, actor.command.move_y = rng.uniform(-1, 1), rng.uniform(-1, 1)
        run.world.step()
        yield


def solved(world):
    return set(world.physics._proxies.array["owner"].tolist()) - {-1}


def wall_gap(world, body, shut_only):
    walls = (wall for wall in world.walls.rows if not (shut_only and wall["open"]))
    return min(distance_to_wall(wall, body.x, body.y)[0] for wall in walls)


@pytest.mark.parametrize("speed", [5, 15])
def test_whoever_touches_anything_went_through_the_solver_and_most_do_not(speed):
    run, touches, shares = stage(YARD, tunables={"move.run_m_s": speed}), 0, []
    world, vehicle = run.world, run.world.bodies.rows[run.world.vehicles[0].handle]
    for _ in mill_about(run, 500):
        through = solved(world)
        shares.append(len(through) / len(world.bodies))
        for actor in world.actors:
            comrade = min(math.dist(actor.at, other.at) for other in world.actors if other is not actor)
            gap = min(comrade - SOLDIER_RADIUS, distance_to_body(vehicle, *actor.at))
            if gap < SOLDIER_RADIUS or (world.tick % 5 == 0 and wall_gap(world, actor.body, True) < SOLDIER_RADIUS):
                touches += 1
                assert actor.handle in through
    assert touches > 100 and np.mean(shares) < 0.5


def test_no_wall_is_ever_nearer_than_a_bodys_stored_clearance():
    run, spared = stage(YARD), 0
    for _ in mill_about(run, 300):
        actor = run.world.actors[run.world.tick % 20]
        assert actor.body.wall_clearance <= wall_gap(run.world, actor.body, False)
        spared += actor.body.wall_clearance > 2
        if run.world.tick == 150:
            run.world.place(actor, (19.3, 5))
            assert actor.body.wall_clearance <= wall_gap(run.world, actor.body, False)
    assert spared > 100


def test_a_run_is_the_same_through_the_solver_as_in_the_clear():
    run = stage("""
        map: {size: [60, 30]}
        actors:
          - {name: alone, team: TR, control: dummy, at: [5, 20]}
          - {name: left, team: TR, control: dummy, at: [5, 10]}
          - {name: right, team: TR, control: dummy, at: [5, %s]}
    """ % (10.05 + 2 * SOLDIER_RADIUS))  # fmt: skip
    run.world.place(run["right"], (5, 10.05 + 2 * SOLDIER_RADIUS))
    for actor in run.world.actors:
        actor.command.move_x = 1
    run.run(100 * TICK_S)
    assert solved(run.world) == {run["left"].handle, run["right"].handle}
    assert run["alone"].at[0] > 10 and run["left"].at[0] == pytest.approx(run["alone"].at[0], abs=1e-9)


def test_the_walls_stay_put_as_the_solver_gains_and_sheds_bodies():
    run = stage(YARD)
    for _ in mill_about(run, RESET_EVERY_TICKS + 30):
        assert run.world.physics._space.static_body.position == (0, 0)


def test_deaths_and_spawns_make_no_more_shapes():
    def circles():
        return sum(isinstance(thing, pymunk.Circle) for thing in gc.get_objects())

    run = stage(YARD)
    with gc_paused():
        before = circles()
        for _ in mill_about(run, 8 * RESET_EVERY_TICKS):
            run.match.mode.roster.spawn(run.world.actors[run.world.tick % 20], (19, 5), 0)
        assert circles() - before <= 2 * len(run.world.actors)


def test_dragging_a_vehicles_mass_piles_up_nothing():
    run = stage(YARD)
    for tick in range(120):
        run.step(Tune("vehicle.harasser.tonnes", 1 + tick / 100))
    run.step()
    assert run.world.physics._proxies.array["vehicle"].sum() == 1
    assert run.world.vehicles[0].body.mass == pytest.approx(2190)
