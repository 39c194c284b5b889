"""Where the files that come with Botfeel are: inside the package in a wheel, beside it in a clone."""

import re
from pathlib import Path

from sandbox.config.disk import explained
from sandbox.config.errors import InputError
from sandbox.config.messages import shown, suggest

PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent

ASSETS = _ROOT / "assets"
GAMES = _ROOT / "games"
PRESETS = GAMES / "difficulty"
MAPS = _ROOT / "maps"
SCENARIOS = MAPS / "scenarios"


def split_level(path: Path | str) -> tuple[Path, str]:
    """Return the file and the level of `FILE.ldtk#LEVEL`. Any other path is a file, with no level."""
    found = re.fullmatch(r"(.*\.ldtk)#([^/\\]*)", str(path), re.IGNORECASE | re.DOTALL)
    return (Path(found[1]), found[2]) if found else (Path(path), "")


def find_file(name_or_path: Path | str, shipped: dict[str, Path], what: str, folder: Path = Path()) -> Path:
    """Return the file of this name in `folder`, or else the shipped one. Raises `InputError`.

    `what` is the kind of file, such as "map", for the error message. A `#LEVEL` stays on the path.
    """
    name = str(name_or_path)
    if "\0" in name:
        raise InputError(f"{shown(name)} cannot be the name of a {what}")
    # A file written on Windows has backslashes in its paths.
    for path in (folder / name, folder / name.replace("\\", "/")):
        with explained(path, "read"):
            if (file := split_level(path)[0]).exists() and not file.is_dir():
                return path
    if name in shipped:
        return shipped[name]
    if path.suffix or len(Path(name).parts) > 1:
        raise InputError(f"there is no file {file}")
    raise InputError(f"{shown(name)} is neither a file nor a shipped {what}; {suggest(name, shipped)}")
