"""Whom the order `follow` can name."""

import math

import pytest

from tests.support import fight


def test_a_soldier_follows_a_vehicle_of_its_side():
    run = fight(
        """
        map: {size: [100, 40], objects: [{kind: vehicle, name: van, model: sunderer, at: [50, 20], owner: TR}]}
        actors: [{name: escort, team: TR, at: [10, 20], order: {follow: van}}]
        """,
        12,
    )
    assert math.dist(run["escort"].at, run["van"].at) < 8
    assert not run.events("stuck")


@pytest.mark.parametrize(("team", "follows"), [("TR", True), ("NC", False)])
def test_a_driver_follows_a_comrade_but_never_an_enemy_that_it_cannot_see(team, follows):
    run = fight(
        f"""
        map: {{size: [400, 60], objects: [{{kind: vehicle, name: car, model: harasser, at: [20, 30], owner: TR}}]}}
        actors:
          - {{name: driver, team: TR, class: driver, at: [20, 32.2], order: {{follow: far}}}}
          - {{name: far, team: {team}, control: dummy, at: [380, 30]}}
        script: [{{t: 0, actor: driver, use: car}}]
        """,
        8,
        tunables={"crew.wait_s": 0},
    )
    assert run["driver"].vehicle is run["car"]
    assert (run["car"].at[0] > 40) == follows
