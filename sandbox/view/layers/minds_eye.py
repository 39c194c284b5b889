"""The world as one bot knows it: the enemies that it has recognised, and marks where it believes the others to be."""

import math

import numpy as np
import pygame

from sandbox.bots.inspection import Outlook, outlook_of
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.view.art import paint
from sandbox.view.eyesight import fan
from sandbox.view.layer import SKY, STEERING, Layer
from sandbox.view.layers.soldiers import figure_scale
from sandbox.view.layers.steering import ON_FOOT, Steering
from sandbox.view.layers.tripod import Tripod
from sandbox.view.review import Review
from sandbox.view.style import ACCENT, COOL, INK, outlined, packed
from sandbox.view.widgets import put_apart

_AHEAD_M = 10.0


class MindsEye(Layer):
    """Your own soldier stands idle meanwhile, as with the free camera."""

    order = STEERING + 3
    in_pictures = False
    name: str | None = None
    outlook: Outlook | None = None
    """The last one known, while re-simulation catches up with the timeline."""
    viewer: int | None = None
    keep_in_view: str | None = None
    covered = 0
    """Pixels at the right that something hides."""

    def look_through(self, name: str | None, keep_in_view: str | None = None, distance_m: float = 0) -> None:
        """None ends it. The zoom will hold two figures `distance_m` apart."""
        screen, steering, tripod = self.screen, self.screen.layer(Steering), self.screen.layer(Tripod)
        if name and not self.name:
            self._before = screen.spectating, steering.zoom
        if name:
            fitting = min(ON_FOOT, 560 / (distance_m + 10))
            screen.spectating, steering.zoom = (
                True,
                min(steering.zoom or ON_FOOT, fitting) if distance_m else steering.zoom,
            )
        elif self.name:
            screen.spectating, steering.zoom = self._before
        self.name = tripod.follow = name
        self.keep_in_view, self.outlook, self.viewer = keep_in_view, None, None

    def act(self, action: str) -> bool:
        ends = action == "spectate" and self.name is not None
        if ends:
            self.look_through(None)
        return ends

    def update(self, seconds: float, events: list[Event]) -> None:
        scene, match = self.screen.scene, self.screen.session.match
        if self.name is None:
            return
        if match and (bot := match.bot_manager.bot_named(self.name)):
            self.outlook = outlook_of(match.bot_manager, bot)
        handle = scene.handles.get(self.name)
        self.viewer = handle if handle is not None and scene.bodies["life"][handle] else None
        if self.viewer is None:
            return
        bodies = scene.bodies
        session = self.screen.session
        if isinstance(session, Review) and not session.rerun.reaches(session.tick):
            # Only re-simulation has minds, so all that is left is to follow it.
            self.outlook = None
        else:
            recognised = self.outlook.recognised if self.outlook else ()
            known = (bodies["team"] == bodies["team"][handle]) | ~bodies["alive"]
            known |= bodies["vehicle"] & (bodies["crew"] == 0)
            known[[target for target in recognised if target < len(known)]] = True
            scene.eye, scene.seen = handle, known & bodies["present"] & (bodies["life"] > 0)
        self.screen.layer(Tripod).lead = self._lead(self.viewer)

    def _lead(self, handle: int) -> Point:
        scene, camera, facing = self.screen.scene, self.screen.camera, self.screen.scene.facing[handle]
        other = scene.handles.get(self.keep_in_view) if self.keep_in_view else None
        goal = scene.points[other] if other is not None else self.outlook and self.outlook.attention
        ahead = np.multiply((math.cos(facing), math.sin(facing)), _AHEAD_M)
        lead = ahead if goal is None else np.subtract(goal, scene.points[handle]) / 2
        most = np.subtract(camera.size, (self.covered, 0)) * 0.4 / camera.per_metre
        x, y = np.clip(lead, -abs(most), abs(most)).tolist()
        return x + self.covered / 2 / camera.per_metre, y


class Beliefs(Layer):
    order = SKY + 50
    in_pictures = False

    def draw(self, canvas: pygame.Surface) -> None:
        screen, scene, eye = self.screen, self.screen.scene, self.screen.layer(MindsEye)
        if eye.viewer is None or eye.outlook is None:
            return
        pixels, size, turn = paint.pixels_of(canvas), figure_scale(screen), math.radians(eye.outlook.fov_deg)
        x, y = scene.points[eye.viewer].tolist()
        start = float(scene.facing[eye.viewer]) - turn / 2
        cone = fan(scene.stage.walls, x, y, start, turn, float(eye.outlook.range_m), 60 + int(60 * turn))
        paint.wash_outside(pixels, canvas.width, screen.camera.to_pixels(cone), packed(INK), 0.36)
        labels = []
        for belief in eye.outlook.beliefs:
            if belief.at is None and belief.handle >= len(scene.points):
                continue
            x, y = screen.camera.to_pixel(*(belief.at or scene.points[belief.handle]))
            colour, ring = COOL if belief.at else ACCENT, (x, y, size * 0.9, -math.pi / 2)
            paint.blob(pixels, x, y, size * 0.9, packed(INK), 0.6, 4.0)
            paint.arc(pixels, *ring, math.tau * belief.progress, 2.0 * screen.scale, packed(colour), 1.0)
            mark, label = outlined("?", max(size, 9), colour, True), outlined(belief.label, screen.px(12), colour)
            canvas.blit(mark, mark.get_rect(center=(x, y)))
            labels.append((label, label.get_rect(midtop=(x, y + size))))
        if (other := scene.handles.get(eye.keep_in_view or "\0")) is not None and not scene.seen[other]:
            x, y = scene.pixels[other].tolist()
            label = outlined("you, not recognised", screen.px(12))
            paint.arc(pixels, x, y, size * 0.5, 0.0, math.tau, 1.2 * screen.scale, 0xFFFFFF, 0.7)
            labels.append((label, label.get_rect(midbottom=(x, y - size))))
        put_apart(canvas, labels, [])
