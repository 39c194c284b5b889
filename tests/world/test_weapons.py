import math
from random import Random

import pymunk
import pytest

from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.inputs import Control
from sandbox.world.rays import MISS, cast_low
from sandbox.world.world import World
from tests.support import fight, stage

TRUE_AIM = {"aim.recoil_deg": 0}


def range_with(script, target="", distance=10, team="TR", walls="[]", shooter=""):
    return f"""
    map: {{size: [220, 40], walls: {walls}, objects: [{{kind: terminal, name: guns, at: [10, 21.5]}}]}}
    actors:
      - {{name: gun, team: {team}, control: dummy, at: [10, 20], {shooter}}}
      - {{name: mark, team: {"VS" if team != "VS" else "TR"}, control: dummy, at: [{10 + distance}, 20], {target}}}
    script: [{script}]
    """


def volley(shots):
    return f"{{t: 0, actor: gun, fire_at: mark, shots: {shots}}}"


@pytest.mark.parametrize(("team", "published"), [("TR", (8, 9, 13)), ("NC", (7, 8, 10)), ("VS", (7, 8, 10))])
def test_rifles_kill_in_the_published_number_of_shots(team, published):
    def shots_to_kill(armour):
        run = fight(range_with(volley(20), team=team), 3, tunables=TRUE_AIM | {"loadout.armour": armour})
        assert run.first("death").killer == "gun"
        return len(run.events("hit"))

    assert tuple(map(shots_to_kill, ("standard", "agile", "reinforced"))) == published


def test_a_max_takes_everything_on_its_armour_and_two_less_from_small_arms():
    body = fight(range_with(volley(5), "class: max"), 1, tunables=TRUE_AIM)["mark"].body
    assert (body.health, body.armour) == (100, 650 - 5 * 16)


def test_a_bullet_takes_time_to_fly_and_loses_damage_far_out():
    run = fight(range_with(volley(1), distance=150), 1)
    assert run.first("hit").t - run.first("shot").t == pytest.approx(0.3, abs=0.03)
    assert run.first("hit").damage == pytest.approx(18 * (1 - 0.75 * 0.6), abs=0.2)


def test_a_magazine_runs_out_and_is_reloaded_until_the_ammunition_is_gone():
    shots = fight(range_with(volley(200), "invulnerable: true", shooter="ammunition: 70"), 15).events("shot")
    assert len(shots) == 70
    assert shots[49].t - shots[0].t == pytest.approx(49 * 0.115, abs=0.02)
    assert shots[50].t - shots[49].t > 2.3 and shots[50].n == 1


def test_a_terminal_resupplies():
    script = "{t: 0, actor: gun, use: guns}, {t: 2, actor: gun, fire_at: mark, shots: 3}"
    run = fight(range_with(script, shooter="ammunition: 0"), 3)
    assert run.first("resupply").object == "guns" and len(run.events("shot")) == 3


def test_friendly_fire_is_off_until_it_is_switched_on():
    comrades = range_with(volley(3)).replace("team: VS", "team: TR")
    assert not fight(comrades, 1).events("hit")
    assert len(fight(comrades, 1, tunables={"rules.friendly_fire": True}).events("hit")) == 3


def test_an_invulnerable_actor_logs_each_hit_and_loses_nothing():
    run = fight(range_with(volley(12), "invulnerable: true"), 2, tunables=TRUE_AIM)
    assert [hit.n for hit in run.events("hit")] == list(range(1, 13))
    assert (run["mark"].body.health, run["mark"].body.armour) == (100, 50)


def test_bullets_pass_over_low_cover_but_not_into_a_soldier_crouched_behind_it():
    cover = "[{from: [19, 17], to: [19, 23], low: true}]"
    assert fight(range_with(volley(3), walls=cover), 1).events("hit")
    assert not fight(range_with(volley(3), "crouched: true", walls=cover), 1).events("hit")


def test_a_grenade_lands_where_it_is_thrown_and_bursts():
    run = fight(range_with("{t: 0, actor: gun, throw_at: [30, 20]}", distance=22), 3)
    assert run.first("shot").weapon == "grenade"
    assert run.first("blast").x == pytest.approx(30, abs=0.3)
    assert 50 < run.first("hit", splash=True).damage < 75


def test_a_grenade_bounces_off_a_wall():
    run = fight(range_with("{t: 0, actor: gun, throw_at: [35, 20]}", walls="[{from: [16, 0], to: [16, 40]}]"), 3)
    assert 5 < run.first("blast").x < 10


def test_the_dead_respawn_only_if_they_may():
    killing = "{t: 1, actor: gun, kill: mark}"
    run = fight(range_with(killing, "respawn: true"), 8)
    assert run.events("spawn", actor="mark")[1].t == pytest.approx(6, abs=0.15)
    assert not fight(range_with(killing), 8)["mark"].body.alive


def test_changing_weapon_takes_its_draw_time():
    run = stage("{map: {size: [40, 40]}, actors: [{name: you, team: TR, control: player, at: [5, 5]}]}")
    run.step(Control(switch=2, fire=True))
    shot = run.run(1).first("shot")
    assert shot.weapon == "repeater" and shot.t == pytest.approx(0.5, abs=0.04)


def test_rays_agree_with_the_walls_that_bodies_collide_with():
    rng = Random(3)

    def point():
        return rng.uniform(0, 100), rng.uniform(0, 100)

    walls = [
        {"from": (at := point()), "to": (at[0] + rng.uniform(-9, 9), at[1] + rng.uniform(-9, 9))} for _ in range(60)
    ]
    walls = [wall for wall in walls if all(0 < value < 100 for value in wall["to"])]
    rocks = [{"kind": "rock", "at": point()} for _ in range(20)]
    world = World(MapSpec.model_validate({"size": (100, 100), "walls": walls, "objects": rocks}), Tuning(), 1)
    space, blocked = world.physics._space, 0
    for start, end in ((point(), point()) for _ in range(600)):
        if not space.point_query(start, 0.01, pymunk.ShapeFilter()):
            theirs = space.segment_query_first(start, end, 0, pymunk.ShapeFilter())
            ours = cast_low(world.walls, *start, end[0] - start[0], end[1] - start[1])
            assert ours == pytest.approx(theirs.alpha if theirs else MISS, abs=0.02 / math.dist(start, end))
            blocked += bool(theirs)
    assert 200 < blocked < 560


def test_the_fastest_bullet_does_not_tunnel_through_the_thinnest_wall():
    foil = "[{from: [17.3, 0], to: [17.3, 40], thickness: 0.01}]"
    run = fight(range_with(volley(20), walls=foil), 3, tunables={"weapon.cycler.speed_m_s": 1500})
    assert len(run.events("shot")) == 20 and not run.events("hit")


def test_one_who_dies_at_a_spawn_comes_back_at_another():
    camped = """
    map:
      size: [100, 40]
      objects: [{kind: spawn, at: [10, 20], owner: TR}, {kind: spawn, at: [90, 20], owner: TR}]
    actors: [{name: mark, team: TR, control: dummy, at: [12, 20], respawn: true}]
    script: [{t: 0, kill: mark}]
    """
    assert all(fight(camped, 0.5, seed, {"respawn.wait_s": 0})["mark"].body.x > 80 for seed in range(6))
