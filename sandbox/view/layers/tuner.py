"""Docks the live panel, and carries its edits to the fight."""

import pygame

from sandbox.config.scenario.setup import FightSetup
from sandbox.core.events.base import Event
from sandbox.view.keys import Action
from sandbox.view.layer import WINDOW, Layer
from sandbox.view.panel.desk import Desk
from sandbox.view.panel.panel import Panel
from sandbox.view.screen import Screen
from sandbox.view.session import Session
from sandbox.view.style import BAD, TEXT


class Tuner(Layer):
    order = WINDOW
    in_pictures = False
    actions = (Action("panel", "TAB", "Show or hide the tuning panel", "Window"),)

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.panel: Panel | None = None
        """None until there is a live fight to tune."""

    def reset(self) -> None:
        session = self.screen.session
        if isinstance(session, Session):
            panel = self.panel_for(session.setup)
            session.fresh_tuning = panel.desk.tuning
            panel.set_featured(session.match.mode.featured)
        self._dock()

    def panel_for(self, setup: FightSetup) -> Panel:
        if self.panel is None:
            self.panel, self._size = Panel(Desk(setup), self.screen.size, self.screen.scale), self.screen.size
        return self.panel

    def _dock(self) -> None:
        self.screen.dock(self.panel.rect.width if self.panel and self.panel.visible else 0)

    def handle(self, event: pygame.Event) -> bool:
        if self.panel is None:
            return False
        taken = self.panel.handle(event)
        if self.panel.typing:
            self.screen.keys.down.clear()
        return taken

    def act(self, action: str) -> None:
        if action == "panel" and self.panel:
            self.panel.visible = not self.panel.visible

    def update(self, seconds: float, events: list[Event]) -> None:
        screen, session, panel = self.screen, self.screen.session, self.panel
        if panel is None:
            return
        if self._size != screen.size:
            self._size = screen.size
            panel.resize(screen.size, screen.scale)
        self._dock()
        (screen.pointer_claims.add if panel.hovered else screen.pointer_claims.discard)("panel")
        panel.update(seconds)
        if isinstance(session, Session):
            panel.desk.observe(events)
            session.send(*panel.desk.take_inputs())
            panel.set_plot(session.match.mode.name.replace("_", " ").capitalize(), session.match.mode.series())
        if (notice := panel.desk.notice) and not panel.visible and screen.clock + 0.1 >= screen.toast[2]:
            screen.say(notice, BAD if panel.desk.notice_is_problem else TEXT, 0.1)

    def draw_over(self, window: pygame.Surface) -> None:
        if self.panel:
            self.panel.draw(window)

    def close(self) -> None:
        if self.panel:
            self.panel.desk.close()
