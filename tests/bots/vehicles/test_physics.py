"""Vehicles as matter, driven with the player's controls."""

import math

import pytest

from sandbox.match.inputs import Control
from sandbox.world.bodies import Use
from tests.bots.vehicles.staging import parked, scene, speed


def aboard(model, others=(), **staging):
    run = scene([parked(model, (30, 50)), *others], ["name: you, team: TR, control: player, at: [30, 53]"], **staging)
    run.step(Control(use=Use.NEAREST))
    assert run["you"].vehicle is run["car"]
    return run


def hold(run, seconds, **controls):
    run.step(Control(**controls))
    return run.run(seconds)


def test_the_player_drives_brakes_and_gets_out():
    run = hold(aboard("harasser"), 3, move_y=-1)
    assert speed(run["car"]) == pytest.approx(85 / 3.6, rel=0.02)
    assert run["you"].at == run["car"].at
    assert speed(hold(run, 1.5)["car"]) < 0.1
    hold(run, 0.1, use=Use.NEAREST)
    assert run.first("exit", actor="you", seat="driver")
    assert 1.5 < math.dist(run["you"].at, run["car"].at) < 4


@pytest.mark.parametrize("radius", [6, 12])
def test_full_lock_draws_the_turning_circle(radius):
    run, ys = aboard("harasser", tunables={"vehicle.harasser.turning_m": radius}), []
    hold(run, 1, move_x=1, move_y=-0.4).run(9, lambda run: ys.append(run["car"].body.y))
    assert max(ys) - min(ys) == pytest.approx(2 * radius, rel=0.05)


def test_tracks_turn_on_the_spot_and_wheels_do_not():
    assert hold(aboard("vanguard"), 2, move_x=1)["car"].body.facing == pytest.approx(math.radians(75), rel=0.1)
    assert hold(aboard("sunderer"), 2, move_x=1)["car"].body.facing == 0


def test_a_turret_turns_at_its_rate():
    run = hold(aboard("lightning"), 0.5, aim=math.pi * 0.9)
    assert math.degrees(run["you"].body.facing) == pytest.approx(60, abs=3)
    assert run["car"].body.facing == 0


def test_weight_decides_a_collision():
    def shoved(rammer, struck):
        run = hold(aboard(rammer, [parked(struck, (60, 50), name="other")]), 5, move_y=-1)
        return math.dist(run["other"].at, (60, 50))

    assert shoved("vanguard", "harasser") > 10
    assert shoved("harasser", "vanguard") < 1


@pytest.mark.parametrize("wall_x", [150, 150.3, 150.6])
def test_a_fast_vehicle_does_not_tunnel_through_a_thin_wall(wall_x):
    fast = {"vehicle.harasser.top_km_h": 200, "vehicle.harasser.acceleration_m_s2": 30}
    run = aboard("harasser", walls=[f"from: [{wall_x}, 0], to: [{wall_x}, 100], thickness: 0.1"], tunables=fast)
    assert speed(hold(run, 2.5, move_y=-1)["car"]) > 55
    assert wall_x - 3 < run.run(2)["car"].body.x < wall_x


def test_an_aircraft_clears_walls_and_must_land_to_be_left():
    run = hold(aboard("mosquito", walls=["from: [80, 0], to: [80, 100]"]), 4, move_y=-1)
    assert run["car"].body.x > 90 and run["car"].body.z == 25
    assert hold(run, 1, use=Use.NEAREST)["you"].vehicle
    assert hold(run, 4, use=Use.NEAREST, crouch=True)["you"].vehicle is None


@pytest.mark.parametrize(("away_m", "vertical_deg", "seen"), [(30, 60, False), (60, 60, True), (30, 100, True)])
def test_an_aircraft_is_seen_only_within_the_vertical_field_of_view(away_m, vertical_deg, seen):
    run = scene(
        [parked("mosquito", (30, 50))],
        [
            "name: pilot, team: TR, control: dummy, at: [30, 53]",
            f"name: guard, team: NC, at: [{30 + away_m}, 50], facing: 180, order: hold, joined: false",
        ],
        script=["t: 0, actor: pilot, use: car", "t: 4, actor: guard, join: true"],
        tunables={"vision.vertical_fov_deg": vertical_deg},
    ).run(7)
    assert bool(run.first("spot", actor="guard", level="full")) == seen


def test_a_vehicle_left_in_the_field_returns_to_its_place():
    run = hold(aboard("harasser", tunables={"driving.abandoned_s": 5}), 2, move_y=-1)
    hold(hold(run, 1.5), 4, use=Use.NEAREST)
    assert run["car"].body.x > 50
    assert run.run(2)["car"].at == (30, 50)
