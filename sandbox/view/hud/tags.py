"""Small labels on figures: health just after a hit, a job's progress, and the name of whoever the mouse is on."""

import numpy as np
import pygame

from sandbox.config.limits import MAX_BODIES
from sandbox.core.events.common import Hit
from sandbox.view.render.camera import as_complex
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import SpriteCache
from sandbox.view.ui.layout import bar, put
from sandbox.view.ui.style import BAD, COOL, GOOD, INK, outlined_text

_SHOWN_S, _MAX_TAGS = 2.0, 16
_STEPS = 20


def _bar(step: int, working: bool, width: int, height: int) -> pygame.Surface:
    picture, share = pygame.Surface((width, height), pygame.SRCALPHA), step / _STEPS
    bar(picture, picture.get_rect(), share, COOL if working else GOOD if share > 0.35 else BAD, INK)
    return picture


_BARS = SpriteCache(_bar)


class NameTags(Component):
    """Health and progress bars, and the name under the crosshair."""

    def reset(self, scene: Scene) -> None:
        self._hit_at = np.full(MAX_BODIES, -np.inf)

    def update(self, scene: Scene) -> None:
        for event in scene.events:
            if type(event) is Hit and event.target in scene.handles:
                self._hit_at[scene.handles[event.target]] = event.t

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        px, size = scene.px, scene.figure_scale
        bodies = scene.bodies
        standing = scene.shown & (scene.on_foot | (bodies["vehicle"] & bodies["alive"]))
        wanted = (bodies["job"] > 0) | (self._hit_at[: len(bodies)] > scene.time - _SHOWN_S)
        if handles := scene.nearest(standing & wanted, _MAX_TAGS):
            rows = bodies[handles]
            # An exosuit's armour goes first, so its health alone would show nothing.
            is_max, working = np.array([scene.is_suited(handle) for handle in handles]), rows["job"] > 0
            left = (rows["health"] + is_max * rows["armour"]) / (rows["full_health"] + is_max * rows["full_armour"])
            steps = np.ceil(np.clip(np.where(working, rows["job_progress"], left), 0, 1) * _STEPS)
            widths = np.maximum(size, 3 * scene.camera.per_metre * rows["vehicle"]).astype(int)
            _BARS.put_all(canvas, scene.pixels[handles] - np.outer(widths * 0.8, (0, 1)), steps, working, widths, px(3))
        if scene.display.aiming and scene.display.pointer:
            gaps = np.where(standing, abs(as_complex(scene.pixels) - complex(*scene.display.pointer)), np.inf)
            if len(gaps) and gaps.min() < size and (handle := int(gaps.argmin())) != scene.player:
                x, y = scene.pixels[handle].tolist()
                text = f"{scene.frame.names[handle]} · {scene.kind(handle).label}"
                put(canvas, outlined_text(text, px(12), scene.team_look(handle).text), midtop=(x, y + size + px(6)))
