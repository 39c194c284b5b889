"""What a bot has lately heard or seen of the enemy's arms, and the MAX suit that follows from it."""

import math
from typing import NamedTuple

from sandbox.config.scenario.map_spec import MapSpec
from sandbox.config.spec import Point


class Word(NamedTuple):
    t: float
    at: Point
    """The threat's place."""
    source: str
    """Such as "heard VWV from Smith"."""


class Intel:
    """A bot's notes."""

    def __init__(self) -> None:
        self.words: dict[str, Word] = {}
        """The last of each warning, by code."""
        self.indoors: Word | None = None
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
    signs = {"anti_infantry": intel.indoors, "anti_vehicle": intel.words.get("VWV"), "anti_air": intel.words.get("VWA")}
    fresh = [(word.t, suit, word.source) for suit, word in signs.items() if word and word.t >= since]
    if fresh:
        return max(fresh)[1:]
    troops = intel.words.get("VWT", Word(-math.inf, (0, 0), ""))
    return "anti_infantry", f"{troops.source}, and of nothing heavier" if troops.t >= since else "no word of the enemy"
