import math
import random

import pytest

from sandbox.nav.cover import CoverQuery, find_cover
from sandbox.nav.tactical_points import find_vantage_point, random_spot_near
from sandbox.world.rays import line_of_sight
from tests.nav.ground import door, navigator, wall

THREAT = (80.0, 30.0)


def cover(nav, at, threat, reach_m, low_ok=True):
    found = find_cover(nav, at, CoverQuery(*map(float, (*threat, reach_m, 2.5 if low_ok else -1))))
    return found and found.hide


def test_cover_is_behind_the_nearest_thing_that_hides():
    nav = navigator(objects=[{"kind": "rock", "at": at} for at in ((44, 34), (36, 20))])
    spot = cover(nav, (45, 29), THREAT, 15)
    assert math.dist(spot, (44, 34)) < 4
    assert not line_of_sight(nav.world.walls, *spot, *THREAT)


def test_there_is_no_cover_in_a_field_or_out_of_reach():
    nav = navigator(objects=[{"kind": "rock", "at": (10, 10)}])
    assert cover(nav, (45, 29), THREAT, 15) is None


def test_the_middle_of_a_long_low_wall_is_cover_for_those_who_can_crouch():
    nav = navigator([wall((50, 5), (50, 55), low=True)])
    x, y = cover(nav, (43, 30), THREAT, 10)
    assert 48.5 < x < 49.4 and abs(y - 30) < 1
    assert cover(nav, (43, 30), THREAT, 10, low_ok=False) is None


def test_the_far_side_of_a_long_wall_is_not_within_reach():
    assert cover(navigator([wall((50, 0), (50, 60))]), (51, 30), THREAT, 10) is None


def test_a_vantage_lies_to_the_side_asked_for_and_sees_round_the_wall():
    nav, hidden = navigator([wall((50, 27), (50, 33))]), (56.0, 30.0)
    for side in (-1, 1):
        spot = find_vantage_point(nav, (35, 30), hidden, 20, side)
        assert (spot[1] - 30) * side > 3
        assert line_of_sight(nav.world.walls, *spot, *hidden)
    assert find_vantage_point(navigator([wall((50, 0), (50, 60))]), (35, 30), hidden, 20, 1) is None


def test_spots_near_a_point_differ_and_stay_in_its_room():
    nav = navigator([wall((50, 0), (50, 28)), wall((50, 32), (50, 60))], [door((50, 28), (50, 32))])
    rng = random.Random(1)
    spots = {random_spot_near(nav, (48, 30), 8, rng) for _ in range(100)}
    assert len(spots) == 100
    assert all(x < 49.4 and math.dist((x, y), (48, 30)) <= 8 for x, y in spots)


@pytest.mark.parametrize("thickness", [0.1, 0.5, 4])
@pytest.mark.parametrize("low", [False, True])
def test_cover_may_be_on_the_far_side_of_a_wall_that_is_behind_the_bot(thickness, low):
    x, y = cover(navigator([wall((46, 28), (46, 32), low=low, thickness=thickness)]), (52, 30), THREAT, 18)
    assert x < 46 and 28 < y < 32
