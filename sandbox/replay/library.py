"""Where recordings are kept, and which are pruned."""

import os
import re
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from sandbox.config.disk import explained
from sandbox.config.errors import InputError
from sandbox.config.scenario.scenario_files import scenario_text
from sandbox.match.as_scenario import as_scenario
from sandbox.match.match import Match
from sandbox.replay.format import SUFFIX
from sandbox.replay.recording import Recording

MAX_AUTOMATIC = 30
MAX_AUTOMATIC_BYTES = 2 * 2**30
_AUTOMATIC_NAME = re.compile(rf"auto-\d{{8}}-\d{{6}}-.*{re.escape(SUFFIX)}")


def home() -> Path:
    return Path(os.environ.get("BOTFEEL_REPLAYS") or user_data_path("botfeel") / "replays")


def stamped(title: str) -> str:
    """A stem for a file: the time, then what is safe of a scenario's name."""
    return time.strftime("%Y%m%d-%H%M%S-") + re.sub(r"[^\w-]+", "-", title)[:40]


def claim_name(folder: Path, stem: str, suffix: str = SUFFIX) -> Path:
    """Make an empty file under a name that nothing has yet. Raises `OSError`."""
    folder.mkdir(parents=True, exist_ok=True)
    for attempt in count(1):
        path = folder / (stem + (f"-{attempt}" if attempt > 1 else "") + suffix)
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    return path


def automatic_path(title: str) -> Path:
    """For a new automatic recording. If the folder refuses it, the tape will say so."""
    folder, stem = home() / "recent", f"auto-{stamped(title)}"
    prune(folder)
    try:
        return claim_name(folder, stem)
    except OSError:
        return folder / f"{stem}{SUFFIX}"


def prune(folder: Path) -> None:
    """Make room for one more. Only files that still have their automatic name are touched, and never the newest."""
    with suppress(OSError):
        found = [(path.stat(), path) for path in folder.iterdir() if _AUTOMATIC_NAME.fullmatch(path.name)]
        total = 0
        for place, (status, path) in enumerate(sorted(found, key=lambda pair: -pair[0].st_mtime_ns), 1):
            total += status.st_size
            if place >= MAX_AUTOMATIC or (place > 1 and total > MAX_AUTOMATIC_BYTES):
                with suppress(OSError):
                    path.unlink()


def safe_folders() -> list[Path]:
    """For what must be kept, in the order to try them."""
    return [home() / "saved", Path.cwd(), Path(tempfile.gettempdir())]


def save(recording: Recording, folders: Iterable[Path], label: str = "") -> Path:
    """Copy it to the first folder that takes it whole, under a new name. Raises `InputError` if none does."""
    tape = recording.tape
    return _save(lambda: tape.blocks(len(tape)), folders, stamped(recording.header.name) + label, SUFFIX)


def save_moment(match: Match, folders: Iterable[Path]) -> Path:
    """As a scenario, and otherwise as `save`."""
    text = scenario_text(as_scenario(match)).encode()
    return _save(lambda: [text], folders, stamped(match.scenario.name), ".yaml")


def keep(recording: Recording) -> Path:
    """Go on with it in a saved file, which is never pruned. A replay that was opened is left as it was."""
    tape, was, ours = recording.tape, recording.tape.path, recording.tape.ours
    if was and ours and not tape.trouble and not _AUTOMATIC_NAME.fullmatch(was.name):
        return was
    tape.go_on_in(path := save(recording, safe_folders()))
    if was and ours and _AUTOMATIC_NAME.fullmatch(was.name):
        with suppress(OSError):
            was.unlink()
    return path


def _save(content: Callable[[], Iterable[bytes]], folders: Iterable[Path], stem: str, suffix: str) -> Path:
    refusals = []
    for folder in folders:
        try:
            with explained(folder, "written"):
                return _write(content(), claim_name(folder, stem, suffix))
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
    """The recording of the last fight played. Raises `InputError`."""
    with explained(home(), "read"):
        found = max(home().glob(f"*/*{SUFFIX}"), key=lambda path: path.stat().st_mtime_ns, default=None)
    if found is None:
        raise InputError("holds no recording yet: play a fight first, or name a replay", home())
    return found
