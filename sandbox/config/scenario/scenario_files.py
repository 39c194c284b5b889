"""Finds and reads scenarios, and writes them as text."""

from collections import UserList
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from sandbox.config.disk import path_from
from sandbox.config.errors import FieldError, InputError
from sandbox.config.game_file.files import (
    DEFAULT_GAME,
    GAME_FILE,
    default_game,
    find_game,
    game_from_tree,
    load_game,
    shipped_games,
)
from sandbox.config.game_file.game import Game
from sandbox.config.limits import FORMAT
from sandbox.config.messages import as_text
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.file_kinds import kind_of
from sandbox.config.scenario.map_files import find_map, is_foreign, load_map, with_art_found
from sandbox.config.scenario.map_link import MapLink
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.shipped import GAMES, SCENARIOS, find_file, split_level
from sandbox.config.validation import locate, validate, validate_part
from sandbox.config.yaml.reader import parse_document, read_yaml
from sandbox.config.yaml.tree import YamlMapping

_BARE_MAP_TEAM = 10
"""Bots a side when a map is played with no scenario."""


def shipped_scenarios() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SCENARIOS.glob("*.yaml"))}


def demo_scenarios() -> dict[str, Path]:
    """Return the small scenarios that each show one behaviour, by names such as `behaviours/revenge`."""
    return {f"{path.parent.name}/{path.stem}": path for path in sorted(SCENARIOS.glob("*/*.yaml"))}


def find_scenario(name_or_path: Path | str, folder: Path = Path()) -> Path:
    return find_file(name_or_path, shipped_scenarios() | demo_scenarios(), "scenario", folder)


def load_scenario(name_or_path: Path | str) -> Scenario:
    """Read a shipped scenario or a scenario file, or make a skirmish on a map file. Raises `InputError`."""
    return load_with_sources(name_or_path)[0]


def load_with_sources(name_or_path: Path | str) -> tuple[Scenario, tuple[Path, ...]]:
    """Like `load_scenario`, and also return the files that were read."""
    path = find_scenario(name_or_path)
    if is_foreign(path):
        return _skirmish_on(path)
    tree = read_yaml(path)
    if not tree:
        raise InputError("is empty; a scenario needs at least a `map`", path)
    kind = kind_of(tree, unsure="scenario")
    if kind == "tunables":
        raise InputError("holds tunables, not a scenario: give it after --tunables", path)
    if kind == "game":
        raise InputError("holds a game, not a scenario: name it after `game:` in a scenario", path)
    if kind == "map":
        return _skirmish_on(path)
    scenario, map_files = _from_tree(tree, path, path.parent)
    return scenario, (path, *map_files)


def game_named(name_or_path: Path | str | None, folder: Path = Path()) -> Game:
    """Return a game, or a scenario's game. With no name, it is the folder's game.yaml, or else the default game."""
    if name_or_path is None:
        return load_game(folder / GAME_FILE) if (folder / GAME_FILE).is_file() else default_game()
    path = find_file(name_or_path, shipped_scenarios() | shipped_games(), "game")
    return load_scenario(path).game if kind_of(read_yaml(path), unsure="game") == "scenario" else load_game(path)


def parse_scenario(text: str | bytes, folder: Path = Path()) -> Scenario:
    """Read a scenario from YAML text. The path of its map is relative to `folder`."""
    return _from_tree(parse_document(text, "scenario"), Path("scenario"), folder)[0]


def _from_tree(tree: YamlMapping, path: Path, folder: Path) -> tuple[Scenario, tuple[Path, ...]]:
    files, given = [], tree.get("game")
    try:
        if isinstance(given, str):
            with _faults_at("game"):
                files.append(_found(find_game, given, folder))
            tree["game"] = load_game(files[-1])
        elif given is not None:
            with _faults_at("game"):
                tree["game"] = game_from_tree(given, path)
        if link := _map_link(tree.get("map")):
            with _faults_at("map"):
                found = _found(find_map, link.file, folder, "file")
                tree["map"] = load_map(found, tree.get("game"), link)
            files.append(split_level(found)[0])
    except FieldError as misfit:
        raise locate(misfit, tree, path) from None
    if tree.get("name") is None:
        tree["name"], tree.lines["name"] = as_text(path.stem), 1
    scenario = validate(Scenario, tree, path)
    if scenario.map.art and not link:
        scenario = scenario.model_copy(update={"map": with_art_found(scenario.map, folder)})
    return scenario, tuple(files)


