"""What a bot has lately heard or seen of the enemy's arms, and the exosuit that follows from it."""

import math
from typing import NamedTuple

from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.spec import Point


class IntelReport(NamedTuple):
    """One sign of what the enemy has."""

    t: float
    at: Point
    """The threat's place."""
    source: str
    """Such as "heard VWV from Smith"."""


class Intel:
    """A bot's blackboard entry."""

    def __init__(self) -> None:
        self.reports: dict[str, IntelReport] = {}
        """The last of each warning, by code."""
        self.indoors: IntelReport | None = None
        """The last sign of a fight indoors."""


def is_indoors(spec: MapSpec, at: Point) -> bool:
    """Later areas lie on top of earlier ones."""
    for area in reversed(spec.areas):
        (left, right), (top, bottom) = sorted((area.from_[0], area.to[0])), sorted((area.from_[1], area.to[1]))
        if left <= at[0] <= right and top <= at[1] <= bottom:
            return area.surface == "floor"
    return False


def suit_for(intel: Intel, since: float) -> tuple[str, str]:
    """The latest sign decides, but troops in the open count only when no vehicle or aircraft is about."""
    signs = {
        "anti_infantry": intel.indoors,
        "anti_vehicle": intel.reports.get("VWV"),
        "anti_air": intel.reports.get("VWA"),
    }
    fresh = [(report.t, suit, report.source) for suit, report in signs.items() if report and report.t >= since]
    if fresh:
        return max(fresh)[1:]
    troops = intel.reports.get("VWT", IntelReport(-math.inf, (0, 0), ""))
    return "anti_infantry", f"{troops.source}, and of nothing heavier" if troops.t >= since else "no word of the enemy"
