"""Reads scenarios to hand to `Fight`."""

from pathlib import Path

from sandbox.config.scenario import scenario_files
from sandbox.config.scenario.scenario_spec import Scenario


def load_scenario(name_or_path: str | Path) -> Scenario:
    """Read a shipped scenario, a scenario file or a map file. The attributes of the result are internal."""
    return scenario_files.load_scenario(name_or_path)


def parse_scenario(text: str) -> Scenario:
    """Read a scenario from YAML text."""
    return scenario_files.parse_scenario(text)
