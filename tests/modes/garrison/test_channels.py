import pytest

from sandbox.modes.marks import Label, Line, Ring
from tests.modes.garrison.yard import SCREEN, guard, held, levels, nearest, reports, show, step, vanish, yard

ALARM = "{kind: alarm, name: bell, at: [50, 52]}"
SENTRY = held("s", (50, 50), "npc: sentry, carries: [], ammunition: 0")
SEEN = show(1, (60, 50))


@pytest.mark.parametrize(("crouch", "expected"), [("false", ["suspicion"]), ("true", [])])
def test_footsteps_are_heard_unless_crouched(crouch, expected):
    script = [show(0, (50, 73)), step(0, f"crouch: {crouch}"), step(0.5, "move_to: [54, 73]")]
    assert levels(yard([held("a", (52, 69))], script, 2.5, [SCREEN]), "a") == expected


def test_walls_muffle():
    guards, script = [held("a", (50, 50))], [show(0, (50, 100)), step(1, "fire_at: [50, 140]")]
    assert levels(yard(guards, script, 1.2), "a") == ["suspicion"]
    assert levels(yard(guards, script, 1.2, [SCREEN]), "a") == []


def test_louder_draws_more():
    guards = [held(f"g{n}", (50, 68 - 12 * n)) for n in range(3)]
    drawn = [
        len(yard(guards, [show(0, (50, 73)), step(0.5, action)], 1.2, [SCREEN]).events("alert"))
        for action in ("toss_at: [52, 73]", "fire_at: [50, 140]")
    ]
    assert drawn == [1, 3]


def test_a_stone_draws_a_guard_to_where_it_lands():
    run = yard(
        [guard("a", (50, 50), "npc: tactical")], [show(0, (20, 55)), step(0.1, "toss_at: [42, 55]"), vanish(0.2)], 9
    )
    assert nearest(run, "a", (42, 55)) < 4.5 and "clatter" in run.first("alert").why


def test_a_guard_who_is_shot_dead_screams():
    guards = [held("a", (50, 66)), held("b", (50, 74), "health: 1")]
    run = yard(guards, [show(0, (10, 100)), step(1, "fire_at: b, shots: 8")], 3, [SCREEN])
    assert "b scream" in run.first("alert", actor="a", level="threat").why


def test_movement_is_seen_sooner_and_a_crouch_later():
    def took(action):
        return yard([held("a", (50, 50))], [show(0, (150, 45)), step(0, action)], 4).first("spot", level="full").t

    assert took("move_to: [150, 75]") + 0.2 < took("face: 0") < took("crouch: true") - 0.5


def test_a_struggling_comrade_is_seen_from_beyond_earshot():
    guards = [held("a", (50, 50), "facing: 90"), held("b", (10, 50))]
    run = yard(guards, [show(1, (50, 95))], 4, tunables={"hearing.sharpness": 0})
    assert run.first("alert", actor="b").why == "saw a struggling"


def test_a_running_comrade_is_seen():
    guards = [guard("a", (50, 50), "npc: non_combat, facing: 90"), held("b", (10, 50))]
    run = yard(guards, [show(1, (50, 95))], 4)
    assert run.first("alert", actor="b").why == "saw a running"


def test_an_alarm_is_heard_its_light_is_seen_and_a_siren_carries_it_far():
    guards = [SENTRY, guard("near", (20, 60), "npc: tactical, facing: 180"), held("watching", (50, 110), "facing: 270"),
              held("far", (250, 120)), held("deaf", (50, 120))]  # fmt: skip
    run = yard(guards, [SEEN, vanish(2)], 7, objects=[ALARM, "{kind: siren, name: horn, at: [280, 120]}"])
    whys = {name: run.first("alert", actor=name, level="threat").why for name in ("near", "watching", "far")}
    assert whys == {"near": "heard bell", "watching": "saw the light of bell", "far": "heard horn"}
    assert nearest(run, "near", (50, 52)) < 6 and levels(run, "deaf") == []


def test_a_cut_alarm_stays_silent():
    script = [show(0, (48.5, 52.5)), step(0.1, "cut: bell"), SEEN]
    run = yard([SENTRY, held("near", (20, 60), "facing: 180")], script, objects=[ALARM])
    assert [event.phase for event in run.events("device")] == ["cut"] and levels(run, "near") == []


@pytest.mark.parametrize(
    ("device", "at", "alerted"), [("whistle", 75, True), ("whistle", 130, False), ("flare", 130, True)]
)
def test_a_whistle_is_heard_and_a_flare_seen_over_walls(device, at, alerted):
    sentry = held("s", (50, 50), f"npc: sentry, carries: [{device}], ammunition: 0")
    run = yard([sentry, held("b", (50, at))], [SEEN], 2, [SCREEN])
    assert [device in event.why for event in run.events("alert", actor="b")] == [True] * alerted


@pytest.mark.parametrize("cut", [False, True])
def test_a_searchlight_gives_the_thief_away(cut):
    script = [show(0, (99, 100)), step(0.1, "cut: lamp" if cut else "face: 0"), show(0.2, (120, 108))]
    run = yard(
        [held("a", (120, 60), "facing: 270")], script, 3, objects=["{kind: searchlight, name: lamp, at: [100, 100]}"]
    )
    assert [event.why for event in run.events("alert")][:1] == ([] if cut else ["saw lamp catch someone"])


def test_a_radio_is_audible_nearby_but_tells_outsiders_nothing():
    guards = [
        held("a", (50, 50), "squad: x, radio: true"),
        held("b", (250, 120), "squad: x"),
        held("c", (245, 120), "facing: 180"),
    ]
    run = yard(guards, [SEEN], 2)
    assert run.first("alert", actor="c").why == "overheard b's radio" and not reports(run, "c")


def test_the_player_is_shown_who_told_whom_and_why():
    guards = [held("a", (50, 50), "squad: x, radio: true"), held("b", (250, 120), "squad: x")]
    mode = yard(guards, [SEEN], 1.8).match.mode
    assert mode.status()[1:] == ["Why: a saw thief 10 m away", 'then a radioed "Intruder! Over here!" to b']
    always, (arrow, label) = mode.marks(""), mode.marks("who_told_whom")
    assert {Ring, Line, Label} == set(map(type, always)) and any("Intruder" in getattr(m, "text", "") for m in always)
    assert (arrow.start, arrow.end, label.text) == (pytest.approx((50, 50)), pytest.approx((250, 120)), "radio")
