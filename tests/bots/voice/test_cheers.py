from itertools import pairwise

import pytest

from tests.bots.voice.staging import CHEERS, FIELD, TAUNTS, calls, dummy, held, plus, room, scene

GROUND = plus(FIELD, walls=room(50, 20, 80, 60))
SQUAD = [held(f"soldier-{n}", [35, 25 + 2 * n]) for n in range(12)]


def streak(kills, squad=SQUAD, seed=1):
    victims = [dummy(f"victim-{n}", [180, 10 + 2 * n]) for n in range(kills)]
    script = [{"t": 0.1, "actor": "ace", "kill": victim["name"]} for victim in victims]
    script.append({"t": 0.2, "actor": "soldier-0", "kill": "ace"})
    return scene(GROUND, [*squad, held("far", [140, 70]), dummy("ace", [55, 40], "NC"), *victims], script, seed).run(6)


def test_the_end_of_a_streak_of_ten_is_cheered_by_one_to_six_in_range_in_turn():
    counts = set()
    for seed in range(1, 9):
        cheers = calls(streak(10, seed=seed), *CHEERS)
        assert all(later.t - earlier.t > 0.1 for earlier, later in pairwise(cheers))
        assert len({cheer.actor for cheer in cheers} - {"far"}) == len(cheers)
        counts.add(len(cheers))
    assert len(counts) > 2 and counts <= set(range(1, 7))


def test_a_shorter_streak_and_ordinary_kills_pass_in_silence():
    assert not streak(9).events("voice")


@pytest.mark.parametrize(("class_", "taunts"), [("basic", 0), ("vet", 1), ("ace", 1)])
def test_vets_and_aces_add_a_taunt(class_, taunts):
    fight = streak(10, [held("soldier-0", [35, 40], class_)])
    assert (len(calls(fight, *TAUNTS)), len(calls(fight, *CHEERS))) == (taunts, 1)


@pytest.mark.parametrize(("kills", "cheered"), [(2, True), (0, False)])
def test_only_a_pesky_vehicle_is_cheered(kills, cheered):
    ground = plus(
        GROUND, objects=[{"kind": "vehicle", "name": "tank", "model": "lightning", "at": [62, 40], "owner": "NC"}]
    )
    victims = [dummy(f"victim-{n}", [180, 10 + 2 * n]) for n in range(kills)]
    script = [{"t": 0, "actor": "crew", "use": "tank"}, {"t": 1, "actor": "soldier-0", "kill": "tank"}]
    script += [{"t": 0.5, "actor": "crew", "kill": victim["name"]} for victim in victims]
    fight = scene(ground, [*SQUAD, dummy("crew", [62, 37], "NC"), *victims], script).run(3)
    assert fight.first("wreck") and bool(calls(fight, *CHEERS)) == cheered


@pytest.mark.parametrize(("killers", "taunts"), [("aaa", 1), ("aa", 0), ("aaba", 0)])
def test_a_taunt_takes_three_unanswered_kills_of_one_victim(killers, taunts):
    actors = [held("a", [20, 40], respawn=True), dummy("b", [60, 40], "NC", respawn=True)]
    script = [{"t": 0.1 + n, "actor": who, "kill": "b" if who == "a" else "a"} for n, who in enumerate(killers)]
    fight = scene(GROUND, actors, script, tunables={"respawn.wait_s": 0.3, "respawn.bot_delay_s": 0}).run(5)
    assert len(fight.events("death")) == len(killers) and len(calls(fight, *TAUNTS)) == taunts
