"""Tells tunables, maps and scenarios apart by their keys."""

from collections.abc import Mapping
from typing import Any, Literal

from sandbox.config.behaviours import behaviours_in_use
from sandbox.config.game_file.spec import GameSpec
from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables.sections import SECTIONS

FileKind = Literal["tunables", "scenario", "map", "game"]


def kind_of(tree: Mapping[str, Any], unsure: FileKind) -> FileKind:
    """Return the kind of file that has the most of these top-level keys, or `unsure` in a tie.

    Going by the majority means that one misspelt key does not change what a file is taken for.
    """
    if "map" in tree and "map" not in SECTIONS:
        return "scenario"
    known: dict[FileKind, set[str]] = {
        "tunables": {*SECTIONS, *behaviours_in_use().sections, "grenade", "class", "team", "actor", "extends"},
        "scenario": set(Scenario.known_keys()),
        "map": set(MapSpec.model_fields),
        "game": set(GameSpec.model_fields),
    }
    # A scenario's teams are numbers, and a game's are described.
    if isinstance(teams := tree.get("teams"), dict) and any(isinstance(team, dict) for team in teams.values()):
        return "game"
    tops = {key.partition(".")[0] for key in tree}
    return max(known, key=lambda kind: (len(tops & known[kind]), kind == unsure))
