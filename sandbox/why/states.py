"""What the thoughts of a bot's states show: what they asked of it, and what they are waiting for."""

import ast
import inspect

from sandbox.bots.hsm.chart import summary_of
from sandbox.bots.hsm.state import State
from sandbox.config.tunables.sections import Section
from sandbox.plugins.watchdog import unwatched
from sandbox.why.conditions import Condition
from sandbox.why.rewriting import definitions_in
from sandbox.why.tracing import Run, Seen
from sandbox.why.trial import Thought, Trial
from sandbox.why.values import arguments_of, members_of, name_of, owner_of


def calls_in(thoughts: list[Thought], *members: str) -> list[tuple[Run, Seen]]:
    """The calls of these methods, in order, each with the run that made it."""
    evaluated = (found for thought in thoughts if thought.run for found in thought.run.everything())
    calls = ((run, seen) for run, seen in evaluated if isinstance(seen.node, ast.Call))
    return [(run, seen) for run, seen in calls if any(member in members for member in members_of(seen))]


def last_call(thoughts: list[Thought], *members: str) -> tuple[Run, Seen] | None:
    return next(reversed(calls_in(thoughts, *members)), None)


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
    summary = summary_of(type(state)).partition(". ")[0].rstrip(".")
    return Condition(f"it is in {state.name} ({summary[:1].lower()}{summary[1:]})")


def timers(trial: Trial, thoughts: list[Thought]) -> list[Condition]:
    """The first of the waits of its innermost state to end."""
    if not thoughts or thoughts[-1].transition:
        return []
    state, entered_at = trial.machine.states[-1], trial.bot.activity.entered_at
    waits = [
        (time.value + entered_at * (name_of(call) == "waited"), call, time)
        for _, call in calls_in(thoughts[-1:], "Bot.is_past", "Bot.waited")
        if not call.value and _is_own(time := arguments_of(call)[0], state)
    ]
    if not waits:
        return []
    _, call, time = min(waits, key=lambda wait: wait[0])
    found = trial.explainer.explain(call)[0]
    return [found._replace(keys=found.keys or _keys_that_set(trial, state, name_of(time.source)))]


def _is_own(time: Seen, state: State) -> bool:
    """A time on a blackboard, such as that of the next look for cover, is not what the state is waiting for."""
    owner = owner_of(time.source)
    if owner is None:
        return not isinstance(time.origin and time.origin.node, ast.BinOp) and bool(time.parts or time.origin)
    return owner.value is state or isinstance(owner.value, Section | tuple) or name_of(time.source) == "value"


def _keys_that_set(trial: Trial, state: State, attribute: str) -> tuple[str, ...]:
    """A wait was drawn at an earlier think, so its tunables are read from the lines that assign to it."""
    methods = [unwatched(member) for kind in type(state).__mro__ for member in vars(kind).values()]
    tunables, keys = trial.world.tuning.tunables, []
    for method in filter(inspect.isfunction, methods):
        code = method.__code__
        definition = definitions_in(trial.tracer.source_of(method)).get((code.co_name, code.co_firstlineno))
        nodes = list(ast.walk(definition)) if definition else []
        named = (method.__globals__.get(node.id) for node in nodes if isinstance(node, ast.Name))
        sections = [kind for kind in named if isinstance(kind, type) and issubclass(kind, Section)]
        for node in nodes:
            if isinstance(node, ast.Assign) and attribute in _attributes(node.targets[0]):
                keys += [f"{section.key}.{name}" for name in _attributes(node.value) for section in sections]
    timed = [key for key in dict.fromkeys(keys or [trial.entered_by]) if key in tunables and tunables[key].unit == "s"]
    return tuple(timed)


def _attributes(node: ast.AST) -> list[str]:
    return [inner.attr for inner in ast.walk(node) if isinstance(inner, ast.Attribute)]
