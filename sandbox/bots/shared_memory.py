"""What behaviours leave with the fight: each team's shared notes, and the marks that they draw."""

from typing import Any, NamedTuple

from sandbox.config.spec import Point

MAX_MARKS = 500


class DebugMark(NamedTuple):
    """A place that a behaviour has marked, for the designer to see."""

    actor: str
    at: Point
    text: str
    radius_m: float
    colour: str
    until: float


class SharedMemory:
    """It is part of the fight's state."""

    def __init__(self) -> None:
        self.team_boards: dict[str, dict[type, Any]] = {}
        self._marks: dict[tuple[str, str], DebugMark] = {}

    def add_mark(self, mark: DebugMark) -> None:
        """It replaces that bot's mark with the same text. Past the limit, the oldest goes."""
        self._marks.pop((mark.actor, mark.text), None)
        self._marks[mark.actor, mark.text] = mark
        if len(self._marks) > MAX_MARKS:
            del self._marks[next(iter(self._marks))]

    def marks_at(self, time: float) -> list[DebugMark]:
        return [mark for mark in self._marks.values() if time < mark.until]
