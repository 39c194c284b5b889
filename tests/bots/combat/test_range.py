"""Each weapon has its range."""

import math
from statistics import mean

import pytest

from tests.support import fight

SEEDS = pytest.mark.parametrize("seed", [1, 2, 3])
FIELD = """
map: {size: [160, 80]}
actors:
  - {name: mark, team: TR, control: dummy, at: [40, 40], invulnerable: true}
  - {name: bot, team: %s, class: %s, at: [%d, 40], facing: 180}
"""
SNIPER = {"class.hacker.loadout.primary": "sniper", "chaos.level": 0}


def ranges(run, start=0):
    return [math.dist((row.x, row.y), (40, 40)) for row in run.trace("bot", start)]


@SEEDS
def test_a_sniper_fights_from_far_off(seed):
    run = fight(FIELD % ("NC", "hacker", 100), 10, seed, SNIPER)
    assert min(ranges(run)) > 40 and run.events("shot", weapon="bolt_driver")


@SEEDS
def test_a_sniper_backs_off_from_an_enemy_who_is_too_near(seed):
    assert ranges(fight(FIELD % ("NC", "hacker", 65), 8, seed, SNIPER))[-1] > 36


@SEEDS
def test_at_close_quarters_a_sniper_draws_its_pistol_and_says_so(seed):
    run = fight(FIELD % ("NC", "hacker", 45), 5, seed, SNIPER | {"move.run_m_s": 0.5})
    assert run.first("draw").weapon == "mag_scatter" and run.events("shot", weapon="mag_scatter")


@pytest.mark.parametrize("team", ["NC", "VS"])
def test_a_vet_is_no_slower_to_open_fire_than_a_basic_bot_and_changes_weapon_afterwards(team):
    vets, basics = ([fight(FIELD % (team, kind, 70), 3, seed) for seed in range(12)] for kind in ("vet", "basic"))
    assert mean(run.first("shot").t for run in vets) <= mean(run.first("shot").t for run in basics) + 0.03
    if team == "NC":
        assert all(run.first("draw").t > run.first("shot").t for run in vets)


@SEEDS
def test_a_basic_bot_runs_in_and_then_does_not_circle_like_a_compass(seed):
    run = fight(FIELD % ("NC", "basic", 75), 24, seed, {"chaos.level": 0})
    assert ranges(run)[-1] < 12
    rows = run.trace("bot", 10)
    bearings = [math.atan2(row.y - 40, row.x - 40) for row in rows]
    steps = [math.remainder(after - before, math.tau) for before, after in zip(bearings, bearings[1:], strict=False)]  # noqa: RUF007
    assert sum(abs(step) < 0.003 for step in steps) > 0.3 * len(steps)
    assert abs(sum(steps)) < math.pi
