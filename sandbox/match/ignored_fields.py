"""Finds what a scenario says that its fight will ignore, such as guards' fields with no `mode: garrison`."""

import logging
from collections.abc import Iterator

from sandbox.bots.hsm.chart import paths_from
from sandbox.bots.hsm.interrupt import INTERRUPTS
from sandbox.config.messages import listed, shown, suggest
from sandbox.config.scenario.expectation_spec import EventExpectation
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.spec import Spec
from sandbox.core.events.common import PSEUDO_STATES
from sandbox.modes import MODES


def warn_of_ignored_fields(scenario: Scenario, source: str) -> None:
    for part in ignored_fields(scenario):
        logging.getLogger("botfeel").warning("%s: %s", source, part)


def ignored_fields(scenario: Scenario) -> Iterator[str]:
    """Yield a warning for the fields of each other mode, for orders given to dummies, and for misspelt states."""
    foreign: dict[str, dict[str, None]] = {}
    for spec, keys in _named_parts(scenario):
        if (mode := _mode_of(spec)) and mode != scenario.mode:
            foreign.setdefault(mode, {}).update(dict.fromkeys(keys))
    for mode, words in foreign.items():
        yield f"a {scenario.mode} fight ignores {', '.join(words)}: add `mode: {mode}`"
    ordered = {actor.name for actor in scenario.actors if actor.order not in (None, "hold")}
    ordered |= {step.actor for step in scenario.script if step.actor and step.order not in (None, "hold")}
    if dummies := [actor.name for actor in scenario.actors if actor.control == "dummy" and actor.name in ordered]:
        yield f"a dummy ignores an `order` ({listed([*map(shown, dummies)], 1)}): move it with the script's move_to"
    yield from _unknown_states(scenario)


def _unknown_states(scenario: Scenario) -> Iterator[str]:
    """An expectation of a path that no bot can be in would pass `count: 0` whatever happened."""
    wanted = [e.model_extra or {} for e in scenario.expect if isinstance(e, EventExpectation) and e.event == "state"]
    if paths := [fields[end] for fields in wanted for end in ("from", "to") if fields.get(end)]:
        interrupts = *INTERRUPTS, *scenario.game.behaviours.interrupts
        known = {*PSEUDO_STATES, *paths_from(state for one in interrupts for state in one.to)}
        for path in dict.fromkeys(path for path in paths if path not in known):
            inside = sorted(each for each in known if each.startswith(f"{path}/"))
            hint = f"give a whole path, such as {inside[0]}" if inside else suggest(path, sorted(known))
            yield f"no bot is ever in the state {shown(path)}, so no event matches that expectation; {hint}"


def _named_parts(scenario: Scenario) -> Iterator[tuple[Spec, list[str]]]:
    for holder in (scenario, *scenario.actors, *scenario.script):
        for extension in holder.extensions_given():
            yield extension, list(extension.model_dump(by_alias=True, exclude_unset=True))
    for thing in scenario.map.objects:
        yield thing, [thing.kind]


def _mode_of(spec: Spec) -> str | None:
    """Return the mode that declares this spec. A mode declares its specs in the folder that has its name."""
    return next((name for name in MODES if type(spec).__module__.startswith(f"sandbox.modes.{name}.")), None)
