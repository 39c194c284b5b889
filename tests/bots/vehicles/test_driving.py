"""Bots at the wheel, with no enemy about."""

import math

import pytest

from sandbox.match.snapshot import Snapshot
from sandbox.world.placement import distance_to_body
from sandbox.world.walls import clearance
from tests.bots.vehicles.staging import parked, scene, speed, until
from tests.support import fight, stage

AT_ONCE = {"crew.wait_s": 0}
CHICANE = ["from: [60, 0], to: [60, 70]", "from: [85, 30], to: [85, 100]", "from: [110, 0], to: [110, 70]"]


def driver(goal, at=(20, 53.5), name="driver"):
    return f"name: {name}, team: TR, class: driver, at: {list(at)}, order: {{goto: {list(goal)}}}"


def drive(run, seconds, arrivals=1):
    """Run until arrival. Returns the least gap between the car's corners and a wall, and its places and speeds."""
    body, gaps, track = run["car"].body, [], []

    def look():
        ux, uy = math.cos(body.facing), math.sin(body.facing)
        for along, across in ((1, 1), (1, -1), (-1, 1), (-1, -1), (0, 1), (0, -1)):
            x, y = along * (body.half_length - 0.1), across * (body.half_width - 0.1)
            gaps.append(clearance(run.world.walls, body.x + x * ux - y * uy, body.y + x * uy + y * ux, 5.0, True)[0])
        track.append((body.x, body.y, body.vx * ux + body.vy * uy))
        return len(run.events("arrive")) == arrivals

    until(run, look, seconds)
    assert run["driver"].vehicle and not run.events("stuck")
    return min(gaps), track


@pytest.mark.parametrize("model", ["harasser", "lightning", "prowler", "sunderer"])
def test_it_brakes_for_corners_and_touches_no_wall(model):
    run = scene([parked(model, (20, 50))], [driver((170, 50))], walls=CHICANE, tunables=AT_ONCE)
    gap, track = drive(run, 45)
    assert gap > 0.1
    assert min(v for x, _, v in track if 55 < x < 115) < 0.6 * max(v for *_, v in track)


@pytest.mark.parametrize(("model", "through_y"), [("harasser", 50), ("prowler", 90)])
def test_it_takes_the_gap_that_fits_its_width(model, through_y):
    walls = ["from: [70, 0], to: [70, 47.7]", "from: [70, 52.3], to: [70, 85]"]
    _, track = drive(scene([parked(model, (20, 50))], [driver((120, 50))], walls=walls, tunables=AT_ONCE), 30)
    assert next(y for x, y, _ in track if x > 70) == pytest.approx(through_y, abs=3)


@pytest.mark.parametrize("model", ["harasser", "ams", "vanguard"])
def test_it_reverses_out_of_a_dead_end(model):
    walls = ["from: [104.5, 46], to: [104.5, 54]", "from: [92, 46], to: [104.5, 46]", "from: [92, 54], to: [104.5, 54]"]
    run = scene([parked(model, (100, 50))], [driver((20, 50), (95, 50))], walls=walls, tunables=AT_ONCE)
    gap, track = drive(run, 40)
    assert gap > 0.05 and min(v for *_, v in track) < -1


def test_it_steers_round_comrades_and_parked_vehicles():
    comrades = [f"name: man{y}, team: TR, control: dummy, at: [70, {y}]" for y in (48, 50, 52)]
    objects = [parked("lightning", (20, 50)), parked("harasser", (120, 50), name="other")]
    run = scene(objects, [driver((170, 50)), *comrades])
    drive(run, 25)
    assert [run[f"man{y}"].at for y in (48, 50, 52)] == [(70, 48), (70, 50), (70, 52)]
    assert run["other"].at == (120, 50)


def test_two_that_meet_head_on_in_a_lane_both_get_by_untouched():
    walls = ["from: [60, 44], to: [140, 44]", "from: [60, 56], to: [140, 56]"]
    objects = [parked("lightning", (20, 50)), parked("prowler", (170, 50), name="other", more="facing: 180")]
    run = scene(objects, [driver((180, 50)), driver((20, 50), (170, 53.5), "oncoming")], walls=walls, tunables=AT_ONCE)
    gaps = []
    run.run(25, lambda run: gaps.append(distance_to_body(run.world.bodies.rows[run["other"].handle], *run["car"].at)))
    assert len(run.events("arrive")) == 2 and not run.events("stuck")
    assert min(gaps) > run["car"].body.half_width + 0.05


