import math

import pytest

from tests.bots.voice.staging import FIELD, TAUNTS, bot, calls, dummy, held, plus, room, scene

QUICK = {"respawn.wait_s": 0.3, "respawn.bot_delay_s": 0, "attitude.hunt_chance": 1}
HIDES = plus(FIELD, walls=room(180, 2, 190, 12) + room(180, 68, 190, 78))
KILLER = dummy("killer", [185, 7], "NC")


def deaths(count):
    return [{"t": 0.1 + 0.5 * n, "actor": "killer", "kill": "vet"} for n in range(count)]


def moods(fight):
    return [event.mood for event in fight.events("attitude")]


def hunt(class_="vet", script=(), tunables=None):
    ground = plus(HIDES, objects=[{"kind": "spawn", "at": [10, 40], "radius": 2, "owner": "TR"}])
    actors = [bot("vet", [70, 70], class_, respawn=True), KILLER]
    return scene(ground, actors, [*deaths(1), *script], tunables=QUICK | (tunables or {})).run(12)


def test_a_vet_goes_straight_back_to_where_it_died_and_searches():
    fight = hunt()
    assert fight.first("state", to="hunt/return").t < 0.6 and "hunt/prowl" in fight.states("vet")
    assert min(math.dist((row.x, row.y), (70, 70)) for row in fight.trace("vet", 1)) < 3


def test_the_hunt_goes_by_memory_wherever_the_killer_hides():
    assert hunt().trace("vet") == hunt(script=[{"t": 1, "actor": "killer", "place": [185, 73]}]).trace("vet")


def test_no_hunt_beyond_the_base_area_and_no_grudge_in_a_basic_bot():
    far, basic = hunt(tunables={"attitude.hunt_m": 40}), hunt("basic")
    assert moods(far) == ["grudge"] and not moods(basic)
    assert not any(state.startswith("hunt") for state in far.states("vet") + basic.states("vet"))


@pytest.mark.parametrize(("script", "first"), [(deaths(1), "killer"), ([{"t": 0.1, "kill": "vet"}], "nearer")])
def test_the_killer_is_preferred_to_a_nearer_enemy(script, first):
    enemies = [dummy(name, at, "NC", invulnerable=True) for name, at in (("killer", [45, 44]), ("nearer", [32, 38]))]
    fight = scene(FIELD, [held("vet", [20, 40], "vet", respawn=True), *enemies], script, tunables=QUICK).run(3)
    vet = fight.bot("vet")
    assert vet.senses.name_of(vet.target) == first


def enraged(count, vet, seed=1):
    mark = dummy("mark", [55, 40], "NC", invulnerable=True, joined=False)
    script = [*deaths(count), {"t": 3, "actor": "mark", "join": True}]
    return scene(
        HIDES,
        [vet, KILLER, mark],
        script,
        seed,
        QUICK | {"attitude.hunt_m": 0, "chaos.level": 0, "vision.fov_deg": 360},
    )


def test_rage_raises_accuracy():
    def hit_rate(count):
        fights = [enraged(count, held("vet", [10, 40], "vet", respawn=True), seed).run(13) for seed in (1, 2, 3)]
        return sum(len(f.events("hit")) for f in fights) / sum(len(f.events("shot")) for f in fights)

    assert hit_rate(4) > 1.1 * hit_rate(1)


def test_rage_brings_it_closer():
    def gap(count):
        fight = enraged(count, bot("vet", [30, 40], "vet", respawn=True, order={"goto": [30, 40]})).run(10)
        return min(math.dist((row.x, row.y), (55, 40)) for row in fight.trace("vet"))

    assert gap(4) < 0.7 * gap(1)


def calmed_by(script, others=(), objects=()):
    actors = [held("vet", [20, 40], "vet", respawn=True), KILLER, *others]
    fight = scene(
        plus(HIDES, objects=list(objects)), actors, [*deaths(3), *script], tunables=QUICK | {"hack.console_s": 1}
    )
    vet = fight.run(2).bot("vet")
    assert (
        moods(fight) == ["grudge", "rage", "rage"] and fight.aim_state("vet").steadiness > 1.3 and vet.aggression > 1.5
    )
    fight.run(3)
    calm = moods(fight)[-1] == "calm"
    assert calm == (fight.aim_state("vet").steadiness == pytest.approx(1)) == (vet.aggression == pytest.approx(1))
    return calm, fight


def test_revenge_brings_a_taunt_and_calm():
    calm, fight = calmed_by([{"t": 2.5, "actor": "vet", "kill": "killer"}])
    assert calm and len(calls(fight, *TAUNTS, actor="vet")) == 1


@pytest.mark.parametrize("kills", [2, 3])
def test_three_kills_in_a_row_calm_it_without_a_taunt(kills):
    others = [dummy(f"other-{n}", [182 + 2 * n, 73], "NC") for n in range(kills)]
    calm, fight = calmed_by(
        [{"t": 2.5 + n / 10, "actor": "vet", "kill": o["name"]} for n, o in enumerate(others)], others
    )
    assert calm == (kills == 3) and not calls(fight, *TAUNTS)


@pytest.mark.parametrize(("x", "near"), [(40, True), (140, False)])
def test_a_part_in_a_capture_calms_it(x, near):
    tower = {"kind": "console", "name": "tower", "at": [x, 40], "owner": "NC", "tower": True}
    hacker = dummy("hacker", [x - 1.5, 40], class_="hacker")
    calm, fight = calmed_by([{"t": 2.1, "actor": "hacker", "use": "tower"}], [hacker], [tower])
    assert fight.first("capture") and calm == near


def test_rage_follows_its_tunables_in_a_running_fight():
    script = [*deaths(4), {"t": 3, "set": {"attitude.rage_accuracy": 3}}]
    fight = scene(HIDES, [held("vet", [20, 40], "vet", respawn=True), KILLER], script, tunables=QUICK).run(3.2)
    assert fight.aim_state("vet").steadiness == pytest.approx(3)
