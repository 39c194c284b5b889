"""The rules for all bots."""

import math
from itertools import pairwise

import pytest

from tests.modes.light.staging import (
    GOAL,
    LIT,
    bot,
    defender,
    foe,
    mate,
    play,
    powered,
    roles,
    supplies,
    supply,
    victims,
)

WALL = "{from: [40, 44], to: [80, 44]}"


@pytest.mark.parametrize("orders", ["role: fortress", "role: rush", "order: {goto: [60, 10]}", "order: {follow: m}"])
def test_someone_fetches_a_new_light_whatever_their_orders(orders):
    run = play([bot("a", 30, 40, orders), mate("m", 40, 60)], 4, tunables={"light.warm_up_s": 0.5})
    assert run.first("light", phase="pickup", actor="a")


@pytest.mark.parametrize(("near", "fetcher"), [("", "near"), ("health: 20", "far"), ("calling: rogue", "far")])
def test_the_nearest_fetches_but_never_one_near_death_and_a_rogue_last(near, fetcher):
    run = play([bot("near", 23, 40, near), bot("far", 45, 40, "mana: 0")], 5, tunables=LIT)
    assert [event.actor for event in run.events("role", role="fetch")] == [fetcher]
    assert run.first("light", phase="pickup").actor == fetcher


def test_a_rogue_fetches_when_there_is_nobody_else():
    assert play([bot("a", 25, 40, "calling: rogue")], 2, tunables=LIT).first("light", phase="pickup", actor="a")


def test_about_half_escort_the_bearer_and_half_go_to_the_fortress():
    actors = [mate("bearer", 30, 60, "carrying: TR"), *(bot(f"b{n}", 50, 30 + 2 * n) for n in range(8))]
    run = play(actors, 9, ["{t: 1, actor: bearer, move_to: [50, 85]}"])
    escorts, holders = run.events("role", role="escort"), run.events("role", role="fortress")
    assert len(escorts) == len(holders) == 4
    assert all(math.dist(run[event.actor].at, (50, 85)) < 8 for event in escorts)
    assert all(math.dist(run[event.actor].at, GOAL) < 16 for event in holders)


def test_base_rushes_are_occasional():
    deaths = [f"{{t: {n / 2}, kill: a}}" for n in range(1, 60)]
    quick = {
        "respawn.wait_s": 0,
        "respawn.bot_delay_s": 0,
        "light_team.rush_chance": 0.15,
        "light_team.rush_every_s": 5,
    }
    actors = [bot("a", 5, 40, "respawn: true"), mate("bearer", 30, 60, "carrying: TR")]
    rushes = play(actors, 30, deaths, tunables=quick | LIT).events("role", role="rush")
    assert 2 <= len(rushes) <= 5 and all(later.t - first.t > 4.9 for first, later in pairwise(rushes))


def test_a_bot_follows_only_while_it_is_ordered_to():
    script = ["{t: 2, actor: m, lead: a}", "{t: 7, actor: m, lead: a}"]
    run = play([defender("a", 100), mate("m", 100, 70)], 12, script)
    gap = [math.dist((row.x, row.y), (100, 70)) for t in (2, 7, 12) for row in run.trace("a", t - 0.01, t + 0.01)]
    assert gap[0] > 20 and gap[1] < 7 and gap[2] > 15
    assert roles(run, "a") == ["fortress", "ordered", "fortress"]


@pytest.mark.parametrize("role", ["escort", "fortress", "rush"])
def test_a_rogue_steals_and_scores_with_the_enemys_light(role):
    run = play([bot("a", 85, 40, f"calling: rogue, role: {role}"), foe("b", 80, 50, "carrying: NC")], 9)
    assert [e.phase for e in run.events("light", owner="NC", actor="a")] == ["steal", "score"]
    assert run.match.mode.score("TR") == 1


def test_a_rogue_steals_a_fallen_light():
    run = play([defender("a", 100, 40, "calling: rogue"), foe("b", 120, 40, "carrying: NC")], 5, ["{t: 0.1, kill: b}"])
    assert run.first("light", phase="drop").t < run.first("light", phase="steal", actor="a").t


def test_a_rogue_with_a_light_neither_steals_nor_hunts_a_bearer():
    run = play([bot("a", 60, 40, "calling: rogue, carrying: TR"), foe("b", 55, 45, "carrying: NC")], 4)
    assert set(run.states("a")) == {"bearer/deliver"}


