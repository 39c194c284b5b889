"""Peek, fire, duck, and reload there."""

import math
from itertools import combinations

import pytest

from sandbox.config.game.soldiers import Rules
from sandbox.config.names import NOBODY
from sandbox.world.rays import sight_blocker
from tests.support import fight, stage

SEEDS = pytest.mark.parametrize("seed", [1, 2, 3, 4])
LOW, HIGH = "{from: [47, 22], to: [47, 28], low: true}", "{from: [47, 23], to: [47, 30]}"
FIELD = """
map: {size: [80, 40], walls: [%s]}
actors:
  - {name: mark, team: TR, control: dummy, at: [20, 20], invulnerable: true}
  - {name: bot, team: NC, at: [50, 20], facing: 180, invulnerable: true, %s}
  %s
"""
ALWAYS = {"chaos.level": 0, "class.vet.cover.chance": 1, "cover.defender_chance": 1, "cover.stay_s": (60, 60)}


def is_seen(run):
    world = run.world
    return sight_blocker(world.walls, world.tuning.table(Rules)[0], *(world.bodies.array[h] for h in (0, 1))) == NOBODY


@SEEDS
@pytest.mark.parametrize("wall", [LOW, HIGH], ids=["low", "high"])
def test_a_vet_peeks_fires_ducks_out_of_sight_and_reloads_there(wall, seed):
    run, reloading = stage(FIELD % (wall, "class: vet", ""), seed, ALWAYS), []
    run.run(4).run(21, lambda _: reloading.append(is_seen(run)) if run["bot"].body.reloading else None)
    states = run.states("bot")
    assert states.count("combat/peek") >= 4 and states.count("combat/duck") >= 4
    assert len(run.events("hit", target="mark")) > 15
    assert reloading and sum(reloading) < 0.35 * len(reloading)
    assert all(math.dist((row.x, row.y), (47, 24)) < 6 for row in run.trace("bot", 4))


def test_most_vets_use_cover_and_no_attacking_basic_bot_does():
    def uses_cover(kind):
        return sum(
            "combat/peek" in fight(FIELD % (LOW, f"class: {kind}", ""), 4, seed).states("bot") for seed in range(12)
        )

    assert uses_cover("vet") >= 8 and uses_cover("basic") == 0


@SEEDS
def test_a_defender_fights_from_the_wall_within_its_leash(seed):
    run = fight(FIELD % (LOW, "order: {defend: [50, 20]}", ""), 10, seed, ALWAYS)
    assert "combat/duck" in run.states("bot")
    leashed = fight(FIELD % (LOW, "order: {defend: [52, 18]}", ""), 10, seed, ALWAYS | {"duty.leash_m": 4})
    assert "combat/peek" not in leashed.states("bot")


@SEEDS
def test_three_vets_at_one_wall_each_take_a_place_of_their_own(seed):
    others = "\n  ".join(f"- {{name: v{n}, team: NC, class: vet, at: [{51 + n}, 21], facing: 180}}" for n in (1, 2))
    run = fight(FIELD % ("{from: [47, 22], to: [47, 32], low: true}", "class: vet", others), 6, seed, ALWAYS)
    places = [
        (e.x, e.y) for e in (run.first("state", actor=name, to="combat/peek") for name in ("bot", "v1", "v2")) if e
    ]
    assert len(places) >= 2 and all(math.dist(*pair) > 1.2 for pair in combinations(places, 2))


@SEEDS
def test_it_leaves_cover_that_has_been_flanked(seed):
    scene = FIELD % (LOW, "class: vet", "") + "script: [{t: 4, actor: mark, move_to: [52, 8]}]"
    run = fight(scene, 12, seed, ALWAYS | {"vision.fov_deg": 360})
    assert any("its cover is no use" in e.why or "too near for cover" in e.why for e in run.events("state"))
