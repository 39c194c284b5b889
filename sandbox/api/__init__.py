"""Botfeel from Python. The names in `__all__` are the whole public interface; the rest of `sandbox` is internal."""

# Importing the modes registers their names, tunables and scenario fields, which reading any file depends on.
import sandbox.modes  # noqa: F401
from sandbox.api.fight import Fight
from sandbox.api.scenarios import load_scenario, parse_scenario
from sandbox.api.tunables import export_tunables, read_tunables
from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.scenario_spec import Scenario

__all__ = [
    "TICKS_PER_SECOND",
    "Fight",
    "InputError",
    "Scenario",
    "export_tunables",
    "load_scenario",
    "parse_scenario",
    "read_tunables",
]
