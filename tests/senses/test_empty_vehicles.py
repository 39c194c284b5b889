"""An empty enemy vehicle has to be seen and recognised, and is then only remembered."""

import math

import pytest

from sandbox.world.event_details import outside_cone
from tests.support import fight, stage

SCENE = """
map:
  size: [120, 60]
  walls: [%s]
  objects: [{kind: vehicle, model: %s, name: parked, at: [50, 30], owner: NC}]
actors: [{name: bot, team: TR, class: %s, at: [30, 30], facing: %d, order: {defend: [30, 30]}}]
"""
CALM = {"glance.standing_deg": 0, "duty.post_s": 60, "anti_vehicle.hack_empty_m": 40}
USERS = [("harasser", "hacker", "hijack/hack"), ("ams", "av", "demolish/fire")]


@pytest.mark.parametrize(("model", "soldier", "state"), USERS)
@pytest.mark.parametrize("seconds", [0.4, 2.5])
def test_it_acts_only_once_it_has_recognised_the_vehicle(model, soldier, state, seconds):
    run = fight(SCENE % ("", model, soldier, 0), 4, tunables=CALM | {"recognition.medium_s": seconds})
    spot, begun = run.first("spot", target="parked"), run.first("state", to=state)
    assert spot.empty and spot.level == "full" and seconds <= spot.took <= seconds + 0.21
    assert spot.t <= begun.t <= spot.t + 0.11


@pytest.mark.parametrize(("model", "soldier", "state"), USERS)
@pytest.mark.parametrize(("wall", "facing"), [("", 180), ("{from: [40, 10], to: [40, 50]}", 0)])
def test_one_behind_it_or_behind_a_wall_goes_unnoticed(model, soldier, state, wall, facing):
    run = fight(SCENE % (wall, model, soldier, facing), 4, tunables=CALM)
    assert not run.events("spot") and state not in run.states("bot")


def test_it_is_no_enemy_to_fight_or_to_warn_of():
    run = fight(SCENE % ("", "harasser", "basic", 0), 4, tunables=CALM)
    assert run.first("spot", target="parked") and not run.events("voice") and not run.events("shot")
    assert not run.bot("bot").senses.contacts


def test_a_vehicle_that_is_moved_behind_its_back_is_remembered_where_it_was_until_it_looks():
    run = stage(SCENE.replace("{defend: [30, 30]}", "hold") % ("", "harasser", "basic", 0)).run(2)
    bot = run.bot("bot")
    bot.look_along(math.pi)
    run.run(1).world.place(run["parked"], (50, 55))
    assert [contact.at for contact in run.run(1).bot("bot").senses.empty_vehicles] == [pytest.approx((50, 30))]
    bot.look_along(0)
    assert run.run(1).bot("bot").senses.empty_vehicles == []


def test_everything_that_asks_what_a_bot_sees_counts_its_widened_cone():
    run = stage(SCENE.replace("{defend: [30, 30]}", "hold") % ("", "harasser", "basic", 50)).run(2)
    senses = run.bot("bot").senses
    assert senses.fov_deg == 60 and not senses.can_see((50, 30)) and not senses.empty_vehicles
    senses.set_alertness(1, 60)
    run.run(2)
    assert senses.fov_deg == 120 and senses.can_see((50, 30)) and senses.empty_vehicles
    assert not outside_cone(run.world, run["bot"], run["parked"])
