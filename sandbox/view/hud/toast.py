"""A passing message."""

from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.ui.layout import boxed, put_below
from sandbox.view.ui.style import render_text


class Toast(Component):
    """Draws what was last given to `Display.say`, until its time is up."""

    def draw_over(self, window: Canvas, scene: Scene) -> None:
        display, px, width = scene.display, scene.px, scene.display.viewport.width
        text, colour, until = display.toast
        if display.clock < until:
            message = render_text(text, px(15), colour, wrap=max(width - px(120), px(100)))
            put_below(window, boxed(message, px(14), alpha=235), display.notes, midtop=(width // 2, px(130)))
