import math
import pickle
import random
from copy import copy as shallow_copy

import numpy as np
import pytest

from sandbox.nav.path_costs import Jam
from sandbox.world.fixtures import admitted_teams
from sandbox.world.walls import clearance
from tests.nav.ground import door, least_room, navigator, wall

WEST, EAST = (20, 30), (80, 30)
TWO_GAPS = [wall((48, 0), (48, 4)), wall((48, 10), (48, 29)), wall((48, 31), (48, 60))]


def crossing_y(route, start=WEST, x=48):
    xs, ys = zip(start, *route.points, strict=True)
    return np.interp(x, xs, ys)


def to_the_edge(start, direction):
    reach = ((np.where(direction > 0, (100, 60), 0) - start) / direction).min()
    return np.clip(start + direction * reach, 0, (100, 60)).tolist()


def test_open_ground_is_crossed_in_one_leg():
    route = navigator().route(WEST, EAST, "TR")
    assert (route.points, route.length, route.locked) == ([EAST], 60, [])
    assert navigator().route(WEST, WEST, "TR").length == 0


@pytest.mark.parametrize("low", [False, True])
def test_a_wall_is_rounded_by_its_nearer_end_with_room_to_spare(low):
    nav = navigator([wall((50, 20), (50, 55), low=low)])
    route = nav.route(WEST, EAST, "TR")
    assert route.length < 1.03 * 2 * math.hypot(30, 10)
    assert least_room(nav, WEST, route) > 0.6


@pytest.mark.parametrize(
    ("gap", "radius", "fits"), [(0.95, 0.4, True), (0.75, 0.4, False), (4.4, 2.1, True), (4.1, 2.1, False)]
)
def test_a_gap_at_any_angle_and_offset_admits_just_what_fits(gap, radius, fits):
    rng = random.Random(1)
    for _ in range(40):
        middle, angle = np.array([rng.uniform(44, 52), rng.uniform(28, 36)]), rng.uniform(0, math.tau)
        along, across = np.array([math.cos(angle), math.sin(angle)]), np.array([-math.sin(angle), math.cos(angle)])
        thickness = rng.choice([0.1, 0.5, 6])
        halves = [
            wall((middle + along * s * gap / 2).tolist(), to_the_edge(middle, along * s), thickness=thickness)
            for s in (1, -1)
        ]
        nav = navigator(halves)
        start, goal = tuple(middle + 12 * across + 9 * along), tuple(middle - 12 * across + 9 * along)
        route = nav.route(start, goal, "TR", radius)
        assert (route is not None) == fits
        assert not fits or least_room(nav, start, route) > radius - 1e-6


def flooded(nav, start, radius, step=0.125):
    """The cells that a flood fill reaches, as an independent judge of what is connected."""
    from scipy.ndimage import label

    cells = np.arange(0, nav.world.map.size[0], step).tolist()
    room = np.array([[clearance(nav.world.walls, x, y, 1.0, False)[0] for y in cells] for x in cells])
    parts = label(room > radius)[0]
    return parts == parts[round(start[0] / step), round(start[1] / step)]


@pytest.mark.parametrize("seed", range(6))
def test_in_clutter_a_route_is_found_wherever_a_flood_fill_gets_to_and_touches_nothing(seed):
    rng = random.Random(seed)
    spots = [(rng.uniform(0, 36), rng.uniform(0, 36)) for _ in range(110)]
    walls = [wall((x, y), (x + rng.uniform(-7, 7), y + rng.uniform(-7, 7))) for x, y in spots[:60]]
    rocks = [{"kind": "rock", "at": at, "radius": rng.uniform(0.2, 2)} for at in spots[60:]]
    nav = navigator(walls, rocks, size=(36, 36))
    places = [(rng.randrange(1, 36), rng.randrange(1, 36)) for _ in range(150)]
    places = [at for at in places if clearance(nav.world.walls, *map(float, at), 1.0, False)[0] > 0.5]
    start = max(places[:6], key=lambda at: sum(nav.cost(at, to, "TR") < math.inf for to in places))
    reached = flooded(nav, start, 0.45)
    goals = [(x, y) for x, y in places if reached[x * 8, y * 8]]
    assert len(goals) > 5
    for goal in goals:
        assert least_room(nav, start, nav.route(start, goal, "TR")) > 0.4 - 1e-6


