import pytest

from sandbox.api import Fight, load_scenario
from sandbox.config.scenario.scenario_files import demo_scenarios


@pytest.mark.parametrize("name", demo_scenarios())
def test_a_shipped_demo_shows_what_it_says(name):
    fight = Fight(scenario := load_scenario(name), seed=1)
    fight.run()
    assert scenario.expect and fight.failures() == []
