"""A fight's set-up, made ready to be run many times over."""

from collections.abc import Mapping

from sandbox.config.errors import InputError
from sandbox.config.limits import MAX_SEED
from sandbox.config.scenario.scenario_files import scenario_text
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.setup import FightSetup
from sandbox.config.tunables.sections import SCOPED_DEFAULTS, split_scope
from sandbox.config.tunables.tunable import Value
from sandbox.config.tunables.value_text import format_value
from sandbox.lab.runs import Run

USUAL_STAND_IN = "regular"


class Bench:
    def __init__(self, setup: FightSetup) -> None:
        self.setup, self.values = setup, setup.tuning().changes
        # With its `set` among the values, a varied key beats it wherever the run is made again.
        self.scenario = setup.scenario.model_copy(update={"stand_in": _who_plays(setup.scenario), "set": {}, "seed": 1})
        self.text = scenario_text(self.scenario)

    @property
    def cast(self) -> str:
        """Who plays, in a sentence; empty if no stand-in does."""
        level = self.scenario.stand_in
        return f"The {level} stand-in plays the player." if level and level != "none" else ""

    def run(self, varied: Mapping[str, Value], seed: int) -> Run:
        if not 0 <= seed <= MAX_SEED:
            raise InputError(f"seeds run from 0 to {MAX_SEED}, and these would reach {seed}")
        return Run(self.text, {**self.values, **varied}, seed)

    def why_idle(self, key: str) -> str:
        """For a key whose values all gave the same fights."""
        overrides = [other for other in {**SCOPED_DEFAULTS, **self.values} if other != key == split_scope(other)[1]]
        return f"{key} changed nothing in any run" + (f"; it gives way to {', '.join(overrides)}" if overrides else "")


def _who_plays(scenario: Scenario) -> str | None:
    """A still player would measure little. One that the script moves is left to the script."""
    player = next((actor for actor in scenario.actors if actor.control == "player"), None)
    if player is None:
        return scenario.stand_in
    scripted = any(step.actor == player.name for step in scenario.script)
    return scenario.stand_in or player.stand_in or (None if scripted else USUAL_STAND_IN)


def tunables_text(values: Mapping[str, Value], *remarks: str) -> str:
    lines = [f"# {''.join(filter(str.isprintable, remark))}" for remark in remarks]
    return "\n".join([*lines, *(f"{key}: {format_value(value)}" for key, value in values.items()), ""])
