"""In a film, which has no panel, a caption for each tunable that has just changed."""

import pygame

from sandbox.config.tunables.value_text import format_value
from sandbox.core.events.base import Event
from sandbox.core.events.common import Tuned
from sandbox.view.layer import HUD, Layer
from sandbox.view.style import COOL, lettering
from sandbox.view.widgets import boxed, put

_SHOWN_S, _MOST = 3.0, 3


class Captions(Layer):
    order = HUD + 10

    def reset(self) -> None:
        self.changes: dict[str, Tuned] = {}

    def update(self, seconds: float, events: list[Event]) -> None:
        if not self.screen.live:
            self.changes |= {event.key: event for event in events if isinstance(event, Tuned)}
            self.changes = {
                key: tune for key, tune in self.changes.items() if self.screen.scene.time < tune.t + _SHOWN_S
            }

    def draw(self, canvas: pygame.Surface) -> None:
        px, bottom = self.screen.px, canvas.height * 0.92
        for tune in list(self.changes.values())[-_MOST:]:
            caption = lettering(f"{tune.key} = {format_value(tune.value)}", px(20), COOL, True)
            bottom = put(canvas, boxed(caption, px(16)), midbottom=(canvas.width // 2, bottom)).top - px(4)
