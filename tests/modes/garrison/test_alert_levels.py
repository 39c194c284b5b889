import math

import pytest

from tests.modes.garrison.yard import SCREEN, guard, held, levels, show, step, vanish, yard

ROW = held("a", (50, 50))
FAR_SHOT = "fire_at: [0, 100]"


def test_a_still_hidden_thief_changes_nothing():
    kinds = ("non_combat", "patrol", "tactical", "elite", "sentry", "sniper")
    guards = [guard(kind, (40 + 8 * n, 50), f"npc: {kind}, squad: {kind}, groups: [1]") for n, kind in enumerate(kinds)]
    run = yard(guards, [show(0, (60, 73))], 20, [SCREEN])
    assert not [event for event in run.log if event.event in ("alert", "spot", "message", "device", "stuck")]


def test_one_far_shot_raises_suspicion_and_repeats_raise_threat():
    shots = [step(t, FAR_SHOT) for t in (1, 4, 7)]
    run = yard([ROW], [show(0, (50, 80)), *shots], 8, [SCREEN])
    assert [(round(e.t), e.level) for e in run.events("alert")] == [(1, "suspicion"), (7, "threat")]


def test_a_loud_noise_close_by_goes_straight_to_threat():
    assert levels(yard([held("a", (50, 65))], [show(0, (50, 75)), step(1, FAR_SHOT)], 2, [SCREEN]), "a") == ["threat"]


@pytest.mark.parametrize(("facing", "expected"), [(0, ["threat"]), (180, [])])
def test_a_corpse_in_view_goes_straight_to_threat(facing, expected):
    run = yard([held("a", (50, 50), f"facing: {facing}"), held("b", (70, 50))], [step(1, "kill: b")])
    assert levels(run, "a") == expected


@pytest.mark.parametrize(("vital", "expected"), [("false", "suspicion"), ("true", "threat")])
def test_a_missing_item_is_noticed_by_a_patrol_that_comes_by(vital, expected):
    run = yard(
        [guard("a", (50, 50), "order: {patrol: [[90, 50], [50, 50]]}, facing: 180")],
        [show(0, (85, 50)), step(0.05, "take_item: box"), vanish(0.1)], 10,
        objects=[f"{{kind: item, name: box, at: [86, 50], vital: {vital}}}"],
    )  # fmt: skip
    alert = run.first("alert")
    assert (alert.level, alert.why) == (expected, "found box missing") and alert.x > 60


@pytest.mark.parametrize(("owner", "expected"), [(", owner: TR", ["suspicion"]), ("", [])])
def test_a_security_door_shows_that_it_was_opened(owner, expected):
    run = yard(
        [guard("a", (30, 50), "order: {patrol: [[95, 50], [30, 50]]}")], [show(0, (101, 50)), vanish(0.3)], 24,
        ["{from: [100, 0], to: [100, 48]}", "{from: [100, 52], to: [100, 140]}"],
        [f"{{kind: door, name: gate, from: [100, 48], to: [100, 52]{owner}}}"], tunables={"vision.range_m": 40},
    )  # fmt: skip
    assert levels(run, "a") == expected


def test_seeing_the_thief_is_combat_and_it_cools_off_a_level_at_a_time():
    run = yard([ROW], [show(1, (60, 50)), vanish(2)], 60)
    assert levels(run, "a") == ["combat", "threat", "suspicion", "calm"]
    assert run.match.mode.status() == ["Guards: 1 calm"]


def test_being_shot_from_behind_is_combat():
    run = yard([held("a", (50, 50), "invulnerable: true")], [show(0, (20, 50)), step(1, "fire_at: a, shots: 2")], 1.4)
    assert run.first("alert", level="combat").why == "was hit by thief"


def test_each_level_changes_pace_and_senses():
    run = yard([guard("a", (20, 50), "order: {patrol: [[290, 50], [20, 50]]}")], seconds=0)
    seen = []
    for level in range(3):
        run.match.mode.force.guards["a"].raise_alert(level, "a test")
        bot = run.run(1.5).bot("a")
        seen.append(
            (math.hypot(bot.body.vx, bot.body.vy), run.perception(bot.actor.name).keenness, bot.body.extra_fov_deg)
        )
    calm, suspicion, threat = seen
    assert suspicion[0] < calm[0] < threat[0]
    assert calm[1] < suspicion[1] < threat[1] and calm[2] < suspicion[2] < threat[2]


def test_a_ready_weapon_fires_sooner():
    def first_shot(level):
        run = yard([ROW], [show(2, (58, 50))], 0.1)
        run.match.mode.force.guards["a"].raise_alert(level, "a test")
        return run.run(4).first("shot").t

    assert first_shot(2) + 0.1 < first_shot(1) < first_shot(0) - 0.2


def test_only_the_latest_corpses_are_left_to_find():
    detection = yard([held("a", (50, 50))], seconds=0).match.mode.systems.detection
    missing = detection.leave_evidence("vital", (9, 9), "found the plans missing")
    corpses = [detection.leave_evidence("corpse", (x, 9), "found a corpse") for x in range(80)]
    assert detection.all_evidence == [missing, *corpses[30:]]
