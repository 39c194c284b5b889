"""Defending the fortress, and rushing the enemy's base."""

import math

import pytest

from sandbox.world.points import bearing
from tests.modes.light.staging import GOAL, bot, defender, foe, mate, play, powered, supplies, supply, victims


@pytest.mark.parametrize(
    ("state", "company", "goes"),
    [
        ("calling: mage, mana: 5", False, True),
        ("calling: mage, mana: 30", False, False),
        ("calling: knight, mana: 5", False, False),
        ("calling: knight, mana: 30", True, True),
    ],
)
def test_alone_a_defender_resupplies_only_in_real_need_and_without_a_blade(state, company, goes):
    actors = [defender("a", 100, 42, state), *[mate("m", 97)] * company]
    run = play(actors, 3, objects=[supply("mana", "s", 100, 54)])
    assert bool(supplies(run, "a")) == goes
    assert bool(run.first("team_call", call="cover_me")) == company


def test_defenders_take_turns_to_resupply():
    objects = [supply("mana", "north", 100, 28), supply("mana", "south", 100, 52)]
    run = play(
        [defender("a", 100, 39), defender("b", 100, 41)], 8, objects=objects, tunables={"light_bot.supply_nodes": 6}
    )
    first, second = run.events("team_call", call="cover_me")
    assert first.actor != second.actor and first.t < run.first("supply", actor=first.actor).t <= second.t
    assert run.first("supply", actor=second.actor)


@pytest.mark.parametrize(("x", "attacks"), [(110, True), (125, False)])
def test_a_defender_attacks_those_who_enter_the_fortress(x, attacks):
    assert bool(victims(play([defender("a", 100), foe("b", x)], 3), "a")) == attacks


@pytest.mark.parametrize("seed", range(1, 5))
def test_a_defender_looks_all_round_and_finds_a_silent_intruder(seed):
    run = play([defender("a", 100), foe("b", 87)], 8, tunables={"vision.fov_deg": 60}, seed=seed)
    assert victims(run, "a") == ["b"]


def test_a_rogue_defender_robs_an_intruder_and_then_attacks():
    run = play([defender("a", 100, 40, "calling: rogue, mana: 0"), foe("b", 108, 40, "mana: 60")], 4)
    robbery = run.first("rob", actor="a", target="b")
    assert robbery.mana == 30 and robbery.t < run.first("hit", actor="a").t


def test_the_second_defender_holds_its_fire_until_the_first_is_out_of_ammunition():
    state = "calling: mage, mana: 0, ammunition: 12"
    run = play([defender("a", 100, 38, state), defender("b", 100, 42, state), foe("e", 110)], 10)
    shooters = [shot.actor for shot in run.events("shot")]
    assert len(shooters) == 24 and len(set(shooters[:12])) == len(set(shooters[12:])) == 1
    assert [call.actor for call in run.events("team_call", call="my_turn")] == [shooters[0], shooters[-1]]


@pytest.mark.parametrize(
    ("newcomer", "bearer_x", "after"),
    [
        ("carrying: NC", 20, ["new"]),
        ("calling: rogue", 85, ["new"]),
        ("calling: rogue", 20, ["old"]),
        ("", 85, ["old"]),
    ],
    ids=["enemy bearer", "rogue, our bearer in view", "rogue, our bearer away", "anyone else"],
)
def test_a_defender_breaks_off_for_a_bearer_or_a_rogue_near_our_own(newcomer, bearer_x, after):
    actors = [defender("a", 100), foe("old", 106), foe("new", 100, 54, f"joined: false, {newcomer}")]
    run = play([*actors, mate("m", bearer_x, 40, "carrying: TR")], 5, ["{t: 2, actor: new, join: true}"])
    assert victims(run, "a", end=2) == ["old"] and victims(run, "a", start=3) == after


def test_a_defender_breaks_off_and_clears_the_shrine_to_let_the_team_score():
    actors = [defender("a", 100), foe("b", 106), mate("m", 20, 40, "carrying: TR")]
    run = play(actors, 4.5, ["{t: 1.5, actor: m, place: [95, 40]}"])
    assert victims(run, "a", end=1.5) == ["b"] and victims(run, "a", start=2) == []
    assert math.dist(run["a"].at, GOAL) > 2.5


