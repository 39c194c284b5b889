"""Asks before unsaved work is dropped."""

from functools import partial

import pygame

from sandbox.config.errors import InputError
from sandbox.config.messages import listed
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.tools.dialog import Dialog
from sandbox.view.tools.editor.scenario_controller import ScenarioController
from sandbox.view.tools.recovery_controller import RecoveryController
from sandbox.view.tools.tuning.dock import TuningDock


class QuitPrompt(Component):
    """Closes the window, once unsaved tunables and then an unsaved set-up have been saved or discarded."""

    def __init__(
        self, state: AppState, dialog: Dialog, dock: TuningDock, scenarios: ScenarioController,
        recovery: RecoveryController,
    ) -> None:  # fmt: skip
        self._state, self._dialog, self._dock, self._scenarios = state, dialog, dock, scenarios
        self._recovery = recovery

    def _quit(self) -> None:
        self._recovery.discard()
        self._state.quit()

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        return event.type == pygame.QUIT and self.act("quit", scene)

    def act(self, action: str, scene: Scene) -> bool:
        if action != "quit":
            return False
        if panel := self._dock.panel:
            panel.state.finish_typing()
        ask_about_setup = partial(self._scenarios.ask_if_unsaved, "Save your set-up before quitting?", self._quit)
        if panel is None or not panel.controller.unsaved:
            ask_about_setup()
            return True
        controller = panel.controller

        def save() -> None:
            if not controller.save():
                raise InputError(controller.notice or "Not saved.")
            ask_about_setup()

        text = f"You changed {listed(list(controller.unsaved))}. Save writes that to {controller.path.name}."
        self._dialog.ask("Save your tuning before quitting?", text, {"Save": save, "Discard": ask_about_setup})
        return True
