from itertools import pairwise

import pytest

from tests.bots.voice.staging import FIELD, GATE, bot, calls, dummy, held, idle, plus, room, scene

STUCK = bot("stuck", [54, 30], order={"goto": [80, 30]})
PLAYER = dummy("player", [56, 30])
CALL = {"t": 1, "actor": "player", "say": "VNH"}


def hackers(count):
    return [idle(f"hacker-{n}", [36, 18 + 4 * n], "hacker") for n in range(count)]


def test_of_six_hackers_one_or_two_answer_after_a_moment_and_the_caller_gets_through():
    counts = set()
    for seed in range(1, 7):
        fight = scene(GATE, [STUCK, *hackers(6)], seed=seed).run(12)
        (call,), answers = calls(fight, "VNH"), calls(fight, "VVY")
        assert all(0.4 < answer.t - call.t < 1.5 for answer in answers)
        came = {e.actor for e in fight.events("state") if e.to.startswith("answer_hack")}
        assert came == {answer.actor for answer in answers}
        assert fight.first("arrive", actor="stuck")
        counts.add(len(answers))
    assert counts == {1, 2}


def test_a_players_call_needs_no_context_but_where_it_stands():
    fight = scene(GATE, [PLAYER, *hackers(1)], [CALL]).run(8)
    assert fight.first("answer", actor="hacker-0", caller="player", object="gate")
    assert fight.first("door", object="gate", open=True)


@pytest.mark.parametrize(
    "other",
    [
        idle("far", [10, 30], "hacker"),
        idle("unskilled", [40, 30]),
        idle("walled-in", [40, 50], "hacker"),
        held("rooted", [40, 30], "hacker"),
        idle("enemy", [70, 10], "hacker", "NC"),
    ],
    ids=lambda actor: actor["name"],
)
def test_only_a_comrade_in_range_who_can_hack_and_can_get_there_answers(other):
    fight = scene(plus(GATE, walls=room(36, 46, 44, 54)), [PLAYER, other], [CALL]).run(5)
    assert not calls(fight, "VVY")


def test_a_hacker_is_preferred_to_a_nearer_vet_who_answers_when_alone():
    vet = idle("vet", [50, 25], "vet")
    assert [c.actor for c in calls(scene(GATE, [PLAYER, vet, *hackers(1)], [CALL]).run(4), "VVY")] == ["hacker-0"]
    assert scene(GATE, [PLAYER, vet], [CALL]).run(8).first("hack", actor="vet", phase="done")


def test_an_unanswered_need_is_repeated_but_at_most_every_six_seconds_even_by_a_crowd():
    crowd = [bot(f"stuck-{n}", [52, 24 + 2 * n], order={"goto": [80, 30]}) for n in range(6)]
    times = [call.t for call in calls(scene(GATE, crowd).run(20), "VNH")]
    assert len(times) >= 3 and all(later - earlier >= 6 - 1e-6 for earlier, later in pairwise(times))


def test_a_hacker_gets_through_a_crowd_at_the_door():
    crowd = [bot(f"stuck-{n}", [50 + n % 3, 22 + n], order={"goto": [80, 16 + 2 * n]}) for n in range(14)]
    fight = scene(GATE, crowd + hackers(1)).run(20)
    assert sum(fight[actor["name"]].at[0] > 61 for actor in crowd) == len(crowd)


def test_when_a_players_helper_dies_another_who_heard_takes_over():
    fight = scene(GATE, [PLAYER, *hackers(2)], [CALL, {"t": 3, "kill": "hacker-1"}]).run(12)
    assert [call.actor for call in calls(fight, "VVY")] == ["hacker-1", "hacker-0"]
    assert len(calls(fight, "VNH")) == 1 and fight.first("hack", actor="hacker-0", phase="done")


def test_a_hacker_beyond_the_door_opens_it_too():
    fight = scene(GATE, [STUCK, idle("inside", [80, 40], "hacker")]).run(14)
    assert calls(fight, "VVY", actor="inside") and fight.first("arrive", actor="stuck")


@pytest.mark.parametrize(
    ("kind", "ammunition", "hacked"), [("console", 50, True), ("terminal", 5, True), ("terminal", 500, False)]
)
def test_a_bot_calls_at_an_enemy_console_and_at_a_terminal_that_it_needs(kind, ammunition, hacked):
    ground = plus(FIELD, objects=[{"kind": kind, "name": "thing", "at": [60, 30], "owner": "NC"}])
    fight = scene(ground, [idle("caller", [57, 30], ammunition=ammunition), *hackers(1)]).run(8)
    assert bool(fight.first("hack", object="thing")) == hacked


def test_with_nothing_to_hack_a_hacker_comes_to_see_and_then_leaves():
    fight = scene(FIELD, [PLAYER, *hackers(1)], [CALL]).run(16)
    assert fight.states("hacker-0").count("answer_hack/stand_by") == 1
    assert fight.bot("hacker-0").state_path.startswith("duty")


@pytest.mark.parametrize(("x", "heard"), [(90, True), (100, False)])
def test_enemies_hear_a_call_within_forty_metres(x, heard):
    for tick in range(6):
        fight = scene(FIELD, [PLAYER, held("guard", [x, 30], team="NC")], [CALL | {"t": 0.1 + tick / 60}]).run(0.5)
        assert bool(fight.first("spot", actor="guard", cause="sound")) == heard


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("order", "calls_out"), [("attack", True), ("defend", False)])
def test_an_attacker_outside_a_locked_site_calls_a_hacker_to_its_door(order, calls_out, seed):
    walls = [{"from": [60, 20], "to": [60, 28]}, {"from": [60, 32], "to": [60, 40]}, *room(60, 20, 75, 40)[1:]]
    objects = [
        {"kind": "door", "name": "door", "from": [60, 28], "to": [60, 32], "owner": "NC"},
        {"kind": "console", "name": "site", "at": [70, 30], "owner": "NC"},
    ]
    actors = [bot("caller", [54, 30], order={order: [55, 30]}), idle("hacker", [25, 30], "hacker")]
    fight = scene(plus(FIELD, walls=walls, objects=objects), actors, seed=seed, tunables={"duty.spread_m": 2}).run(14)
    assert bool(calls(fight, "VNH", actor="caller")) == calls_out
    assert bool(fight.first("hack", object="door", phase="done")) == calls_out
