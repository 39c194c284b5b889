"""A page of the menu: a sheet that may be taller than its room."""

from abc import ABC, abstractmethod

import pygame

from sandbox.view.ui.buttons import Hotspots
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import is_click
from sandbox.view.ui.scrolling import ScrollView
from sandbox.view.ui.style import MUTED


class MenuPage(ABC):
    """A subclass paints its content, and this scrolls it."""

    title: str

    def __init__(self, display: Display) -> None:
        self.display, self.buttons, self.view = display, Hotspots(), ScrollView()

    @abstractmethod
    def paint(self, window: pygame.Surface, top: int) -> int:
        """From `top` down, within the width of the view. Returns the bottom."""

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self.view.offset -= event.y * self.display.px(70)
            return True
        return is_click(event) and self.view.window.collidepoint(event.pos) and self.buttons.click(event.pos)

    def draw(self, window: pygame.Surface, room: pygame.Rect) -> None:
        px, pointer, view = self.display.px, self.display.pointer, self.view
        view.window = room
        view.scroll_to(view.offset)
        self.buttons.begin(pointer if pointer and room.collidepoint(pointer) else None)
        window.set_clip(room.inflate(px(8), 0))
        view.length = self.paint(window, room.top - view.offset) - (room.top - view.offset)
        window.set_clip(None)
        view.draw_thumb(window, room.right + px(10), px(4), MUTED)
