"""Picking up the light, and taking it to the fortress."""

import math

import pytest

from tests.modes.light.staging import GOAL, LIT, bot, foe, mate, play, powered, roles, supplies, supply, victims

BEG = ["{t: 0, actor: m, beg: true}"]


@pytest.mark.parametrize(
    ("enemy", "action", "attacks"),
    [
        (foe("b", 35, 45), "face: 0", True),
        (foe("b", 52, 55, "calling: rogue"), "move_to: [48, 42]", True),
        (foe("b", 52, 55, "calling: rogue"), "move_to: [52, 90]", False),
        (foe("b", 52, 55), "move_to: [48, 45]", False),
        (foe("b", 52, 48), "fire_at: a, shots: 20", False),
    ],
    ids=["base rusher", "approaching rogue", "leaving rogue", "approaching knight", "attacker"],
)
def test_a_fetcher_attacks_only_base_rushers_and_approaching_rogues(enemy, action, attacks):
    run = play([bot("a", 55, 40, "invulnerable: true"), enemy], 3, [f"{{t: 0, actor: b, {action}}}"], tunables=LIT)
    assert roles(run, "a") == ["fetch"] and bool(run.events("shot", actor="a")) == attacks


def errand(role, ahead_m, more=""):
    """A bot at x = 60 on its way to the light or the goal, and an x that is so far ahead of it."""
    if role == "fetch":
        return bot("a", 60, 40, more), 60 - ahead_m, LIT
    return bot("a", 60, 40, f"carrying: TR, {more}"), 60 + ahead_m, {}


@pytest.mark.parametrize("role", ["fetch", "bearer"])
@pytest.mark.parametrize(("ahead_m", "x_m", "goes"), [(8, 8, True), (-5, 8, True), (-12, 8, False), (-12, 20, True)])
def test_power_ups_and_supplies_only_within_the_detour_cost(role, ahead_m, x_m, goes):
    me, x, tunables = errand(role, ahead_m, "mana: 30")
    tunables = tunables | {"light_bot.detour_m": x_m}
    assert bool(powered(play([me, mate("m", x, 44)], 2.5, BEG, tunables=tunables), "a")) == goes
    assert bool(supplies(play([me], 2.5, objects=[supply("mana", "s", x, 44)], tunables=tunables), "a")) == goes


@pytest.mark.parametrize(
    ("walls", "goes"), [([], True), (["{from: [62, 42], to: [80, 42]}", "{from: [80, 42], to: [80, 90]}"], False)]
)
def test_a_detour_is_costed_along_routes(walls, goes):
    run = play([bot("a", 60, 40, "carrying: TR, mana: 0")], 3, objects=[supply("mana", "s", 73, 45)], walls=walls)
    assert bool(supplies(run, "a")) == goes


def test_a_fetcher_near_death_hands_the_job_on():
    actors = [bot("a", 50, 40, "health: 27"), bot("b", 60, 70, "mana: 0"), foe("gun", 50, 50)]
    run = play(actors, 9, ["{t: 0.2, actor: gun, fire_at: a}", "{t: 0.3, actor: gun, leave: true}"], tunables=LIT)
    assert roles(run, "a")[0] == "fetch" and run.first("team_call", call="take_over", actor="a", target="b")
    assert run.first("light", phase="pickup").actor == "b"


def test_near_death_with_nobody_to_hand_on_to_it_dies_and_comes_back_for_the_light():
    run = play(
        [bot("a", 21, 40, "health: 10, respawn: true")],
        7,
        tunables=LIT | {"respawn.wait_s": 0, "respawn.bot_delay_s": 0},
    )
    assert run.first("death", actor="a", killer=None).t < run.first("light", phase="pickup", actor="a").t


@pytest.mark.parametrize(("script", "least_s", "most_s"), [([], 6, 8), (["{t: 1, actor: m, warn: true}"], 11, 14)])
def test_a_bearer_goes_to_the_fortress_unless_warned(script, least_s, most_s):
    run = play([bot("a", 65, 40, "carrying: TR"), mate("m", 100, 50)], 14, script)
    assert least_s < run.first("light", phase="score").t < most_s
    assert all(math.dist((row.x, row.y), GOAL) > 16 for row in run.trace("a", 0, 7)) == bool(script)


@pytest.mark.parametrize(("enemies", "warns"), [(3, True), (1, False)])
def test_a_bot_warns_of_a_fortress_that_it_sees_is_full_of_enemies(enemies, warns):
    actors = [bot("a", 90, 40, "role: fortress"), mate("m", 30, 40, "carrying: TR")]
    run = play(actors + [foe(f"e{n}", 102, 36 + 4 * n) for n in range(enemies)], 2)
    assert len(run.events("team_call", call="unsafe", actor="a")) == warns


@pytest.mark.parametrize(("guards", "goes"), [(1, True), (2, False)])
def test_a_bearer_shuns_a_heavily_guarded_supply(guards, goes):
    actors = [bot("a", 40, 40, "carrying: TR, mana: 0"), *(foe(f"e{n}", 35 + n, 52) for n in range(guards))]
    script = ["{t: 0, set: {move.run_m_s: 0.5}}", "{t: 1, set: {move.run_m_s: 7.5}}"]
    run = play(actors, 3, script, [supply("mana", "s", 40, 47)])
    assert bool(supplies(run, "a")) == goes


@pytest.mark.parametrize(
    ("enemy", "fights"),
    [
        (foe("b", 80, 48), True),
        (foe("b", 58.5, 41), True),
        (foe("b", 52, 44, "calling: rogue"), True),
        (foe("b", 52, 44), False),
    ],
    ids=["nearer the goal", "melee", "rogue", "other"],
)
def test_a_bearer_fights_only_some_and_never_chases(enemy, fights):
    run = play(
        [bot("a", 60, 40, "carrying: TR, invulnerable: true"), enemy], 2.5, ["{t: 0, actor: b, fire_at: a, shots: 9}"]
    )
    assert ("bearer/fend_off" in run.states("a")) == fights
    if "58.5" not in enemy:
        assert bool(run.events("shot", actor="a")) == fights
    assert run["a"].at[0] > 70 and all(abs(row.y - 40) < 3 for row in run.trace("a"))


def test_a_bearer_with_only_a_blade_does_not_chase():
    run = play([bot("a", 70, 40, "carrying: TR, ammunition: 0"), foe("b", 85, 50, "calling: rogue")], 7)
    assert run.first("light", phase="score") and victims(run, "a", end=6) == []
