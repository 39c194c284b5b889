"""Reads scenarios to hand to `Fight`."""

from pathlib import Path

from sandbox.api.folders import reading_with
from sandbox.config.scenario import scenario_files
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.plugins.loader import Folders


def load_scenario(name_or_path: str | Path, *, behaviours: Folders | None = None) -> Scenario:
    """Read a shipped scenario, a scenario file or a map file, for any number of fights.

    One that uses a behaviour's tunables, events or mode needs `behaviours`, and its fights then run them.
    """
    with reading_with(behaviours):
        return scenario_files.load_scenario(name_or_path)


def parse_scenario(text: str, *, behaviours: Folders | None = None) -> Scenario:
    """Like `load_scenario`, but from YAML text."""
    with reading_with(behaviours):
        return scenario_files.parse_scenario(text)
