"""States declare their transitions, and the machine and the reference hold them to it."""

import inspect
import re

import pytest

from sandbox.bots.authoring import Parent, Priority, State, Transition, give_up, interrupt
from sandbox.bots.hsm.chart import chart_of, summary_of
from sandbox.bots.hsm.interrupt import INTERRUPTS, interrupts_of
from sandbox.bots.hsm.machine import MAX_TRANSITIONS, UndeclaredTransitionError
from sandbox.bots.hsm.state import finish
from sandbox.cli.reference.states import states_page
from sandbox.modes import MODES
from tests.support import GAME, fight, stage

pytestmark = pytest.mark.usefixtures("own_interrupts")
ALONE = "{map: {size: [40, 40]}, actors: [{name: a, team: TR, at: [5, 5]}]}"


def descendants(kind):
    return [found for child in kind.__subclasses__() for found in (child, *descendants(child))]


SHIPPED = [kind for kind in descendants(State) if kind.__module__.startswith("sandbox.")]


class Rest(State):
    name = "rest"


class Restless(State):
    name = "restless"
    transitions = {"Restless": "always"}

    def think(self, bot):
        return Transition(Restless(), "cannot settle")


class Stray(State):
    name = "stray"

    def think(self, bot):
        return Transition(Rest(), "")


class StrayParent(Parent):
    name = "stray_parent"
    children = {Stray: ""}

    def pick(self, bot):
        return Transition(Rest(), "")


class Shift(Parent):
    name = "shift"
    children = {Rest: "", "Quit": "after a second"}

    def pick(self, bot):
        return Transition(Rest(), "")

    def think(self, bot):
        return Transition(Quit(), "is bored") if isinstance(self.child, Rest) and bot.waited(1) else None


class Quit(State):
    name = "quit"

    def think(self, bot):
        bot.cool_down(Shift, 60)
        return give_up("quits")


def start(state, priority=Priority.PANIC, to=None):
    @interrupt(priority, to=to or state)
    def begin(bot):
        return None if bot.cooling_down(state) else Transition(state(), "starts")

    INTERRUPTS.append(begin)


def test_transitions_in_one_think_are_capped():
    start(Restless)
    run = stage(ALONE)
    run.step()
    assert len(run.events("state")) == 1 + MAX_TRANSITIONS


def test_a_parent_changes_its_child_and_a_child_can_end_its_parent():
    start(Shift)
    assert fight(ALONE, 1.5).states("a") == ["shift/rest", "shift/quit", "duty/wait"]


@pytest.mark.parametrize(
    ("state", "to", "message"),
    [
        (Rest, Stray, "begin goes to Rest, which is missing from its `to`"),
        (Stray, None, "Stray goes to Rest, which is missing from its `transitions`"),
        (StrayParent, None, "StrayParent goes to Rest, which is missing from its `children`"),
    ],
)
def test_a_transition_that_is_not_declared_is_an_error_that_says_where_to_declare_it(state, to, message):
    start(state, to=to)
    with pytest.raises(UndeclaredTransitionError, match=message):
        fight(ALONE, 0.1)


@pytest.mark.parametrize(("priority", "expected"), [(Priority.COMBAT + 1, "rest"), (Priority.COMBAT - 1, "combat")])
def test_only_a_higher_priority_breaks_off_a_state(priority, expected):
    start(Rest, priority)
    run = fight(ALONE.replace("]}]}", "]}, {name: b, team: NC, control: dummy, at: [15, 5], invulnerable: true}]}"), 2)
    assert run.states("a")[0] == "rest" and run.states("a")[-1].startswith(expected)


def test_of_two_interrupts_with_one_priority_the_first_declared_wins():
    start(Shift)
    start(Rest)
    assert fight(ALONE, 0.5).states("a") == ["shift/rest"]


def test_every_shipped_priority_is_in_the_table_and_no_two_that_can_meet_are_equal():
    assert {one.priority for one in INTERRUPTS} >= set(Priority) - {Priority.IDLE, Priority.PLAYER_CONTROL}
    for one in INTERRUPTS:
        declared = re.match(r"@interrupt\(\s*Priority\.", inspect.getsource(one.check))
        assert declared, f"give {one.name} a priority from the table, such as Priority.COMBAT + 1"
    for seated in (False, True):
        priorities = [one.priority for one in interrupts_of(None) if one.seated in (seated, None)]
        assert len(set(priorities)) == len(priorities)


def test_every_state_can_be_reached_from_an_interrupt_and_is_on_the_page():
    reached = [state for one in INTERRUPTS for state in one.to]
    for state in reached:
        reached += [child for child in chart_of(state).children if child not in reached]
    assert [kind for kind in SHIPPED if "name" in vars(kind) and kind not in reached] == []
    page = states_page()
    assert all(summary_of(state) in page for state in reached) and all(f"`{mode}`" in page for mode in MODES)


def test_every_tunable_that_a_behaviour_names_exists():
    named = set(re.findall(r"`([a-z_]+\.[a-z_.]+)`", states_page()))
    assert len(named) > 50 and named <= set(GAME.tunables)


class Fidget(State):
    """Ends almost at once."""

    name = "fidget"

    def think(self, bot):
        return finish("never mind") if bot.waited(0.05) else None


@pytest.mark.parametrize(("rest_s", "least", "most"), [(1.5, 3, 9), (0, 40, 200)])
def test_a_behaviour_that_keeps_ending_at_once_is_left_alone_for_a_while(rest_s, least, most):
    INTERRUPTS.append(interrupt(Priority.PANIC, to=Fidget)(lambda bot: Transition(Fidget(), "itches")))
    assert least <= fight(ALONE, 10, tunables={"commitment.rest_s": rest_s}).states("a").count("fidget") <= most
