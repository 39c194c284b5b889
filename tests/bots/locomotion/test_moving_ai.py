import statistics

import pytest

from benchmarks.navigation import MAPS, MAX_RATIO, sample_problems, walk
from tests.support import SHARED, needs_shared

FOLDER = SHARED / "data" / "movingai"


@needs_shared
@pytest.mark.parametrize("name", MAPS)
def test_bots_arrive_without_walking_much_farther_than_the_optimum(name):
    walks = walk(FOLDER / f"{name}.map", sample_problems(FOLDER / f"{name}.map.scen", 3))
    assert all(one.arrived for one in walks)
    assert 0.9 < statistics.mean(one.ratio for one in walks) <= MAX_RATIO
