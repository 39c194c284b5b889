"""Opens a recording, which is a replay or a folder of telemetry, and picks whose play in it to measure."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from sandbox.config.errors import InputError
from sandbox.config.messages import listed, shown
from sandbox.lab.movement.capture import replay_telemetry
from sandbox.lab.movement.conventions import Conventions
from sandbox.lab.movement.telemetry import Telemetry
from sandbox.lab.movement.telemetry_files import read_folder
from sandbox.replay.recording import is_replay

PEOPLE_FIRST = ("person", "stand-in", "bot")
BOTS_FIRST = ("bot", "person", "stand-in")


def is_recording(path: Path) -> bool:
    return path.is_dir() or is_replay(path) or ".csv" in [suffix.lower() for suffix in path.suffixes]


def read_telemetry(path: Path, conventions: Conventions | None = None) -> Telemetry:
    """Read a replay, a folder of telemetry, or the folder that a `tracks.csv` is in. Raises `InputError`."""
    if not path.exists():
        raise InputError("there is no such replay or folder", path)
    if path.is_dir() or path.name.lower().startswith(("tracks.csv", "events.csv")):
        return read_folder(path if path.is_dir() else path.parent, conventions or Conventions())
    if not is_replay(path):
        raise InputError("is neither a replay nor a folder with tracks.csv and events.csv", path)
    return replay_telemetry(path)


def subjects(
    telemetry: Telemetry, controls: Sequence[str], matches: Sequence[str] = (), actors: Sequence[str] = ()
) -> Telemetry:
    """Keep the named matches and actors. With no actor named, keep the first of `controls` that anyone has."""
    players = telemetry.players
    for flag, patterns, names in (
        ("--match", matches, telemetry.matches),
        ("--actor", actors, list(dict.fromkeys(player.name for player in players))),
    ):
        for pattern in patterns:
            if not any(_fits(name, [pattern]) for name in names):
                raise InputError(f"{flag} {shown(pattern)} fits nothing; the recording has {listed(names, 12)}")
    control = next((each for each in controls if any(player.control == each for player in players)), None)
    return telemetry.only(
        [
            (not matches or _fits(player.match, matches))
            and (_fits(player.name, actors) if actors else player.control == control)
            for player in players
        ]
    )


def _fits(name: str, patterns: Sequence[str]) -> bool:
    return any(name == pattern or fnmatchcase(name, pattern) for pattern in patterns)
