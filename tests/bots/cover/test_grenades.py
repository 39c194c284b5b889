"""Running from a live grenade."""

import math

import pytest

from tests.support import fight

THROWN = """
%s
map: {size: [100, 60], walls: [{from: [39, 24], to: [39, 36], low: true}]}
actors:
  - {name: bot, team: NC, at: [50, 30], %s}
  - {name: thrower, team: %s, control: dummy, at: [38, 30], crouched: true, invulnerable: true}
script: [{t: 0.5, actor: thrower, throw_at: [48, 30]}]
"""
POST = "order: {defend: [50, 30]}"
STILL = {"glance.standing_deg": 0, "duty.post_s": (60, 60)}


def throws(bot, seeds, tunables=None, mode="", team="TR"):
    return [fight(THROWN % (mode, bot, team), 3.5, seed, STILL | (tunables or {})) for seed in range(seeds)]


def clear(runs):
    return sum(not run.events("hit", target="bot") for run in runs)


def test_a_vet_nearly_always_gets_clear_and_a_basic_bot_less_often():
    vets, basics = (clear(throws(f"class: {kind}, facing: 180, {POST}", 60)) for kind in ("vet", "basic"))
    assert vets >= 54 and 30 <= basics <= 53


def test_it_runs_only_after_a_human_delay():
    for run in throws(f"class: vet, facing: 180, {POST}", 6, {"class.vet.live_grenade.chance": 1}):
        assert 0.2 <= run.first("state", to="flee_grenade/run").t - run.first("shot").t < 0.8


def test_one_that_lands_behind_it_is_noticed_only_within_earshot():
    sure = {"live_grenade.chance": 1, "hearing.sharpness": 0}
    heard, unheard = (throws(f"facing: 0, {POST}", 6, sure | {"live_grenade.heard_m": m}) for m in (5, 0))
    assert all("flee_grenade/run" in run.states("bot") for run in heard) and clear(unheard) == 0


def test_a_comrades_grenade_is_no_danger_without_friendly_fire():
    safe, unsafe = (
        throws(f"facing: 180, {POST}", 3, {"live_grenade.chance": 1, "rules.friendly_fire": on}, team="NC")
        for on in (False, True)
    )
    assert not any("flee_grenade/run" in run.states("bot") for run in safe) and clear(unsafe) == 3


def test_a_defender_keeps_to_its_leash_and_one_that_must_hold_stays():
    sure = {"live_grenade.chance": 1, "duty.leash_m": 3}
    for run in throws(f"facing: 180, {POST}", 4, sure):
        assert 1.5 < max(math.dist((row.x, row.y), (50, 30)) for row in run.trace("bot")) < 3.6
    assert all(run["bot"].at == pytest.approx((50, 30), abs=0.1) for run in throws("facing: 180, order: hold", 2, sure))


@pytest.mark.parametrize(("npc", "runs"), [("tactical", True), ("sentry", False)])
def test_a_guard_runs_too_unless_it_is_a_sentry(npc, runs):
    for run in throws(f"npc: {npc}, facing: 180", 3, {"live_grenade.chance": 1}, "mode: garrison"):
        assert ("flee_grenade/run" in run.states("bot")) == runs
