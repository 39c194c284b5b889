"""Getting a vehicle, and filling its seats."""

import math

import pytest

from tests.bots.vehicles.staging import parked, scene, speed, until
from tests.support import stage

TANK = [parked("vanguard", (30, 50))]
DRIVER = "name: driver, team: TR, class: driver, at: [30, 53], order: {attack: [190, 50]}"
PLAYER = "name: you, team: TR, control: player, at: [30, 53]"
BOARDS = "t: 0, actor: you, use: car"
GARAGE = "kind: terminal, name: garage, at: [20, 45], pad: [35, 50], owner: TR"


def idler(name, class_name, at):
    return f"name: {name}, team: TR, class: {class_name}, at: {list(at)}, order: {{defend: {list(at)}}}"


def drivers(count):
    return [
        f"name: d{n}, team: TR, class: driver, at: [10, {40 + 2 * n}], order: {{attack: [190, 50]}}"
        for n in range(count)
    ]


def test_a_driver_takes_a_parked_vehicle_but_not_the_enemys_or_a_comrades():
    run = scene([*TANK, parked("lightning", (20, 45), "NC", "theirs")], drivers(2), tunables={"voice.range_m": 1}).run(
        6
    )
    assert [(e.object, e.seat) for e in run.events("board")] == [("car", "driver")]


def test_drivers_pull_a_mix_up_to_the_cap():
    models = set()
    for seed in range(1, 6):
        run = scene([GARAGE], drivers(9), seed=seed, tunables={"motor_pool.most_vehicles": 6}).run(6)
        assert len(run.events("pull")) == 6
        models |= {e.model for e in run.events("pull")}
    assert models >= {"harasser", "lightning", "prowler", "sunderer", "ams"} and models & {"mosquito", "reaver"}
    assert not models & {"vanguard", "magrider"}


def test_a_driver_who_loses_its_vehicle_waits_out_the_cooldown():
    only_one = {f"fleet.{kind}": 0 for kind in ("buggy", "tank", "transport", "mobile_spawn", "aircraft")}
    run = scene(
        [GARAGE, "kind: spawn, at: [10, 50], radius: 2, owner: TR"],
        [idler("driver", "driver", (10, 50)) + ", respawn: true"],
        script=["t: 3, kill: driver"],
        tunables=only_one | {"motor_pool.cooldown_s": 15, "driving.abandoned_s": 5, "respawn.bot_delay_s": 2},
    )
    first, second = until(run, lambda: len(run.events("pull")) == 2, 25).events("pull")
    assert second.t - first.t > 15


def test_a_driver_leaves_the_players_vehicle_alone_for_a_while():
    run = scene(
        [parked("lightning", (30, 50))],
        [PLAYER, idler("driver", "driver", (20, 50))],
        script=[BOARDS, "t: 1, actor: you, use: car"],
        tunables={"motor_pool.keep_s": 6},
    )
    assert until(run, lambda: run.first("board", actor="driver"), 25).first("board", actor="driver").t > 7


def test_a_tank_waits_for_its_gunner_and_then_goes():
    run = scene(TANK, [DRIVER, idler("soldier", "basic", (30, 80))])
    until(run, lambda: run.first("board", actor="soldier", seat="gunner"), 10)
    assert run["car"].at == pytest.approx((30, 50), abs=0.01)
    assert run.first("voice", code="VNG").t < run.first("voice", actor="soldier", code="VVY").t
    assert speed(run.run(3)["car"]) > 3


def test_it_does_not_wait_for_ever():
    run = scene(TANK, [DRIVER]).run(14.5)
    assert run["car"].at == (30, 50) and len(run.events("voice", code="VNG")) == 3
    assert speed(run.run(3)["car"]) > 3


@pytest.mark.parametrize(
    ("others", "gunner"), [(["basic", "support"], "support"), (["hacker"], "hacker"), ([], "driver")]
)
def test_support_answers_first_and_a_driver_last(others, gunner):
    crowd = [idler(name, name, (30, 60 + 8 * n)) for n, name in enumerate(["driver", *others])]
    run = scene(
        TANK,
        [PLAYER, idler("max", "max", (25, 55)), *crowd],
        script=[BOARDS, "t: 1, actor: you, say: VNG"],
        tunables={"class.support.crew.seek_m": 0},
    ).run(9)
    assert [e.actor for e in run.events("board", seat="gunner")] == [gunner]


