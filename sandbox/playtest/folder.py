"""A playtest's folder. Each sitting has a folder of its own in it, so folders merge by being copied together."""

import json
import os
import time
import uuid
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from sandbox.config.build import build_digest
from sandbox.config.disk import cause_of, explained, file_name_for, read_bytes, spare_folders, write_atomically
from sandbox.config.errors import InputError
from sandbox.config.limits import FORMAT
from sandbox.config.messages import as_text
from sandbox.playtest.records import Conditions, Sitting

SITTING_FILE = "sitting.json"
MAX_TESTER_LETTERS = 40


class SittingWriter:
    """Keeps one sitting on disk. Change `sitting`, and then call `save`."""

    def __init__(
        self, playtest: Path, tester: str, conditions: Conditions | None = None, behaviours: Iterable[Path] = ()
    ) -> None:
        """Raises `InputError` if the folder cannot be written to."""
        self.sitting = Sitting(
            id=uuid.uuid4().hex,
            tester=checked_name(tester),
            started=datetime.now(UTC).isoformat(timespec="microseconds"),
            build=build_digest(),
            conditions=conditions,
            behaviours=[as_text(path.as_posix()) for path in behaviours],
        )
        name = time.strftime("%Y%m%d-%H%M%S-") + self.sitting.id[:6]
        self._place = Path("testers", file_name_for(self.sitting.tester), name)
        self.folder = playtest / self._place
        self.trouble: str | None = None
        """Why the last save failed. Each save writes everything, so the next one may make up for it."""
        self._write(self.folder)

    def save(self) -> None:
        self.sitting.revision += 1
        try:
            self._write(self.folder)
            self.trouble = None
        except InputError as error:
            self.trouble = str(error)

    def close(self) -> None:
        """If the sitting cannot be saved, raise an `InputError` that says where it is kept instead."""
        if self.trouble:
            self.save()
        if not self.trouble:
            return
        for spare in spare_folders():
            with suppress(InputError):
                self._write(rescued := spare / "rescued-playtest" / self._place)
                break
        else:
            raise InputError(f"{self.trouble}. Here are the answers: {msgspec.json.encode(self.sitting).decode()}")
        raise InputError(f"{self.trouble}. The answers are kept in {rescued}")

    def _write(self, folder: Path) -> None:
        with explained(folder, "made"):
            folder.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / SITTING_FILE, msgspec.json.format(msgspec.json.encode(self.sitting), indent=1))


def checked_name(tester: str) -> str:
    """Return a tester's name without stray spaces. Raises `InputError`."""
    name = " ".join(as_text(tester).split())
    if not 0 < len(name) <= MAX_TESTER_LETTERS:
        raise InputError(f"a tester's name wants 1 to {MAX_TESTER_LETTERS} letters")
    return name


class StoredSitting(NamedTuple):
    """A sitting, and the folder that holds its replays."""

    sitting: Sitting
    folder: Path


def read_sittings(folders: Iterable[Path]) -> tuple[list[StoredSitting], list[str]]:
    """Return the sittings at any depth in these folders, oldest first, and a message for each that cannot be read.

    A sitting that was copied counts once, in its latest state.
    """
    found: list[StoredSitting] = []
    faults: list[str] = []
    for path in {path.resolve(): path for folder in folders for path in _sitting_files(folder, faults)}.values():
        try:
            found.append(StoredSitting(_read_sitting(path), path.parent))
        except InputError as error:
            faults.append(str(error))
    latest = {each.sitting.id: each for each in sorted(found, key=lambda each: each.sitting.revision)}
    return sorted(latest.values(), key=lambda each: (each.sitting.started, each.sitting.id)), faults


def _sitting_files(folder: Path, faults: list[str]) -> Iterator[Path]:
    def note(error: OSError) -> None:
        faults.append(f"{error.filename}: cannot be read: {cause_of(error)}")

    for parent, children, files in os.walk(folder, onerror=note):
        children.sort()
        # A file manager that keeps both of two copies names the second `sitting (2).json`.
        yield from (Path(parent, name) for name in sorted(files) if Path(name).match("sitting*.json"))


def _read_sitting(path: Path) -> Sitting:
    try:
        tree = json.loads(read_bytes(path))
        if isinstance(tree, dict) and isinstance(version := tree.get("format"), int) and version > FORMAT:
            raise InputError(f"is in format {version}, and this Botfeel reads up to {FORMAT}: upgrade Botfeel", path)
        return msgspec.convert(tree, Sitting)
    except InputError:
        raise
    except json.JSONDecodeError as error:
        raise InputError(f"is damaged: {error.msg}", path, error.lineno) from None
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise InputError(f"is damaged: {str(error)[:200]}", path) from None
