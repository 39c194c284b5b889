import math

import pytest

from tests.bots.voice.staging import FIELD, calls, dummy, held, plus, scene
from tests.support import stage

WALLED = plus(FIELD, walls=[{"from": [25, 55], "to": [25, 80]}])
INTRUDER = dummy("intruder", [60, 40], "NC", invulnerable=True)
LOOKOUT, COMRADE = held("lookout", [20, 40]), held("comrade", [15, 70], facing=180)


def crewed(model):
    ground = plus(WALLED, objects=[{"kind": "vehicle", "name": "it", "model": model, "at": [70, 40], "owner": "NC"}])
    return ground, dummy("crew", [70, 37], "NC"), {"t": 0, "actor": "crew", "use": "it"}


@pytest.mark.parametrize(("model", "code"), [("lightning", "VWV"), ("mosquito", "VWA")])
def test_the_call_names_the_kind_of_threat(model, code):
    ground, crew, board = crewed(model)
    fight = scene(ground, [LOOKOUT, COMRADE, crew], [board]).run(4)
    assert [call.code for call in fight.events("voice")] == [code]
    assert fight.first("spot", actor="comrade", target="it", cause="report", teller="lookout")


def test_a_hearer_gets_a_partial_spot_near_the_threat_and_one_out_of_range_nothing():
    fight = scene(WALLED, [LOOKOUT, COMRADE, held("far", [150, 40]), INTRUDER]).run(2.5)
    assert [spot.actor for spot in fight.events("spot", cause="report", level="partial")] == ["comrade"]
    contact = next(contact for contact in fight.bot("comrade").senses.contacts if contact.known)
    assert 0 < math.dist((contact.x, contact.y), (60, 40)) < 6


@pytest.mark.parametrize("spacing", [2, 45])
def test_many_see_one_threat_and_one_or_two_call_it(spacing):
    watchers = [held(f"w{n}", [20, 10 + spacing * n], facing=0) for n in range(8)]
    enemy = dummy("intruder", [60, 10 + spacing * 3.5], "NC", invulnerable=True)
    for seed in (1, 2, 3):
        fight = scene({"size": [100, 340]}, [*watchers, enemy], seed=seed, tunables={"vision.fov_deg": 180}).run(6)
        assert len({spot.actor for spot in fight.events("spot", level="full")}) >= 6
        assert 1 <= len(calls(fight, "VWT")) <= 2


def test_nobody_calls_an_enemy_that_nobody_sensed():
    assert not scene(FIELD, [held("lookout", [20, 40], facing=180), INTRUDER]).run(4).events("voice")


@pytest.mark.parametrize(
    "step",
    [{"kill": "lookout"}, {"kill": "intruder"}, {"actor": "intruder", "place": [5, 5]}],
    ids=["dead", "gone", "stale"],
)
def test_no_call_from_the_dead_and_none_that_is_stale(step):
    fight = scene(FIELD, [LOOKOUT, INTRUDER], [{"t": 1} | step], tunables={"warning.delay_s": 2.5}).run(5)
    assert fight.first("spot", level="full").t < 1 and not calls(fight, "VWT")


def test_a_players_warning_tells_of_what_it_can_see_and_no_more():
    def reports(player_at):
        actors = [dummy("player", player_at), COMRADE, dummy("intruder", [60, 70], "NC")]
        return (
            scene(WALLED, actors, [{"t": 0.2, "actor": "player", "say": "VWT"}]).run(1).events("spot", cause="report")
        )

    assert reports([30, 60]) and not reports([20, 68])


def test_muting_chatter_silences_cheers_and_taunts_but_leaves_teamwork_on():
    muted = {"voice.chatter": False}
    assert [e.code for e in stage("behaviours/celebration", tunables=muted).run(26).events("voice")] == ["VNH", "VVY"]
    assert not stage("behaviours/rage", tunables=muted).run(12).events("voice")
    assert stage("behaviours/warning", tunables=muted).run(3).first("spot", cause="report")
