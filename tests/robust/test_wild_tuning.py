"""A few of the fights that benchmarks/wild_tuning.py runs by the hundred."""

import math

import pytest

from benchmarks.wild_tuning import FULL_SCENARIOS, check_state, wild_fight
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.match.inputs import Tune
from sandbox.modes import MODES
from tests.support import stage

DEMOS = ["air-pass", "chaos", "hijack", "max-suit", "need-a-hacker", "tank-fight", "transport"]
WALLED = """
map: {size: [40, 20], walls: [{from: [20, 0], to: [20, 20]}]}
actors: [{name: a, team: TR, at: [5, 5]}]
"""


@pytest.mark.parametrize("name", [*FULL_SCENARIOS, *(f"behaviours/{demo}" for demo in DEMOS)])
def test_any_tunables_changed_at_any_tick_break_nothing(name):
    assert wild_fight(name, seed=1, seconds=15).tuning.changes


def test_the_scenarios_cover_every_mode():
    assert {load_scenario(name).mode for name in FULL_SCENARIOS} == set(MODES)


@pytest.mark.parametrize(("x", "fault"), [(20, "inside a wall"), (math.nan, "not finite")])
def test_the_check_notices_a_broken_body(x, fault):
    run = stage(WALLED)
    check_state(run.match)
    run["a"].body.x = x
    with pytest.raises(AssertionError, match=fault):
        check_state(run.match)


def test_an_aircraft_flies_on_as_before_when_its_weight_changes_in_the_air():
    def flight(*changes):
        run = stage("behaviours/air-pass").run(5)
        assert run["plane"].body.z > 0
        run.step(*changes)
        return run.run(2)["plane"].at

    assert flight(Tune("vehicle.reaver.tonnes", 80)) == pytest.approx(flight())
