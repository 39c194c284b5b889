"""The menu's page of settings."""

from collections.abc import Callable

import pygame

from sandbox.view.state.settings import Settings
from sandbox.view.tools.menu.page import MenuPage
from sandbox.view.ui.buttons import ButtonGroup
from sandbox.view.ui.display import Display
from sandbox.view.ui.layout import put
from sandbox.view.ui.style import MUTED, render_text


class SettingsPage(MenuPage):
    """Rows of buttons that other components supply."""

    title = "Settings"

    def __init__(self, display: Display, settings: Settings, rows: Callable[[], list[ButtonGroup]]) -> None:
        super().__init__(display)
        self._settings, self._rows = settings, rows

    def paint(self, window: pygame.Surface, top: int) -> int:
        px, room = self.display.px, self.view.window
        for caption, buttons in self._rows():
            put(window, render_text(caption, px(15)), midleft=(room.left, top + px(15)))
            beside = pygame.Rect(room.left + px(170), top, room.width - px(170), 0)
            top = self.buttons.flow(window, [("", buttons)], px(15), beside) + px(10)
        where = render_text(f"These and your keys are kept in {self._settings.path}", px(13), MUTED, wrap=room.width)
        return put(window, where, topleft=(room.left, top + px(10))).bottom
