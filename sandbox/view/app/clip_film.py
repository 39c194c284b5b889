"""Draws a clip of a person-or-bot trial: the world about one soldier, with no names, labels or sound."""

from random import Random

import pygame

from sandbox.playtest.clips import Clip
from sandbox.view.app.compositor import Compositor
from sandbox.view.app.wiring import PictureParts
from sandbox.view.render.paint import new_canvas
from sandbox.view.state.clip import ClipPlayback
from sandbox.view.state.playback import Viewing
from sandbox.view.ui.layout import bar, put
from sandbox.view.ui.style import ACCENT, INK, MUTED, render_text

_SPAN_M = 40.0


class ClipFilm(Compositor):
    """It is mirrored at random, since the player of a scenario always starts on the same side."""

    def __init__(self, rng: Random, clip: Clip) -> None:
        super().__init__((1, 1))
        self.playback, self._ready, self._mirrored = ClipPlayback(clip), False, rng.random() < 0.5
        parts = PictureParts()
        parts.rig.follow, parts.rig.span_m = clip.actor, _SPAN_M
        self._parts = [part for part in parts.world if part is not parts.cones]
        self._surface, self._seconds = new_canvas((1, 1)), 0.0

    @property
    def seen(self) -> bool:
        return self.playback.seen_whole

    def update(self, seconds: float) -> None:
        if self._ready:
            self.playback.advance(seconds)
        self._ready, self._seconds = self._ready or self.playback.prepare(), seconds

    def picture(self, size: tuple[int, int]) -> pygame.Surface:
        if self._surface.size != size:
            self._surface = new_canvas(size)
            self.display.resize(size)
        if not self._ready:
            self._surface.fill(INK)
            put(
                self._surface,
                render_text("Getting the clip ready…", size[1] // 24 + 4, MUTED),
                center=self._surface.get_rect().center,
            )
            return self._surface
        self.show(self.playback, Viewing(show_all=True), self._parts, self._seconds)
        self.draw(self._surface)
        picture, height = pygame.transform.flip(self._surface, self._mirrored, False), max(size[1] // 100, 2)
        bar(picture, (0, size[1] - height, size[0], height), self.playback.progress, ACCENT)
        return picture