def _map_link(given: Any) -> MapLink | None:
    """Return how a scenario's `map` names a file, or None if the map is written in place."""
    if isinstance(given, str):
        return MapLink.model_construct(file=given)
    if not isinstance(given, dict) or "size" in given or not given.keys() & {"file", "cover", "ignore"}:
        return None
    with _faults_at("map"):
        return validate_part(MapLink, given)


def _found(find: Callable[[str, Path], Path], name: str, folder: Path, *where: str) -> Path:
    try:
        return find(name, folder)
    except InputError as error:
        raise FieldError(error.cause, *where) from None


@contextmanager
def _faults_at(key: str) -> Iterator[None]:
    try:
        yield
    except FieldError as misfit:
        raise FieldError(misfit.cause, key, *misfit.where) from None


def map_with_its_game(path: Path) -> tuple[MapSpec, Game]:
    """Read a map that no scenario names, for the game file beside it or else for a shipped game."""
    games: list[Path | str] = [*filter(Path.is_file, [path.parent / GAME_FILE]), DEFAULT_GAME, *shipped_games()]
    errors = []
    for game in map(load_game, games):
        try:
            return load_map(path, game), game
        except InputError as error:
            errors.append(error)
            if " is not known" not in error.cause:
                break
    raise errors[0]


def _skirmish_on(path: Path) -> tuple[Scenario, tuple[Path, ...]]:
    spec, game = map_with_its_game(path)
    sides = spec.spawn_owners(game) or [game.rivals[0]]
    sides += game.enemies_of(sides[0])[: len(sides) < 2]
    player = ActorSpec(name="player", team=sides[0], control="player", respawn=True)
    file, level = split_level(path)
    name = as_text(level or file.stem)
    fields = {"game": game, "map": spec, "name": name, "teams": dict.fromkeys(sides, _BARE_MAP_TEAM)}
    own_game = [game.path] if game.path and game.path.parent != GAMES else []
    return validate(Scenario, fields | {"actors": [player]}, file.stem), (*dict.fromkeys([path, file]), *own_game)


def scenario_text(
    scenario: Scenario, map_name: str | None = None, game_name: str | None = None, folder: Path | None = None
) -> str:
    """Return the scenario as YAML. Its map and its game are written inside it, unless a name says where they are.

    If it is known which `folder` the text is for, the path of the map's art is written relative to that.
    """
    fields = scenario.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude={"game"})
    spec = fields.pop("map")
    if scenario.game != default_game():
        fields["game"] = game_name or scenario.game.source
    for place, thing in enumerate(scenario.map.objects):
        spec["objects"][place] = {"kind": thing.kind, **spec["objects"][place]}
    if art := scenario.map.art:
        spec["art"].pop("checksum", None)
        spec["art"]["file"] = path_from(folder, Path(art.file)) if folder else art.file
    if map_name and (link := scenario.map.link):
        map_name += f"#{level}" if (level := split_level(link.file)[1]) else ""
        spec, map_name = {"file": map_name, **link.options()}, None if link.options() else map_name
    needs = {"behaviours": names} if (names := scenario.game.behaviours.newest.names) else {}
    document = {"format": FORMAT, **needs, **fields, "map": map_name or spec}
    if moment := document.pop("moment", None):
        # Last, since nobody reads the state.
        document["moment"] = moment | ({"state": _Lines(moment["state"])} if "state" in moment else {})
    return yaml.dump(_laid_out(document), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)


class _Row(dict[str, Any]):
    """A mapping in a list, which reads best on one line."""


class _Lines(UserList[str]):
    """A list with each item on a line of its own."""


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(_Row, lambda dumper, row: dumper.represent_mapping("tag:yaml.org,2002:map", row, True))
_Dumper.add_representer(_Lines, lambda dumper, lines: dumper.represent_list(lines.data))
_Dumper.add_representer(tuple, lambda dumper, ends: dumper.represent_sequence("tag:yaml.org,2002:seq", ends, True))


def _laid_out(value: Any, in_list: bool = False) -> Any:
    if isinstance(value, dict):
        return (_Row if in_list else dict)({key: _laid_out(item) for key, item in value.items()})
    if isinstance(value, list):
        items = [_laid_out(item, in_list=True) for item in value]
        return items if any(isinstance(item, dict) for item in items) else tuple(items)
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e15 else value
