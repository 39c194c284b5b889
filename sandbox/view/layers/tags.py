"""Small labels on figures: health just after a hit, work in hand, and the name of whoever the mouse is on."""

import numpy as np
import pygame

from sandbox.config.names import CLASSES
from sandbox.core.events.base import Event
from sandbox.core.events.common import Hit
from sandbox.view.art.sprites import Stamps
from sandbox.view.layer import LABELS, Layer
from sandbox.view.layers.soldiers import figure_scale
from sandbox.view.style import BAD, COOL, GOOD, INK, TEAM_TEXT, outlined
from sandbox.view.widgets import bar, put, titled

_SHOWN_S, _MOST = 2.0, 16
_STEPS, _MAX = 20, CLASSES.index("max")


def _bar(step: int, working: bool, width: int, height: int) -> pygame.Surface:
    picture, share = pygame.Surface((width, height), pygame.SRCALPHA), step / _STEPS
    bar(picture, picture.get_rect(), share, COOL if working else GOOD if share > 0.35 else BAD, INK)
    return picture


_BARS = Stamps(_bar)


class Tags(Layer):
    order = LABELS + 10

    def reset(self) -> None:
        self._hit_at: dict[str, float] = {}

    def update(self, seconds: float, events: list[Event]) -> None:
        self._hit_at = {name: at for name, at in self._hit_at.items() if self.screen.scene.time < at + _SHOWN_S}
        self._hit_at |= {event.target: event.t for event in events if isinstance(event, Hit)}

    def draw(self, canvas: pygame.Surface) -> None:
        screen, scene, px, size = self.screen, self.screen.scene, self.screen.px, figure_scale(self.screen)
        bodies = scene.bodies
        standing = scene.shown & (scene.on_foot | (bodies["vehicle"] & bodies["alive"]))
        wanted = bodies["job"] > 0
        wanted[[scene.handles[name] for name in self._hit_at if name in scene.handles]] = True
        if handles := scene.nearest(standing & wanted, _MOST):
            rows = bodies[handles]
            # A MAX's armour goes first, so its health alone would show nothing.
            is_max, working = ~rows["vehicle"] & (rows["profile"] % len(CLASSES) == _MAX), rows["job"] > 0
            left = (rows["health"] + is_max * rows["armour"]) / (rows["full_health"] + is_max * rows["full_armour"])
            steps = np.ceil(np.clip(np.where(working, rows["job_progress"], left), 0, 1) * _STEPS)
            widths = np.maximum(size, 3 * screen.camera.per_metre * rows["vehicle"]).astype(int)
            _BARS.put_all(canvas, scene.pixels[handles] - np.outer(widths * 0.8, (0, 1)), steps, working, widths, px(3))
        if screen.aiming and screen.pointer:
            gaps = np.where(standing, np.linalg.norm(scene.pixels - screen.pointer, axis=1), np.inf)
            if len(gaps) and gaps.min() < size and (handle := int(gaps.argmin())) != scene.player:
                (x, y), text = (
                    scene.pixels[handle].tolist(),
                    f"{scene.frame.names[handle]} · {titled(scene.kind(handle))}",
                )
                put(canvas, outlined(text, px(12), TEAM_TEXT[scene.team(handle)]), midtop=(x, y + size + px(6)))
