"""Puts one group's movement beside others', and names the tunable behind each gap."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from sandbox.lab.movement.causes import CauseFinder
from sandbox.lab.movement.features import Feature
from sandbox.lab.movement.profile import auc, same_side
from sandbox.lab.movement.summary import MEASURES, OVERALL, Distribution, MovementSummary

GAP_AUC = 0.65
GAP_RATIO, GAP_SHARE = 1.3, 0.1
"""An overall figure differs if it is this many times higher or lower, or if it is a share, this far off."""
FEWEST = 8
"""With fewer windows or cases than this, nothing is concluded."""
Verdict = Literal["alike", "higher", "lower", "too little data"]


@dataclass(frozen=True)
class ComparedMeasure:
    """One row of a comparison."""

    kind: str
    feature: Feature
    ours: Distribution | None
    theirs: list[Distribution | None]
    aucs: list[float]
    """Against each of `theirs`. It is NaN for an overall figure, and where either side has too little."""
    verdict: Verdict
    tunable: str
    change: Literal["raise", "lower"] | None
    """Which way `tunable` should go to close the gap."""

    @property
    def is_gap(self) -> bool:
        return self.verdict in ("higher", "lower")

    @property
    def told_apart(self) -> float:
        """The AUC against the nearest group, from 0.5 up. It is 0.5 if we lie between the groups."""
        return 0.5 + abs(same_side(self.aucs) - 0.5)

    @property
    def values(self) -> list[str]:
        return [self.feature.shown(each.value if each else None) for each in (self.ours, *self.theirs)]

    @property
    def finding(self) -> str:
        return f"{self.verdict}: {self.change} {self.tunable}" if self.is_gap else self.verdict


class Comparison:
    """A gap is a measure on which we differ from all the other groups, to the same side."""

    def __init__(
        self, ours: MovementSummary, theirs: Sequence[MovementSummary], causes: CauseFinder | None = None
    ) -> None:
        self._causes = causes or CauseFinder()
        self.ours, self.theirs, self.groups = ours, list(theirs), [ours, *theirs]
        self.rows = [self._compare(key, feature) for key, feature in MEASURES.items()]
        self.gaps = [row for row in self.rows if row.is_gap]
        self.judged = [row for row in self.rows if row.verdict != "too little data"]

    def _compare(self, key: str, feature: Feature) -> ComparedMeasure:
        kind, ours = key.partition(".")[0], self.ours.measures.get(key)
        theirs = [group.measures.get(key) for group in self.theirs]
        aucs, sides = [math.nan] * len(theirs), set()
        for place, other in enumerate(theirs):
            if not ours or not other or min(ours.count, other.count) < FEWEST:
                continue
            if kind == OVERALL:
                sides.add(_side_of_figure(feature, ours.value, other.value))
            else:
                aucs[place] = chance = auc(np.array(ours.percentiles), np.array(other.percentiles))
                sides.add((chance > GAP_AUC) - (chance < 1 - GAP_AUC))
        side = min(sides) if len(sides) == 1 else 0
        verdict: Verdict = "higher" if side > 0 else "lower" if side < 0 else "alike" if sides else "too little data"
        tunable, way = self._causes.behind(key, side)
        change: Any = ("lower" if side * way > 0 else "raise") if side else None
        return ComparedMeasure(kind, feature, ours, theirs, aucs, verdict, tunable, change)

    @property
    def conclusion(self) -> str:
        if not self.judged:
            return "There is too little play to compare anything."
        text = f"{len(self.judged) - len(self.gaps)} of {len(self.judged)} measures are alike."
        if unjudged := len(self.rows) - len(self.judged):
            text += f" For {unjudged} more there is too little data."
        if (worst := self.worst) and worst.is_gap:
            text += (
                f" The widest gap is “{worst.feature.label}” in {worst.kind}, with an AUC of {worst.told_apart:.2f}."
            )
        return text

    @property
    def worst(self) -> ComparedMeasure | None:
        return max((row for row in self.judged if row.kind != OVERALL), key=lambda row: row.told_apart, default=None)

    def table(self, gaps_only: bool = False) -> list[str]:
        """The comparison as lines of text."""
        names = [group.name if len(group.name) <= 16 else f"…{group.name[-15:]}" for group in self.groups]
        widths, lines = [max(len(name), 9) + 2 for name in names], []

        def line(label: str, cells: Sequence[str], chance: str, finding: str) -> str:
            joined = "".join(cell.rjust(width) for cell, width in zip(cells, widths, strict=True))
            return f"{label:37}{joined}{chance:>6}  {finding}".rstrip()

        for kind, rows in self.by_kind().items():
            if kind != OVERALL and not any(row in self.judged for row in rows):
                counts = " and ".join(f"{group.windows[kind]:,}" for group in self.groups)
                lines += ["", f"{kind.capitalize()}: too little data, with {counts} windows; each needs {FEWEST}"]
            elif rows := [row for row in rows if row.is_gap or not gaps_only]:
                lines += ["", line(kind.capitalize(), names, "AUC" * (kind != OVERALL), "")]
                if kind != OVERALL:
                    lines.append(line("  Windows of 4 s", [f"{g.windows[kind]:,}" for g in self.groups], "", ""))
                for row in rows:
                    chance = "" if math.isnan(row.told_apart) else f"{row.told_apart:.2f}"
                    lines.append(line(f"  {row.feature.label}", row.values, chance, row.finding))
        return [*lines, "", self.conclusion]

    def by_kind(self) -> dict[str, list[ComparedMeasure]]:
        return {
            kind: [row for row in self.rows if row.kind == kind] for kind in dict.fromkeys(r.kind for r in self.rows)
        }

    def as_dict(self) -> dict[str, Any]:
        def group(each: MovementSummary) -> dict[str, Any]:
            return {"name": each.name, "minutes": each.minutes, "windows": each.windows, "credit": each.credit or None}

        def measured(each: Distribution | None) -> dict[str, Any]:
            return {"value": each and each.value, "count": each.count if each else 0}

        def number(value: float) -> float | None:
            return None if math.isnan(value) else round(value, 3)

        features = [
            {"window": row.kind, "feature": row.feature.key, "label": row.feature.label, **measured(row.ours)}
            | {
                "with": [
                    {"name": other.name, **measured(theirs), "auc": number(chance)}
                    for other, theirs, chance in zip(self.theirs, row.theirs, row.aucs, strict=True)
                ],
                "auc": number(row.told_apart),
                "verdict": row.verdict,
                "tunable": row.tunable,
                "change": row.change,
            }
            for row in self.rows
        ]
        overall = {"with": [*map(group, self.theirs)], "gaps": len(self.gaps), "conclusion": self.conclusion}
        return group(self.ours) | overall | {"features": features}


def _side_of_figure(feature: Feature, ours: float, theirs: float) -> int:
    if feature.unit == "%":
        return (ours > theirs + GAP_SHARE) - (ours < theirs - GAP_SHARE)
    return (ours > theirs * GAP_RATIO) - (ours < theirs / GAP_RATIO)
