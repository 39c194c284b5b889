"""Lets the designer see a change to vision at once."""

from sandbox.view.overlays.cones import VisionCones, changes_vision
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.tools.camera_controller import CameraController
from sandbox.view.tools.tuning.dock import TuningDock


class VisionPreview(Component):
    """Shows the panel's values in the cones while the fight is paused, and zooms out if no bot is in the picture."""

    def __init__(self, dock: TuningDock, cones: VisionCones, camera: CameraController) -> None:
        self._dock, self._cones, self._camera = dock, cones, camera
        self._waiting: set[tuple[str, object]] = set()
        """Changes to vision that the fight will take with its next tick."""

    def update(self, scene: Scene) -> None:
        cones, controller, waited = self._cones, self._dock.controller, self._waiting
        cones.edited = edited = controller.live if controller and scene.paused else None
        waiting = edited.changes.items() ^ scene.match.tuning.changes.items() if edited and scene.match else ()
        self._waiting = {change for change in waiting if "vision." in change[0]}
        if self._waiting - waited or changes_vision(scene.events):
            cones.show_in_full(scene)
            bots = scene.on_foot & ~scene.bodies["human"]
            few = (bots & scene.camera.shows(scene.pixels)).sum() < min(bots.sum(), 2)
            if self._dock.hovered and (few or scene.display.clock < self._camera.wide_until):
                self._camera.wide_until = cones.full_until