def test_a_vehicle_takes_the_wide_gap_and_a_soldier_the_near_one():
    nav = navigator(TWO_GAPS)
    assert 29 < crossing_y(nav.route(WEST, EAST, "TR")) < 31
    assert 6 < crossing_y(nav.route(WEST, EAST, "TR", radius=2)) < 8


def test_a_jam_is_gone_round_if_the_detour_is_worth_it():
    nav = navigator(TWO_GAPS)
    assert crossing_y(nav.route(WEST, EAST, "TR", jam=Jam(48.0, 30.0, 1.5, 40.0))) < 10
    assert crossing_y(nav.route(WEST, EAST, "TR", jam=Jam(48.0, 30.0, 1.5, 2.0))) > 29


def test_a_locked_door_is_gone_round_unless_hacking_it_is_cheaper():
    nav = navigator(TWO_GAPS, [door((48, 29), (48, 31), "NC")])
    assert nav.route(WEST, EAST, "NC").length == 60
    assert crossing_y(nav.route(WEST, EAST, "TR")) < 10
    assert nav.route(WEST, EAST, "TR", locked_cost=40).locked == []
    assert nav.route(WEST, EAST, "TR", locked_cost=5).locked == nav.world.doors
    assert nav.cost(WEST, EAST, "TR", locked_cost=5) == pytest.approx(65, abs=0.5)


def two_locked_walls():
    walls = [wall((x, top), (x, top + 29)) for x in (60, 57) for top in (0, 31)]
    return navigator(walls, [door((x, 29), (x, 31), "NC") for x in (60, 57)])


def test_locked_doors_are_listed_in_the_order_met():
    nav = two_locked_walls()
    assert nav.route(WEST, EAST, "TR", locked_cost=10).locked == nav.world.doors[::-1]
    assert nav.route(EAST, WEST, "TR", locked_cost=10).locked == nav.world.doors


def test_a_hack_opens_the_way_at_once():
    nav = two_locked_walls()
    assert nav.route(WEST, EAST, "TR") is None
    for hacked, latch in zip(nav.world.doors, nav.world.door_states, strict=True):
        hacked.hacked_by = "TR"
        latch.admits = admitted_teams(hacked)
    nav.world.lock_changes += 1
    assert nav.cost(WEST, EAST, "TR") == 60
    assert nav.cost(WEST, EAST, "VS") == math.inf


def test_an_unreachable_goal_is_refused_without_a_search():
    nav = two_locked_walls()
    assert nav.route(WEST, EAST, "TR") is None
    assert not nav.prepare(0.4)[1].nodes[:-1].any()


def test_a_goal_in_a_rock_or_off_the_map_means_the_nearest_open_ground():
    nav = navigator(objects=[{"kind": "rock", "at": EAST, "radius": 3}])
    assert math.dist(nav.route(WEST, EAST, "TR").points[-1], EAST) == pytest.approx(3.4, abs=0.1)
    assert nav.route(WEST, (20, 500), "TR").points[-1] == pytest.approx((20, 59.6), abs=0.1)


def test_varieties_spread_over_the_approaches():
    walls = [wall((48, 0), (48, 16)), wall((48, 18), (48, 26)), wall((48, 28), (48, 41)), wall((48, 43), (48, 60))]
    nav = navigator(walls)
    gaps = [round(crossing_y(nav.route(WEST, EAST, "TR", variety=variety)) / 14) for variety in range(1, 31)]
    assert sorted(set(gaps)) == [1, 2, 3]
    assert max(map(gaps.count, gaps)) <= 18


def test_a_copy_is_small_and_gives_the_same_routes():
    nav = navigator(TWO_GAPS, [{"kind": "tree", "at": (x, y)} for x in range(5, 100, 9) for y in range(3, 60, 9)])
    before = [nav.route(WEST, (90, y), "TR", variety=y) for y in range(60)]
    assert len(pickle.dumps(nav.__getstate__() | {"world": None})) < 500
    copy = shallow_copy(nav)
    assert [copy.route(WEST, (90, y), "TR", variety=y) for y in reversed(range(60))] == before[::-1]
