"""Joins the tuning panel to the window and the fight."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from sandbox.config.errors import InputError
from sandbox.config.tunables.scopes import Scope
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.tools.tuning.controller import TuningController
from sandbox.view.tools.tuning.panel import TuningPanel
from sandbox.view.ui.keys import KeyAction, KeyBindings
from sandbox.view.ui.style import BAD, TEXT


class TuningDock(Component):
    """Docks the panel at the right of the window, and carries its edits to the running fight."""

    actions = (KeyAction("panel", "TAB", "Show or hide the tuning panel", "Window"),)

    def __init__(self, state: AppState, keys: KeyBindings) -> None:
        self._state, self._keys = state, keys
        self.panel: TuningPanel | None = None
        """None for a replay whose scenario this release cannot run."""
        self.selected: Callable[[], str | None] = lambda: None
        """Gives the name of the bot that the designer is inspecting."""

    @property
    def controller(self) -> TuningController | None:
        return self.panel.controller if self.panel else None

    @property
    def width(self) -> int:
        return self.panel.rect.width if self.panel and self.panel.visible else 0

    @property
    def hovered(self) -> bool:
        return bool(self.panel and self.panel.hovered)

    @property
    def typing(self) -> bool:
        return bool(self.panel and self.panel.typing)

    def set_visible(self, visible: bool) -> None:
        if self.panel:
            self.panel.visible = visible

    def show_key(self, key: str) -> None:
        if self.panel and self.panel.controller.tunables.has(key):
            self.panel.show_key(key)

    def reset(self, scene: Scene) -> None:
        if self.panel is None:
            with suppress(InputError):
                self._size, controller = scene.display.size, TuningController(self._state.history.setup())
                self.panel = TuningPanel(controller, self._size, scene.scale)
        if self.panel and (session := self._state.session):
            session.fresh_tuning = self.panel.controller.fresh_tuning
            self.panel.set_featured([*filter(self.panel.controller.tunables.has, session.match.mode.featured)])

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        taken = bool(self.panel and self.panel.handle(event))
        if self.typing:
            self._keys.down.clear()
        return taken

    def act(self, action: str, scene: Scene) -> None:
        if action == "panel":
            self.set_visible(not self.width)

    def update(self, scene: Scene) -> None:
        if (panel := self.panel) is None:
            return
        display, controller = scene.display, panel.controller
        if self._size != display.size:
            self._size = display.size
            panel.resize(display.size, display.scale)
        panel.update(scene.seconds)
        if (match := scene.match) and match.world.game == controller.game:
            bot = match.bot_manager.bot_named(self.selected())
            actor = bot.actor if bot else match.mode.featured_bot
            panel.set_bot(Scope(actor.team, actor.class_name, actor.name) if actor else None)
        if session := self._state.session:
            controller.observe(scene.events)
            session.send(*controller.take_inputs())
            panel.set_plot(session.match.mode.name.replace("_", " ").capitalize(), session.match.mode.series())
        if (notice := controller.notice) and not panel.visible and display.clock + 0.1 >= display.toast[2]:
            display.say(notice, BAD if controller.notice_is_problem else TEXT, 0.1)

    def draw_over(self, window: Canvas, scene: Scene) -> None:
        if self.panel:
            self.panel.draw(window)

    def close(self) -> None:
        if self.controller:
            self.controller.close()
