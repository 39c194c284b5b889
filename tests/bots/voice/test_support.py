import math

import pytest

from tests.bots.voice.staging import FIELD, bot, calls, dummy, held, idle, plus, room, scene

POST = {"defend": [50, 40]}


def healed_at(fight, name):
    return next((row.t for row in fight.trace(name) if row.health >= 100), math.inf)


def test_support_answers_a_hurt_player_and_restores_health_and_armour():
    actors = [dummy("player", [60, 40], health=25), idle("medic", [30, 40], "support"), idle("nearer", [50, 40])]
    fight = scene(FIELD, actors, [{"t": 0.5, "actor": "player", "say": "VVV"}]).run(0.1)
    fight["player"].body.armour = 0
    fight.run(13)
    assert [call.actor for call in calls(fight, "VVY")] == ["medic"]
    assert (fight["player"].body.health, fight["player"].body.armour) == (100, 50)


def test_soldiers_come_to_a_call_but_not_all_of_them():
    squad = [idle(f"soldier-{n}", [30, 30 + 4 * n]) for n in range(5)]
    fight = scene(FIELD, [dummy("player", [60, 40]), *squad], [{"t": 0.5, "actor": "player", "say": "VVV"}]).run(7)
    came = {s["name"] for s in squad if math.dist(fight[s["name"]].at, (60, 40)) < 10}
    assert 1 <= len(came) <= 2 and came == {call.actor for call in calls(fight, "VVY")}


def test_only_the_badly_hurt_call():
    fight = scene(FIELD, [held("grazed", [20, 40], health=70), held("dying", [120, 40], health=20)]).run(8)
    assert [call.actor for call in calls(fight, "VVV")] == ["dying"]


def test_an_unhurt_bot_calls_when_pinned():
    actors = [held("pinned", [20, 40]), dummy("gunner", [50, 41.2], "NC", invulnerable=True)]
    fight = scene(
        FIELD,
        actors,
        [{"t": 0, "actor": "gunner", "fire_at": [0, 41.2], "shots": 30}],
        tunables={"aim.recoil_deg": 0, "chaos.pressure_per_miss": 0.2},
    )
    fight.run(4.5)
    assert calls(fight, "VVV", actor="pinned") and fight["pinned"].body.health == 100


def test_the_call_goes_out_again_when_the_medic_dies():
    actors = [
        held("hurt", [60, 40], health=20),
        idle("first", [30, 40], "support"),
        idle("second", [25, 40], "support"),
    ]
    fight = scene(FIELD, actors, [{"t": 3.5, "kill": "first"}]).run(16)
    first, second = calls(fight, "VVV")
    assert 6 <= second.t - first.t < 7 and fight.first("mend", actor="second")


def test_support_mends_a_comrade_that_it_sees_unasked_but_not_one_behind_a_wall():
    actors = [
        bot("medic", [50, 40], "support", order=POST),
        dummy("seen", [60, 40], health=60),
        dummy("hidden", [58, 44], health=60),
    ]
    fight = scene(plus(FIELD, walls=room(56, 42.5, 60, 46)), actors).run(8)
    assert fight["seen"].body.health == 100 and not fight.events("voice")
    assert not any("hidden" in event.why for event in fight.events("state"))


def test_a_patient_stands_still_for_its_medic():
    fight = scene(FIELD, [bot("medic", [50, 40], "support"), bot("patient", [58, 40], health=50)]).run(7)
    assert "patient/wait" in fight.states("patient") and fight["patient"].body.health == 100


def test_a_vet_heals_itself_slower_than_support():
    fight = scene(FIELD, [held("medic", [20, 40], "support", health=40), held("vet", [150, 40], "vet", health=40)]).run(
        14
    )
    took = {name: healed_at(fight, name) - fight.first("mend", actor=name).t for name in ("medic", "vet")}
    assert took == pytest.approx({"medic": 3, "vet": 6}, abs=0.3)


def test_a_vet_mends_only_in_a_lull():
    actors = [held("vet", [20, 40], "vet", health=50), dummy("enemy", [28, 40], "NC", invulnerable=True)]
    fight = scene(FIELD, actors, [{"t": 4, "actor": "enemy", "leave": True}]).run(13)
    assert 9.5 < fight.first("mend", actor="vet").t < 12


@pytest.mark.parametrize("seed", range(3))
def test_of_several_hurt_in_one_place_one_calls_for_all(seed):
    huddle = [held(f"near-{n}", [20, 36 + 3 * n], health=20) for n in range(4)]
    others = [held("far", [120, 40], health=20), held("enemy", [30, 41], team="NC", health=20)]
    fight = scene(plus(FIELD, walls=room(28, 38, 33, 44)), huddle + others, seed=seed).run(7)
    assert sorted(call.actor.split("-")[0] for call in calls(fight, "VVV")) == ["enemy", "far", "near"]


def test_one_who_is_being_mended_does_not_call():
    actors = [bot("medic", [50, 40], "support", order=POST), held("hurt", [53, 40], health=10)]
    fight = scene(
        FIELD, actors, tunables={"distress.gasp_s": [3, 3], "mend.lull_s": 0, "class.support.skill.heal_per_s": 2}
    ).run(6)
    assert fight.first("mend", actor="medic") and fight["hurt"].body.health < 35
    assert not calls(fight, "VVV")
