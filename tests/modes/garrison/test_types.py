import math

import pytest

from tests.modes.garrison.yard import SCREEN, commands, guard, held, levels, nearest, reports, show, step, vanish, yard

SEEN = show(1, (62, 50))
ALLY = guard("ally", (30, 110), "npc: tactical, squad: y, groups: [1], facing: 180")
WORKER = "npc: non_combat, squad: x, groups: [1]"
NOOK = "{from: [44, 54], to: [44, 60], thickness: 2}"


def test_a_non_combatant_whistles_runs_to_an_ally_and_never_shouts_or_shoots():
    run = yard([guard("a", (50, 50), WORKER), ALLY], [SEEN, vanish(2)], 12, tunables={"guard.hide_chance": 0})
    assert run.first("device", actor="a").device == "whistle" and not run.events("shot")
    assert [(e.channel, e.hearers) for e in run.events("message", actor="a")] == [("speech", ["ally"])]
    assert reports(run, "ally")


def test_a_non_combatant_goes_for_an_alarm_first_then_hides():
    run = yard([guard("a", (50, 50), WORKER)], [SEEN], 6, [NOOK], ["{kind: alarm, name: bell, at: [45, 45]}"])
    assert run.first("device", device="alarm").actor == "a" and run.states("a")[-2:] == ["flight/alarm", "flight/hide"]
    assert run["a"].body.crouched and not run.bot("a").clear_to((62, 50))


@pytest.mark.parametrize(("more", "at", "shouts"), [("", 70, False), ("health: 60", 70, True), ("", 54, True)])
def test_a_non_combatant_shouts_only_when_hurt_or_trapped(more, at, shouts):
    run = yard([held("a", (50, 50), f"{WORKER}, {more}")], [show(1, (at, 50))], 7)
    assert bool(run.events("message", channel="shout")) == shouts


def test_a_patrol_walks_its_route_with_its_squad_or_else_its_area():
    guards = [guard("a", (50, 50), "squad: x, order: {patrol: [[80, 50], [50, 50]]}"), guard("b", (47, 50), "squad: x"),
              guard("c", (200, 100))]  # fmt: skip
    run = yard(guards, seconds=20)
    assert nearest(run, "a", (80, 50)) < 1.5 and nearest(run, "b", (80, 50)) < 5
    assert 2 < max(math.dist((row.x, row.y), (200, 100)) for row in run.trace("c")) < 9


def test_a_lone_patrol_attacks_hides_or_goes_for_help():
    runs = (
        yard([guard("a", (50, 50), "squad: x, groups: [1]"), ALLY], [SEEN], 1.6, seed=seed) for seed in range(1, 16)
    )
    assert {run.states("a")[-1] for run in runs} == {"combat/charge", "flight/hide", "flight/fetch"}


def test_a_patrol_leads_the_help_back():
    guards = [guard("a", (50, 50), "squad: x, groups: [1]"), ALLY]
    run = yard(guards, [SEEN, vanish(2)], 24, tunables={"guard.fetch_chance": 1})
    assert nearest(run, "a", (30, 110)) < 5
    assert nearest(run, "a", (62, 50), start=10) < 5 and nearest(run, "ally", (62, 50)) < 5


@pytest.mark.parametrize(("order", "pursues"), [("", True), ("order: {defend: [50, 50]}", False)])
def test_a_tactical_squad_pursues_or_guards(order, pursues):
    squad = [guard(name, (50, y), f"npc: tactical, squad: x, {order}") for name, y in (("a", 50), ("b", 53))]
    run = yard(squad, [show(1, (95, 50)), vanish(3)], 12)
    assert [nearest(run, name, (95, 50)) < 6 for name in "ab"] == [pursues] * 2


@pytest.mark.parametrize(
    ("dead", "more", "retreats"), [("c", "", False), ("cd", "", True), ("c", "retreat_after: 1", True)]
)
def test_a_squad_retreats_to_allies_as_one_after_its_losses(dead, more, retreats):
    squad = [guard(name, (50, 47 + 2 * n), f"npc: tactical, squad: x, {more}") for n, name in enumerate("abcd")]
    run = yard([*squad, held("ally", (30, 130), "squad: y")], [SEEN, *(step(2, f"kill: {name}") for name in dead)], 15)
    assert [nearest(run, name, (30, 130)) < 7 for name in "ab"] == [retreats] * 2


