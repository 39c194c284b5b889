"""Prepares a fight's setup to be run many times, with different seeds and tunables."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from sandbox.config.errors import InputError
from sandbox.config.limits import MAX_SEED
from sandbox.config.scenario.scenario_files import scenario_text
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.setup import FightSetup
from sandbox.config.tunables.tunable import Times, Value
from sandbox.config.tunables.value_text import format_value
from sandbox.config.tuning.files import find_tunables, read_tunables
from sandbox.lab.runs import RunRequest
from sandbox.lab.sweep_spec import PRESET_AXIS

DEFAULT_STAND_IN = "regular"


class Experiment:
    """The scenario and base tunables that all the runs of a sweep or a search share."""

    def __init__(self, setup: FightSetup) -> None:
        self.setup, self.values = setup, setup.tuning().changes
        # The scenario's `set` moves into the base values, so that a varied key overrides it in any repeat of a run.
        actors = [actor.model_copy(update={"set": {}}) for actor in setup.scenario.actors]
        self.scenario = setup.scenario.model_copy(
            update={"actors": actors, "stand_in": _stand_in_level(setup.scenario), "set": {}, "seed": 1}
        )
        # Without the map's art, which every run would read again and none draws.
        self.text = scenario_text(
            self.scenario.model_copy(update={"map": setup.scenario.map.model_copy(update={"art": None})})
        )
        self._presets: dict[Value, dict[str, Value]] = {}

    def preset(self, name: Value) -> dict[str, Value]:
        """Return a preset's values, without those that the scenario or `--set` beat."""
        if name not in self._presets:
            values, beaten = (
                read_tunables(str(name), self.scenario.game),
                {**self.setup.scenario.own_values, **self.setup.cli_set},
            )
            self._presets[name] = {key: value for key, value in values.items() if key not in beaten}
        return self._presets[name]

    def setup_with(self, varied: Mapping[str, Value]) -> FightSetup:
        """Return the set-up that the same values would give on the command line."""
        setup, keys = self.setup, {key: value for key, value in varied.items() if key != PRESET_AXIS}
        if name := varied.get(PRESET_AXIS):
            layers = (*filter(Path.exists, setup.layers), find_tunables(str(name)))
            setup = replace(setup, file_values={**setup.file_values, **self.preset(name)}, layers=layers)
            setup = setup.with_scenario(setup.scenario)
        return replace(setup, cli_set={**setup.cli_set, **keys})

    @property
    def stand_in_note(self) -> str:
        """A sentence that says which stand-in plays the player, or nothing if none does."""
        level = self.scenario.stand_in
        return f"The {level} stand-in plays the player." if level and level != "none" else ""

    def run(self, varied: Mapping[str, Value], seed: int, counts_blunders: bool = True) -> RunRequest:
        """Return the request for one run, with `varied` on top of the base tunables."""
        if not 0 <= seed <= MAX_SEED:
            raise InputError(f"seeds run from 0 to {MAX_SEED}, and these would reach {seed}")
        keys = dict(varied)
        preset = self.preset(keys.pop(PRESET_AXIS)) if PRESET_AXIS in keys else {}
        return RunRequest(self.text, {**self.values, **preset, **keys}, seed, counts_blunders=counts_blunders)

    def explain_no_effect(self, key: str) -> str:
        """Return the warning for a key whose values all gave the same fights."""
        own = self.setup.tuning().overrides(key)
        overrides = [f"{prefix}.{key}" for prefix, value in own.items() if not isinstance(value, Times)]
        return f"{key} changed nothing in any run" + (f"; it gives way to {', '.join(overrides)}" if overrides else "")


def _stand_in_level(scenario: Scenario) -> str | None:
    """Give the player a stand-in, since a motionless one measures little, unless the script moves it."""
    player = next((actor for actor in scenario.actors if actor.control == "player"), None)
    if player is None:
        return scenario.stand_in
    scripted = any(step.actor == player.name for step in scenario.script)
    return scenario.stand_in or player.stand_in or (None if scripted else DEFAULT_STAND_IN)


def preset_text(values: Mapping[str, Value], *comments: str) -> str:
    """Return a tunables file with these values, and the comments at its top."""
    lines = [f"# {''.join(filter(str.isprintable, comment))}" for comment in comments]
    return "\n".join([*lines, *(f"{key}: {format_value(value)}" for key, value in values.items()), ""])
