"""Named presets: plain tunables files in one folder."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from sandbox.config.disk import explained, file_name_for
from sandbox.config.errors import InputError
from sandbox.config.game_file.game import Game
from sandbox.config.tunables.tunable import Value
from sandbox.config.tuning.files import read_tunables, save_tunables, shipped_presets

MAX_NAME_LETTERS = 48
DIFFICULTIES = ("easy", "normal", "hard")


class Presets:
    """Lists, reads and writes the presets, and remembers which two are being compared."""

    def __init__(self, folder: Path, game: Game | None = None) -> None:
        self.folder, self.game = folder, game
        self.files: dict[str, Path] = {}
        """By name, in alphabetical order."""
        self.chosen: list[str | None] = [None, None]
        """A and B, which the flip goes between."""
        self.refresh()
        if len(self.files) == 2:
            self.chosen = [*self.files]

    def refresh(self) -> None:
        """List the folder afresh, since presets also come from editors and other people."""
        try:
            found = [path for path in self.folder.iterdir() if path.suffix in (".yaml", ".yml")]
        except OSError:
            found = []
        named = {_tidy(unquote(path.stem)): path for path in sorted(found, reverse=True) if path.name[0] != "."}
        self.files = {name: named[name] for name in sorted(named, key=str.casefold)}
        self.chosen = [name if name in self.files or name in self.shipped else None for name in self.chosen]

    @property
    def shipped(self) -> list[str]:
        """The difficulties, from the easiest, but for any that a file of the designer's is named after."""
        return [name for name in DIFFICULTIES if name not in self.files]

    @property
    def pair(self) -> tuple[str, str]:
        """What the blend runs between: A and B, or else the easiest and the hardest."""
        first, second = self.chosen
        return (first, second) if first and second else (DIFFICULTIES[0], DIFFICULTIES[-1])

    def find(self, name: str) -> str | None:
        """The preset that saving as `name` would replace. Case does not count, as on most desktops."""
        wanted = _tidy(name)
        alike = (known for known in self.files if known.casefold() == wanted.casefold())
        return wanted if wanted in self.files else next(alike, None)

    def read(self, name: str) -> dict[str, Value]:
        return read_tunables(shipped_presets()[name] if name in self.shipped else self._file(name), self.game)

    def write(self, name: str, values: Mapping[str, Value]) -> str:
        """Returns the name that it is listed under. Raises `InputError`."""
        self.refresh()
        name = self.find(name) or _tidy(name)
        if name not in self.files and not 0 < len(name) <= MAX_NAME_LETTERS:
            raise InputError(f"A preset wants a name of 1 to {MAX_NAME_LETTERS} letters.")
        path = self.files.get(name, self.folder / f"{file_name_for(name)}.yaml")
        with explained(self.folder, "made"):
            self.folder.mkdir(exist_ok=True)
        stale = self.read(name) if name in self.files else {}
        save_tunables(path, {**dict.fromkeys(stale), **values}, self.game)
        self.refresh()
        if name not in self.chosen and None in self.chosen:
            self.chosen[self.chosen.index(None)] = name
        return name

    def delete(self, name: str) -> None:
        path = self._file(name)
        with explained(path, "deleted"):
            path.unlink(missing_ok=True)
        self.refresh()

    def choose(self, slot: int, name: str) -> None:
        if self.chosen[1 - slot] == name:
            self.chosen.reverse()
        self.chosen[slot] = name

    def _file(self, name: str) -> Path:
        if name not in self.files:
            raise InputError(f"has no preset “{name}”", self.folder)
        return self.files[name]


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())
