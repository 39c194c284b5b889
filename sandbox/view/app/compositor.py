"""Runs a list of components over a playback, frame by frame."""

from collections.abc import Callable, Sequence

import numpy as np
import pygame

from sandbox.match.frame import Stage
from sandbox.view.render.camera import Camera
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.ground import Ground
from sandbox.view.render.paint import new_canvas
from sandbox.view.render.scene import Scene
from sandbox.view.state.playback import Playback, Viewing
from sandbox.view.ui.display import Display


class Compositor:
    """Makes each frame's `Scene`, and hands it to the active components to update and then to draw."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.display, self.camera, self.canvas = Display(size), Camera(), Canvas(new_canvas((1, 1)))
        self.active: Sequence[Component] = ()
        self._by_hook: dict[str, list[Component]] = {}
        self._stage: Stage | None = None
        self._moment: tuple[Playback, int] | None = None

    def show(self, shown: Playback, viewing: Viewing, active: Sequence[Component], seconds: float) -> None:
        """Take in the playback's present frame. `seconds` of real time have passed since the last call."""
        self.display.clock += seconds
        if shown.stage is not self._stage:
            self._stage, self._ground = shown.stage, Ground(shown.stage)
            walls = np.array([prop.wall for prop in shown.stage.props], int)
            self._doors, self._door_walls = np.flatnonzero(walls >= 0), walls[walls >= 0]
        np.asarray(shown.stage.walls.rows)["open"][self._door_walls] = shown.frame.fixtures["open"][self._doors]
        self.scene = scene = Scene(shown, viewing, self._ground, self.camera, self.display, seconds)
        up_to_date = set(self.active) if self._moment == (shown, shown.epoch) else set()
        if active != self.active:
            self._by_hook = {}
        self.active, self._moment = active, (shown, shown.epoch)
        for component in active:
            if component not in up_to_date:
                self._call(component.reset, scene)
        self._fit_viewport()
        self.camera.size = self.display.viewport.size
        for component in self._having("update"):
            self._call(component.update, scene)

    def _having(self, hook: str) -> list[Component]:
        """The active components that override a hook."""
        if hook not in self._by_hook:
            unused = getattr(Component, hook)
            self._by_hook[hook] = [each for each in self.active if getattr(type(each), hook) is not unused]
        return self._by_hook[hook]

    def _call(self, hook: Callable[..., object], *arguments: object) -> object:
        """Every hook of every component is called through this."""
        return hook(*arguments)

    def _fit_viewport(self) -> None:
        self.display.viewport.size = self.display.size

    def draw(self, surface: pygame.Surface) -> None:
        if not self.canvas.is_for(surface):
            self.canvas = Canvas(surface)
        self.compose()
        self.canvas.paint()

    def compose(self) -> None:
        """Have the components draw on `canvas`, which is then ready to be painted."""
        canvas, scene = self.canvas, self.scene
        self.display.notes.clear()
        canvas.clip(self.display.viewport.size)
        for component in self._having("draw"):
            self._call(component.draw, canvas, scene)
        canvas.clip(self.display.size)
        for component in self._having("draw_over"):
            self._call(component.draw_over, canvas, scene)
