"""The scenarios on offer: those in the working folder, then those that come with Botfeel."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sandbox.config.disk import read_bytes
from sandbox.config.errors import InputError
from sandbox.config.scenario.scenario_files import demo_scenarios, shipped_scenarios
from sandbox.config.shipped import ASSETS
from sandbox.config.yaml.reader import read_yaml

PICTURES = ASSETS / "scenarios"
PICTURE_SIZE = (480, 270)
MAX_OWN = 100
MAX_PREVIEWED_BYTES = 200_000
"""A larger file is listed by its name alone, as reading it would hold up the menu."""
_FIRST = ("base-assault", "duel", "tower", "three-way")
_MAPS = (".tmx", ".tmj", ".ldtk", ".map")


class CatalogueEntry(NamedTuple):
    """A scenario or a map, as its card in the menu shows it."""

    name: str
    path: Path
    about: str
    picture: Path | None = None
    """It need not exist."""
    large: bool = False


def picture_path(name: str) -> Path:
    return PICTURES / f"{name}.jpg"


def catalogue(folder: Path) -> dict[str, list[CatalogueEntry]]:
    """By heading."""
    shipped = shipped_scenarios()
    first = {name: shipped[name] for name in _FIRST if name in shipped}
    return {
        "In this folder": _own(folder),
        "Scenarios": _shipped(first | shipped),
        "One behaviour each": _shipped(demo_scenarios()),
    }


def _shipped(paths: dict[str, Path]) -> list[CatalogueEntry]:
    found = ((name, _entry(path)) for name, path in paths.items())
    return [entry._replace(picture=picture_path(name)) for name, entry in found if entry]


def _own(folder: Path) -> list[CatalogueEntry]:
    """The newest first."""
    dated = []
    for path in folder.glob("*"):
        with suppress(OSError):
            if path.suffix.lower() in (".yaml", ".yml", *_MAPS) and path.is_file():
                dated.append((-path.stat().st_mtime, path))
    return list(filter(None, (_entry(path) for _, path in sorted(dated)[:MAX_OWN])))


def _entry(path: Path) -> CatalogueEntry | None:
    try:
        start = read_bytes(path)
    except InputError:
        return None
    large = len(start) > MAX_PREVIEWED_BYTES
    if path.suffix.lower() in _MAPS:
        return CatalogueEntry(path.name, path, "A skirmish on this map.", large=large)
    likely = b"map:" in start.replace(b"\0", b"")
    if large:
        return CatalogueEntry(path.stem, path, "", large=True) if likely else None
    try:
        tree = read_yaml(path)
    except InputError as error:
        return CatalogueEntry(path.stem, path, f"Line {error.line or 1}: {error.cause}") if likely else None
    if "map" not in tree:
        return CatalogueEntry(path.stem, path, "A skirmish on this map.") if "size" in tree else None
    return CatalogueEntry(path.stem, path, about if isinstance(about := tree.get("about"), str) else "")
