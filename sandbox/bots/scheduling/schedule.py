"""Which of a bot's urges are asked at a think. Sets of urges are bit masks, so that choosing is three ANDs."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from sandbox.bots.scheduling.attention import MAX_TURNS
from sandbox.bots.scheduling.cues import CLUE, ENEMY_IN_VIEW, EVERY_CUE

if TYPE_CHECKING:
    from sandbox.bots.hsm.machine import Interrupt

ROUND = 60
"""Turns after which the schedule repeats; `Interrupt.every` should divide it."""


class Schedule:
    """Bots with the same urges share one, and so do copies of a match."""

    def __init__(self, interrupts: tuple["Interrupt", ...], seated: bool) -> None:
        self.interrupts = tuple(u for u in interrupts if u.seated in (None, seated))
        """Highest first."""
        self.checks = frozenset(u.check for u in interrupts)
        self.allows_routine = not seated and all(
            u.every > 1 or u.cue in (ENEMY_IN_VIEW, CLUE) or u is self.interrupts[-1] for u in self.interrupts
        )
        self._fright = self._mask(lambda _, u: u.alarm or u.every == 1)
        self._due: list[int | None] = [self._fright] * ROUND + [None] * (ROUND * MAX_TURNS)
        self._cued: list[int | None] = [None] * (EVERY_CUE + 1)
        self._above: dict[int, int] = {}
        self._listed: dict[int, tuple[Interrupt, ...]] = {}

    def asked(self, turn: int, turns: int, cues: int, priority: int) -> tuple["Interrupt", ...]:
        """Those above `priority` whose cue is there, and that fell due in the last `turns`; with none, the alarms."""
        due, cued, above = self._due[turns * ROUND + turn], self._cued[cues], self._above.get(priority)
        if due is None:
            due = self._due[turns * ROUND + turn] = self._mask(_falls_due, turn, turns)
        if cued is None:
            cued = self._cued[cues] = self._mask(_is_cued, cues)
        if above is None:
            above = self._above[priority] = self._mask(_outranks, priority)
        mask = due & cued & above
        return (self._listed.get(mask) or self._list(mask)) if mask else ()

    def _list(self, mask: int) -> tuple["Interrupt", ...]:
        self._listed[mask] = tuple(u for n, u in enumerate(self.interrupts) if mask >> n & 1)
        return self._listed[mask]

    def _mask(self, holds: Callable[..., bool], *given: int) -> int:
        return sum(holds(n, u, *given) << n for n, u in enumerate(self.interrupts))


def _falls_due(place: int, interrupt: "Interrupt", turn: int, turns: int) -> bool:
    return (turn + place) % interrupt.every < turns


def _is_cued(_: int, interrupt: "Interrupt", cues: int) -> bool:
    return interrupt.cue & cues == interrupt.cue


def _outranks(_: int, interrupt: "Interrupt", priority: int) -> bool:
    return interrupt.priority > priority


@cache
def schedules_for(interrupts: tuple["Interrupt", ...]) -> tuple[tuple["Interrupt", ...], tuple[Schedule, Schedule]]:
    """The urges, highest first, and their schedules on foot and seated."""
    ranked = tuple(sorted(interrupts, key=lambda u: (-u.priority, u.name)))
    return ranked, (Schedule(ranked, False), Schedule(ranked, True))
