"""Moves the camera: with the player and toward the cursor, freely, or after the fighting."""

import math
from collections import deque

import numpy as np
import pygame

from sandbox.config.names import NOBODY
from sandbox.core.events.base import Event
from sandbox.core.events.common import Hit
from sandbox.view.camera import ZOOM_STEPS
from sandbox.view.keys import Action
from sandbox.view.layer import STEERING, Layer

# Pixels to the metre in a window 900 high.
ON_FOOT, _FAR_LOOK = 16.0, 7.0
_IN_VEHICLE = 0.75
_CROWD_M = 30.0


class Steering(Layer):
    order = STEERING
    actions = (
        Action("look_far", "MOUSE_RIGHT", "Look far (hold)", "Camera"),
        Action("zoom_in", "WHEEL_UP PAGEUP", "Zoom in", "Camera"),
        Action("zoom_out", "WHEEL_DOWN PAGEDOWN", "Zoom out", "Camera"),
        Action("spectate", "F", "Free camera: move, or drag", "Camera"),
        Action("show_all", "O", "Show everything", "Camera"),
    )
    zoom: float | None = None
    """In pixels to the metre at a height of 900. None until it is chosen to suit the fight."""
    wide_until = 0.0
    """By the screen's clock: it looks far until then."""
    _stage = None
    _look_again_at = 0.0

    def reset(self) -> None:
        screen, scene = self.screen, self.screen.scene
        self._lead = np.zeros(2)
        self._hits: deque[tuple[float, float]] = deque(maxlen=80)
        if self._stage is not screen.stage:
            self._stage, self._goal = screen.stage, None
            self.roaming = scene.player is None or not screen.live
            """Whether it follows the fighting, as it does until someone moves it."""
            self.zoom = ON_FOOT if not self.roaming else None

    def act(self, action: str) -> None:
        screen = self.screen
        if action == "spectate" and screen.scene.player is not None:
            screen.spectating, self.roaming = not screen.spectating, False
            screen.say("Free camera" if screen.spectating else "Back with your soldier")
        elif action == "spectate":
            self.roaming = not self.roaming
            screen.say("The camera follows the fighting" if self.roaming else "Free camera")
        elif action == "show_all":
            screen.show_all = not screen.show_all
            screen.say("Showing everything" if screen.show_all else "Showing what you can see")
        elif action in ("zoom_in", "zoom_out") and self.zoom:
            place = ZOOM_STEPS.index(screen.camera.per_metre) + (1 if action == "zoom_in" else -1)
            if 0 <= place < len(ZOOM_STEPS):
                under = screen.camera.to_metres(*screen.pointer) if screen.pointer else None
                self.zoom = ZOOM_STEPS[place] / self._unit(self._driving)
                screen.camera.zoom_to(ZOOM_STEPS[place])
                if self.free and under and screen.pointer:
                    self.shift(*np.subtract(under, screen.camera.to_metres(*screen.pointer)))

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEMOTION and self.free and self.screen.keys.held("fire"):
            self.shift(*np.divide(event.rel, -self.screen.camera.per_metre))
        return False

    @property
    def free(self) -> bool:
        return self.screen.spectating or self.screen.scene.player is None or not self.screen.live

    @property
    def far_zoom(self) -> float:
        return _FAR_LOOK * self._unit()

    @property
    def _driving(self) -> bool:
        scene = self.screen.scene
        return not self.free and scene.bodies["riding"][scene.player] != NOBODY

    def _unit(self, driving: bool = False) -> float:
        return self.screen.size[1] / 900 * (_IN_VEHICLE if driving else 1)

    def shift(self, dx: float, dy: float) -> None:
        camera, (width, height) = self.screen.camera, self.screen.stage.map.size
        camera.x, camera.y = min(max(camera.x + dx, 0), width), min(max(camera.y + dy, 0), height)
        self.roaming = False

    def update(self, seconds: float, events: list[Event]) -> None:
        screen = self.screen
        self.zoom = self.zoom or self._fitting_zoom()
        far = screen.keys.held("look_far") or screen.clock < self.wide_until
        zoom = self.zoom * self._unit(self._driving)
        screen.camera.zoom_to(min(zoom, self.far_zoom) if far else zoom)
        if not self.free:
            self._follow_player(seconds)
        elif any(direction := screen.keys.direction()):
            self.shift(*np.multiply(direction, seconds * screen.size[1] / screen.camera.per_metre))
        elif self.roaming:
            self._follow_fighting(seconds, events)

    def _follow_player(self, seconds: float) -> None:
        screen, camera = self.screen, self.screen.camera
        half, wanted = np.divide(camera.size, 2), np.zeros(2)
        if screen.aiming and screen.pointer:
            # Gentle near the middle, where most aiming is; at the edge the soldier is near the far edge.
            offset = np.clip((screen.pointer - half) / half, -1, 1)
            wanted = 0.3 * offset + 0.56 * offset**3
        self._lead += (wanted - self._lead) * (1 - math.exp(-7 * seconds))
        camera.x, camera.y = screen.scene.points[screen.scene.player] + self._lead * half / camera.per_metre

    def _living(self) -> np.ndarray:
        scene = self.screen.scene
        living = scene.points[scene.bodies["alive"] & ~scene.bodies["vehicle"]]
        return living if len(living) else np.array([(0, 0), self.screen.stage.map.size], float)

    def _fitting_zoom(self) -> float:
        """Hold everyone if they are few; among many, come close enough to tell figures apart."""
        living = self._living()
        whole = float(min(np.divide(self.screen.camera.size, np.ptp(living, axis=0) + 24))) / self._unit()
        return 14 if len(living) > 16 else min(max(whole * 0.9, 3), 28)

    def _follow_fighting(self, seconds: float, events: list[Event]) -> None:
        camera, living = self.screen.camera, self._living()
        self._hits.extend((hit.x, hit.y) for hit in events if isinstance(hit, Hit) and hit.x and hit.y)
        if (np.ptp(living, axis=0) * camera.per_metre < camera.size).all():
            goal = (living.min(axis=0) + living.max(axis=0)) / 2
        elif self._goal is None or self.screen.clock >= self._look_again_at:
            places = np.array(self._hits) if self._hits else living[:: len(living) // 200 + 1]
            near = np.linalg.norm(places[:, None] - places, axis=2) < _CROWD_M
            # Favour where it looks already, or it would swing between two fights.
            loyalty = 1 + (np.linalg.norm(places - (camera.x, camera.y), axis=1) < _CROWD_M)
            goal = places[near[(near.sum(axis=1) * loyalty).argmax()]].mean(axis=0)
            self._look_again_at = self.screen.clock + 1
        else:
            goal = self._goal
        share = 1 if self._goal is None else 1 - math.exp(-1.2 * seconds)
        self._goal = goal
        camera.x, camera.y = camera.x + (goal[0] - camera.x) * share, camera.y + (goal[1] - camera.y) * share
