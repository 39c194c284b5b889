"""Draws a fight or a replay at even steps of fight time, with no display."""

import math
from collections.abc import Callable, Iterator

import pygame

from sandbox.config.names import TICK_S, TICKS_PER_SECOND
from sandbox.replay.keyframes import Keyframes
from sandbox.view.app.compositor import Compositor
from sandbox.view.app.wiring import PictureParts
from sandbox.view.capture.framing import Framing
from sandbox.view.overlays.cones import CONE_OVERLAYS
from sandbox.view.render.paint import new_canvas
from sandbox.view.state.playback import Playback, Viewing
from sandbox.view.state.review import Review

# Enough for smoke, the feed and the camera to be as they would in a longer film.
_RUN_UP_TICKS = 6 * TICKS_PER_SECOND


class OffscreenView(Compositor):
    """Shows a playback with no window and no input."""

    def __init__(self, session: Playback, size: tuple[int, int], framing: Framing = Framing()) -> None:  # noqa: B008
        super().__init__(size)
        self.session, self.viewing, self.parts = session, Viewing(framing.show_all), PictureParts()
        parts, wanted = self.parts, framing.overlays
        session.overlays = tuple(name for name in session.overlay_names if name in wanted)
        for name, overlay in parts.overlays.by_name.items():
            overlay.on = name in wanted
        parts.cones.style = next((CONE_OVERLAYS[name] for name in wanted if name in CONE_OVERLAYS), parts.cones.style)
        framing.aim(parts.rig, session.stage.map.size, size)
        self.show(session, self.viewing, [*parts.world, *parts.labels, *(parts.hud if framing.hud else ())], 0)

    def update(self, seconds: float) -> None:
        self.show(self.session, self.viewing, self.active, seconds)


class OffscreenRenderer:
    """Steps a fight to the moment wanted, and gives its pictures from there on."""

    def __init__(
        self, session: Playback, start_s: float, size: tuple[int, int], framing: Framing,
        each_tick: Callable[[], None] = lambda: None,
    ) -> None:  # fmt: skip
        """Brings a session that is at its beginning to `start_s`. Raises `InputError` if `framing` does not suit it."""
        self.session, self._start = session, round(start_s * TICKS_PER_SECOND)
        self._tick = max(self._start - _RUN_UP_TICKS, 0)
        self._skip(each_tick)
        self.view, self._picture = OffscreenView(session, size, framing), new_canvas(size)
        while self._tick < self._start:
            self._step()
            self.view.update(TICK_S)
            each_tick()
        framing.check(session, [*CONE_OVERLAYS, *(action.name for action in self.view.parts.overlays.actions)])

    def picture(self) -> pygame.Surface:
        """The one surface is reused."""
        self.view.draw(self._picture)
        return self._picture

    def pictures(self, count: int, fps: int) -> Iterator[pygame.Surface]:
        """However long each takes to draw."""
        for number in range(count):
            while (self._tick - self._start) * fps < number * TICKS_PER_SECOND:
                self._step()
            self.session.blend = 1 - (self._tick - self._start - number * TICKS_PER_SECOND / fps)
            self.view.update(1 / fps)
            yield self.picture()

    def _skip(self, each_tick: Callable[[], None]) -> None:
        session = self.session
        if isinstance(session, Review):
            session.rerun.verify(self._tick, each_tick=each_tick)
            session.seek(self._tick)
            session.catch_up(math.inf)
            # A film only goes forward, so keyframes would be memory spent for nothing.
            session.rerun.keyframes = Keyframes(most_bytes=0)
            return
        for _ in range(self._tick):
            session.step()
            session.take_events()
            each_tick()

    def _step(self) -> None:
        self._tick += 1
        self.session.step()
        if isinstance(self.session, Review):
            self.session.paused = False
            self.session.catch_up(math.inf)
