"""Opens an LDtk project, and one level of it from wherever that is kept."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from sandbox.config.disk import read_bytes
from sandbox.config.errors import InputError
from sandbox.config.importers.art import linked_path
from sandbox.config.importers.json_tree import parse_json
from sandbox.config.importers.ldtk.spec import LdtkDefinitions, LdtkLevel, LdtkLevelEntry, LdtkProject
from sandbox.config.messages import shown, suggest
from sandbox.config.validation import validate

MAX_PROJECT_BYTES = 32 * 2**20
"""More than for other files, as a project holds all its levels, and a line for every tile."""


class OpenedLevel(NamedTuple):
    """One level, with its project's definitions."""

    name: str
    level: LdtkLevel
    definitions: LdtkDefinitions
    others: list[str]
    """The names of the project's other levels."""


def open_level(path: Path, wanted: str) -> OpenedLevel:
    """Return the level of this name or iid, or with no name the first one."""
    if path.suffix.lower() == ".ldtkl":
        raise InputError(f"is one level of an LDtk project; name the project, as in PROJECT.ldtk#{path.stem}")
    tree = _read(path)
    if not isinstance(tree, dict) or "defs" not in tree:
        raise InputError("is not an LDtk project; in LDtk, save the project again")
    project = validate(LdtkProject, tree, path)
    levels = _by_name(project, tree)
    if not levels:
        raise InputError("has no levels")
    folded = wanted.strip().casefold()
    matches = [name for name, (entry, _) in levels.items() if folded in ("", name.casefold(), entry.iid)]
    if not matches:
        raise InputError(f"has no level {shown(wanted)}; {suggest(wanted, levels)}")
    entry, level = levels[name := matches[0]]
    if level.get("layerInstances") is None and entry.external_rel_path:
        path = linked_path(path.parent, entry.external_rel_path)
        if not os.path.isfile(path):  # noqa: PTH113
            raise InputError(f"the level {shown(name)} is kept in {shown(entry.external_rel_path)}, which is missing")
        level = _read(path)
    try:
        whole = validate(LdtkLevel, level)
    except InputError as error:
        raise InputError(f"level {shown(name)}: {error.cause}", path) from None
    return OpenedLevel(name, whole, project.defs, [other for other in levels if other != name])


def _read(path: Path) -> Any:
    return parse_json(read_bytes(path, MAX_PROJECT_BYTES), path, "LDtk")


def _by_name(project: LdtkProject, tree: dict[str, Any]) -> dict[str, tuple[LdtkLevelEntry, dict[str, Any]]]:
    """A level whose name an earlier world has used goes by `World.Level`."""
    worlds = [("", project.levels, tree)]
    worlds += [(world.identifier, world.levels, tree["worlds"][n]) for n, world in enumerate(project.worlds)]
    levels: dict[str, tuple[LdtkLevelEntry, dict[str, Any]]] = {}
    for world, entries, holder in worlds:
        for place, entry in enumerate(entries):
            name = f"{world}.{entry.identifier}" if entry.identifier in levels else entry.identifier
            levels[name] = entry, holder["levels"][place]
    return levels
