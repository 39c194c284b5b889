"""The menu: scenarios, keys and settings. The fight waits behind it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from sandbox.config.errors import InputError
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState, Phase
from sandbox.view.tools.editor.scenario_controller import ScenarioController
from sandbox.view.tools.menu.page import MenuPage
from sandbox.view.tools.menu.scenario_page import ScenarioPage
from sandbox.view.ui.buttons import Button, Hotspots
from sandbox.view.ui.dialogs import dim
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import USER_INPUT, KeyAction, KeyBindings, SendAction, is_click, is_key
from sandbox.view.ui.layout import put
from sandbox.view.ui.style import BAD, TEXT, card, render_text

_LARGEST = (1340, 820)


class MainMenu(Component):
    """The frame and tabs round the menu's pages."""

    actions = (KeyAction("menu", "ESCAPE", "Menu: scenarios, keys, settings", "Window"),)

    def __init__(
        self,
        state: AppState,
        display: Display,
        keys: KeyBindings,
        send: SendAction,
        scenarios: ScenarioController,
        other_pages: Callable[[], list[MenuPage]],
    ) -> None:
        self._state, self._display, self._keys, self._send = state, display, keys, send
        self._scenarios, self._other_pages, self.buttons = scenarios, other_pages, Hotspots()
        self.page: MenuPage | None = None
        """None while the menu is closed."""

    def act(self, action: str, scene: Scene) -> bool | None:
        if action != "menu":
            return None
        self._pages = [ScenarioPage(self._display, self.choose), *self._other_pages()]
        self.page = self._pages[0]
        self.buttons.begin()
        self._state.hold(self)
        return True

    def resume(self) -> None:
        self.page = None
        self._state.release(self)

    def choose(self, path: Path) -> None:
        self._scenarios.ask_if_unsaved("Save your set-up first?", partial(self._start, path))

    def _start(self, path: Path) -> None:
        try:
            setup = self._scenarios.read(path)
            self._then("close_editor")
            self._scenarios.open(setup)
        except InputError as error:
            self._display.say(str(error), BAD, 8)

    def _turn_to(self, page: MenuPage) -> None:
        self.page = page

    def _then(self, action: str) -> None:
        self.resume()
        self._send(action)

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if self.page is None or event.type not in USER_INPUT:
            return False
        if self.page.handle(event) or self.page is None:
            return True
        if is_click(event):
            self.buttons.click(event.pos)
        elif is_key(event, pygame.K_ESCAPE):
            self.resume()
        elif is_key(event, pygame.K_TAB):
            self.page = self._pages[(self._pages.index(self.page) + 1) % len(self._pages)]
        elif event.type == pygame.KEYDOWN and "screenshot" in self._keys.bound_to(event.scancode):
            self._send("screenshot")
        return True

    def draw_over(self, canvas: Canvas, scene: Scene) -> None:
        if self.page is None:
            return
        window, px = canvas.surface(), scene.px
        dim(window)
        size = min(px(_LARGEST[0]), window.width - px(32)), min(px(_LARGEST[1]), window.height - px(32))
        room = put(window, card(size, px(12), alpha=255), center=window.get_rect().center).inflate(-px(52), -px(40))
        name = put(window, render_text("BOTFEEL", px(22), TEXT, True), midleft=(room.left, room.top + px(15)))
        tabs = [Button(page.title, partial(self._turn_to, page), page is self.page) for page in self._pages]
        self.buttons.begin(scene.display.pointer)
        self.buttons.flow(window, [("", tabs)], px(15), room.move(name.width + px(24), 0))
        commands, x = [Button("Resume", self.resume, key="Esc")], room.right
        if self._state.phase is not Phase.EDIT:
            commands.append(Button("Edit", partial(self._then, "editor"), key=self._keys.label("editor")))
            commands.append(Button("Metrics", partial(self._then, "metrics")))
            commands.append(Button("Blind trial", partial(self._then, "blind_trial")))
            commands.append(Button("Make a bot like me", partial(self._then, "like_me")))
        for button in reversed([*commands, Button("Quit", partial(self._send, "quit"))]):
            x = self.buttons.put(window, button, px(15), topright=(x, room.top)).left - px(6)
        self.page.draw(window, pygame.Rect(room.left, room.top + px(50), room.width, room.height - px(50)))
