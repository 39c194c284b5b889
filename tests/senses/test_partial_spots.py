import math

import pytest

from tests.support import fight

BEHIND_A_WALL = """
map: {size: [120, 80], walls: [{from: [60, 36], to: [60, 48]}]}
actors:
  - {name: guard, team: NC, at: [35, 40], facing: %s, invulnerable: true}
  - {name: mark, team: TR, control: dummy, at: %s, invulnerable: true}
script: [%s]
"""
GUNFIRE = BEHIND_A_WALL % (180, [64, 42], "{t: 0, actor: mark, fire_at: [110, 42], shots: 4}")


def test_gunfire_heard_is_a_partial_spot_that_draws_the_bot_until_it_finds_the_shooter():
    run = fight(GUNFIRE, 12, tunables={"investigate.circle_chance": 0})
    first = run.first("spot")
    assert (first.level, first.cause, first.target) == ("partial", "sound", "mark")
    assert "investigate/approach" in run.states("guard")
    assert run.first("spot", level="full")


def test_a_bot_may_go_around_for_an_angle():
    run = fight(GUNFIRE, 12, tunables={"investigate.circle_chance": 1, "investigate.circle_m": 40})
    assert "investigate/circle" in run.states("guard")
    assert abs(run.first("spot", level="full").y - 42) > 5


def test_a_sound_is_misplaced_and_a_wall_muffles_it():
    contact = fight(GUNFIRE, 0.12).bot("guard").senses.contacts[0]
    assert 0 < math.dist((contact.x, contact.y), (64, 42)) < 0.2 * 30
    assert not fight(GUNFIRE, 0.5, tunables={"hearing.through_walls": 0.2}).events("spot")


def test_a_tracer_in_view_points_to_a_shooter_out_of_sight_and_hearing():
    crossing = BEHIND_A_WALL % (0, [50, 78], "{t: 0, actor: mark, fire_at: [50, 0], shots: 4}")
    deaf = {"hearing.sharpness": 0}
    assert fight(crossing, 0.5, tunables=deaf).first("spot").cause == "tracer"
    assert not fight(crossing.replace("facing: 0", "facing: 180"), 0.5, tunables=deaf).events("spot")


def test_an_explosion_heard_draws_the_bot_to_the_blast_and_not_to_the_thrower():
    thrown = BEHIND_A_WALL % (180, [64, 42], "{t: 0, actor: mark, throw_at: [64, 72]}")
    run = fight(thrown.replace("invulnerable: true}", "order: hold}", 1), 2.5)
    contact = run.bot("guard").senses.contacts[0]
    assert run.first("spot").cause == "sound"
    assert math.dist((contact.x, contact.y), (64, 72)) < 10


def test_a_target_that_goes_behind_cover_is_fired_at_and_then_followed():
    ducking = BEHIND_A_WALL % (0, [63, 30], "{t: 1, actor: mark, move_to: [63, 42]}")
    no_grenades = {"chaos.hidden_grenade_chance": 0, "chaos.grenades_per_min": 0}
    run = fight(ducking, 12, tunables=no_grenades | {"combat.advance_pace": 0, "strafe.drift": 0})
    lost = run.first("spot", cause="lost")
    assert lost.level == "partial"
    assert [shot for shot in run.events("shot") if lost.t + 0.1 < shot.t < lost.t + 2]
    states = run.states("guard")
    assert states.index("combat/suppress") < states.index("investigate/look")
    assert run.events("spot", level="full")[-1].t > lost.t


def test_a_hit_from_behind_turns_the_bot_round():
    shot = BEHIND_A_WALL % (0, [15, 40], "{t: 0, actor: mark, fire_at: guard}")
    run = fight(shot, 3, tunables={"hearing.sharpness": 0, "vision.tracer_m": 0})
    assert [spot.cause for spot in run.events("spot")][:2] == ["damage", "sight"]
    assert run.first("hit", target="mark")


def test_a_full_spot_far_off_may_be_passed_by_for_the_objective():
    errand = """
    map: {size: [200, 80]}
    actors:
      - {name: runner, team: NC, at: [10, 20], order: {goto: [50, 20]}}
      - {name: mark, team: TR, control: dummy, at: [120, 30], invulnerable: true}
    """
    passing = fight(errand, 7, tunables={"combat.press_on_chance": 1, "glance.moving_deg": 0})
    assert passing.first("spot", level="full").t < passing.first("arrive").t
    assert not passing.events("shot")
    assert fight(errand, 7, tunables={"combat.press_on_chance": 0, "glance.moving_deg": 0}).events("shot")


def test_an_enemy_that_was_passed_by_is_fought_once_it_is_near():
    errand = """
    map: {size: [200, 80]}
    actors:
      - {name: runner, team: NC, at: [10, 20], order: {goto: [150, 20]}}
      - {name: mark, team: TR, control: dummy, at: [110, 25], invulnerable: true}
    """
    rules = {"combat.press_on_chance": 1, "combat.press_on_m": 45, "glance.moving_deg": 0}
    run = fight(errand, 14, tunables=rules)
    assert run.first("spot", level="full").distance > 60
    assert 110 - run.first("state", to="combat/charge").x == pytest.approx(44, abs=1.5)


@pytest.mark.parametrize(("under_attack_s", "answers"), [(3, True), (0, False)])
def test_a_far_enemy_is_not_passed_by_while_its_hit_is_fresh(under_attack_s, answers):
    errand = """
    map: {size: [200, 80]}
    actors:
      - {name: runner, team: NC, at: [10, 20], order: {goto: [150, 20]}, invulnerable: true}
      - {name: mark, team: TR, control: dummy, at: [110, 20], invulnerable: true}
    script: [{t: 3, actor: mark, fire_at: runner, shots: 20}]
    """
    rules = {"combat.press_on_chance": 1, "glance.moving_deg": 0, "combat.under_attack_s": under_attack_s}
    run = fight(errand, 7, tunables=rules)
    assert run.first("hit", target="runner")
    assert ("combat/charge" in run.states("runner")) == answers
