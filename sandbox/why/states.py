"""What the thoughts of a bot's states show: what they asked of it, and what they are waiting for."""

import ast
import re
from collections.abc import Iterator

from sandbox.bots.hsm.chart import summary_of
from sandbox.bots.hsm.state import State
from sandbox.core.declarations import is_users
from sandbox.why.branches import blockers, calls
from sandbox.why.conditions import Condition
from sandbox.why.levers import Changes, Reason, reason, reason_from
from sandbox.why.tracing import Run, Seen
from sandbox.why.trial import Thought, Trial
from sandbox.why.values import arguments_of, keys_in, members_of, name_of, owner_of


def evaluated(thoughts: list[Thought]) -> Iterator[tuple[Run, Seen]]:
    return (found for thought in thoughts if thought.run for found in thought.run.everything())


def calls_in(thoughts: list[Thought], *members: str) -> list[tuple[Run, Seen]]:
    """The calls of these methods, in order, each with the run that made it."""
    made = ((run, seen) for run, seen in evaluated(thoughts) if isinstance(seen.node, ast.Call))
    return [(run, seen) for run, seen in made if any(member in members for member in members_of(seen))]


def last_call(thoughts: list[Thought], *members: str) -> tuple[Run, Seen] | None:
    return next(reversed(calls_in(thoughts, *members)), None)


def tests_before(thoughts: list[Thought], method: str) -> list[Seen]:
    """The tests that kept the states from calling a method, in order."""
    runs = dict.fromkeys(run for run, _ in evaluated(thoughts))
    return [test for run in runs for test in blockers(run, calls(method))]


def about_state(trial: Trial, thoughts: list[Thought]) -> Condition:
    """What its innermost state is for, or how it is about to end."""
    if not thoughts:
        return Condition("it has yet to choose what to do")
    state, last = trial.machine.states[len(thoughts) - 1], thoughts[-1]
    if last.fault:
        return Condition(f"{state.name} has a mistake: {last.fault}")
    if last.transition:
        why = f": {last.transition.why}" if last.transition.why else ""
        return Condition(f"it leaves {state.name} at its next decision{why}")
    summary = re.sub(r" \(`.*?\)", "", summary_of(type(state))).partition(". ")[0].rstrip(".")
    return Condition(f"it is in {state.name}" + (f": {summary[0].lower()}{summary[1:]}" if type(state).__doc__ else ""))


def why_it_stays(trial: Trial) -> list[Reason]:
    """What its innermost state is waiting for: a time, or else a condition."""

    def goes_on(changes: Changes) -> bool:
        with trial.undone(changes):
            return trial.think()[-1].transition is not None

    with trial.undone():
        thoughts = trial.think()
        if not thoughts or thoughts[-1].transition or (run := thoughts[-1].run) is None:
            return []
        state = trial.machine.states[-1]
        asked = [call for _, call in calls_in(thoughts[-1:], "Bot.is_past", "Bot.waited") if not call.value]
        waits = [(trial.explainer.explain(call)[0], _attributes_in(arguments_of(call)[0], state)) for call in asked]
        tests = [found for found in trial.explainer.result_of(run) if found.keys or is_users(type(state))]
    for wait, drawn in reversed(waits):
        if drawn:
            return [reason(trial, wait.text, *wait.keys, *_keys_that_set(trial, state, drawn))]
    if timed := [wait for wait, _ in waits if wait.keys]:
        return [reason_from(trial, timed[-1:], goes_on)]
    return [reason_from(trial, tests, goes_on).after("it stays in that state while ")] if tests else []


def _attributes_in(seen: Seen, state: State) -> set[str]:
    """The state's own attributes that a value was worked out from."""
    source = seen.source
    if (owner := owner_of(source)) and owner.value is state:
        return {name_of(source)}
    return {name for part in source.parts for name in _attributes_in(part, state)}


def _keys_that_set(trial: Trial, state: State, attributes: set[str]) -> tuple[str, ...]:
    """A wait was drawn at an earlier think: on entry, by whatever began the state, or else as its docstring says."""
    tuning = trial.world.tuning
    with trial.undone():
        run = trial.enter(state).run
        steps = [seen for _, seen in run.everything() if attributes & _assigned_to(seen)] if run else []
        keys = [key for step in steps for key in keys_in(step, tuning)]
    if not steps and attributes.intersection(getattr(getattr(type(state).__init__, "__code__", None), "co_names", ())):
        keys = [trial.entered_by]
    elif not steps:
        keys = re.findall(r"`(.+?)`", type(state).__doc__ or "")
    return tuple(key for key in dict.fromkeys(keys) if key in tuning.tunables and tuning.tunables[key].unit == "s")


def _assigned_to(seen: Seen) -> set[str]:
    return {target.attr for target in seen.site.targets if isinstance(target, ast.Attribute)}
