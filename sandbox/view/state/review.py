"""Plays a recording, either way and from any tick."""

import time

from sandbox.config.names import TICKS_PER_SECOND
from sandbox.core.events.base import Event
from sandbox.match.frame import Frame, take_frame
from sandbox.match.match import Match
from sandbox.replay.rerun import Rerun
from sandbox.view.state.playback import Playback

# Real time in each frame for re-simulation.
_PLAYING_S, _PAUSED_S, _CHECKING_S = 0.006, 0.02, 0.004
# Re-simulating starts with a copy, which is wasted while the user is still dragging along the timeline.
_SETTLE_S = 0.12
_FEW_MARKS = 40


class Review(Playback):
    """Stored frames show at once. `match` is None until re-simulation has caught up, and then the frame is exact."""

    def __init__(self, rerun: Rerun, tick: int = 0, live: Match | None = None) -> None:
        """`live` is the match that is being recorded, if there is one."""
        super().__init__()
        self.rerun, self.recording, self._live = rerun, rerun.recording, live
        self.title, self.seed, self.stage = self.recording.header.name, self.recording.header.seed, self.recording.stage
        self.tick, self._owed = -1, 0.0
        self._frame: Frame | None = None
        self.seek(tick)

    @property
    def frame(self) -> Frame:
        if self._frame is None or (self.match and tuple(self._frame.marks)[1:] != self.overlays):
            self._frame = take_frame(self.match, self.overlays) if self.match else self.recording.frame_at(self.tick)
        return self._frame

    def seek(self, tick: int) -> None:
        tick = min(max(tick, 0), self.recording.last_tick)
        if tick != self.tick:
            self._move_to(tick)
            self.epoch, self.blend, self._events = self.epoch + 1, 1.0, []
            self._sought_at = time.perf_counter()

    def next_mark(self, backward: bool) -> int:
        """Deaths count only if they are few; where there is no mark, the start or the end."""
        pins = self.recording.pins
        ticks = [pin.tick for pin in pins if pin.kind != "death" or len(pins) <= _FEW_MARKS]
        if backward:
            return max((tick for tick in ticks if tick < self.tick), default=0)
        return min((tick for tick in ticks if tick > self.tick), default=self.recording.last_tick)

    def play(self, backward: bool = False) -> None:
        if self.tick == self.recording.last_tick and not backward:
            self.seek(0)
        self.paused, self.backward = False, backward

    def advance(self, seconds: float) -> None:
        if self.backward and not self.paused:
            self._owed += min(seconds, 0.25) * self.speed * TICKS_PER_SECOND
            ticks, self._owed = divmod(self._owed, 1)
            self.seek(self.tick - int(ticks))
            self.paused = self.tick == 0
        else:
            self.backward = False
            super().advance(seconds)
        if time.perf_counter() > self._sought_at + _SETTLE_S:
            self.catch_up(_PAUSED_S if self.paused else _PLAYING_S)
        self.rerun.verify(budget_s=_CHECKING_S)

    def catch_up(self, budget_s: float) -> None:
        """Work toward `match`. With an infinite budget it is there afterwards, unless re-simulation has failed."""
        if self.match is None:
            self._show(self.rerun.match_at(self.tick, budget_s))

    def _tick(self) -> list[Event]:
        if self.tick == self.recording.last_tick:
            self.paused = True
            return []
        self._move_to(self.tick + 1)
        return self.recording.events_in(self.tick - 1, self.tick)

    def _move_to(self, tick: int) -> None:
        self.tick, self.match, self._frame = tick, None, None
        self._show(self._live if self._live and self._live.tick == tick else None)

    def _show(self, match: Match | None) -> None:
        if match:
            self.match, self.overlay_names, self._frame = match, tuple(match.mode.overlays), None
