"""Holds the camera on one actor, on one place or along a path, whatever moved it earlier in the frame."""

import math

import numpy as np
from numpy.typing import NDArray

from sandbox.config.spec import Point
from sandbox.view.render.camera import ZOOM_STEPS
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene


class CameraRig(Component):
    """Overrides the camera with whichever of its attributes is set."""

    follow: str | None = None
    """An actor's or a vehicle's name."""
    lead: Point = (0.0, 0.0)
    """How far off the followed one the camera looks, in metres. It eases there."""
    fixed: Point | None = None
    span_m: float | None = None
    """At least this much is in the picture's width."""
    path: NDArray[np.float64] | None = None
    """Rows of time, x, y and pixels to the metre."""

    def reset(self, scene: Scene) -> None:
        self._lead = np.array(self.lead, float)

    def update(self, scene: Scene) -> None:
        camera = scene.camera
        if self.span_m:
            most = camera.size[0] / self.span_m
            camera.zoom_to(max((step for step in ZOOM_STEPS if step <= most), default=ZOOM_STEPS[0]))
        if self.path is not None:
            camera.x, camera.y, zoom = (float(np.interp(scene.time, self.path[:, 0], v)) for v in self.path.T[1:])
            camera.zoom_to(zoom)
        elif self.fixed:
            camera.x, camera.y = self.fixed
        elif self.follow and (handle := scene.handles.get(self.follow)) is not None and scene.bodies["life"][handle]:
            self._lead += (self.lead - self._lead) * (1 - math.exp(-3 * scene.seconds))
            camera.x, camera.y = scene.points[handle] + self._lead
