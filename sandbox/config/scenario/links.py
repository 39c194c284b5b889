"""How a scenario that is being written names the files that it does not hold."""

from pathlib import Path

from sandbox.config.disk import path_from
from sandbox.config.errors import InputError
from sandbox.config.game_file.files import default_game
from sandbox.config.scenario.file_kinds import kind_of
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.yaml.reader import read_yaml


def may_be_a_scenario(path: Path) -> bool:
    try:
        tree = read_yaml(path)
    except InputError:
        return path.is_file()
    return not tree or "map" in tree or kind_of(tree, unsure="map") == "scenario"


def game_file(scenario: Scenario) -> Path | None:
    """The file that holds a scenario's game alone."""
    path = scenario.game.path
    return path if path and scenario.game != default_game() and not may_be_a_scenario(path) else None


def link_to(file: Path | None, shipped: dict[str, Path], folder: Path) -> str | None:
    """How a scenario in `folder` names this file."""
    if file is None:
        return None
    names = (name for name, path in shipped.items() if path.resolve() == file.resolve())
    return next(names, path_from(folder, file))
