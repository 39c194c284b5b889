"""A clear view is not a clear shot."""

import math

import pytest

from tests.support import fight

SEEDS = pytest.mark.parametrize("seed", [1, 2, 3, 4])
CALM = {"chaos.level": 0}
STAYS = CALM | {"combat.advance_pace": 0, "strafe.drift": 0, "combat.step_s": (0, 0), "keys.shuffle_m": 0}
CORRIDOR = """
map: {size: [80, 20], walls: [{from: [0, 8.5], to: [80, 8.5]}, {from: [0, 11.5], to: [80, 11.5]}]}
actors:
  - {name: rear, team: TR, at: [10, 10], order: {attack: [70, 10]}}
  - {name: third, team: TR, at: [12, 10], order: {attack: [70, 10]}}
  - {name: second, team: TR, at: [14, 10], order: {attack: [70, 10]}}
  - {name: point, team: TR, at: [16, 10], order: {attack: [70, 10]}}
  - {name: mark, team: NC, control: dummy, at: [50, 10], invulnerable: true}
"""
FIELD = """
map: {size: [80, 60], objects: [%s], walls: [%s]}
actors:
  - {name: bot, team: TR, at: [20, 30], facing: 0, %s}
  - {name: mark, team: NC, control: dummy, at: [45, 30], invulnerable: true}
  %s
"""
BUGGY = "{kind: vehicle, name: car, model: harasser, at: [27, 30], owner: TR}"
PAL = "- {name: pal, team: TR, control: dummy, at: [%d, 30], invulnerable: true}"


@SEEDS
def test_with_friendly_fire_a_file_of_bots_does_not_shoot_its_own(seed):
    careful, careless = (
        fight(CORRIDOR, 8, seed, CALM | {"rules.friendly_fire": True, "line_of_fire.comrade_m": metres})
        for metres in (1, 0)
    )
    assert not careful.events("death") and len(careful.events("hit", target="mark")) > 15
    assert careless.events("death")


@SEEDS
@pytest.mark.parametrize(
    ("scene", "what"),
    [(FIELD % (BUGGY, "", "", ""), "a vehicle"), (FIELD % ("", "", "", PAL % 24), "a comrade")],
    ids=["vehicle", "comrade"],
)
def test_it_steps_aside_for_a_line_and_then_hits(scene, what, seed):
    run = fight(scene, 6, seed, STAYS | {"line_of_fire.chance": 1})
    moved = run.first("state", to="combat/reposition")
    assert moved.why == f"{what} is in its line"
    assert run.first("shot").t > moved.t and run.events("hit", target="mark")


def test_one_that_overlooks_the_obstacle_fires_into_it_for_a_moment():
    scene = FIELD % (BUGGY, "", "order: hold", "")
    shots = fight(scene, 6, tunables=CALM | {"line_of_fire.chance": 0, "line_of_fire.overlook_s": 1.5}).events("shot")
    assert shots and shots[-1].t - shots[0].t < 1.6
    assert not fight(scene, 6, tunables=CALM | {"line_of_fire.chance": 1}).events("shot")


def test_a_far_comrade_stops_its_fire_only_with_friendly_fire():
    scene = FIELD % ("", "", "order: hold", PAL % 38)
    assert fight(scene, 4, tunables=CALM).events("shot")
    assert not fight(scene, 4, tunables=CALM | {"rules.friendly_fire": True}).events("shot")


@SEEDS
def test_it_moves_off_a_jamb_that_would_take_half_its_burst(seed):
    run = fight(FIELD % ("", "{from: [23, 20], to: [23, 29.95]}", "", ""), 5, seed, STAYS)
    assert run.first("state", to="combat/reposition").why == "a wall is in its line"
    assert run["bot"].at[1] > 30.4


@SEEDS
def test_it_notices_that_it_keeps_missing_and_goes_nearer(seed):
    wild = CALM | {"aim.least_error_deg": 5, "aim.accuracy": 0.1, "combat.keep_range": 1, "strafe.drift": 0}
    notices, stubborn = (
        fight(FIELD % ("", "", "", ""), 14, seed, wild | {"line_of_fire.missing_s": seconds}) for seconds in (1, 60)
    )
    assert notices.first("state", why="keeps missing from here")
    assert math.dist(notices["bot"].at, (45, 30)) < 18 < 23 < math.dist(stubborn["bot"].at, (45, 30))


@SEEDS
def test_a_bobbing_enemy_does_not_make_it_flip_between_states(seed):
    bobs = ", ".join(f"{{t: {2 + 0.45 * n:.2f}, actor: mark, crouch: {n % 2 == 0}}}" for n in range(22))
    scene = FIELD % ("", "{from: [44, 20], to: [44, 40], low: true}", "", "") + f"script: [{bobs}]"
    run = fight(scene, 12, seed, STAYS)
    assert 1 <= run.states("bot").count("combat/suppress") <= 3 and len(run.states("bot")) <= 9
