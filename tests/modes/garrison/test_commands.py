import math

import pytest

from tests.modes.garrison.yard import SCREEN, commands, guard, held, levels, nearest, reports, show, step, vanish, yard

SEEN = show(1, (60, 50))
QUIET = "ammunition: 0"


def test_a_radio_reaches_the_squad_and_the_group_at_once_and_nobody_else():
    guards = [
        held("a", (50, 50), "squad: x, groups: [1], radio: true"),
        held("mate", (200, 120), "squad: x"),
        held("linked", (240, 120), "squad: y, groups: [1]"),
        held("other", (280, 120), "squad: z, groups: [2]"),
    ]
    run = yard(guards, [SEEN], 2, [SCREEN])
    message = run.first("message")
    assert (message.command, message.channel, message.hearers) == ("player_here", "radio", ["mate", "linked"])
    assert [reports(run, name)[0].t for name in message.hearers] == [message.t] * 2
    assert levels(run, "linked") == ["threat"] and levels(run, "other") == []


def test_without_a_radio_only_those_who_hear_or_see_are_told():
    guards = [
        held("a", (50, 60), f"squad: x, {QUIET}"),
        held("hears", (50, 73), "squad: x"),
        held("sees", (50, 15), f"squad: x, facing: 90, {QUIET}"),
        held("walled", (50, 88), "squad: x"),
        held("far", (5, 60), "squad: x, facing: 180"),
    ]
    run = yard(guards, [show(1, (95, 60))], 3, [SCREEN])
    assert [(e.channel, e.hearers) for e in run.events("message", actor="a")] == [
        ("shout", ["hears"]),
        ("wave", ["sees"]),
    ]
    assert reports(run, "hears") and reports(run, "sees") and not levels(run, "walled") and not levels(run, "far")


@pytest.mark.parametrize(("groups", "bridged"), [("[1, 2]", True), ("[1]", False)])
def test_a_squad_in_two_groups_bridges_them(groups, bridged):
    guards = [
        held("a", (50, 50), "squad: x, groups: [1], radio: true"),
        held("worker", (280, 120), "squad: z, groups: [2]"),
        held("bridge", (200, 120), f"squad: y, groups: {groups}, radio: true"),
    ]
    assert [spot.teller for spot in reports(yard(guards, [SEEN], 3, [SCREEN]), "worker")] == ["bridge"] * bridged


def test_a_guard_killed_at_once_tells_nobody():
    guards = [held("a", (50, 50), "squad: x, radio: true"), held("b", (200, 120), "squad: x")]
    run = yard(guards, [SEEN, step(1.3, "kill: a")], 3, [SCREEN])
    assert levels(run, "a") == ["combat"] and not reports(run, "b")


def test_a_sentry_takes_a_moment_to_pull_its_alarm():
    run = yard(
        [held("s", (50, 50), "npc: sentry")],
        [show(1, (90, 50))],
        0,
        objects=["{kind: alarm, name: bell, at: [50, 52]}"],
    ).run(3)
    assert run.first("device", device="alarm").t - run.first("spot", level="full").t >= 0.35


def test_the_group_intercepts_then_searches_where_the_thief_was_last_seen():
    guards = [
        held("a", (50, 50), "squad: x, groups: [1], radio: true"),
        guard("b", (60, 120), "squad: y, groups: [1], npc: tactical"),
    ]
    run = yard(guards, [SEEN, vanish(2.5)], 22)
    assert commands(run, "a") == ["player_here", "last_seen"]
    assert nearest(run, "b", (60, 50)) < 4 and "search/comb" in run.states("b")


def test_an_emergency_puts_the_group_on_threat():
    guards = [
        held("a", (50, 50), "squad: x, groups: [1], radio: true"),
        held("dead", (60, 50)),
        held("b", (250, 120), "squad: y, groups: [1]"),
    ]
    run = yard(guards, [step(1, "kill: dead")])
    assert commands(run, "a") == ["report_emergency"] and levels(run, "b") == ["threat"]


PAIR = [
    guard("a", (50, 50), "npc: tactical, squad: x, groups: [1], radio: true"),
    guard("b", (50, 20), "squad: x, facing: 270"),
    held("linked", (250, 120), "squad: y, groups: [1]"),
]


def stone(at):
    return [show(0, (at[0] - 20, at[1])), step(0.05, f"toss_at: {list(at)}"), vanish(0.1)]


def test_backup_and_search_brings_the_squad_but_not_the_group():
    run = yard(PAIR, stone((45, 58)), 20)
    assert commands(run, "a") == ["backup_search"] and levels(run, "linked") == []
    assert nearest(run, "a", (45, 58)) < 4.5 and nearest(run, "b", (45, 58)) < 4.5


def test_a_faint_sound_is_only_reported():
    run = yard(PAIR, stone((45, 64)), 6)
    assert commands(run, "a") == ["report_suspicion"] and levels(run, "b") == ["suspicion"]
    assert math.dist(run["b"].at, (50, 20)) < 1


def test_after_a_glimpse_backup_comes_and_waits():
    run = yard(PAIR, [show(1, (140, 50)), vanish(1.9)], 12)
    assert commands(run, "a") == ["backup_wait"] and run.states("b")[-1] == "search/wait"
    assert math.dist(run["b"].at, (50, 50)) < 6 and math.dist(run["a"].at, (50, 50)) < 1


def test_after_an_opened_door_backup_comes_and_moves_on():
    walls, door = ["{from: [72, 0], to: [72, 48]}"], "{kind: door, name: gate, from: [72, 48], to: [72, 52], owner: TR}"
    run = yard(PAIR, [show(0, (73, 47)), vanish(0.1)], 30, walls, [door])
    assert commands(run, "a") == ["backup_move_on"] and nearest(run, "b", (50, 50)) < 5
    assert math.dist(run["b"].at, (50, 20)) < 2 and "search/go" not in run.states("b")
