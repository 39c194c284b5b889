"""Finds a map and reads it, whatever its format."""

from importlib import import_module
from pathlib import Path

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


def load_map(name_or_path: Path | str) -> MapSpec:
    """Read a map file or a shipped map. Raises `InputError`."""
    path = find_map(name_or_path)
    if reader := FOREIGN_FORMATS.get(path.suffix.lower()):
        # Imported only now, as a format's parser is slow to load.
        return getattr(import_module(f"sandbox.config.importers.{reader}"), f"read_{reader}")(path)
    return validate(MapSpec, read_yaml(path), path)
