"""What every part of the window has in common."""

import pygame

from sandbox.view.render.canvas import Canvas
from sandbox.view.render.scene import Scene
from sandbox.view.ui.keys import KeyAction


class Component:
    """A part of the window. It overrides the hooks that it needs, and is listed once in `app/wiring.py`."""

    actions: tuple[KeyAction, ...] = ()
    """Its keys, which the help and the menu's Keys page list."""

    @property
    def typing(self) -> bool:
        """Whether it has a text box open. `TEXTINPUT` events come only while some component has."""
        return False

    def reset(self, scene: Scene) -> None:
        """Called when it becomes active, and whenever time jumps: a restart, a seek, another map."""

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        """Raw input. True keeps it from the components below, and from the key bindings."""
        return False

    def act(self, action: str, scene: Scene) -> bool | None:
        """An action's key was pressed. True keeps it from the components below, and from counting as held."""

    def update(self, scene: Scene) -> None:
        """Once a frame, before anything is drawn."""

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        """On the part of the window that shows the fight."""

    def draw_over(self, window: Canvas, scene: Scene) -> None:
        """On the whole window, after every `draw`."""

    def close(self) -> None:
        """The window is closing."""
