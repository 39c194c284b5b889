"""A feature of the window. A subclass in a file of `sandbox.view.layers` is all that it takes to add one."""

from typing import TYPE_CHECKING, ClassVar

import pygame

from sandbox.core.events.base import Event
from sandbox.view.buttons import Group
from sandbox.view.keys import Action

if TYPE_CHECKING:
    from sandbox.view.screen import Screen

LAYERS: list[type["Layer"]] = []

STEERING, GROUND, MARKINGS, FIGURES, EFFECTS, SKY, LABELS, HUD, MENUS, WINDOW = range(0, 1000, 100)
"""Bands of `Layer.order`."""


class Layer:
    order: ClassVar[int]
    """Low ones are updated and drawn first; high ones are offered input first."""
    actions: ClassVar[tuple[Action, ...]] = ()
    in_pictures: ClassVar[bool] = True
    """Whether `shot` and `record` have it, or only the window."""

    def __init_subclass__(cls) -> None:
        LAYERS.append(cls)

    def __init__(self, screen: "Screen") -> None:
        self.screen = screen

    def reset(self) -> None:
        """Called before the first frame, and whenever time jumps: a restart, a seek, another map."""

    def handle(self, event: pygame.Event) -> bool:
        """Raw input. True keeps it from lower layers and from the table of keys."""
        return False

    def act(self, action: str) -> bool | None:
        """An action's key was pressed. True keeps it from lower layers, and from counting as held."""

    def update(self, seconds: float, events: list[Event]) -> None:
        """Once a frame, with the real time and the fight's events since the last."""

    def draw(self, canvas: pygame.Surface) -> None:
        """On the part of the window that shows the fight."""

    def draw_over(self, window: pygame.Surface) -> None:
        """On the whole window, after every `draw`."""

    def menu_rows(self) -> list[Group]:
        """Its lines on the menu's page of settings."""
        return []

    def close(self) -> None:
        """The window is closing."""
