"""Reads and exports the values of tunables."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sandbox.api.folders import reading_with
from sandbox.config.scenario.scenario_files import game_named
from sandbox.config.tunables.tunable import Times
from sandbox.config.tuning import files
from sandbox.config.tuning.export import export_document
from sandbox.plugins.loader import Folders


def read_tunables(
    path: str | Path, game: str | Path | None = None, *, behaviours: Folders | None = None
) -> dict[str, Any]:
    """Return the values in a tunables file or a shipped preset, by dotted key. `game` is as for `export_tunables`."""
    with reading_with(behaviours):
        values = files.read_tunables(path, game_named(game) if game else None)
    return {key: vars(value).copy() if isinstance(value, Times) else value for key, value in values.items()}


def export_tunables(
    tunables: Mapping[str, Any] | None = None, game: str | Path | None = None, *, behaviours: Folders | None = None
) -> dict[str, Any]:
    """Return what `botfeel export` prints for these values. `game` is a game file, a shipped game or a scenario."""
    with reading_with(behaviours):
        return json.loads(json.dumps(export_document(tunables or {}, game=game_named(game) if game else None)))
