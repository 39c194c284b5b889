"""The way in to reinforcement learning. It imports PettingZoo only when it is asked for."""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sandbox.api.scenarios import load_scenario
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.plugins.loader import Folders, open_folder

if TYPE_CHECKING:
    from sandbox.api.environment import FightEnv


def parallel_env(
    scenario: Scenario | str | Path,
    *,
    tunables: Mapping[str, Any] | None = None,
    behaviours: Folders | None = None,
    ticks_per_step: int = 6,
) -> "FightEnv":
    """Return a PettingZoo `ParallelEnv` whose agents are the scenario's dummies and its player.

    It needs the extra `botfeel[rl]`. Each action is held for `ticks_per_step` ticks of 1/60 s.
    """
    if not find_spec("pettingzoo"):
        raise ImportError("parallel_env needs PettingZoo: install Botfeel with its extra, as botfeel[rl]")
    from sandbox.api.environment import FightEnv

    if not isinstance(scenario, Scenario):
        scenario = load_scenario(scenario, behaviours=behaviours)
    elif behaviours is not None:
        scenario = scenario.with_behaviours(open_folder(behaviours).newest)
    return FightEnv(scenario, tunables, ticks_per_step)
