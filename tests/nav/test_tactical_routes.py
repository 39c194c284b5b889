"""Short routes weigh danger, and `pathfinding` is the oracle for long ones."""

import math
from itertools import pairwise
from random import Random

import numpy as np
import pytest
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

from sandbox.nav.tactical_routes import Hazards, is_worth_weighing, safer_route
from sandbox.world.rays import line_of_sight
from tests.nav.ground import door, least_room, navigator, wall
from tests.support import fight

START, GOAL, ENEMY = (40.0, 30.0), (60.0, 30.0), (50.0, 5.0)
SCREEN = wall((42, 32), (58, 32))


def hazards(enemies=(), grounds=()):
    return Hazards(np.array(enemies, float).reshape(-1, 3), np.array(grounds, float).reshape(-1, 4))


def safer(nav, known):
    return safer_route(nav, "TR", START, nav.route(START, GOAL, "TR"), known)


def points_of(route):
    return [p for leg in pairwise([START, *route.points]) for p in np.linspace(*leg, int(math.dist(*leg) * 4)).tolist()]


def test_it_goes_behind_a_wall_that_screens_it_from_an_enemy():
    nav = navigator([SCREEN])
    route = safer(nav, hazards([(*ENEMY, 3)]))
    seen = [line_of_sight(nav.world.walls, *point, *ENEMY) for point in points_of(route)]
    assert sum(seen) < 0.4 * len(seen) and route.points[-1] == GOAL and route.length < 26
    assert least_room(nav, START, route) > 0.3


def test_it_goes_round_a_killing_ground():
    route = safer(navigator(), hazards(grounds=[(50, 30, 4, 5)]))
    assert min(math.dist(point, (50, 30)) for point in points_of(route)) > 3


@pytest.mark.parametrize("known", [hazards(), hazards([(*ENEMY, 0)]), hazards([(50, 55, 3)])])
def test_the_shortest_way_stands_if_nothing_is_gained(known):
    assert safer(navigator([SCREEN]), known) is None


def test_it_leads_through_no_locked_door():
    room = [SCREEN, wall((42, 34), (42, 45)), wall((58, 34), (58, 45)), wall((42, 45), (58, 45))]
    unlocked, locked = (
        safer(
            navigator(room, [door((42, 32), (42, 34), owner), door((58, 32), (58, 34), owner)]), hazards([(*ENEMY, 3)])
        )
        for owner in ("TR", "NC")
    )
    assert unlocked is not None and locked is None


def test_searches_are_rationed():
    nav = navigator([SCREEN])
    assert [is_worth_weighing(nav, nav.route(START, GOAL, "TR")) for _ in range(10)] == [True] * 8 + [False] * 2


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_flanker_keeps_behind_a_wall_on_its_way(seed):
    scene = """
    map: {size: [100, 100], walls: [{from: [58, 52], to: [76, 52]}]}
    actors:
      - {name: mark, team: TR, control: dummy, at: [50, 50], invulnerable: true}
      - {name: bot, team: NC, at: [80, 50], facing: 180}
    """

    def in_view(exposure):
        tunables = {"flank.enabled": True, "flank.angles": 1, "tactical_route.exposure": exposure}
        rows = [row for row in fight(scene, 6, seed, tunables).trace("bot") if row.state.startswith("flank")]
        return sum(row.y < 52 for row in rows) / len(rows)

    assert in_view(6) < 0.6 < 0.9 < in_view(0)


@pytest.mark.parametrize("seed", range(4))
def test_a_long_route_is_found_where_a_grid_search_finds_one_and_is_about_as_short(seed):
    rng, side, cell_m = Random(seed), 40, 2
    free = np.array([[rng.random() > 0.3 for _ in range(side)] for _ in range(side)])
    blocks = [
        wall((x * cell_m, (y + 0.5) * cell_m), ((x + 1) * cell_m, (y + 0.5) * cell_m), thickness=cell_m)
        for y, x in np.argwhere(~free).tolist()
    ]
    nav, cells = navigator(blocks, size=(side * cell_m,) * 2), np.argwhere(free)[:, ::-1].tolist()
    grid, finder = Grid(matrix=free.astype(int)), AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)
    ratios = []
    for start, goal in (rng.sample(cells, 2) for _ in range(25)):
        path, _ = finder.find_path(grid.node(*start), grid.node(*goal), grid)
        route = nav.route(*(((x + 0.5) * cell_m, (y + 0.5) * cell_m) for x, y in (start, goal)), "TR")
        assert bool(path) == (route is not None)
        if path:
            ratios.append(route.length / (cell_m * sum(math.dist((a.x, a.y), (b.x, b.y)) for a, b in pairwise(path))))
    assert len(ratios) > 10 and min(ratios) > 0.7 and max(ratios) < 1.1
