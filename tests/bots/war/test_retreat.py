import math

from tests.support import fight

FIELD = """
map:
  size: [120, 80]
  walls: [{from: [46, 38], to: [46, 42], low: true}, {from: [38, 44], to: [38, 52]}]
  objects: [{kind: terminal, name: guns, at: [10, 60], owner: TR}]
actors:
  - {name: bot, team: TR, at: [52, 40], %s}
  - {name: mark, team: NC, control: dummy, at: [%s, 40], invulnerable: true}
  - {name: friend, team: TR, control: dummy, at: [22, 52]}
"""
ATTACK, DEFEND = "order: {attack: [75, 40]}", "order: {defend: [52, 40]}"


def test_a_hurt_vet_backs_to_cover_facing_the_threat_then_hides_regroups_and_pushes_again():
    run = fight(FIELD % (f"class: vet, health: 20, {ATTACK}", 80), 25)
    retreat = [state for state in run.states("bot") if state.startswith("retreat")]
    assert retreat == ["retreat/back_away", "retreat/break_sight", "retreat/regroup"]
    assert run.first("state", to="retreat/back_away").tunable == "retreat.health"
    backing = [row for row in run.trace("bot") if row.state == "retreat/back_away"]
    assert backing[-1].x < 46
    for row in backing[3:]:
        assert abs(math.remainder(math.atan2(40 - row.y, 80 - row.x) - math.radians(row.facing), math.tau)) < 0.4
    assert min(math.dist((row.x, row.y), (22, 52)) for row in run.trace("bot")) < 4
    assert run.trace("bot")[-1].x > 35 and run.states("bot")[-1].startswith("combat") and run["bot"].body.health > 35


def test_a_hurt_basic_bot_fights_on():
    assert not any(s.startswith("retreat") for s in fight(FIELD % (f"health: 20, {ATTACK}", 80), 5).states("bot"))


def test_under_defend_a_hurt_vet_stays():
    run = fight(FIELD % (f"class: vet, health: 20, {DEFEND}", 100), 15)
    assert not any(state.startswith("retreat") for state in run.states("bot"))
    assert max(math.dist((row.x, row.y), (52, 40)) for row in run.trace("bot")) < 16


def test_a_defender_with_no_ammunition_runs_for_supplies_and_straight_back():
    run = fight(FIELD % (f"ammunition: 0, {DEFEND}", 119), 20, tunables={"vision.range_m": 20})
    assert run.states("bot")[:2] == ["retreat/resupply", "duty/advance"]
    assert run.first("resupply").t < 9 and math.dist(run["bot"].at, (52, 40)) < 12


def test_a_bot_retreats_when_truly_empty_and_not_for_a_reload():
    run = fight(FIELD % (f"ammunition: 60, {ATTACK}", 80), 60, tunables={"chaos.level": 0})
    first = next(change for change in run.events("state") if change.to.startswith("retreat"))
    assert "out of ammunition" in first.why
    assert len([shot for shot in run.events("shot") if shot.t <= first.t]) == 120
    assert run.first("resupply").t < run.events("shot")[-1].t


def test_a_bot_that_wants_cover_and_has_none_backs_off_once_and_fights_on():
    run = fight(
        """
        map: {size: [200, 200]}
        actors:
          - {name: bot, team: TR, class: vet, at: [100, 100], health: 20, invulnerable: true}
          - {name: mark, team: NC, control: dummy, at: [120, 100], invulnerable: true}
        script: [{t: 0, actor: mark, fire_at: bot, shots: 200}]
        """,
        14,
        tunables={"class.vet.skill.heal_per_s": 0, "chaos.grenades_per_min": 0},
    )
    assert "has no cover" in run.first("state", to="retreat/back_away").why
    assert run.states("bot").count("retreat/back_away") == 1 and len(run.states("bot")) < 10
    assert run.states("bot")[-1].startswith("combat")
