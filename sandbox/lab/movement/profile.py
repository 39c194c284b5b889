"""All that is measured of one group's movement, and how well a feature tells two groups apart."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sandbox.lab.movement.features import FEATURES, KINDS, cut_windows
from sandbox.lab.movement.figures import FIGURES, figure_of, observe
from sandbox.lab.movement.telemetry import Floats, Telemetry
from sandbox.lab.movement.tracks import STEP_S, Tracks

_COLUMN = {feature.key: place for place, feature in enumerate(FEATURES)}
_BLOCKS = 80


@dataclass(frozen=True)
class MovementProfile:
    """The features of every window, and the cases behind every figure."""

    minutes: float
    """Player-minutes."""
    windows: dict[str, Floats]
    """By kind: a row for each window, and a column for each of `FEATURES`."""
    cases: dict[str, Floats]
    """By the key of each of `FIGURES`."""

    @classmethod
    def of(cls, telemetry: Telemetry) -> "MovementProfile":
        tracks = Tracks(telemetry)
        windows = cut_windows(tracks)
        return cls(len(tracks) * STEP_S / 60, {kind: windows.of_kind(kind) for kind in KINDS}, observe(tracks))

    @classmethod
    def joined(cls, parts: Sequence["MovementProfile"]) -> "MovementProfile":
        return cls(
            sum(part.minutes for part in parts),
            {kind: np.concatenate([part.windows[kind] for part in parts]) for kind in KINDS},
            {figure.key: np.concatenate([part.cases[figure.key] for part in parts]) for figure in FIGURES},
        )

    def split(self) -> tuple["MovementProfile", "MovementProfile"]:
        """Return three quarters and the other quarter. They take turns in blocks, as neighbours in time are alike."""

        def part(held_out: bool) -> MovementProfile:
            def of(rows: Floats) -> Floats:
                block = max(len(rows) // _BLOCKS, 1)
                return rows[(np.arange(len(rows)) // block % 4 == 2) == held_out]

            return MovementProfile(
                self.minutes * (0.25 if held_out else 0.75),
                {kind: of(rows) for kind, rows in self.windows.items()},
                {key: of(cases) for key, cases in self.cases.items()},
            )

        return part(False), part(True)

    def packed(self) -> dict[str, bytes]:
        """As plain data, for a journal."""
        arrays = {"minutes": np.array([self.minutes]), **self.windows, **self.cases}
        return {name: array.astype("<f4").tobytes() for name, array in arrays.items()}

    @classmethod
    def unpacked(cls, packed: dict[str, bytes]) -> "MovementProfile":
        arrays = {name: np.frombuffer(content, "<f4").astype(float) for name, content in packed.items()}
        windows = {kind: arrays.pop(kind).reshape(-1, len(FEATURES)) for kind in KINDS}
        return cls(float(arrays.pop("minutes")[0]), windows, arrays)

    def values(self, kind: str, feature: str) -> Floats:
        """One feature, in the windows of this kind where it could be measured."""
        column = self.windows[kind][:, _COLUMN[feature]]
        return column[~np.isnan(column)]

    def figure(self, key: str) -> float:
        return figure_of(key, self.cases[key])


def auc(ours: Floats, theirs: Floats) -> float:
    """The chance that one of our values is above one of theirs, with ties as half. At 0.5 they cannot be told apart."""
    if not len(ours) or not len(theirs):
        return math.nan
    ours, ordered = ours.round(4), np.sort(theirs.round(4))
    return float((np.searchsorted(ordered, ours) + np.searchsorted(ordered, ours, "right")).mean() / (2 * len(ordered)))


def same_side(aucs: Sequence[float]) -> float:
    """The AUC nearest to 0.5 if all lie to one side of it, or else 0.5. NaNs are left out."""
    known = [value for value in aucs if not math.isnan(value)]
    return float(np.clip(0.5, min(known), max(known))) if known else math.nan
