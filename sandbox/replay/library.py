"""Decides where recordings are saved, and deletes old automatic ones."""

import os
import re
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from sandbox.config.disk import explained, spare_folders
from sandbox.config.errors import InputError
from sandbox.replay.format import SUFFIX
from sandbox.replay.recording import Recording

MAX_AUTOMATIC = 30
MAX_AUTOMATIC_BYTES = 2 * 2**30
_AUTOMATIC_NAME = re.compile(rf"auto-\d{{8}}-\d{{6}}-.*{re.escape(SUFFIX)}")


def home() -> Path:
    """Return the folder that holds the user's recordings."""
    return Path(os.environ.get("BOTFEEL_REPLAYS") or user_data_path("botfeel") / "replays")


def timestamped_stem(title: str) -> str:
    """Return a file name without a suffix: the time, then the safe characters of a scenario's name."""
    return time.strftime("%Y%m%d-%H%M%S-") + re.sub(r"[^\w-]+", "-", title)[:40]


def reserve_path(folder: Path, stem: str, suffix: str = SUFFIX) -> Path:
    """Create an empty file under a name that is not yet taken. Raises `OSError`."""
    folder.mkdir(parents=True, exist_ok=True)
    for attempt in count(1):
        path = folder / (stem + (f"-{attempt}" if attempt > 1 else "") + suffix)
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    return path


def automatic_path(title: str) -> Path:
    """Return the path for a new automatic recording. If it cannot be written, `ReplayStorage` reports that."""
    folder, stem = home() / "recent", f"auto-{timestamped_stem(title)}"
    prune(folder)
    try:
        return reserve_path(folder, stem)
    except OSError:
        return folder / f"{stem}{SUFFIX}"


def prune(folder: Path) -> None:
    """Make room for one more recording. Only files with an automatic name are deleted, and never the newest."""
    with suppress(OSError):
        found = [(path.stat(), path) for path in folder.iterdir() if _AUTOMATIC_NAME.fullmatch(path.name)]
        total = 0
        for place, (status, path) in enumerate(sorted(found, key=lambda pair: -pair[0].st_mtime_ns), 1):
            total += status.st_size
            if place >= MAX_AUTOMATIC or (place > 1 and total > MAX_AUTOMATIC_BYTES):
                with suppress(OSError):
                    path.unlink()


def safe_folders() -> list[Path]:
    """Return the folders to try, in order, for a recording that must not be lost."""
    return [home() / "saved", *spare_folders()]


def save(recording: Recording, folders: Iterable[Path], label: str = "") -> Path:
    """Copy the recording to a new file in the first folder that has room. Raises `InputError` if none has."""
    storage = recording.storage
    return save_new(
        lambda: storage.blocks(len(storage)), folders, timestamped_stem(recording.header.name) + label, SUFFIX
    )


def keep(recording: Recording) -> Path:
    """Continue the recording in a saved file, which is never pruned. A replay that was opened is left as it was."""
    storage, was, writable = recording.storage, recording.storage.path, recording.storage.writable
    if was and writable and not storage.trouble and not _AUTOMATIC_NAME.fullmatch(was.name):
        return was
    storage.continue_in(path := save(recording, safe_folders()))
    if was and writable and _AUTOMATIC_NAME.fullmatch(was.name):
        with suppress(OSError):
            was.unlink()
    return path


def save_new(content: Callable[[], Iterable[bytes]], folders: Iterable[Path], stem: str, suffix: str) -> Path:
    """Write to a name that is not yet taken, in the first folder that has room. Raises `InputError` if none has."""
    refusals = []
    for folder in folders:
        try:
            with explained(folder, "written"):
                return _write(content(), reserve_path(folder, stem, suffix))
        except InputError as error:
            refusals.append(str(error))
    raise InputError(f"it could not be saved: {'; '.join(refusals)}")


def _write(content: Iterable[bytes], path: Path) -> Path:
    try:
        with path.open("wb") as file:
            file.writelines(content)
    except OSError:
        path.unlink()
        raise
    return path


def newest() -> Path:
    """Return the recording of the last fight played. Raises `InputError`."""
    with explained(home(), "read"):
        found = max(home().glob(f"*/*{SUFFIX}"), key=lambda path: path.stat().st_mtime_ns, default=None)
    if found is None:
        raise InputError("holds no recording yet: play a fight first, or name a replay", home())
    return found
