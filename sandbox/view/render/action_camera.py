"""The camera that finds the fighting by itself."""

import math
from collections import deque

import numpy as np

from sandbox.core.events.common import Hit
from sandbox.match.frame import Stage
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene

_CROWD_M = 30.0


def zoom_unit(scene: Scene) -> float:
    """Zooms are given in pixels to the metre for a window 900 high. This scales one to the real window."""
    return scene.display.size[1] / 900


def _living(scene: Scene) -> np.ndarray:
    living = scene.points[scene.bodies["alive"] & ~scene.bodies["vehicle"]]
    return living if len(living) else np.array([(0, 0), scene.stage.map.size], float)


class ActionCamera(Component):
    """Keeps a small fight in the picture, and in a large one follows the densest hits."""

    zoom: float | None = None
    """None until it is chosen to suit the fight."""
    _stage: Stage | None = None
    _look_again_at = 0.0

    def reset(self, scene: Scene) -> None:
        self._hits: deque[tuple[float, float]] = deque(maxlen=80)
        if self._stage is not scene.stage:
            self._stage, self._goal = scene.stage, None
            self._start_on_new_map(scene)

    def _start_on_new_map(self, scene: Scene) -> None:
        self.zoom = None

    def update(self, scene: Scene) -> None:
        self.zoom = self.zoom or self._fitting_zoom(scene)
        scene.camera.zoom_to(self.zoom * zoom_unit(scene))
        self._follow_fighting(scene)

    def _fitting_zoom(self, scene: Scene) -> float:
        """Hold everyone if they are few; among many, come close enough to tell figures apart."""
        living = _living(scene)
        whole = float(min(np.divide(scene.camera.size, np.ptp(living, axis=0) + 24))) / zoom_unit(scene)
        return 14 if len(living) > 16 else min(max(whole * 0.9, 3), 28)

    def _follow_fighting(self, scene: Scene) -> None:
        camera, living = scene.camera, _living(scene)
        self._hits.extend((hit.x, hit.y) for hit in scene.events if isinstance(hit, Hit) and hit.x and hit.y)
        if (np.ptp(living, axis=0) * camera.per_metre < camera.size).all():
            goal = (living.min(axis=0) + living.max(axis=0)) / 2
        elif self._goal is None or scene.display.clock >= self._look_again_at:
            places = np.array(self._hits) if self._hits else living[:: len(living) // 200 + 1]
            near = np.linalg.norm(places[:, None] - places, axis=2) < _CROWD_M
            # Favour where it looks already, or it would swing between two fights.
            loyalty = 1 + (np.linalg.norm(places - (camera.x, camera.y), axis=1) < _CROWD_M)
            goal = places[near[(near.sum(axis=1) * loyalty).argmax()]].mean(axis=0)
            self._look_again_at = scene.display.clock + 1
        else:
            goal = self._goal
        share = 1 if self._goal is None else 1 - math.exp(-1.2 * scene.seconds)
        self._goal = goal
        camera.x, camera.y = camera.x + (goal[0] - camera.x) * share, camera.y + (goal[1] - camera.y) * share
