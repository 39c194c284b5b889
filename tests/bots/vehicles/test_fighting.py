"""Fighting from vehicles, and against them."""

import math

import pytest

from tests.bots.vehicles.staging import parked, scene, speed, until
from tests.support import fight, stage

MARK = "name: mark, team: NC, control: dummy, at: [120, 60], invulnerable: true"
TANKER = "name: tanker, team: NC, control: dummy, at: [103, 50]"
ENEMY_TANK = parked("vanguard", (100, 50), "NC", "tank", "facing: 180")
BOARDS = "t: 0, actor: tanker, use: tank"


def attack(model, order="attack", more=(), **staging):
    driver = f"name: driver, team: TR, class: driver, at: [40, 63], order: {{{order}: [120, 60]}}"
    return scene([parked(model, (40, 60))], [driver, MARK, *more], size=(200, 120), **staging)


@pytest.mark.parametrize("keep", [0.5, 1.0])
def test_a_tank_halts_at_its_range_and_fires_its_own_gun(keep):
    run = attack("lightning", tunables={"drive.circle_chance": 0, "drive.keep_range": keep}).run(12)
    assert math.dist(run["car"].at, (120, 60)) == pytest.approx(50 * keep, rel=0.3) and speed(run["car"]) < 0.5
    assert run.first("hit", actor="driver", weapon="light_cannon")


def test_a_tank_that_fights_from_a_gateway_leaves_it_without_dithering():
    walls = ["from: [40, 0], to: [40, 56]", "from: [40, 64], to: [40, 120]"]
    enemy = "name: enemy, team: NC, control: dummy, at: [52, 60], invulnerable: true"
    defender = "name: driver, team: TR, class: driver, at: [37, 60], order: {defend: [40, 60]}"
    # With time to react, it would have driven out of the gateway before the fight began.
    at_once = {"reaction.least_s": 0, "reaction.extra_s": 0}
    run = scene([parked("lightning", (40, 60))], [defender, enemy], size=(200, 120), walls=walls, tunables=at_once).run(
        8
    )
    assert run.states("driver").count("drive/make_way") == 1 and math.dist(run["car"].at, (40, 60)) > 5


def test_a_buggy_circles_while_its_gunner_fires():
    run = attack("harasser", more=["name: gunner, team: TR, class: support, at: [40, 57]"]).run(20)
    rows = run.trace("driver", 8)
    assert len({(row.x > 120, row.y > 60) for row in rows}) == 4
    assert all(10 < math.dist((row.x, row.y), (120, 60)) < 45 for row in rows)
    assert len(run.events("hit", actor="gunner", weapon="chaingun")) > 5


def test_a_driver_retreats_repairs_and_goes_back():
    run = stage("behaviours/tank-repair")
    until(run, lambda: run.first("exit", actor="driver"), 25)
    assert math.dist(run["tank"].at, (170, 45)) > 85 and run["tank"].body.health < 0.35 * 2000
    until(run, lambda: len(run.events("board")) == 2, 20)
    assert run["tank"].body.health == 2000
    until(run, lambda: math.dist(run["tank"].at, (170, 45)) < 60, 20)


@pytest.mark.parametrize(("order", "retreats"), [("attack", True), ("defend", False)])
def test_a_defender_does_not_retreat(order, retreats):
    run = attack("lightning", order).run(8)
    run["car"].body.health = 300
    assert ("drive/retreat" in run.run(3).states("driver")) == retreats


def test_a_pilot_flies_straight_and_makes_passes():
    run = fight("behaviours/air-pass", 42)
    assert all(abs(row.y - 120) < 25 for row in run.trace("pilot", 0, 8))
    ranges = [math.dist((row.x, row.y), (230, 120)) for row in run.trace("pilot")]
    overhead = [n for n in range(1, len(ranges)) if ranges[n] < 25 <= ranges[n - 1]]
    assert len(overhead) >= 3 and max(ranges[overhead[0] : overhead[1]]) > 60


def test_a_damaged_aircraft_lands_to_be_repaired():
    run = stage("behaviours/air-pass").run(9)
    run["plane"].body.health = 200
    until(run, lambda: run.first("mend", actor="pilot"), 25)
    until(run, lambda: run["plane"].body.z > 0, 15)
    assert run["plane"].body.health == 855


@pytest.mark.parametrize(
    ("class_name", "weapon"), [("av", ("striker", "decimator")), ("vet", ("decimator",)), ("ace", ("striker",))]
)
def test_those_with_a_launcher_use_it_on_a_tank(class_name, weapon):
    soldier = f"name: soldier, team: TR, class: {class_name}, at: [72, 50], order: {{defend: [72, 50]}}"
    run = scene([ENEMY_TANK], [soldier, TANKER], script=[BOARDS]).run(5)
    assert run.first("hit", target="tank").weapon in weapon
    assert not any(state.startswith("evade") for state in run.states("soldier"))


