"""Finds a map and reads it, whatever its format."""

from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from sandbox.config.errors import InputError
from sandbox.config.game_file.files import default_game, load_game, shipped_games
from sandbox.config.game_file.game import Game
from sandbox.config.scenario.game_names import reading_for
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.shipped import MAPS, find_file
from sandbox.config.validation import validate
from sandbox.config.yaml.reader import read_yaml

FOREIGN_FORMATS = {".tmx": "tiled", ".tmj": "tiled", ".json": "tiled", ".map": "movingai"}
"""The module in `importers` for each suffix. Any other file is in Botfeel's own YAML format."""


def shipped_maps() -> dict[str, Path]:
    suffixes = (".yaml", *FOREIGN_FORMATS)
    return {path.stem: path for path in sorted(MAPS.glob("*")) if path.suffix in suffixes}


def find_map(name_or_path: Path | str, folder: Path = Path()) -> Path:
    return find_file(name_or_path, shipped_maps(), "map", folder)


def load_map(name_or_path: Path | str, game: Game | None = None) -> MapSpec:
    """Read a map file or a shipped map, and check its names against the game. Raises `InputError`."""
    path, game = find_map(name_or_path), game or default_game()
    if path.parent != MAPS:
        return _read(path, game)
    try:
        return _read(path, game)
    except InputError:
        return _for_other_teams(path, game)


def _read(path: Path, game: Game) -> MapSpec:
    with reading_for(game):
        if reader := FOREIGN_FORMATS.get(path.suffix.lower()):
            # Imported only now, as a format's parser is slow to load.
            return getattr(import_module(f"sandbox.config.importers.{reader}"), f"read_{reader}")(path)
        return validate(MapSpec, read_yaml(path), path)


def _for_other_teams(path: Path, game: Game) -> MapSpec:
    """A shipped map serves any game: its teams become that game's, and what a team too many owned is left out."""
    for name in shipped_games():
        with suppress(InputError):
            spec = _read(path, made_for := load_game(name))
            break
    teams = dict(zip(made_for.teams, dict.fromkeys([*game.rivals, *game.teams]), strict=False))
    objects = []
    for thing in spec.objects:
        if thing.owner is None or thing.owner in teams or thing.kind in ("console", "door", "terminal"):
            changes: dict[str, Any] = {"owner": teams.get(thing.owner or "")}
            if getattr(thing, "types", None):
                changes["types"] = [name for name in vars(thing)["types"] if name in game.classes] or None
            objects.append(thing.model_copy(update=changes))
    with reading_for(game):
        return validate(MapSpec, spec.model_copy(update={"objects": objects}).model_dump(by_alias=True), path)
