"""A ray through the buckets finds what trying every wall finds."""

from random import Random

import pytest

from sandbox.config.scenario.map_spec import MapSpec
from sandbox.nav.sweep import BLOCKED, sweep, touches_wall
from sandbox.world.rays import MISS, cast_low, enter_wall
from sandbox.world.walls import Geometry

SIZE = WIDTH, HEIGHT = 90, 50


@pytest.mark.parametrize("on_the_grid", [False, True])
def test_rays_and_sweeps_miss_no_wall(on_the_grid):
    """On the grid, they run along the borders of buckets and through their corners."""
    rng = Random(2)

    def point(near=(WIDTH / 2, HEIGHT / 2), reach=WIDTH):
        drawn = [rng.uniform(max(at - reach, 0), min(at + reach, side)) for at, side in zip(near, SIZE, strict=True)]
        return tuple(value // 4 * 4 if on_the_grid else value for value in drawn)

    boxes = [{"from": (at := point()), "to": point(at, 9)} for _ in range(25)]
    rocks = [{"kind": "rock", "at": point()} for _ in range(10)]
    walls = Geometry(MapSpec.model_validate({"size": SIZE, "walls": boxes, "objects": rocks})).walls
    hits = 0
    for _ in range(300):
        x, y = point()
        to_x, to_y = point((x, y), rng.choice((5, 30, 90)))
        line = x, y, to_x - x, to_y - y
        fraction = min(enter_wall(wall, *line) for wall in walls.rows)
        assert cast_low(walls, *line) == fraction
        brushed = any(touches_wall(wall, *line, 0.4) for wall in walls.rows)
        assert (sweep(walls, x, y, to_x, to_y, 0.4) == BLOCKED) == brushed
        hits += fraction != MISS
    assert 60 < hits < 270