def test_a_vehicle_that_cannot_move_counts_as_stuck_and_the_driver_walks():
    wedge = [parked("vanguard", at, "NC", f"tank{n}") for n, at in enumerate([(14.9, 50), (25.1, 50)])]
    walls = ["from: [0, 47.5], to: [40, 47.5]", "from: [0, 52.5], to: [40, 52.5]"]
    run = scene([parked("harasser", (20, 50)), *wedge], [driver((150, 50), (20, 51.7))], walls=walls, tunables=AT_ONCE)
    until(run, lambda: run.first("exit"), 15)
    assert run.first("stuck", actor="driver").t < run.first("exit").t


def test_it_drives_as_near_as_it_fits_and_walks_the_rest():
    walls = ["from: [100, 0], to: [100, 49]", "from: [100, 51], to: [100, 100]"]
    run = scene([parked("lightning", (20, 50))], [driver((120, 50))], walls=walls)
    until(run, lambda: run.first("arrive"), 30)
    assert run["driver"].vehicle is None and run["car"].body.x > 60


def test_an_idle_defender_leaves_a_gateway():
    run = fight("behaviours/make-way", 8)
    assert math.dist(run["plug"].at, (70, 35)) > 6


def test_it_pulls_aside_for_a_comrade_that_it_holds_up():
    # A lane too wide to count as a gateway, but for two parked tanks.
    wrecks = [parked("vanguard", (70, y), "NC", f"tank{y}", "facing: 90") for y in (44, 56)]
    walls = ["from: [70, 0], to: [70, 40.5]", "from: [70, 59.5], to: [70, 100]"]
    run = scene(
        [parked("lightning", (20, 50)), parked("prowler", (70, 50), name="plug"), *wrecks],
        [driver((150, 50)), "name: idler, team: TR, class: driver, at: [75, 50], order: {goto: [70, 50]}"],
        script=["t: 0, actor: idler, use: plug"],
        tunables=AT_ONCE,
        walls=walls,
    )
    drive(run, 30, arrivals=2)
    assert "holds up driver" in run.first("state", actor="idler", to="drive/make_way").why


def test_it_pulls_aside_for_the_player():
    run = scene(
        [parked("harasser", (50, 50)), parked("prowler", (70, 50), name="plug")],
        ["name: you, team: TR, control: dummy, at: [50, 53]", driver((70, 50), (75, 50))],
        script=["t: 0, actor: you, use: car", "t: 0, actor: driver, use: plug", "t: 1, actor: you, move_to: [150, 50]"],
    )
    assert "holds up you" in run.run(5).first("state", to="drive/make_way").why


def test_it_finds_another_gate_when_an_empty_vehicle_plugs_the_first():
    walls = ["from: [70, 0], to: [70, 47]", "from: [70, 53], to: [70, 85]"]
    objects = [parked("lightning", (20, 50)), parked("vanguard", (70, 50), "NC", "plug")]
    run = scene(objects, [driver((120, 50))], walls=walls)
    _, track = drive(run, 30)
    assert next(y for x, y, _ in track if x > 70) > 85 and run["plug"].at == (70, 50)


def test_the_pace_acts_on_a_running_drive():
    run = scene([parked("lightning", (20, 50))], [driver((190, 50))], script=["t: 4, set: {drive.pace: 0.3}"])
    assert speed(run.run(3.9)["car"]) > 15
    assert speed(run.run(2)["car"]) == pytest.approx(0.3 * 74 / 3.6, rel=0.1)


def test_a_copied_match_drives_on_the_same():
    run = stage("behaviours/air-pass").run(5)
    copy = Snapshot(run.match).restore()
    for _ in range(240):
        run.step()
        copy.step()
    assert copy.digest == run.match.digest and speed(run["plane"]) > 5
