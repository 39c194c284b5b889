"""Finds and reads game files."""

import json
from pathlib import Path
from typing import Any

from sandbox.config.behaviours import behaviours_in_use, using
from sandbox.config.errors import FieldError, InputError
from sandbox.config.game_file.builder import build_game
from sandbox.config.game_file.game import Game
from sandbox.config.game_file.spec import GameSpec
from sandbox.config.messages import as_text
from sandbox.config.shipped import GAMES, find_file
from sandbox.config.validation import locate, validate_part
from sandbox.config.yaml.reader import read_yaml

DEFAULT_GAME = "planetside"
GAME_FILE = Path("game.yaml")
"""What `botfeel init` calls a game file."""


def shipped_games() -> dict[str, Path]:
    return {path.stem: path for path in sorted(GAMES.glob("*.yaml"))}


def default_game() -> Game:
    return _shipped(GAMES / f"{DEFAULT_GAME}.yaml")


def find_game(name_or_path: Path | str, folder: Path = Path()) -> Path:
    return find_file(name_or_path, shipped_games(), "game", folder)


def load_game(name_or_path: Path | str) -> Game:
    """Read a game file or a shipped game. Raises `InputError`."""
    path = find_game(name_or_path)
    return _shipped(path) if path.parent == GAMES else _read(path)


def game_from_tree(tree: Any, path: Path | None = None) -> Game:
    """Build a game from the contents of a game file. Raises `FieldError`."""
    spec = validate_part(GameSpec, tree)
    return build_game(spec, None if spec.standalone else default_game(), json.loads(json.dumps(tree)), path)


def _read(path: Path) -> Game:
    tree = read_yaml(path)
    if not tree:
        raise InputError("is empty; a game needs at least a `name`", path)
    if tree.get("name") is None:
        tree["name"], tree.lines["name"] = as_text(path.stem), 1
    try:
        return game_from_tree(tree, path)
    except FieldError as misfit:
        raise locate(misfit, tree, path) from None


def _shipped(path: Path) -> Game:
    behaviours = behaviours_in_use()
    if path not in behaviours.games:
        with using(None):
            behaviours.games[path] = _shipped(path).with_behaviours(behaviours) if behaviours.folder else _read(path)
    return behaviours.games[path]
