from itertools import pairwise

import pytest

from sandbox.bots.behaviours.combat.engage import Combat, fight
from sandbox.bots.behaviours.combat.shooting import Strafing, Suppress
from sandbox.bots.hsm.chart import chart_of, entries_of
from sandbox.bots.hsm.state import State
from sandbox.cli.reference.states import states_page
from sandbox.config.scenario.scenario_files import load_scenario, shipped_scenarios
from sandbox.modes import MODES
from tests.support import stage


def descendants(kind):
    return [found for child in kind.__subclasses__() for found in (child, *descendants(child))]


def test_a_chart_has_the_transitions_that_the_source_makes():
    assert {edge.to for edge in entries_of(fight)} == {Combat}
    assert (Strafing, "knows how to strafe", "strafe.enabled", False) in chart_of(Combat).edges[Combat]
    assert (Suppress, "‹target› just hid there", "combat.suppress_s", False) in chart_of(Combat).edges[Strafing]


def test_the_page_draws_every_state_of_every_mode():
    page, states = states_page(), [kind for kind in descendants(State) if kind.__module__.startswith("sandbox.")]
    drawn = [kind for kind in states if hasattr(kind, "name") and f"### `{kind.name}`" in page]
    charted = {*drawn, *(child for parent in drawn for child in chart_of(parent).children)}
    assert [kind for kind in states if "name" in vars(kind) and kind not in charted and not kind.__subclasses__()] == []
    assert all(f"`{mode}`" in page for mode in MODES)


@pytest.mark.parametrize("mode", sorted(set(MODES) - {"skirmish"}))
def test_bots_in_a_fight_are_only_ever_where_the_charts_say_that_they_can_be(mode):
    name = next(name for name in shipped_scenarios() if load_scenario(name).mode == mode)
    run, found = stage(name), set()
    for _ in range(100):
        bots = run.run(0.2).match.bot_manager.bots.values()
        found |= {(bot.machine.interrupts, tuple(map(type, bot.machine.states))) for bot in bots if bot.machine.states}
    assert found
    for interrupts, states in found:
        assert states[0] in {edge.to for interrupt in interrupts for edge in entries_of(interrupt.check)}
        assert all(child in chart_of(parent).children for parent, child in pairwise(states))
