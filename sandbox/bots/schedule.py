"""Which of a bot's urges are asked at a think. Sets of urges are bit masks, so that choosing is three ANDs."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from sandbox.bots.attention import MOST_TURNS
from sandbox.bots.cues import CLUE, ENEMY_IN_VIEW, EVERY_CUE

if TYPE_CHECKING:
    from sandbox.bots.machine import Urge

ROUND = 60
"""Turns after which the schedule repeats; `Urge.every` should divide it."""


class Schedule:
    """Bots with the same urges share one, and so do copies of a match."""

    def __init__(self, urges: tuple["Urge", ...], seated: bool) -> None:
        self.urges = tuple(u for u in urges if u.seated in (None, seated))
        """Highest first."""
        self.checks = frozenset(u.check for u in urges)
        self.allows_routine = not seated and all(
            u.every > 1 or u.cue in (ENEMY_IN_VIEW, CLUE) or u is self.urges[-1] for u in self.urges
        )
        self._fright = self._mask(lambda _, u: u.alarm or u.every == 1)
        self._due: list[int | None] = [self._fright] * ROUND + [None] * (ROUND * MOST_TURNS)
        self._cued: list[int | None] = [None] * (EVERY_CUE + 1)
        self._above: dict[int, int] = {}
        self._listed: dict[int, tuple[Urge, ...]] = {}

    def asked(self, turn: int, turns: int, cues: int, rank: int) -> tuple["Urge", ...]:
        """Those above `rank` whose cue is there, and that fell due in the last `turns`; with none, the alarms."""
        due, cued, above = self._due[turns * ROUND + turn], self._cued[cues], self._above.get(rank)
        if due is None:
            due = self._due[turns * ROUND + turn] = self._mask(_falls_due, turn, turns)
        if cued is None:
            cued = self._cued[cues] = self._mask(_is_cued, cues)
        if above is None:
            above = self._above[rank] = self._mask(_outranks, rank)
        mask = due & cued & above
        return (self._listed.get(mask) or self._list(mask)) if mask else ()

    def _list(self, mask: int) -> tuple["Urge", ...]:
        self._listed[mask] = tuple(u for n, u in enumerate(self.urges) if mask >> n & 1)
        return self._listed[mask]

    def _mask(self, holds: Callable[..., bool], *given: int) -> int:
        return sum(holds(n, u, *given) << n for n, u in enumerate(self.urges))


def _falls_due(place: int, urge: "Urge", turn: int, turns: int) -> bool:
    return (turn + place) % urge.every < turns


def _is_cued(_: int, urge: "Urge", cues: int) -> bool:
    return urge.cue & cues == urge.cue


def _outranks(_: int, urge: "Urge", rank: int) -> bool:
    return urge.rank > rank


@cache
def schedules_for(urges: tuple["Urge", ...]) -> tuple[tuple["Urge", ...], tuple[Schedule, Schedule]]:
    """The urges, highest first, and their schedules on foot and seated."""
    ranked = tuple(sorted(urges, key=lambda u: (-u.rank, u.name)))
    return ranked, (Schedule(ranked, False), Schedule(ranked, True))
