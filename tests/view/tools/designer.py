"""Uses the editor, the menu and their dialogs by mouse and keyboard."""

import pygame

from sandbox.view.tools.dialog import Dialog
from sandbox.view.tools.editor.editor import ScenarioEditor
from sandbox.view.tools.editor.scenario_controller import ScenarioController
from sandbox.view.tools.menu.menu import MainMenu
from sandbox.view.tools.tuning.dock import TuningDock
from tests.view.driver import Driver


class Designer(Driver):
    def __init__(self, setup, size=(1280, 720)):
        super().__init__(setup, size)
        self.editor, self.scenarios = self.find(ScenarioEditor), self.find(ScenarioController)
        self.dialog, self.menu = self.find(Dialog), self.find(MainMenu)
        self.controller = self.find(TuningDock).panel.controller
        self._window = pygame.Surface(size)

    @property
    def plan(self):
        return self.scenarios.document.scenario

    def actor(self, name):
        return next(actor for actor in self.plan.actors if actor.name == name)

    def frame(self):
        self.app.update(0)
        self.app.update(0)
        self.app.draw(self._window)

    def press(self, *labels, tip=None):
        """Click buttons by what they say."""
        for label in labels:
            self.frame()
            page = self.menu.page
            owners = [self.dialog] if self.dialog.question else [self.menu, page] if page else [self.editor]
            placed = [one for owner in owners for one in owner.buttons]
            rect = next(spot.box for spot in placed if spot.name == label and tip in (None, spot.tip))
            self.move_mouse(*rect.center)
            self.click()

    def point(self, x, y):
        self.app.update(0)
        self.app.update(0)
        self.move_mouse(*self.app.camera.to_pixel(x, y))

    def click_at(self, x, y):
        self.point(x, y)
        self.click()

    def drag(self, start, end):
        self.point(*start)
        self.button(True)
        self.point(*end)
        self.button(False)

    def command(self, letter):
        self.hold(letter, mod=pygame.KMOD_CTRL)
        self.release(letter)

    def save_as(self, name):
        self.command("S")
        self.send(pygame.TEXTINPUT, text=name)
        self.tap("RETURN")
