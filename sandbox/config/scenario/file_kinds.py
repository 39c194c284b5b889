"""Tells tunables, maps and scenarios apart by their keys."""

from collections.abc import Mapping
from typing import Any, Literal

from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables.sections import SECTIONS

FileKind = Literal["tunables", "scenario", "map"]


def kind_of(tree: Mapping[str, Any], unsure: FileKind) -> FileKind:
    """Return the kind of file that has the most of these top-level keys, or `unsure` in a tie.

    Going by the majority means that one misspelt key does not change what a file is taken for.
    """
    if "map" in tree and "map" not in SECTIONS:
        return "scenario"
    known: dict[FileKind, set[str]] = {
        "tunables": {*SECTIONS, "class", "team"},
        "scenario": set(Scenario.known_keys()),
        "map": set(MapSpec.model_fields),
    }
    tops = {key.partition(".")[0] for key in tree}
    return max(known, key=lambda kind: (len(tops & known[kind]), kind == unsure))
