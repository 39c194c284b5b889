"""Passes the panel's values to the file of `--export-live`."""

from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.history import History
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.view.ui.style import BAD


class LiveExporter(Component):
    """It follows the panel and not the fight, so a slider reaches the other engine even while the fight is paused."""

    def __init__(self, history: History, dock: TuningDock) -> None:
        self._export, self._dock = history.session and history.session.live_export, dock
        self._told: str | None = None

    def update(self, scene: Scene) -> None:
        if not (self._export and self._dock.controller):
            return
        self._export.follow(self._dock.controller.live)
        if (trouble := self._export.trouble) and trouble != self._told:
            scene.display.say(f"The live export is out of date. {trouble}", BAD, 10)
        self._told = trouble
