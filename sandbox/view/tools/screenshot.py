"""The screenshot key."""

from sandbox.config.errors import InputError
from sandbox.view.capture.pictures import save_picture, unused_picture_name
from sandbox.view.capture.provenance import provenance
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.ui.keys import KeyAction
from sandbox.view.ui.style import BAD


class Screenshot(Component):
    """Saves the window as it has been drawn so far, so it comes after everything but the toast."""

    actions = (KeyAction("screenshot", "F12", "Save a screenshot", "Window"),)

    def __init__(self, state: AppState) -> None:
        self._state, self._wanted = state, False

    def act(self, action: str, scene: Scene) -> None:
        self._wanted |= action == "screenshot"

    def draw_over(self, window: Canvas, scene: Scene) -> None:
        if self._wanted:
            self._wanted = False
            try:
                save_picture(window.surface(), path := unused_picture_name(), provenance(self._state.shown))
                scene.display.say(f"Saved {path}")
            except InputError as error:
                scene.display.say(str(error), BAD, 6)
