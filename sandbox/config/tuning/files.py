"""Reads tunables files and presets, and saves changes to one."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sandbox.config.disk import read_bytes, write_atomically
from sandbox.config.errors import FieldError, InputError
from sandbox.config.game_file.files import GAME_FILE, default_game, load_game, shipped_games
from sandbox.config.game_file.game import Game
from sandbox.config.limits import MAX_LAYERS
from sandbox.config.messages import shown
from sandbox.config.shipped import PRESETS, find_file
from sandbox.config.tunables.tunable import Value
from sandbox.config.tunables.value_text import format_value, read_value, read_values
from sandbox.config.tuning.tuning import Tuning
from sandbox.config.yaml.editor import with_values
from sandbox.config.yaml.reader import parse_document
from sandbox.config.yaml.syntax_errors import encoding_of
from sandbox.config.yaml.tree import YamlMapping, follow

_FULL_LISTING_KEYS = 500


class TunableLayers(NamedTuple):
    """What some tunables files, and the files that they extend, come to."""

    values: dict[str, Value]
    files: dict[Path, dict[str, Value]]
    """Each file's own values, in the order in which they apply."""


def shipped_presets() -> dict[str, Path]:
    return {path.stem: path for path in sorted(PRESETS.glob("*.yaml"))}


def find_tunables(name_or_path: Path | str, folder: Path = Path()) -> Path:
    """Return the tunables file, or else the shipped preset, of this name. Raises `InputError`."""
    path = folder / name_or_path
    # Reading a missing file gives the system's own words for why.
    return (
        path
        if path.suffix and "\\" not in str(name_or_path)
        else find_file(name_or_path, shipped_presets(), "preset", folder)
    )


def read_tunables(name_or_path: Path | str, game: Game | None = None) -> dict[str, Value]:
    """Return the values of a file or a shipped preset by dotted key, with those it extends. Raises `InputError`."""
    return read_layers([name_or_path], game).values


def read_layers(names: Iterable[Path | str], game: Game | None = None) -> TunableLayers:
    """Read several files, of which the later wins. Raises `InputError`."""
    layers, reads = TunableLayers({}, {}), 0

    def add(path: Path, above: tuple[Path, ...]) -> None:
        nonlocal reads
        if (reads := reads + 1) > MAX_LAYERS:
            raise InputError(f"makes more than the limit of {MAX_LAYERS} tunables files in one fight", path)
        tree = parse_document(read_bytes(path), path)
        for parent in _extended(tree, path):
            if parent.resolve() in [file.resolve() for file in (*above, path)]:
                chain = " extends ".join(file.name for file in (*above, path, parent))
                raise InputError(f"extends: goes round in a loop: {chain}", path, tree.lines["extends"])
            add(parent, (*above, path))
        layers.files.pop(path, None)
        own = _own_values(tree, path, game)
        # The default game's defaults must not undo those of another game.
        layers.files[path] = own = own if game in (None, default_game()) else without_restated(own)
        layers.values.update(own)

    for name in names:
        add(find_tunables(name), ())
    return layers


def _extended(tree: YamlMapping, path: Path) -> list[Path]:
    given = tree.get("extends", [])
    try:
        names = given if isinstance(given, list) else [given]
        if not all(isinstance(name, str) for name in names):
            raise InputError(f"wants a file or a shipped preset, not {shown(given)}")
        return [find_file(name, shipped_presets(), "preset", path.parent) for name in names]
    except InputError as error:
        raise InputError(f"extends: {error.cause}", path, tree.lines["extends"]) from None


def parse_tunables(content: bytes | str, file: Path | str | None = None, game: Game | None = None) -> dict[str, Value]:
    """Return the values that this text itself holds for the game, without those that it extends."""
    return _own_values(parse_document(content, file), file, game)


def _own_values(tree: YamlMapping, file: Path | str | None, game: Game | None) -> dict[str, Value]:
    tree.pop("extends", None)
    game = game or default_game()
    try:
        return read_values(tree, game.tunables, skip=_for_another_game(game, file))
    except FieldError as misfit:
        raise InputError(misfit.cause, file, follow(tree, misfit.where)[2]) from None


def _for_another_game(game: Game, file: Path | str | None) -> Callable[[str, object], bool]:
    """One file may serve the shipped games and the game beside it, so each leaves out what suits only the others."""

    @cache
    def others() -> list[Game]:
        folder = Path(file or "").parent
        found = []
        for path in (*shipped_games().values(), folder / GAME_FILE, folder / ".." / GAME_FILE):
            with suppress(InputError):
                found.append(load_game(path))
        return [other for other in found if other != game]

    def suits(other: Game, key: str, value: object) -> bool:
        with suppress(InputError):
            return other.tunables.has(key) and read_value(key, value, other.tunables) is not None
        return False

    def skip(key: str, value: object) -> bool:
        by_name = not game.tunables.has(key) or game.tunables.find(key).choices_from
        return bool(by_name) and any(suits(other, key, value) for other in others())

    return skip


def is_full_listing(values: Mapping[str, Value]) -> bool:
    """Whether these values come from a file that `botfeel init` wrote, so that most of them only restate defaults."""
    return len(values) >= _FULL_LISTING_KEYS


def without_restated(values: Mapping[str, Value]) -> dict[str, Value]:
    """Leave out what a full listing says only because it is the default game's default, or was when it was written."""
    if not is_full_listing(values):
        return dict(values)
    usual, first = Tuning(), _first_defaults()
    return {
        key: value
        for key, value in values.items()
        if value != first.get(key) and (key not in usual.defaults or value != usual.own(key))
    }


@cache
def _first_defaults() -> dict[str, Value]:
    """What the first release's `botfeel init` wrote. Some of the defaults have changed since."""
    return default_game().tunables.accepted(json.loads(Path(__file__).with_name("first_defaults.json").read_bytes()))


def save_tunables(path: Path | str, changes: Mapping[str, Value | None], game: Game | None = None) -> None:
    """Write these keys and leave the rest of the file as it is; None removes a key.

    Raises `InputError`, with the file untouched, if it cannot be read or written.
    """
    path, game = Path(path), game or default_game()
    content = read_bytes(path) if path.exists() else b""
    held = parse_tunables(content, path, game)
    wanted = {key: read_value(key, v, game.tunables) for key, v in {**held, **changes}.items() if v is not None}
    encoding = encoding_of(content)
    text = content.decode(encoding)
    # A change to an anchored value reaches its aliases too; the second round puts those back.
    for _ in range(2):
        differing = [key for key in {**wanted, **held} if wanted.get(key) != held.get(key)]
        text = with_values(text, {key: format_value(wanted[key]) if key in wanted else None for key in differing})
        try:
            held = parse_tunables(text, path, game)
        except InputError:
            break
        if held == wanted:
            write_atomically(path, text.encode(encoding))
            return
    raise InputError(f"cannot be saved: an anchor ties {differing[0]} to other keys; write them out plainly", path)
