"""What the kinds of blunder share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from sandbox.blunders.footage import Footage

_SAME_MOMENT_S = 1.5
DETECTORS: dict[str, type["Detector"]] = {}


@dataclass(slots=True)
class Blunder:
    """A moment when a bot looks stupid. It begins at `t`."""

    t: float
    actor: str
    kind: str
    seconds: float
    why: str

    @property
    def end(self) -> float:
        return self.t + self.seconds


@dataclass(slots=True)
class Spell:
    """A run of like happenings, such as one bot's wasted shots."""

    start: float
    end: float
    count: int = 0

    @property
    def seconds(self) -> float:
        return self.end - self.start


class Spells(dict[str, Spell]):
    """Each bot's latest `Spell`. A pause longer than `gap_s` begins a new one."""

    def __init__(self, gap_s: float) -> None:
        self._gap_s = gap_s

    def add(self, actor: str, t: float) -> Spell:
        spell = self.get(actor)
        if spell is None or t - spell.end > self._gap_s:
            spell = self[actor] = Spell(t, t)
        spell.end, spell.count = t, spell.count + 1
        return spell


class Detector(ABC):
    """Watches one fight for one kind of blunder. A subclass in `kinds` is found by itself."""

    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        DETECTORS[cls.kind] = cls

    def __init__(self) -> None:
        self.found: list[Blunder] = []
        self._latest: dict[str, Blunder] = {}

    @abstractmethod
    def watch(self, footage: Footage) -> None:
        """Look at the newest frame, and at the events that led up to it."""

    def report(self, actor: str, start: float, end: float, why: str) -> None:
        """Note a blunder. Call it again as the blunder goes on: one that runs on from the bot's last lengthens that."""
        latest = self._latest.get(actor)
        if latest is None or start > latest.end + _SAME_MOMENT_S:
            latest = self._latest[actor] = Blunder(round(start, 2), actor, self.kind, 0.0, why)
            self.found.append(latest)
        latest.seconds, latest.why = round(max(end, latest.end) - latest.t, 2), why
