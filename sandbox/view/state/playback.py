"""Where the window's frames come from, and the clock that paces them."""

import time
from abc import ABC, abstractmethod
from typing import NamedTuple

from sandbox.config.names import TICKS_PER_SECOND
from sandbox.core.events.base import Event
from sandbox.match.frame import Frame, Stage
from sandbox.match.match import Match

SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 8)
# A machine that cannot keep up slows the fight rather than freezing the window. No tick is ever skipped.
_LONGEST_FRAME_S = 0.25
_MAX_WORK_S = 0.05


class Viewing(NamedTuple):
    """From whose point of view a fight is shown."""

    show_all: bool = False
    spectating: bool = False
    """The camera is off the player's soldier, which stands idle."""
    through: str | None = None
    """The bot whose knowledge limits the picture."""


class Playback(ABC):
    """A source of frames: a live `Session`, a `Review` of a recording, or the editor's preview."""

    title: str
    seed: int
    stage: Stage
    match: Match | None = None
    """The live fight, if what is shown is one."""
    overlay_names: tuple[str, ...] = ()
    backward = False

    def __init__(self) -> None:
        self.speed: float = 1
        self.paused = False
        self.overlays: tuple[str, ...] = ()
        """Those of `overlay_names` that are switched on."""
        self.epoch = 0
        """Count it up whenever time jumps; components then forget what they gathered."""
        self.blend = 1.0
        """How far the picture is from the tick before to this one."""
        self._events: list[Event] = []

    @property
    @abstractmethod
    def frame(self) -> Frame: ...

    @abstractmethod
    def _tick(self) -> list[Event]: ...

    @property
    def finished(self) -> bool:
        return False

    def step(self) -> None:
        if not self.finished:
            self._events += self._tick()

    def advance(self, seconds: float) -> None:
        """Let this much real time pass."""
        if self.paused:
            return
        self.blend += min(seconds, _LONGEST_FRAME_S) * self.speed * TICKS_PER_SECOND
        stop_at = time.perf_counter() + _MAX_WORK_S
        while self.blend > 1 + 1e-9:
            self.step()
            self.blend = min(self.blend - 1, 1.0) if time.perf_counter() > stop_at else self.blend - 1

    def single_step(self) -> None:
        self.paused, self.blend = True, 1.0
        self.step()

    def change_speed(self, steps: int) -> None:
        place = min(range(len(SPEEDS)), key=lambda n: abs(SPEEDS[n] - self.speed))
        self.speed = SPEEDS[min(max(place + steps, 0), len(SPEEDS) - 1)]

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def close(self) -> None:  # noqa: B027
        """Release any files."""
