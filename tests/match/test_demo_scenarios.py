import pytest

from sandbox.config.scenario.scenario_files import demo_scenarios
from sandbox.match.expectations import Expectations
from tests.support import stage


@pytest.mark.parametrize("name", demo_scenarios())
def test_a_shipped_demo_shows_what_it_says(name):
    run = stage(name)
    expectations = Expectations(run.match.scenario.expect)
    expectations.feed(run.run(run.match.scenario.seconds).log)
    assert run.match.scenario.expect and expectations.failures() == []
