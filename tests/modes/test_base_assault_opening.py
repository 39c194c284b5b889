"""The fight in `base-assault` comes to a player who only watches."""

import pytest

from sandbox.world.rays import line_of_sight
from tests.support import fight, stage


@pytest.mark.parametrize("seed", range(1, 5))
def test_an_enemy_comes_into_plain_view_within_10_s(seed):
    run = stage("base-assault", seed)
    you = run["you"]
    while not any(
        actor.team == "NC" and actor.body.alive and abs(actor.body.x - you.body.x) < 35
        and abs(actor.body.y - you.body.y) < 25 and line_of_sight(run.world.walls, *you.at, *actor.at)
        for actor in run.world.actors
    ):  # fmt: skip
        assert run.run(0.1).match.time < 10
    assert you.body.alive


def test_under_a_quarter_of_the_first_minutes_shots_are_from_50_m_or_more():
    ranges = [shot.distance for seed in (1, 2) for shot in fight("base-assault", 60, seed).events("shot")]
    assert sum(metres >= 50 for metres in ranges) < 0.25 * len(ranges)
