"""Finds a map and reads it, whatever its format."""

from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from sandbox.config.errors import FieldError, InputError
from sandbox.config.game_file.files import default_game, load_game, shipped_games
from sandbox.config.game_file.game import Game
from sandbox.config.scenario.game_names import reading_for
from sandbox.config.scenario.map_link import MapLink
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.shipped import MAPS, find_file, split_level
from sandbox.config.validation import validate
from sandbox.config.yaml.reader import read_yaml

FOREIGN_FORMATS = (".tmx", ".tmj", ".json", ".ldtk", ".ldtkl", ".map")
"""A file with any other suffix is in Botfeel's own YAML format."""


def is_foreign(path: Path) -> bool:
    return split_level(path)[0].suffix.lower() in FOREIGN_FORMATS


def shipped_maps() -> dict[str, Path]:
    suffixes = (".yaml", *FOREIGN_FORMATS)
    return {path.stem: path for path in sorted(MAPS.glob("*")) if path.suffix in suffixes}


def find_map(name_or_path: Path | str, folder: Path = Path()) -> Path:
    return find_file(name_or_path, shipped_maps(), "map", folder)


def load_map(name_or_path: Path | str, game: Game | None = None, link: MapLink | None = None) -> MapSpec:
    """Read a map file or a shipped map, and check its names against the game.

    Raises `InputError`, which is a `FieldError` if the fault is in `link`.
    """
    path, game = find_map(name_or_path), game or default_game()
    link = link or MapLink.model_construct(file=path.name)
    try:
        spec = _read(path, game, link)
    except InputError as error:
        if path.parent != MAPS or isinstance(error, FieldError):
            raise
        spec = _for_other_teams(path, game, link)
    return spec.read_through(link) if link.options() or split_level(path)[1] else spec


def with_art_found(spec: MapSpec, folder: Path) -> MapSpec:
    """Return a map that was written in YAML with its `art` looked up from `folder`."""
    if spec.art is None:
        return spec
    return spec.model_copy(update={"art": _importer("levels").checked_art(spec.art, folder)})


def _importer(name: str) -> Any:
    """Imported only for a file that needs it, as a format's parser is slow to load."""
    return import_module(f"sandbox.config.importers.{name}")


def _read(path: Path, game: Game, link: MapLink) -> MapSpec:
    with reading_for(game):
        if is_foreign(path) and path.suffix.lower() != ".map":
            return _importer("levels").read_level(path, link)
        for key in link.options():
            raise FieldError("only a Tiled map or an LDtk level takes this key", key)
        if is_foreign(path):
            return _importer("movingai").read_movingai(path)
        return with_art_found(validate(MapSpec, read_yaml(path), path), path.parent)


def _for_other_teams(path: Path, game: Game, link: MapLink) -> MapSpec:
    """A shipped map serves any game: its teams become that game's, and what a team too many owned is left out."""
    for name in shipped_games():
        with suppress(InputError):
            spec = _read(path, made_for := load_game(name), link)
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
