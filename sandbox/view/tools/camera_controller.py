"""Moves the window's camera: with the player and toward the cursor, freely, or after the fighting."""

import math
from copy import copy

import numpy as np
import pygame

from sandbox.config.names import NOBODY
from sandbox.view.render.action_camera import ActionCamera, zoom_unit
from sandbox.view.render.camera import ZOOM_STEPS
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.ui.keys import KeyAction, KeyBindings

ON_FOOT, _FAR_LOOK = 16.0, 7.0
_IN_VEHICLE = 0.75
_FAR_EVERY_FRAMES = 8


def _is_free(scene: Scene) -> bool:
    return scene.spectating or scene.player is None


def _unit(scene: Scene) -> float:
    driving = not _is_free(scene) and scene.bodies["riding"][scene.player] != NOBODY
    return zoom_unit(scene) * (_IN_VEHICLE if driving else 1)


class CameraController(ActionCamera):
    """The user's control of the camera, and of how much is shown."""

    actions = (
        KeyAction("look_far", "MOUSE_RIGHT LALT", "Look far (hold)", "Camera"),
        KeyAction("zoom_in", "WHEEL_UP CTRL+EQUALS PAGEUP", "Zoom in", "Camera"),
        KeyAction("zoom_out", "WHEEL_DOWN CTRL+MINUS PAGEDOWN", "Zoom out", "Camera"),
        KeyAction("spectate", "F", "Free camera: move, or drag", "Camera"),
        KeyAction("show_all", "O", "Show everything", "Camera"),
    )

    def __init__(self, state: AppState, keys: KeyBindings) -> None:
        self._state, self._keys = state, keys
        self.roaming = False
        """Whether it follows the fighting, as it does with no player until someone moves it."""
        self.wide_until = 0.0
        """It looks far until this time on the display's clock."""
        self.keep_view = False
        """Set just before the map is replaced by an edited one, to keep the zoom."""

    def reset(self, scene: Scene) -> None:
        super().reset(scene)
        self._lead = np.zeros(2)

    def _start_on_new_map(self, scene: Scene) -> None:
        if not self.keep_view:
            self.roaming = scene.player is None
            self.zoom = None if self.roaming else ON_FOOT

    def act(self, action: str, scene: Scene) -> None:
        state, camera, pointer, say = self._state, scene.camera, scene.display.pointer, scene.display.say
        if action == "spectate" and scene.player is not None:
            state.free_camera, self.roaming = not state.free_camera, False
            say("Free camera" if state.free_camera else "Back with your soldier")
        elif action == "spectate":
            self.roaming = not self.roaming
            say("The camera follows the fighting" if self.roaming else "Free camera")
        elif action == "show_all":
            state.toggle_show_all()
            say("Showing everything" if state.viewing.show_all else "Showing what you can see")
        elif action in ("zoom_in", "zoom_out") and self.zoom:
            place = ZOOM_STEPS.index(camera.per_metre) + (1 if action == "zoom_in" else -1)
            if 0 <= place < len(ZOOM_STEPS):
                under = camera.to_metres(*pointer) if pointer else None
                self.zoom = ZOOM_STEPS[place] / _unit(scene)
                camera.zoom_to(ZOOM_STEPS[place])
                if _is_free(scene) and under and pointer:
                    self.pan(scene, *np.subtract(under, camera.to_metres(*pointer)))

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if event.type == pygame.MOUSEMOTION and _is_free(scene) and self._keys.held("fire"):
            self.pan(scene, *np.divide(event.rel, -scene.camera.per_metre))
        return False

    def pan(self, scene: Scene, dx: float, dy: float) -> None:
        camera, (width, height) = scene.camera, scene.stage.map.size
        camera.x, camera.y = min(max(camera.x + dx, 0), width), min(max(camera.y + dy, 0), height)
        self.roaming = False

    def update(self, scene: Scene) -> None:
        self.zoom, self.keep_view = self.zoom or self._fitting_zoom(scene), False
        far, zoom = self._keys.held("look_far") or scene.display.clock < self.wide_until, self.zoom * _unit(scene)
        scene.camera.zoom_to(min(zoom, _FAR_LOOK * zoom_unit(scene)) if far else zoom)
        if not _is_free(scene):
            self._follow_player(scene)
        elif any(direction := self._keys.direction()):
            self.pan(scene, *np.multiply(direction, scene.seconds * scene.display.size[1] / scene.camera.per_metre))
        elif self.roaming:
            self._follow_fighting(scene)

    def _follow_player(self, scene: Scene) -> None:
        camera, display = scene.camera, scene.display
        half, wanted = np.divide(camera.size, 2), np.zeros(2)
        if display.aiming and display.pointer:
            # Gentle near the middle, where most aiming is; at the edge the soldier is near the far edge.
            offset = np.clip((display.pointer - half) / half, -1, 1)
            wanted = 0.3 * offset + 0.56 * offset**3
        self._lead += (wanted - self._lead) * (1 - math.exp(-7 * scene.seconds))
        camera.x, camera.y = scene.points[scene.player] + self._lead * half / camera.per_metre


class GroundPrefetch(Component):
    """Paints ground just outside the picture a little at a time, so that scrolling or looking far does not stall."""

    _frames = 0

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        self._frames += 1
        idle = not scene.ground.paint_ahead(scene.camera.rect, scene.camera.per_metre)
        if idle and self._frames % _FAR_EVERY_FRAMES == 0:
            far = copy(scene.camera)
            far.zoom_to(_FAR_LOOK * zoom_unit(scene))
            scene.ground.paint_ahead(far.rect, far.per_metre)
