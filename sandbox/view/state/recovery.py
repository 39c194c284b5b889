"""Recovery copies: a window's unsaved work, as ordinary files in a folder of their own."""

import os
import time
import uuid
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from platformdirs import user_data_path

from sandbox.config.disk import explained, read_bytes, spare_folders, working_folder, write_atomically
from sandbox.config.errors import InputError
from sandbox.config.game_file.game import Game
from sandbox.config.scenario.scenario_files import parse_scenario, scenario_text
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tunables.tunable import Value
from sandbox.config.tunables.value_text import format_value
from sandbox.config.tuning.files import parse_tunables

TUNABLES, SCENARIO, _ABOUT = "tunables.yaml", "scenario.yaml", "about.json"
_PREFIX = "botfeel-unsaved-"


class UnsavedWork(NamedTuple):
    """What a window holds that no file does."""

    keys: tuple[str, ...]
    """The tunables with unsaved edits."""
    values: dict[str, Value]
    """All of the designer's values, so that the copy can be played as it is."""
    scenario: Scenario | None
    """The set-up, if that has unsaved edits."""
    source: Path | None
    """The file that the set-up came from."""

    def tunables_text(self) -> str:
        return "".join(f"{key}: {format_value(value)}\n" for key, value in self.values.items())


class _About(msgspec.Struct):
    """Paths are bytes, as they need not be valid text."""

    folder: bytes
    source: bytes
    keys: list[str]
    scenario: str | None
    time: float


def _places() -> list[Path]:
    """Where a copy goes: the first of these that takes it."""
    home = Path(os.environ.get("BOTFEEL_RECOVERY") or user_data_path("botfeel") / "recovery")
    return list(dict.fromkeys([home, *spare_folders()]))


def _remove(folder: Path) -> None:
    """Anything else that the user has put in the folder stays."""
    with suppress(OSError):
        for name in (_ABOUT, TUNABLES, SCENARIO):
            (folder / name).unlink(missing_ok=True)
        folder.rmdir()


class RecoveryWriter:
    """Keeps the one copy of one window."""

    def __init__(self) -> None:
        self.folder: Path | None = None
        """Where the copy is, while there is one."""
        self._name = f"{_PREFIX}{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:6]}"
        self._began_in = working_folder()
        self._written: Scenario | None = None

    @property
    def is_missing(self) -> bool:
        names = [_ABOUT, TUNABLES, *[SCENARIO] * bool(self._written)]
        return self.folder is not None and not all(os.path.lexists(self.folder / name) for name in names)

    def write(self, work: UnsavedWork | None) -> None:
        """None removes the copy. Raises `InputError` if no place takes it, and then the last one stays."""
        if work is None:
            self._move_to(None)
            return
        refusals = []
        for folder in (place / self._name for place in _places()):
            try:
                self._write_in(folder, work)
            except InputError as error:
                refusals.append(error.cause)
                if folder != self.folder:
                    _remove(folder)
            else:
                self._move_to(folder)
                return
        raise InputError(f"A recovery copy of your unsaved work {refusals[0]}")

    def _move_to(self, folder: Path | None) -> None:
        if self.folder and self.folder != folder:
            _remove(self.folder)
        self.folder = folder

    def _write_in(self, folder: Path, work: UnsavedWork) -> None:
        with explained(folder, "saved"):
            folder.mkdir(0o700, parents=True, exist_ok=True)
            # A large map takes long to write, and a slider should not wait for that.
            current = folder == self.folder and work.scenario is self._written and (folder / SCENARIO).exists()
        write_atomically(folder / TUNABLES, work.tunables_text().encode())
        if work.scenario and not current:
            write_atomically(folder / SCENARIO, scenario_text(work.scenario).encode())
        self._written = work.scenario
        source = os.fsencode(self._began_in / work.source) if work.source else b""
        name = work.scenario.name if work.scenario else None
        about = _About(os.fsencode(self._began_in), source, list(work.keys), name, time.time())
        write_atomically(folder / _ABOUT, msgspec.json.encode(about))


class RecoveryCopy:
    """A copy that another window left."""

    def __init__(self, folder: Path) -> None:
        """Raises `InputError`."""
        try:
            about = msgspec.json.decode(read_bytes(folder / _ABOUT), type=_About)
            self.made_in, source = (Path(os.fsdecode(path)) for path in (about.folder, about.source))
            self.when = time.strftime("%d %b, %H:%M", time.localtime(about.time))
        except (ValueError, OverflowError, OSError, msgspec.DecodeError) as error:
            raise InputError(f"is damaged: {error}", folder) from None
        self.folder, self.keys, self.scenario_name, self.time = folder, about.keys, about.scenario, about.time
        self.source = source if about.source else None

    def scenario(self) -> Scenario:
        """Raises `InputError`."""
        return parse_scenario(read_bytes(self.folder / SCENARIO))

    def edits(self, game: Game) -> dict[str, Value | None]:
        """None stands for a key that was reset. Raises `InputError`."""
        values = parse_tunables(read_bytes(self.folder / TUNABLES), self.folder / TUNABLES, game)
        if unknown := [key for key in self.keys if not game.tunables.has(key)]:
            raise InputError(f"{game.name} has no tunable {unknown[0]}: open the scenario that you were tuning")
        return {key: values.get(key) for key in self.keys}

    def discard(self) -> None:
        _remove(self.folder)


def copies_to_offer(source: Path | None) -> list[RecoveryCopy]:
    """Newest first: those made in the working folder, of this scenario file, or in a folder that is now gone."""
    here, copies = working_folder(), []
    for place in _places():
        with suppress(OSError):
            for folder in place.glob(f"{_PREFIX}*"):
                with suppress(InputError, OSError):
                    copy = RecoveryCopy(folder)
                    homeless = copy.made_in == Path() or not copy.made_in.exists()
                    if homeless or copy.made_in == here or (source and copy.source == here / source):
                        copies.append(copy)
    return sorted(copies, key=lambda copy: -copy.time)
