"""Hit again and again by somebody that it cannot hit back."""

import math
from itertools import pairwise

import pytest

from tests.support import fight

SEEDS = pytest.mark.parametrize("seed", [1, 2, 3, 4])
WALL = "{from: [146, 33], to: [146, 40]}"
SNIPED = """
map: {size: [200, 60], walls: [%s]}
set: {class.basic.loadout.primary: shotgun, class.basic.loadout.secondary: none, vision.range_m: %d, aim.recoil_deg: 0}
actors:
  - {name: bot, team: NC, at: [150, 30], facing: 180, invulnerable: true, order: %s}
  - {name: sniper, team: TR, class: vet, control: dummy, at: [60, 30], invulnerable: true}
script: [{t: 0, actor: sniper, slot: 3}, %s]
"""
SHOTS = ", ".join(f"{{t: {1 + 0.6 * n:.1f}, actor: sniper, fire_at: bot, shots: 1}}" for n in range(24))
POST = "{defend: [150, 30]}"


def hits(run, start):
    return [hit for hit in run.events("hit", target="bot") if hit.t > start]


@SEEDS
@pytest.mark.parametrize("sight_m", [150, 50], ids=["seen", "unseen"])
def test_a_defender_gets_behind_the_nearest_wall_and_keeps_its_post(sight_m, seed):
    run = fight(SNIPED % (WALL, sight_m, POST, SHOTS), 15, seed)
    assert {"take_cover/hide", "combat/duck"} & set(run.states("bot"))
    assert len(hits(run, 5)) <= 5
    assert max(math.dist((row.x, row.y), (150, 30)) for row in run.trace("bot")) < 14.5


@SEEDS
def test_with_no_cover_it_keeps_moving_within_its_leash_and_does_not_flip(seed):
    run = fight(SNIPED % ("", 50, POST, SHOTS), 15, seed)
    rows = run.trace("bot", 5)
    assert "take_cover/weave" in run.states("bot") and len(run.states("bot")) <= 14
    assert sum(math.dist(a[3:5], b[3:5]) for a, b in zip(rows, rows[1:], strict=False)) > 20  # noqa: RUF007
    assert max(math.dist((row.x, row.y), (150, 30)) for row in rows) < 14.5


def test_one_that_must_hold_stays_and_so_does_one_without_the_sense():
    assert len(hits(fight(SNIPED % (WALL, 50, "hold", SHOTS), 15), 5)) > 12
    assert "take_cover/run" not in fight(SNIPED % (WALL, 50, POST, SHOTS), 8, tunables={"under_fire.chance": 0}).states(
        "bot"
    )


def test_a_vet_has_had_enough_sooner_than_a_basic_bot():
    def waited(kind):
        scene = (SNIPED % (WALL, 50, POST, SHOTS)).replace("facing: 180,", f"facing: 180, class: {kind},")
        runs = [fight(scene, 7, seed) for seed in range(6)]
        firsts = [next((e.t for e in run.events("state") if e.to.startswith("take_cover")), 7) for run in runs]
        assert all(t - run.first("shot").t >= 0.2 for t, run in zip(firsts, runs, strict=True))
        return sum(firsts)

    assert waited("vet") < waited("basic")


def test_a_guard_posts_itself_beside_cover():
    scene = """
    map: {size: [60, 60], walls: [{from: [22, 22], to: [22, 38], low: true}, {from: [38, 22], to: [38, 38], low: true}]}
    actors: [{name: bot, team: NC, at: [30, 30], order: {defend: [30, 30]}}]
    """

    def beside_a_wall(chance):
        tunables = {"cover.defender_chance": chance, "duty.post_s": (5, 5), "duty.spread_m": 6}
        rows = [row for seed in range(4) for row in fight(scene, 30, seed, tunables).trace("bot", 8)]
        return sum(abs(row.x - 30) > 6 for row in rows) / len(rows)

    assert beside_a_wall(1) > beside_a_wall(0) + 0.15


@SEEDS
def test_one_who_waits_at_a_locked_door_turns_when_it_is_shot_in_the_back(seed):
    scene = """
    map:
      size: [80, 40]
      walls: [{from: [50, 0], to: [50, 18]}, {from: [50, 22], to: [50, 40]}]
      objects: [{kind: door, from: [50, 18], to: [50, 22], owner: NC}]
    set: {under_fire.chance: 0, vision.fov_deg: 10, glance.standing_deg: 0, aim.recoil_deg: 0}
    actors:
      - {name: bot, team: TR, at: [44, 20], invulnerable: true, order: {goto: [70, 20]}}
      - {name: raider, team: NC, control: dummy, at: [30, 5], joined: false}
    script: [{t: 3, actor: raider, join: true}, {t: 3.1, actor: raider, fire_at: bot, shots: 3}]
    """
    run = fight(scene, 5, seed)
    turned = run.first("state", to="investigate/look")
    assert turned.why.startswith("was hit") and turned.t - run.first("hit").t < 0.8


@SEEDS
def test_a_medic_at_work_turns_to_gunfire_just_behind_it(seed):
    scene = """
    map: {size: [60, 40]}
    set: {class.support.skill.heal_per_s: 2, class.support.mend.lull_s: 0}
    actors:
      - {name: medic, team: TR, class: support, at: [28, 20], facing: 0}
      - {name: hurt, team: TR, control: dummy, at: [30, 20], health: 20}
      - {name: raider, team: NC, control: dummy, at: [22, 20], joined: false, invulnerable: true}
    script: [{t: 3, actor: raider, join: true}, {t: 3.1, actor: raider, fire_at: [2, 20], shots: 3}]
    """
    run = fight(scene, 5, seed)
    assert run.first("state", actor="medic", to="investigate/look").from_ == "mend/treat"


def test_a_calm_guard_shuffles_but_never_runs_to_and_fro():
    guards = ", ".join(
        f"{{name: g{n}, team: NC, at: [{5 + 9 * n}, 9], order: {{defend: [{5 + 9 * n}, 9]}}}}" for n in range(10)
    )
    run = fight(f"{{map: {{size: [100, 20]}}, actors: [{guards}]}}", 60, tunables={"duty.post_s": (120, 120)})
    strides = [[math.dist(a[3:5], b[3:5]) for a, b in pairwise(run.trace(f"g{n}"))] for n in range(10)]
    assert 1.5 < max(sum(own[start : start + 40]) for own in strides for start in range(len(own))) < 6