def test_only_support_takes_a_gun_unasked_and_repairs_from_it():
    crowd = [idler("soldier", "basic", (30, 58)), idler("engineer", "support", (30, 75))]
    run = scene(TANK, [PLAYER, *crowd], script=[BOARDS]).run(6)
    assert [e.actor for e in run.events("board", seat="gunner")] == ["engineer"]
    run["car"].body.health = 3000
    assert run.run(5)["car"].body.health == pytest.approx(3000 + 5 * 140 * 0.4, abs=15)


def test_a_gunner_gets_out_when_the_driver_has_gone():
    script = [BOARDS, "t: 5, actor: you, use: car", "t: 12, actor: you, move_to: [90, 50]"]
    run = scene(TANK, [PLAYER, idler("engineer", "support", (30, 60))], script=script).run(21)
    assert 16 < run.first("exit", actor="engineer").t < 19


def test_a_transport_unloads_near_the_goal_and_its_gunners_stay():
    run = stage("behaviours/transport")
    until(run, lambda: run.first("state", actor="driver", to="drive/halt"), 50)
    exits = run.events("exit")
    assert len(exits) == len(run.events("board", seat="passenger")) >= 2
    assert all(e.seat == "passenger" and 25 < math.dist((e.x, e.y), (280, 40)) < 65 for e in exits)


def test_an_empty_transport_sets_out_and_later_comes_back_for_a_load():
    run = scene([parked("sunderer", (30, 50))], [DRIVER], tunables={"crew.wait_s": 1, "drive.post_s": 1})
    until(run, lambda: run["car"].body.x > 120, 15)
    until(run, lambda: run.states("driver").count("drive/wait") == 2, 35)
    assert run["car"].body.x < 55


def test_passengers_ride_with_the_player_and_get_out_where_it_stops():
    run = scene(
        [parked("sunderer", (30, 50))],
        [PLAYER, "name: soldier, team: TR, at: [15, 50], order: {attack: [290, 50]}"],
        size=(300, 100),
        script=[BOARDS, "t: 5, actor: you, move_to: [150, 50]"],
    )
    assert until(run, lambda: run.first("exit", actor="soldier"), 25).first("exit").x > 140


@pytest.mark.parametrize(
    ("site", "wait_s"),
    [
        ([parked("ams", (150, 50))], 6),
        (
            [
                "kind: console, name: top, at: [150, 60], owner: TR, tower: true",
                "kind: spawn, at: [150, 50], owner: TR",
            ],
            8,
        ),
        (["kind: spawn, at: [150, 50], owner: TR"], 4),
    ],
)
def test_respawning_is_slower_at_a_mobile_spawn_or_a_tower(site, wait_s):
    run = scene(site, [PLAYER + ", respawn: true"], script=["t: 0, kill: you"], tunables={"respawn.wait_s": 4}).run(9)
    back = run.events("spawn", actor="you")[1]
    assert back.t == pytest.approx(wait_s, abs=0.2) and math.dist((back.x, back.y), (150, 50)) < 9


def test_nobody_respawns_at_a_destroyed_mobile_spawn():
    run = scene([parked("ams", (150, 50))], [PLAYER + ", respawn: true"], script=["t: 0, kill: you", "t: 2, kill: car"])
    assert run.run(9).events("spawn", actor="you")[1].x < 40


@pytest.mark.parametrize(("hands", "per_s"), [(1, 140), (2, 280), (3, 280)])
def test_support_repairs_a_vehicle_and_two_do_it_faster(hands, per_s):
    engineers = [idler(f"e{n}", "support", (20 + 10 * n, 60)) for n in range(hands)]
    run = scene([parked("vanguard", (30, 50), more="health: 1000")], engineers).run(4)
    before = run["car"].body.health
    assert run.run(2)["car"].body.health - before == pytest.approx(2 * per_s, rel=0.02)
