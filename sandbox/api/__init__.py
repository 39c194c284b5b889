"""Botfeel from Python. The names in `__all__` are the whole public interface; the rest of `sandbox` is internal."""

# Importing the modes registers their names, tunables and scenario fields, which reading any file depends on.
import sandbox.modes  # noqa: F401
from sandbox.api.actors import ActorState
from sandbox.api.fight import Fight
from sandbox.api.learning import parallel_env
from sandbox.api.scenarios import load_scenario, parse_scenario
from sandbox.api.tunables import export_tunables, read_tunables
from sandbox.bots import authoring
from sandbox.bots.authoring import *  # noqa: F403
from sandbox.bots.policy import BotPolicy
from sandbox.config.behaviours import BehaviourError
from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.modes.marks import Label, Line, Ring
from sandbox.modes.mode import Mode

__all__ = [
    "TICKS_PER_SECOND", "ActorState", "BehaviourError", "BotPolicy", "Fight", "InputError", "Label", "Line", "Mode",
    "Ring", "Scenario", "export_tunables", "load_scenario", "parallel_env", "parse_scenario", "read_tunables",
]  # fmt: skip
__all__ += authoring.__all__
