"""Saves a set-up under a name of the designer's, and knows what it must not replace."""

import os
import re
from pathlib import Path

from sandbox.config.disk import explained, read_bytes, write_atomically
from sandbox.config.errors import InputError
from sandbox.config.game_file.files import shipped_games
from sandbox.config.limits import MAX_FILE_BYTES, MAX_NAME_LETTERS
from sandbox.config.scenario.links import game_file, link_to, may_be_a_scenario
from sandbox.config.scenario.map_files import FOREIGN_FORMATS, shipped_maps
from sandbox.config.scenario.scenario_files import parse_scenario, scenario_text
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.setup import TUNABLES_FILE, FightSetup
from sandbox.config.shipped import MAPS

_UNFIT = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^\.|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


def is_shipped(path: Path) -> bool:
    return Path(os.path.realpath(path) if os.path.lexists(path) else path).is_relative_to(MAPS.resolve())


def target(name: str, folder: Path) -> Path:
    """The file for a typed name. Raises `InputError` where saving there could only do harm."""
    stem = re.sub(r"\.ya?ml$", "", name.strip(), flags=re.IGNORECASE).strip()
    if not stem or len(stem) > MAX_NAME_LETTERS or _UNFIT.search(stem):
        raise InputError(
            f'A name has 1 to {MAX_NAME_LETTERS} letters that any system allows: none of < > : " / \\ | ? *'
        )
    path = folder / (stem + (".yml" if name.strip().lower().endswith(".yml") else ".yaml"))
    with explained(path.name, "saved"):
        exists = path.exists()
    if exists and is_shipped(path):
        raise InputError(f"{path.name} comes with Botfeel. Choose another name.")
    if path.name.lower() == TUNABLES_FILE.name or (exists and not may_be_a_scenario(path)):
        raise InputError(f"{path.name} is not a scenario, and is never replaced by one. Choose another name.")
    return path


def map_file(setup: FightSetup) -> Path | None:
    """Among a set-up's files, the one that holds its map alone."""
    last = next((path for path in reversed(setup.source_files) if path != setup.scenario.game.path), None)
    return last if last and (last.suffix.lower() in FOREIGN_FORMATS or not may_be_a_scenario(last)) else None


def has_comments(path: Path) -> bool:
    return bool(re.search(rb"(^|\s|\xbf)#", read_bytes(path).replace(b"\0", b"")))


def back_up(path: Path) -> Path:
    """Copy it beside itself, under a name that nothing has."""
    number = 1
    while (copy := path.with_name(f"{path.name}.{number}.bak")).exists():
        number += 1
    write_atomically(copy, read_bytes(path))
    return copy


def save(scenario: Scenario, path: Path, map_file: Path | None) -> Scenario:
    """With `map_file`, it names that in place of holding the map. Returns it as it now reads from the file."""
    links = link_to(map_file, shipped_maps(), path.parent), link_to(game_file(scenario), shipped_games(), path.parent)
    # Without a name of its own, it goes by its file's.
    content = scenario_text(scenario.model_copy(update={"name": "scenario"}), *links, path.parent).encode()
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"would be larger than the limit of {MAX_FILE_BYTES // 2**20} MB", path.name)
    reread = parse_scenario(content, path.parent)
    write_atomically(path, content)
    return reread.model_copy(update={"name": path.stem})
