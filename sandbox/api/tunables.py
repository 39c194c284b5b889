"""Reads and exports the values of tunables."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sandbox.config.tunables import files
from sandbox.config.tunables.export import export_document


def read_tunables(path: str | Path) -> dict[str, Any]:
    """Return the values in a tunables file or a preset, by dotted key."""
    return files.read_tunables(path)


def export_tunables(tunables: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Return what `botfeel export` prints for these values."""
    return json.loads(json.dumps(export_document(tunables or {})))