@pytest.mark.parametrize(
    ("asker", "enemy", "helps"),
    [
        (mate("m", 100, 52), foe("b", 108), True),
        (mate("m", 100, 68), foe("b", 108), False),
        (mate("m", 100, 52), foe("b", 115, 40, "carrying: NC"), True),
        (mate("m", 100, 52), foe("b", 108, 40, "carrying: NC"), False),
        (mate("m", 100, 68, "carrying: TR"), foe("b", 108, 40, "carrying: NC"), True),
    ],
    ids=["near", "far", "a bearer far from scoring", "stopping a score", "our bearer, always"],
)
def test_whom_a_defender_powers_up(asker, enemy, helps):
    run = play([defender("a", 100, 40, "mana: 30"), asker, enemy], 5, ["{t: 0.5, actor: m, beg: true}"])
    assert powered(run, "a") == ["m"] * helps


def test_a_defender_drops_defences_at_the_goal_shrine_up_to_the_limit():
    run = play([defender("a", 90, 40, "mana: 100")], 8, tunables={"magic.defence_mana": 10})
    drops = run.events("cast")
    assert len(drops) == 2 and all(math.dist((drop.x, drop.y), GOAL) < 3.5 for drop in drops)


def rusher(x, y=40, more="mana: 0"):
    return bot("a", x, y, f"role: rush, {more}")


@pytest.mark.parametrize(
    ("farther", "target"), [([], "plain"), (["calling: rogue"], "e0"), (["calling: rogue", "carrying: NC"], "e1")]
)
def test_a_rusher_attacks_on_sight_bearers_and_rogues_first(farther, target):
    others = [foe(f"e{n}", 140, 50 - 23 * n, more) for n, more in enumerate(farther)]
    assert victims(play([rusher(140), foe("plain", 146), *others], 3), "a", start=1) == [target]


def test_a_rusher_drops_defences_at_the_enemys_light_and_mana_shrines():
    objects = [supply("mana", "theirs", 180, 52), supply("mana", "outside", 150, 60), supply("ammo", "box", 180, 30)]
    run = play([rusher(160, 40, "mana: 100")], 10, objects=objects)
    near = [min((180, 40), (180, 52), key=lambda at: math.dist(at, (e.x, e.y))) for e in run.events("cast")]
    assert set(near) == {(180, 40), (180, 52)}
    assert all(math.dist(at, (e.x, e.y)) < 3.5 for at, e in zip(near, run.events("cast"), strict=True))


def test_a_rusher_powers_up_anyone_who_asks():
    run = play([rusher(150, 40, "mana: 30"), mate("m", 150, 95)], 9, ["{t: 0, actor: m, beg: true}"])
    assert powered(run, "a") == ["m"]


def test_a_rusher_resupplies_at_the_source_nearest_by_route_however_far():
    objects = [supply("mana", "walled", 150, 50), supply("mana", "open", 150, 15)]
    run = play([rusher(150)], 5, objects=objects, walls=["{from: [120, 45], to: [180, 45]}"])
    assert supplies(run, "a") == ["open"]


def test_a_defender_who_waits_its_turn_keeps_its_sights_on_the_intruder():
    defenders = [defender("a", 98, 38), defender("b", 98, 42)]
    run = play([*defenders, foe("e", 108)], 4, ["{t: 1, actor: e, move_to: [100, 52]}"])
    (waiter,) = [run[name] for name in "ab" if run.states(name)[-1] == "fortress/wait_turn"]
    off_target = math.remainder(waiter.body.facing - bearing(waiter.at, run["e"].at), math.tau)
    assert abs(off_target) < math.radians(15)


def test_a_defender_on_the_goal_shrine_steps_off_it_for_its_own_bearer():
    run = play([defender("a", 100.5), mate("m", 92, 40, "carrying: TR")], 2)
    assert run.states("a")[-1] == "fortress/make_way" and math.dist(run["a"].at, GOAL) > 3.5
