"""A vehicle hurts whom it runs into."""

import pytest

from sandbox.match.inputs import Control
from sandbox.world.bodies import Use
from tests.support import stage


def drive(victim="team: NC, at: [70, 30]", tunables=None, model="harasser", seconds=6):
    run = stage(
        f"""
        map: {{size: [300, 60], objects: [{{kind: vehicle, name: car, model: {model}, at: [20, 30], owner: TR}}]}}
        actors:
          - {{name: you, team: TR, control: player, at: [20, 33]}}
          - {{name: victim, control: dummy, {victim}}}
        """,
        tunables=tunables,
    )
    run.step(Control(use=Use.NEAREST))
    run.step(Control(move_y=-1))
    return run.run(seconds)


@pytest.mark.parametrize("model", ["harasser", "lightning", "vanguard"])
def test_at_speed_it_kills_and_the_driver_has_the_kill(model):
    run = drive(model=model)
    assert run.first("death", actor="victim", killer="you", weapon="roadkill")
    assert run["you"].kills == 1


@pytest.mark.parametrize("km_h", [20, 30, 60])
def test_one_collision_is_one_hit_that_grows_with_the_speed(km_h):
    run = drive("team: NC, class: max, at: [45, 30]", {"vehicle.harasser.top_km_h": km_h}, seconds=7)
    assert [hit.damage for hit in run.events("hit")] == [pytest.approx(4 * (km_h - 12), rel=0.05)]


def test_at_a_crawl_it_only_pushes():
    run = drive("team: NC, at: [25, 30]", {"vehicle.harasser.top_km_h": 10})
    assert run["victim"].body.x > 30
    assert not run.events("hit")


@pytest.mark.parametrize("friendly_fire", [False, True])
def test_a_comrade_is_hurt_only_with_friendly_fire(friendly_fire):
    run = drive("team: TR, at: [70, 30]", {"rules.friendly_fire": friendly_fire})
    assert bool(run.events("hit")) == friendly_fire


@pytest.mark.parametrize(("model", "y"), [("harasser", 31.7), ("mosquito", 30)], ids=["beside", "overhead"])
def test_passing_close_does_no_harm(model, y):
    run = drive(f"team: NC, at: [70, {y}]", model=model)
    assert run["car"].body.x > 80
    assert not run.events("hit")
