"""A bot that carries smoke hides behind it, and never takes it for a frag."""

import pytest

from tests.support import fight

SEEDS = pytest.mark.parametrize("seed", [1, 2, 3])
FIELD = """
game: {throwables: {smoke: {set: {damage: 0, smoke_s: 12, radius_m: 5, fuse_s: 1}}}}
map: {size: [200, 60]}
set: {actor.bot.loadout: {throwable: smoke, grenades: 2, primary: shotgun, secondary: none}, smoke_screen.chance: 1}
actors:
  - {name: bot, team: NC, at: [150, 30], facing: 180, order: {defend: [150, 30]}, invulnerable: true}
  - {name: enemy, team: TR, class: vet, control: dummy, at: [%d, 30], invulnerable: true}
"""
SNIPING = "script: [{t: 0, actor: enemy, slot: 3}, {t: 1, actor: enemy, fire_at: bot, shots: 5}]"


def is_between(smoke, enemy_x):
    return enemy_x + 3 < smoke.x < 147 and abs(smoke.y - 30) < 10


@SEEDS
def test_outranged_it_throws_smoke_toward_the_enemy_once(seed):
    run = fight(FIELD % 115, 8, seed)
    (smoke,) = run.events("smoke")
    assert "combat/smoke" in run.states("bot") and is_between(smoke, 115)


@SEEDS
def test_under_fire_in_the_open_it_makes_its_own_cover(seed):
    run = fight(FIELD % 60 + SNIPING, 9, seed, {"vision.range_m": 50, "under_fire.chance": 1, "under_fire.hits": 0.25})
    assert "take_cover/smoke" in run.states("bot") and is_between(run.first("smoke"), 60)


def test_it_covers_its_retreat():
    scene = (FIELD % 125).replace("order: {defend: [150, 30]}", "health: 20")
    run = fight(scene, 5, tunables={"retreat.health": 50, "smoke_screen.outranged": 10})
    assert "retreat/smoke" in run.states("bot") and is_between(run.first("smoke"), 125)


def test_it_does_not_smoke_an_enemy_whom_it_can_shoot():
    eager = {"chaos.grenades_per_min": 30, "smoke_screen.outranged": 10}
    assert not fight(FIELD % 135, 8, tunables=eager).events("smoke")
    assert fight((FIELD % 135).replace("throwable: smoke", "throwable: grenade"), 8, tunables=eager).events("blast")
