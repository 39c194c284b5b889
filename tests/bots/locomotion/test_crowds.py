import math
from itertools import combinations, pairwise

import pytest

from sandbox.world.walls import clearance
from tests.bots.locomotion.yards import (
    arrivals,
    drive_east,
    gap_in_wall,
    parked,
    run_until_arrived,
    soldier,
    squad,
    yard,
)
from tests.nav.ground import door, wall

RUNNER = soldier("runner", [35, 30], {"goto": [70, 30]})


@pytest.mark.parametrize(("width", "seconds"), [(1, 30), (2, 15)])
def test_thirty_bots_all_get_through_one_door(width, seconds):
    gate = door([50, 30 - width / 2], [50, 30 + width / 2], "TR")
    run = run_until_arrived(yard(squad("a", 30, 25, 65), gap_in_wall(width), [gate]), 30, seconds)
    assert len(arrivals(run)) == 30


def test_two_groups_keep_right_and_pass_in_a_corridor():
    run = yard(squad("a", 15, 25, 70) + squad("b", 15, 66, 22), gap_in_wall(2, depth=20))
    assert len(arrivals(run_until_arrived(run, 30, 15))) == 30
    assert not run.events("stuck")


@pytest.mark.parametrize("seed", [1, 2])
def test_where_two_cannot_pass_one_group_backs_out(seed):
    run = yard(squad("a", 10, 25, 70) + squad("b", 10, 66, 22), gap_in_wall(1, depth=12), seed=seed)
    assert len(arrivals(run_until_arrived(run, 20, 60))) == 20


def test_a_defender_in_a_passage_makes_way_without_being_pushed():
    guard = soldier("guard", [50, 30], {"defend": [50, 30]})
    run = yard([RUNNER, guard], gap_in_wall(1, depth=8), tunables={"duty.post_s": (30, 30)})
    gaps = []
    run.run(8, lambda run: gaps.append(math.dist(run["runner"].at, run["guard"].at)))
    assert "runner" in arrivals(run)
    assert min(gaps) > 0.82


def test_an_idle_bot_makes_way_for_the_player_too():
    actors = [soldier("me", [40, 30], control="dummy"), soldier("guard", [50, 30], {"goto": [50, 30]})]
    run = yard(actors, gap_in_wall(1.2), script=[{"t": 0, "actor": "me", "move_to": [70, 30]}]).run(5)
    assert run["me"].at == pytest.approx((70, 30), abs=0.5)
    assert run["guard"].at[0] < 57


def test_a_bot_on_hold_keeps_its_spot_and_the_other_takes_another_gap():
    walls = [wall([50, top], [50, bottom]) for top, bottom in ((0, 14), (16, 29.5), (30.5, 60))]
    run = run_until_arrived(yard([RUNNER, soldier("post", [50, 30], "hold")], walls), 1, 15)
    assert "runner" in arrivals(run) and not run.events("stuck")
    assert max(math.dist((row.x, row.y), (50, 30)) for row in run.trace("post")) < 0.3


def test_a_bot_on_hold_stays_where_the_script_places_it():
    run = yard([soldier("post", [50, 30], "hold")], script=[{"t": 1, "actor": "post", "place": [52, 30]}]).run(3)
    assert run["post"].at == pytest.approx((52, 30), abs=0.01)


def test_a_crowd_sent_to_one_point_arrives_and_does_not_stack():
    crowd = [soldier(one["name"], one["at"], {"goto": [70, 30]}) for one in squad("a", 20, 45, 0)]
    run = run_until_arrived(yard(crowd), 20, 15).run(2)
    assert len(arrivals(run)) == 20
    assert min(math.dist(one.at, other.at) for one, other in combinations(run.world.actors, 2)) > 1.1


def test_many_who_spawn_at_once_overlap_neither_each_other_nor_a_wall():
    room = [wall([20, 24], [20, 36]), wall([20, 24], [32, 24]), wall([20, 36], [32, 36])]
    spawn = {"kind": "spawn", "at": [22, 30], "radius": 4, "owner": "TR"}
    run = yard([{"name": f"a{n}", "team": "TR"} for n in range(60)], room, [spawn])
    run.step()
    places = [actor.at for actor in run.world.actors]
    assert len(places) == 60
    assert min(math.dist(*pair) for pair in combinations(places, 2)) >= 0.8
    assert min(clearance(run.world.walls, *at, 1.0, True)[0] for at in places) >= 0.4


def test_a_bot_steps_out_of_the_path_of_its_own_tank():
    run = yard([soldier("me", [20, 33], control="player"), soldier("idler", [60, 30.5], {"goto": [60, 30.5]})],
               objects=[parked([20, 30], model="lightning") | {"name": "tank"}])  # fmt: skip
    drive_east(run, 6)
    assert run["tank"].at[0] > 70
    assert run["idler"].at[0] < 64 and abs(run["idler"].at[1] - 30) > 2.2
    assert run["idler"].body.health == 100


def test_when_hundreds_set_off_at_once_the_planning_is_spread_over_ticks():
    run = yard([soldier(f"a{n}", [5 + 2 * (n % 10), 10 + 2 * (n // 10)], {"goto": [90, 30]}) for n in range(200)])
    bots, routed = run.match.bot_manager.bots.values(), []
    run.run(1, lambda _: routed.append(sum(bool(bot.route) for bot in bots)))
    assert max(later - earlier for earlier, later in pairwise(routed)) <= 12
    assert routed[-1] == 200
    assert not any("cannot reach" in event.why for event in run.events("state"))