def test_av_hunts_only_what_it_has_been_told_of():
    assert "hunt_armour/stalk" in fight("behaviours/tank-hunter", 4).states("hunter")
    assert "hunt_armour/stalk" not in fight("behaviours/tank-hunter", 4, tunables={"voice.range_m": 1}).states("hunter")


@pytest.mark.parametrize(("class_name", "hunts"), [("max", True), ("basic", False)])
def test_av_follows_a_max_that_has_slipped_away(class_name, hunts):
    prey = f"name: prey, team: NC, class: {class_name}, control: dummy, at: [70, 50], invulnerable: true"
    run = scene(
        [],
        ["name: hunter, team: TR, class: av, at: [30, 50]", prey],
        walls=["from: [66, 53], to: [66, 75]"],
        script=["t: 1.5, actor: prey, move_to: [70, 72]"],
    ).run(7)
    assert ("hunt_armour/stalk" in run.states("hunter")[2:]) == hunts


@pytest.mark.parametrize(("model", "wrecked"), [("ams", True), ("harasser", False)])
def test_av_destroys_a_parked_mobile_spawn_but_spares_other_empty_vehicles(model, wrecked):
    hunter = "name: hunter, team: TR, class: av, at: [60, 50], order: {attack: [60, 50]}"
    run = scene([parked(model, (100, 50), "NC", more="health: 600")], [hunter]).run(20)
    assert bool(run.first("wreck", actor="hunter")) == wrecked


def test_a_vet_out_of_rockets_stops_fighting_the_tank():
    vet = "name: vet, team: TR, class: vet, at: [72, 50], ammunition: 1"
    run = scene([ENEMY_TANK], [vet, TANKER], script=[BOARDS]).run(4)
    assert run.first("shot", weapon="decimator") and "evade/run" in run.states("vet")


def test_a_rifleman_takes_cover_from_a_tank():
    soldier = "name: soldier, team: TR, at: [72, 50]"
    run = scene([ENEMY_TANK], [soldier, TANKER], walls=["from: [72, 55], to: [72, 61]"], script=[BOARDS]).run(3.5)
    assert run.states("soldier")[-1] == "evade/hide" and not run.bot("soldier").clear_to((100, 50))
    assert not run.events("shot")


def test_a_rifleman_who_is_shelled_from_afar_runs_rather_than_go_and_look():
    run = scene(
        [parked("lightning", (100, 50), "NC", "tank", "facing: 180")],
        ["name: soldier, team: TR, at: [45, 50], order: {defend: [45, 50]}, invulnerable: true", TANKER],
        script=[BOARDS, "t: 0, actor: tanker, face: 180", "t: 1.5, actor: tanker, fire_at: [47, 51.5], shots: 2"],
    ).run(4)
    assert 0 <= run.first("state", to="evade/run").t - run.first("hit", splash=True).t < 1


def test_with_no_cover_it_gets_off_the_tanks_line():
    soldier = "name: soldier, team: TR, at: [50, 50], order: {goto: [190, 50]}"
    run = scene([ENEMY_TANK], [soldier, TANKER], script=[BOARDS, "t: 0.2, actor: tanker, move_to: [10, 50]"])
    until(run, lambda: run["tank"].body.x < run["soldier"].body.x, 9)
    assert abs(run["soldier"].body.y - 50) > 6


@pytest.mark.parametrize(("class_name", "seconds"), [("hacker", 5), ("vet", 15)])
def test_an_empty_enemy_vehicle_is_hacked_in_a_time_by_skill(class_name, seconds):
    run = scene([ENEMY_TANK], [f"name: thief, team: TR, class: {class_name}, at: [80, 50]"])
    until(run, lambda: run["tank"].team == "TR", 20)
    assert run.first("hack", phase="done").t - run.first("hack", phase="start").t == pytest.approx(seconds, abs=0.1)


def test_a_vehicle_out_of_sight_is_not_hacked():
    thief = "name: thief, team: TR, class: hacker, at: [85, 50], order: {defend: [85, 50]}"
    run = scene([ENEMY_TANK], [thief], walls=["from: [93, 20], to: [93, 80]"]).run(6)
    assert "hijack/hack" not in run.states("thief")


def test_a_hacker_throws_the_crew_out_of_a_stopped_tank():
    run = scene([ENEMY_TANK], ["name: thief, team: TR, class: hacker, at: [86, 50]", TANKER], script=[BOARDS]).run(8)
    assert run["tank"].team == "TR" and run.first("exit", actor="tanker")


@pytest.mark.parametrize("interruption", ["actor: tanker, move_to: [100, 5]", "actor: guard, fire_at: thief, shots: 2"])
def test_driving_off_or_a_shot_interrupts_the_hack(interruption):
    actors = [
        "name: thief, team: TR, class: hacker, at: [86, 50]",
        TANKER,
        "name: guard, team: NC, control: dummy, at: [80, 70]",
    ]
    run = scene([ENEMY_TANK], actors, script=[BOARDS, f"t: 3, {interruption}"]).run(8)
    assert run.first("hack", phase="abort") and run["tank"].team == "NC"
