"""Finds and reads scenarios, and writes them as text."""

from pathlib import Path
from typing import Any

import yaml

from sandbox.config.errors import FieldError, InputError
from sandbox.config.limits import FORMAT
from sandbox.config.names import TEAMS
from sandbox.config.scenario.actor_spec import ActorSpec
from sandbox.config.scenario.file_kinds import kind_of
from sandbox.config.scenario.map_files import FOREIGN_FORMATS, find_map, load_map
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.shipped import SCENARIOS, find_file
from sandbox.config.validation import locate, validate
from sandbox.config.yaml.reader import parse_document, read_yaml
from sandbox.config.yaml.tree import YamlMapping

_BARE_MAP_TEAM = 10
"""Bots a side when a map is played with no scenario."""


def shipped_scenarios() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SCENARIOS.glob("*.yaml"))}


def demo_scenarios() -> dict[str, Path]:
    """Return the small scenarios that each show one behaviour, by names such as `behaviours/revenge`."""
    return {f"{path.parent.name}/{path.stem}": path for path in sorted(SCENARIOS.glob("*/*.yaml"))}


def load_scenario(name_or_path: Path | str) -> Scenario:
    """Read a shipped scenario or a scenario file, or make a skirmish on a map file. Raises `InputError`."""
    return load_with_sources(name_or_path)[0]


def load_with_sources(name_or_path: Path | str) -> tuple[Scenario, tuple[Path, ...]]:
    """Like `load_scenario`, and also return the files that were read."""
    path = find_file(name_or_path, shipped_scenarios() | demo_scenarios(), "scenario")
    if path.suffix.lower() in FOREIGN_FORMATS:
        return _skirmish_on(load_map(path), path.stem), (path,)
    tree = read_yaml(path)
    if not tree:
        raise InputError("is empty; a scenario needs at least a `map`", path)
    kind = kind_of(tree, unsure="scenario")
    if kind == "tunables":
        raise InputError("holds tunables, not a scenario: give it after --tunables", path)
    if kind == "map":
        return _skirmish_on(validate(MapSpec, tree, path), path.stem), (path,)
    scenario, map_files = _from_tree(tree, path, path.parent)
    return scenario, (path, *map_files)


def parse_scenario(text: str | bytes, folder: Path = Path()) -> Scenario:
    """Read a scenario from YAML text. The path of its map is relative to `folder`."""
    return _from_tree(parse_document(text, "scenario"), Path("scenario"), folder)[0]


def _from_tree(tree: YamlMapping, path: Path, folder: Path) -> tuple[Scenario, tuple[Path, ...]]:
    map_files = []
    if isinstance(tree.get("map"), str):
        try:
            map_files.append(find_map(tree["map"], folder))
        except InputError as error:
            raise locate(FieldError(error.cause, "map"), tree, path) from None
        tree["map"] = load_map(map_files[0])
    if tree.get("name") is None:
        tree["name"], tree.lines["name"] = path.stem, 1
    return validate(Scenario, tree, path), tuple(map_files)


def _skirmish_on(spec: MapSpec, name: str) -> Scenario:
    sides: list[Any] = spec.spawn_owners()
    sides += [team for team in TEAMS if team not in sides][: max(0, 2 - len(sides))]
    player = ActorSpec(name="player", team=sides[0], control="player", respawn=True)
    fields = {"map": spec, "name": name, "teams": dict.fromkeys(sides, _BARE_MAP_TEAM), "actors": [player]}
    return validate(Scenario, fields, name)


def scenario_text(scenario: Scenario, map_name: str | None = None) -> str:
    """Return the scenario as YAML. The map is written inside it, unless `map_name` says where the map is."""
    fields = scenario.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    spec = fields.pop("map")
    for place, thing in enumerate(scenario.map.objects):
        spec["objects"][place] = {"kind": thing.kind, **spec["objects"][place]}
    document = {"format": FORMAT, **fields, "map": map_name or spec}
    return yaml.dump(_laid_out(document), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)


class _Row(dict[str, Any]):
    """A mapping in a list, which reads best on one line."""


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(_Row, lambda dumper, row: dumper.represent_mapping("tag:yaml.org,2002:map", row, True))
_Dumper.add_representer(tuple, lambda dumper, ends: dumper.represent_sequence("tag:yaml.org,2002:seq", ends, True))


def _laid_out(value: Any, in_list: bool = False) -> Any:
    if isinstance(value, dict):
        return (_Row if in_list else dict)({key: _laid_out(item) for key, item in value.items()})
    if isinstance(value, list):
        items = [_laid_out(item, in_list=True) for item in value]
        return items if any(isinstance(item, dict) for item in items) else tuple(items)
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e15 else value
