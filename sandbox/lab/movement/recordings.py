"""Opens a recording, which is a replay or a folder of telemetry, and picks whose play in it to measure."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from sandbox.config.errors import InputError
from sandbox.config.messages import listed, shown
from sandbox.config.scenario.scenario_files import shipped_scenarios
from sandbox.lab.movement.capture import replay_telemetry
from sandbox.lab.movement.conventions import Conventions
from sandbox.lab.movement.telemetry import Telemetry
from sandbox.lab.movement.telemetry_files import read_folder
from sandbox.replay.recording import is_replay

PEOPLE_FIRST = ("person", "stand-in", "bot")
BOTS_FIRST = ("bot", "person", "stand-in")


def is_recording(path: Path) -> bool:
    """A folder that only shares its name with a shipped scenario is not one."""
    if path.is_dir():
        return str(path) not in shipped_scenarios() or any(path.glob("tracks.*"))
    return is_replay(path) or ".csv" in [suffix.lower() for suffix in path.suffixes]


def read_telemetry(path: Path, conventions: Conventions | None = None) -> Telemetry:
    """Read a replay, a folder of telemetry, or the folder that a `tracks.csv` is in. Raises `InputError`."""
    if not path.exists():
        raise InputError("there is no such replay or folder", path)
    if path.is_dir() or path.name.lower().startswith(("tracks.csv", "events.csv")):
        return read_folder(path if path.is_dir() else path.parent, conventions or Conventions())
    if not is_replay(path):
        raise InputError("is neither a replay nor a folder with tracks.csv and events.csv", path)
    return replay_telemetry(path)


def read_people(
    paths: Sequence[Path], conventions: Conventions, matches: Sequence[str] = (), actors: Sequence[str] = ()
) -> Telemetry:
    """Pool several recordings. Where people played, the bots that they played against are not measured."""
    distinct = {path.resolve(): path for path in paths}.values()
    everyone = Telemetry.joined([read_telemetry(path, conventions) for path in distinct])
    return subjects(everyone, PEOPLE_FIRST, matches, actors)


def subjects(
    telemetry: Telemetry, controls: Sequence[str], matches: Sequence[str] = (), actors: Sequence[str] = ()
) -> Telemetry:
    """Measure the named matches and actors. Of those, only the ones with the first of `controls` that any has."""
    players = telemetry.players
    for flag, patterns, names in (
        ("--match", matches, telemetry.matches),
        ("--actor", actors, list(dict.fromkeys(player.name for player in players))),
    ):
        for pattern in patterns:
            if not any(_fits(name, [pattern]) for name in names):
                raise InputError(f"{flag} {shown(pattern)} fits nothing; the recording has {listed(names, 12)}")
    named = {player for player in players if _fits(player.match, matches) and _fits(player.name, actors)}
    present = {player.control for player in named}
    control = next((each for each in (*controls, *["dummy"] * bool(actors)) if each in present), None)
    return telemetry.only([player in named and player.control == control for player in players])


def _fits(name: str, patterns: Sequence[str]) -> bool:
    return not patterns or any(name == pattern or fnmatchcase(name, pattern) for pattern in patterns)
