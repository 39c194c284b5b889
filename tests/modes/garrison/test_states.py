"""What a guard does while it keeps watch, follows a lead or rejoins its squad."""

import math

from tests.modes.garrison.yard import SCREEN, guard, held, levels, nearest, show, step, vanish, yard

LOUD_STONE = {"stealth.stone_m": 60}
"""It is heard through a wall."""


def entered(run, path, name="a"):
    return next(event for event in run.events("state", actor=name) if event.to == path)


def stone(t, x):
    """The thief appears on the row y = 73 for a tenth of a second, and drops a stone."""
    return [show(t, (x, 73)), step(t + 0.05, f"toss_at: [{x}, 73]"), vanish(t + 0.1)]


def test_a_sentry_looks_from_side_to_side():
    run = yard([guard("a", (50, 50), "npc: sentry")], seconds=0)
    facings = [math.degrees(math.remainder(run.run(0.5)["a"].body.facing, math.tau)) for _ in range(26)]
    assert -30 < min(facings) < -15 and 15 < max(facings) < 30


def test_an_elite_far_from_its_leader_regroups_before_it_looks_into_a_noise():
    squad = [held("leader", (20, 20), "npc: elite, squad: x"), guard("a", (60, 62), "squad: x")]
    run = yard(squad, stone(0.2, 62), 3, [SCREEN], tunables=LOUD_STONE)
    assert levels(run, "a") == ["suspicion"] and run.states("a") == ["regroup"]
    assert run["a"].at[1] < 58


def test_a_searcher_walks_about_the_place_and_then_gives_up():
    tunables = {"guard.search_s": 6, "guard.search_m": 10}
    run = yard([guard("a", (50, 66), "npc: tactical, facing: 270")], stone(0, 56), 22, tunables=tunables)
    began = entered(run, "search/comb")
    ended = next(event for event in run.events("state", actor="a") if "found nothing" in event.why)
    assert 5.9 < ended.t - began.t < 6.6
    assert max(math.dist((row.x, row.y), (began.x, began.y)) for row in run.trace("a", began.t, ended.t)) > 1


def test_a_searcher_that_cannot_reach_the_place_watches_it_and_then_gives_up():
    tunables = LOUD_STONE | {"guard.search_s": 3}
    run = yard([guard("a", (50, 66), "npc: tactical")], stone(0, 50), 9, [SCREEN], tunables=tunables)
    ended = next(event for event in run.events("state", actor="a") if "saw nothing more" in event.why)
    assert 2.9 < ended.t - entered(run, "search/wait").t < 3.6


def test_a_searcher_turns_to_a_newer_noise():
    script = [*stone(0, 62), *stone(3, 42)]
    run = yard([guard("a", (50, 68), "npc: tactical, facing: 270")], script, 14, tunables={"stealth.stone_m": 30})
    assert nearest(run, "a", (42, 73)) < 7 < nearest(run, "a", (62, 73))


def test_a_corpse_that_was_dealt_with_alerts_nobody_after_the_all_clear():
    guards = [held("a", (50, 50)), held("victim", (60, 50)), held("late", (70, 50), "facing: 180, joined: false")]
    quick = {"alert.threat.cool_s": 1, "alert.suspicion.cool_s": 1}
    run = yard(guards, ["{t: 0.2, kill: victim}", "{t: 5, actor: late, join: true}"], 7, tunables=quick)
    assert levels(run, "a") == ["threat", "suspicion", "calm"]
    assert run["late"].body.alive and levels(run, "late") == []