def test_steady_gunfire_does_not_keep_a_guard_looking_for_ever():
    run = yard(
        [guard("a", (50, 50), "npc: tactical")],
        [show(0, (50, 80)), step(0.5, "fire_at: [0, 100], shots: 50")],
        3,
        ["{from: [40, 70], to: [60, 70]}"],
    )
    assert run.states("a")[1:] == ["search/look", "search/go"]


def test_a_squad_is_of_one_type_by_default():
    run = yard([guard("a", (50, 50), "squad: x"), guard("b", (60, 50), "squad: x, npc: sniper")], seconds=0)
    assert run.match.mode.force.guards["a"].kind == "sniper"


def test_an_elite_uses_every_channel():
    elite = guard("a", (50, 50), "npc: elite, squad: x, radio: true")
    run = yard([elite], [SEEN], 4, objects=["{kind: alarm, name: bell, at: [44, 44]}"])
    assert {e.channel for e in run.events("message")} == {"radio", "shout"}
    assert {e.device for e in run.events("device")} == {"whistle", "alarm"} and run.events("shot")


def test_elites_keep_together_whatever_their_routes():
    routes = {"a": [120, 50], "b": [50, 130]}
    squad = [
        guard(n, (50, 50 + 30 * (n == "b")), f"npc: elite, squad: x, order: {{patrol: [{to}]}}")
        for n, to in routes.items()
    ]
    run = yard(squad, seconds=16)
    assert max(math.dist(a[3:5], b[3:5]) for a, b in zip(run.trace("a", 8), run.trace("b", 8), strict=True)) < 14


@pytest.mark.parametrize(
    ("more", "state"), [("", "combat/"), ("health: 40", "flight/hide"), ("health: 40, squad: x", "flight/retreat")]
)
def test_a_lone_elite_duels_until_wounded(more, state):
    second = "{name: other, team: TR, control: dummy, at: [90, 52], invulnerable: true}"
    run = yard([guard("a", (50, 50), f"npc: elite, {more}"), ALLY, second], [SEEN], 3)
    assert run.states("a")[-1].startswith(state)


def test_a_sentry_stays_put_and_spots_for_a_sniper():
    guards = [guard("s", (50, 50), "npc: sentry, squad: x, groups: [1], radio: true"),
              guard("sniper", (62, 135), "npc: sniper, squad: y, groups: [1]")]  # fmt: skip
    run = yard(guards, [SEEN], 10)
    assert commands(run, "s").count("player_here") > 1 and reports(run, "sniper")
    assert run.first("shot", actor="sniper").weapon == "bolt_driver"
    assert math.dist(run["s"].at, (50, 50)) < 0.2 and math.dist(run["sniper"].at, (62, 135)) < 0.2


def test_a_sniper_is_easily_alerted():
    guards = [held("sniper", (50, 50), "npc: sniper"), held("a", (52, 50))]
    run = yard(guards, [show(0, (50, 95)), step(1, "fire_at: [50, 140]")], 1.2, [SCREEN])
    assert levels(run, "sniper") == ["threat"] and levels(run, "a") == []


def test_a_guard_in_no_squad_attacks_and_seeks_no_help():
    run = yard(
        [guard("a", (50, 50), "radio: true, groups: [1]"), held("b", (50, 73), "squad: y, groups: [1]")],
        [SEEN],
        4,
        [SCREEN],
    )
    assert run.events("shot", actor="a") and not run.events("message", actor="a") and not reports(run, "b")


@pytest.mark.parametrize("cause", ["wounded", "outgunned"])
def test_a_guard_in_no_squad_flees_and_hides(cause):
    second = ["{name: other, team: TR, control: dummy, at: [64, 52], invulnerable: true}"] * (cause == "outgunned")
    run = yard(
        [guard("a", (50, 50), "health: 40" * (cause == "wounded")), ALLY, *second], [show(0, (62, 50))], 5, [NOOK]
    )
    assert cause in run.first("state", to="flight/hide").why
    assert not run.bot("a").clear_to((62, 50)) and not reports(run, "ally")
