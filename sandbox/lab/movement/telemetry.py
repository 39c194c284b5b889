"""Recorded play in one form, whether it came from another game's files, a replay or a running fight."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.config.messages import counted

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

SAMPLE = np.dtype([("player", int), ("life", int), *((name, float) for name in ("t", "x", "y", "yaw", "run"))])
"""A living player on foot. Seconds, metres, degrees from +x toward +y, and the top running speed in m/s."""
SHOT = np.dtype([("player", int), ("t", float), ("kind", int)])
WOUND = np.dtype([("player", int), ("t", float), ("by", int), ("kind", int)])
"""`by` is the player who did it, or -1."""
SHOT_KINDS = ("auto", "single", "rocket", "other")
"""`other` is a knife or a grenade. People swing knives as they run, so it is no sign of a fight."""
AUTO, SINGLE, ROCKET, OTHER = range(4)
MAX_SAMPLES = 3_000_000
"""The most rows in one file, or samples of one fight."""


class Participant(NamedTuple):
    """One player in one match. `control` is `person`, `bot`, `stand-in` or `dummy`."""

    match: str
    name: str
    control: str = "person"
    measured: bool = True
    """The others are kept because a reaction depends on where the attacker stood."""


@dataclass(frozen=True)
class Telemetry:
    """Where everyone was, and when they fired and were hit. Each table is sorted by player, then by time."""

    players: tuple[Participant, ...]
    """The tables refer to a player by its index here."""
    samples: NDArray[Any]
    shots: NDArray[Any]
    wounds: NDArray[Any]

    @classmethod
    def of(cls, players: Sequence[Participant], *tables: NDArray[Any]) -> "Telemetry":
        """Build one from samples, shots and wounds in any order."""
        return cls(tuple(players), *(table[np.lexsort((table["t"], table["player"]))] for table in tables))

    @classmethod
    def joined(cls, parts: Sequence["Telemetry"]) -> "Telemetry":
        players: list[Participant] = []
        tables = []
        for part in parts:
            samples, shots, wounds = copies = part.samples.copy(), part.shots.copy(), part.wounds.copy()
            for table in copies:
                table["player"] += len(players)
            wounds["by"][wounds["by"] >= 0] += len(players)
            tables.append((samples, shots, wounds))
            players += part.players
        return cls(tuple(players), *map(np.concatenate, zip(*tables, strict=True)))

    @property
    def matches(self) -> list[str]:
        return list(dict.fromkeys(player.match for player in self.players if player.measured))

    @property
    def controls(self) -> set[str]:
        return {player.control for player in self.players if player.measured}

    @property
    def description(self) -> str:
        """Who is measured, as in "11 bots"."""
        count = sum(player.measured for player in self.players)
        return counted(count, min(self.controls) if self.controls in ({"bot"}, {"stand-in"}) else "player")

    def only(self, wanted: Sequence[bool]) -> "Telemetry":
        """Measure only some players. `wanted` has an entry for each of `players`."""
        return replace(
            self, players=tuple(p._replace(measured=bool(w)) for p, w in zip(self.players, wanted, strict=True))
        )

    def of_measured(self, table: NDArray[Any]) -> NDArray[Any]:
        """The rows of one of the tables that belong to measured players."""
        return table[np.array([player.measured for player in self.players], bool)[table["player"]]]


def table_of(layout: np.dtype[Any], **columns: Any) -> NDArray[Any]:
    """Build a table from its columns. `t` gives the length."""
    table = np.zeros(len(columns["t"]), layout)
    for name, column in columns.items():
        table[name] = column
    return table


def timeline(player: Any, t: Any) -> NDArray[np.complex128]:
    """Keys that sort by player and then by time, so that one binary search serves all players."""
    return np.asarray(player + 1j * t, complex)


def count_between(events: NDArray[Any], player: Ints, start: Floats, end: Floats) -> Ints:
    """For each span of time, count that player's events from `start` up to but not including `end`."""
    keys = timeline(events["player"], events["t"])
    return np.searchsorted(keys, timeline(player, end)) - np.searchsorted(keys, timeline(player, start))
