import math
from itertools import pairwise

import numpy as np
import pytest

from sandbox.nav.navigator import Navigator
from sandbox.world.fixtures import admitted_teams
from sandbox.world.placement import distance_to_body
from tests.bots.locomotion.yards import (
    arrivals,
    drive_east,
    gap_in_wall,
    parked,
    run_until_arrived,
    soldier,
    squad,
    walked,
    yard,
)
from tests.nav.ground import door, wall

RUNNER = soldier("runner", [25, 30], {"goto": [75, 30]})


def two_gaps(width):
    return [wall([50, top], [50, bottom]) for top, bottom in ((0, 14), (16, 30 - width / 2), (30 + width / 2, 60))]


def test_a_run_across_a_field_is_near_straight_but_not_ruled():
    def bend(tunables):
        run = run_until_arrived(yard([soldier("runner", [5, 30], {"goto": [95, 30]})], tunables=tunables), 1, 20)
        assert 88 < walked(run.trace("runner")) < 93
        return np.ptp([row.y for row in run.trace("runner")])

    assert bend({}) > 1
    assert bend({"steer.wander_deg": 0}) < 0.05


def test_a_narrow_gap_on_a_straight_route_is_hit_first_time():
    for seed in range(1, 6):
        run = run_until_arrived(yard([RUNNER], gap_in_wall(1), seed=seed), 1, 10)
        assert walked(run.trace("runner")) < 51.5 and arrivals(run)["runner"] < 7.6


def test_it_keeps_its_distance_from_a_wall_that_it_follows():
    def usual_gap(room):
        runner = soldier("runner", [20, 30.7], {"goto": [80, 30.7]})
        run = yard([runner], [wall([10, 30], [90, 30])], tunables={"steer.wall_room_m": room, "steer.wander_deg": 0})
        return np.median([row.y - 30.65 for row in run.run(7).trace("runner")])

    assert usual_gap(0) < 0.1 < 0.4 < usual_gap(0.6)


def test_a_row_of_parked_vehicles_is_walked_round_untouched():
    run = run_until_arrived(yard([RUNNER], objects=[parked([45, y], 90) for y in (23, 30, 37)]), 1, 12)
    assert arrivals(run)
    assert (
        min(
            distance_to_body(run.world.bodies.rows[vehicle.handle], row.x, row.y)
            for vehicle in run.world.vehicles
            for row in run.trace("runner")
        )
        > 0.4
    )


def test_a_gate_that_a_parked_vehicle_fills_is_given_up_for_another():
    run = run_until_arrived(yard([RUNNER], two_gaps(3.8), [parked([50, 30])]), 1, 25)
    assert arrivals(run)
    assert min(row.y for row in run.trace("runner")) < 16


def test_a_goal_under_a_vehicle_is_reached_at_its_side():
    assert arrivals(yard([RUNNER], objects=[parked([75, 30])]).run(8))


def test_a_door_that_changes_hands_on_the_way_is_gone_round():
    run = yard([RUNNER], two_gaps(2), [door([50, 29], [50, 31], "TR", name="gate")]).run(1.5)
    run["gate"].owner = "NC"
    run.world.door_states[0].admits = admitted_teams(run["gate"])
    run.world.lock_changes += 1
    assert arrivals(run_until_arrived(run, 1, 12))
    assert not run.events("door")


def test_a_bot_says_that_it_cannot_reach_a_goal_and_does_something_else(monkeypatch):
    asked, route = [], Navigator.route
    monkeypatch.setattr(Navigator, "route", lambda *given, **named: asked.append(1) or route(*given, **named))
    run = yard([RUNNER], [wall([50, 0], [50, 60])]).run(30)
    change = next(event for event in run.events("state") if "cannot reach" in event.why)
    assert change.t < 1 and change.to == "duty/guard"
    assert walked(run.trace("runner")) > 3
    assert len(asked) < 20 and not run.events("stuck")


def plugged_passage(*others, script=()):
    return yard(
        [RUNNER, soldier("plug", [50, 30], "hold", **{"class": "max"}), *others], gap_in_wall(1, depth=4), script=script
    )


def test_five_seconds_without_headway_is_stuck_and_ten_is_the_end_of_trying():
    run = plugged_passage().run(20)
    reached = next(row.t for row in run.trace("runner") if row.x > 48.5)
    assert [event.t - reached for event in run.events("stuck")] == pytest.approx([5, 10], abs=1.5)
    assert any("cannot reach" in event.why for event in run.events("state", actor="runner"))


def test_a_stuck_bot_still_fights():
    raider = soldier("raider", [5, 5], team="NC", control="dummy", invulnerable=True)
    script = [
        {"t": 11, "actor": "raider", "place": [38, 30]},
        {"t": 11.1, "actor": "raider", "fire_at": "runner", "shots": 2},
    ]
    run = plugged_passage(raider, script=script).run(16)
    assert run.first("stuck", actor="runner").t < 11
    assert run.events("hit", actor="runner", target="raider")


@pytest.mark.parametrize("kind", ["vet", "basic"])
def test_a_bot_that_fights_beside_a_wall_does_not_jitter_against_it(kind):
    fighter = soldier("fighter", [30, 30.8], **{"class": kind})
    mark = soldier("mark", [55, 31], team="NC", control="dummy", invulnerable=True)
    run, speeds = yard([fighter, mark], [wall([5, 30], [95, 30])]), []
    run.run(12, lambda run: speeds.append(run["fighter"].body.vy))
    moving = [(tick, math.copysign(1, speed)) for tick, speed in enumerate(speeds) if abs(speed) > 0.3]
    reversals = [tick for (_, before), (tick, after) in pairwise(moving) if before != after]
    assert run.events("shot", actor="fighter")
    assert kind == "basic" or len(reversals) > 8
    assert sum(later - earlier < 10 for earlier, later in pairwise(reversals)) <= 1


def test_a_crowd_spreads_over_the_gaps():
    def gaps_used(spread):
        walls = [wall([50, top], [50, bottom]) for top, bottom in ((0, 12), (15, 25), (26, 44), (47, 60))]
        crowd = [soldier(one["name"], one["at"], {"goto": [90, 30]}) for one in squad("a", 15, 8, 0)]
        run = yard(crowd, walls, tunables={"route.spread": spread}).run(8)
        return {round(row.y / 15) for row in run.rows if abs(row.x - 50) < 0.5}

    assert gaps_used(True) == {1, 2, 3}
    assert gaps_used(False) == {2}


def test_a_buggy_at_full_speed_does_not_pass_through_a_thin_wall():
    buggy = parked([6, 30], model="harasser") | {"name": "buggy"}
    run, speeds = (
        yard([soldier("me", [6, 32.5], control="player")], [wall([90, 0], [90, 60], thickness=0.05)], [buggy]),
        [],
    )
    drive_east(run, 0.1)
    run.run(8, lambda run: speeds.append(run["buggy"].body.vx))
    assert max(speeds) > 20
    assert 85 < run["buggy"].at[0] < 89
