"""The menu: scenarios, keys and settings. The fight waits behind it."""

from functools import partial
from pathlib import Path

import pygame

from sandbox.config.errors import InputError
from sandbox.core.events.base import Event
from sandbox.view.buttons import Button, Buttons
from sandbox.view.keys import Action
from sandbox.view.layer import WINDOW, Layer
from sandbox.view.layers.dialog import Dialog
from sandbox.view.layers.editor import Editor
from sandbox.view.layers.workshop import Workshop
from sandbox.view.menu.keys_page import KeysPage
from sandbox.view.menu.page import Page
from sandbox.view.menu.scenario_page import ScenarioPage
from sandbox.view.menu.settings_page import SettingsPage
from sandbox.view.modal import USER_INPUT, Hold, dim
from sandbox.view.screen import Screen
from sandbox.view.style import BAD, TEXT, card, lettering
from sandbox.view.widgets import put

_LARGEST = (1340, 820)


class Menu(Layer):
    order = WINDOW + 50
    in_pictures = False
    actions = (Action("menu", "ESCAPE", "Menu: scenarios, keys, settings", "Window"),)

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.page: Page | None = None
        """None while the menu is closed."""
        self.buttons, self._hold = Buttons(), Hold(screen, "menu")

    def act(self, action: str) -> bool | None:
        if action != "menu":
            return None
        screen = self.screen
        self._pages: list[Page] = [ScenarioPage(screen, self.choose), KeysPage(screen), SettingsPage(screen)]
        self.page = self._pages[0]
        self.buttons.begin(None)
        self._hold.take()
        return True

    def resume(self) -> None:
        self.page = None
        self._hold.release()

    def choose(self, path: Path) -> None:
        workshop = self.screen.layer(Workshop)
        if workshop.unsaved:
            start = partial(self._start, path)
            answers = {"Save": partial(workshop.ask_to_save, start), "Discard": start}
            self.screen.layer(Dialog).ask("Save your set-up first?", "It has edits that are in no file.", dict(answers))
        else:
            self._start(path)

    def _start(self, path: Path) -> None:
        screen, workshop = self.screen, self.screen.layer(Workshop)
        try:
            setup = workshop.read(path)
            self.resume()
            screen.layer(Editor).leave()
            workshop.open(setup)
            screen.session.paused = screen.spectating = False
            screen.update(0)
        except InputError as error:
            screen.say(str(error), BAD, 8)

    def _turn_to(self, page: Page) -> None:
        self.page = page

    def _then(self, action: str) -> None:
        self.resume()
        self.screen.act(action)

    def handle(self, event: pygame.Event) -> bool:
        if self.page is None or event.type not in USER_INPUT:
            return False
        if self.page.handle(event) or self.page is None:
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            self.buttons.click(event.pos)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.resume()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            self.page = self._pages[(self._pages.index(self.page) + 1) % len(self._pages)]
        elif event.type == pygame.KEYDOWN and "screenshot" in self.screen.keys.bound_to(event.scancode):
            self.screen.act("screenshot")
        return True

    def update(self, seconds: float, events: list[Event]) -> None:
        if trouble := self.screen.settings.trouble:
            self.screen.settings.trouble = None
            self.screen.say(trouble, BAD, 10)

    def draw_over(self, window: pygame.Surface) -> None:
        if self.page is None:
            return
        screen, px = self.screen, self.screen.px
        dim(window)
        size = min(px(_LARGEST[0]), window.width - px(32)), min(px(_LARGEST[1]), window.height - px(32))
        room = put(window, card(size, px(12), alpha=255), center=window.get_rect().center).inflate(-px(52), -px(40))
        name = put(window, lettering("BOTFEEL", px(22), TEXT, True), midleft=(room.left, room.top + px(15)))
        tabs = [Button(page.title, partial(self._turn_to, page), page is self.page) for page in self._pages]
        self.buttons.begin(screen.pointer)
        self.buttons.flow(window, [("", tabs)], px(15), room.move(name.width + px(24), 0))
        deeds, x = [Button("Resume", self.resume, key="Esc")], room.right
        if not screen.layer(Editor).bench:
            deeds.append(Button("Edit", partial(self._then, "editor"), key=screen.keys.label("editor")))
            deeds.append(Button("Metrics", partial(self._then, "metrics")))
            deeds.append(Button("Blind trial", partial(self._then, "blind_trial")))
        for button in reversed([*deeds, Button("Quit", partial(screen.handle, pygame.Event(pygame.QUIT)))]):
            x = self.buttons.put(window, button, px(15), topright=(x, room.top)).left - px(6)
        self.page.draw(window, pygame.Rect(room.left, room.top + px(50), room.width, room.height - px(50)))
