"""In a film, which has no panel, a caption for each tunable that has just changed."""

from sandbox.config.tunables.value_text import format_value
from sandbox.core.events.common import Tuned
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.ui.layout import boxed, put
from sandbox.view.ui.style import COOL, render_text

_SHOWN_S, _MAX_CAPTIONS = 3.0, 3


class TuningCaptions(Component):
    """Shows the last few changes for three seconds each."""

    def reset(self, scene: Scene) -> None:
        self.changes: dict[str, Tuned] = {}

    def update(self, scene: Scene) -> None:
        self.changes |= {event.key: event for event in scene.events if isinstance(event, Tuned)}
        self.changes = {key: tune for key, tune in self.changes.items() if scene.time < tune.t + _SHOWN_S}

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        px, bottom = scene.px, canvas.height * 0.92
        for tune in list(self.changes.values())[-_MAX_CAPTIONS:]:
            caption = render_text(f"{tune.key} = {format_value(tune.value)}", px(20), COOL, True)
            bottom = put(canvas, boxed(caption, px(16)), midbottom=(canvas.width // 2, bottom)).top - px(4)