@pytest.mark.parametrize("orders", ["role: escort", "role: fortress", "role: rush", "order: {goto: [60, 90]}"])
def test_everyone_kills_an_enemy_bearer_on_sight(orders):
    run = play([bot("a", 60, 40, orders), foe("nearer", 66), foe("b", 60, 52, "carrying: NC")], 2.5)
    assert victims(run, "a", start=0.7) == ["b"]


def test_it_goes_after_a_bearer_who_slips_out_of_sight():
    script = ["{t: 1, actor: b, move_to: [68, 60]}"]
    run = play(
        [defender("a", 50, 40), foe("b", 68, 40, "carrying: NC")], 8, script, walls=["{from: [65, 43], to: [65, 70]}"]
    )
    began, ended = next(pair for pair in pairwise(run.events("state", actor="a")) if pair[0].to == "fortress/seek")
    assert math.dist((ended.x, ended.y), (68, 44)) < math.dist((began.x, began.y), (68, 44)) - 2


@pytest.mark.parametrize(("x", "attacks"), [(75, True), (92, False)])
def test_an_escort_fights_only_the_enemies_near_its_bearer(x, attacks):
    run = play([bot("a", 64, 40, "role: escort"), mate("m", 60, 40, "carrying: TR"), foe("b", x)], 3)
    assert run.first("spot", actor="a", level="full")
    assert any(state.startswith("escort/attack") for state in run.states("a")) == attacks


@pytest.mark.parametrize(("health", "pleas"), [(50, 3), (90, 0)])
def test_it_begs_when_it_needs_to_and_no_faster_than_the_limit(health, pleas):
    run = play([defender("a", 100, 40, f"health: {health}")], 5, tunables={"light_bot.beg_every_s": 2})
    assert len(run.events("team_call", call="beg")) == pleas


@pytest.mark.parametrize(("y", "walls", "helps"), [(52, [], True), (65, [], False), (52, [WALL], False)])
def test_it_powers_up_a_teammate_who_is_near_by_route(y, walls, helps):
    actors = [bot("a", 60, 40, "order: {goto: [60, 38]}"), mate("m", 60, y, "health: 30")]
    assert powered(play(actors, 3, ["{t: 0.3, actor: m, beg: true}"], walls=walls), "a") == ["m"] * helps


@pytest.mark.parametrize(
    ("me", "enemy", "action", "helps"),
    [
        ("", "", "face: 0", True),
        ("", "carrying: NC", "face: 0", False),
        ("calling: rogue", "carrying: NC", "move_to: [190, 40]", False),
        ("", "", "fire_at: a, shots: 40", False),
    ],
    ids=["a mere fight", "killing a bearer", "stealing", "self-defence"],
)
def test_no_power_up_while_something_more_urgent_is_on(me, enemy, action, helps):
    actors = [bot("a", 60, 40, f"role: escort, invulnerable: true, {me}"), mate("m", 62, 44), foe("b", 70, 40, enemy)]
    run = play(actors, 3, [f"{{t: 0, actor: b, {action}}}", "{t: 1, actor: m, beg: true}"])
    assert bool(powered(run, "a")) == helps


def test_no_power_up_while_it_is_scoring():
    run = play([bot("a", 95, 40, "carrying: TR"), mate("m", 98, 44)], 4, ["{t: 0, actor: m, beg: true}"])
    assert all(cast.t > run.first("light", phase="score").t for cast in run.events("cast", spell="power_up"))
    assert powered(run, "a") == ["m"]


@pytest.mark.parametrize(
    ("kind", "state", "y", "walls", "takes"),
    [
        ("mana", "mana: 10", 55, [], True),
        ("ammo", "ammunition: 10", 55, [], True),
        ("mana", "mana: 60", 55, [], False),
        ("mana", "mana: 10", 62, [], False),
        ("mana", "mana: 10", 48, ["{from: [20, 44], to: [99, 44]}"], False),
    ],
)
@pytest.mark.parametrize("seed", [1, 6, 13])
def test_on_a_route_it_takes_needed_supplies_within_three_nodes(kind, state, y, walls, takes, seed):
    # An order fixes its route along y = 40. A defender heads for a random post, and so passes nearer or farther.
    # Three nodes are 18 m, and a running bot strays up to about 2 m from its line.
    runner = bot("a", 45, 40, f"order: {{goto: [100, 40]}}, {state}")
    run = play([runner], 5, objects=[supply(kind, "s", 60, y)], walls=walls, seed=seed)
    assert supplies(run, "a") == ["s"] * takes
