"""The ground, the fixtures on it, and the shade over what the player cannot see."""

import math
from copy import copy

import numpy as np
import pygame

from sandbox.config.names import NOBODY, team_name
from sandbox.core.events.base import Event
from sandbox.match.frame import Prop
from sandbox.view.art import paint
from sandbox.view.art.sprites import DRAWINGS
from sandbox.view.eyesight import fan
from sandbox.view.layer import GROUND, Layer
from sandbox.view.layers.steering import Steering
from sandbox.view.style import ACCENT, INK, TEAM_COLOURS, TEXT, mix, packed

_SLIDE_S = 0.12
_PAD_M = 9.0
# Ground for looking far is painted a little at a time, so that the first look does not stall.
_FAR_EVERY_FRAMES = 8


class Scenery(Layer):
    order = GROUND
    _frames = 0

    def reset(self) -> None:
        props = self.screen.stage.props
        self._places = np.array([prop.at for prop in props], float).reshape(-1, 2)
        self._reach = np.array([p.radius + _PAD_M + math.dist(p.pad or p.at, p.at) for p in props])
        self._ajar = self.screen.scene.frame.fixtures["open"].astype(float)
        self._time = self.screen.scene.time

    def update(self, seconds: float, events: list[Event]) -> None:
        scene = self.screen.scene
        most, self._time = abs(scene.time - self._time) / _SLIDE_S, scene.time
        self._ajar += np.clip(scene.frame.fixtures["open"] - self._ajar, -most, most)

    def draw(self, canvas: pygame.Surface) -> None:
        screen, camera = self.screen, self.screen.camera
        screen.ground.draw(canvas, *camera.corner, camera.per_metre)
        self._frames += 1
        idle = screen.live and not screen.ground.paint_ahead(camera.rect, camera.per_metre)
        if idle and self._frames % _FAR_EVERY_FRAMES == 0:
            far = copy(camera)
            far.zoom_to(screen.layer(Steering).far_zoom)
            screen.ground.paint_ahead(far.rect, far.per_metre)
        pixels = camera.to_pixels(self._places)
        for index in np.flatnonzero(camera.shows(pixels, self._reach * camera.per_metre)).tolist():
            prop, (x, y) = screen.stage.props[index], pixels[index].tolist()
            progress, owner, hacked_by, _ = screen.scene.frame.fixtures[index].item()
            if prop.kind == "door":
                self._door(canvas, prop, x, y, self._ajar[index], team_name(owner), hacked_by != NOBODY)
            else:
                self._fixture(canvas, prop, x, y, team_name(owner))
            if hacked_by != NOBODY:
                radius = max((2.3 if prop.kind == "console" else 1.1) * camera.per_metre, 7.0)
                turn = math.tau * (progress if prop.kind == "console" else 1 - progress)
                self._hack_ring(canvas, x, y, radius, turn, team_name(hacked_by))

    def _hack_ring(
        self, canvas: pygame.Surface, x: float, y: float, radius: float, turn: float, team: str | None
    ) -> None:
        """On a whole track with the hacker's shape at the top, so that it shows from the first second."""
        colour, unit = packed(TEAM_COLOURS[team]), float(self.screen.scale)
        for part, width, shade, alpha in (
            (math.tau, 6, packed(INK), 0.6),
            (math.tau, 1.5, colour, 0.7),
            (turn, 4, colour, 1.0),
        ):
            paint.arc(paint.pixels_of(canvas), x, y, radius, -math.pi / 2, part, width * unit, shade, alpha)
        DRAWINGS.put(canvas, x, y - radius, f"emblem-{team}", min(radius * 0.6, 8 * unit), team)

    def _fixture(self, canvas: pygame.Surface, prop: Prop, x: float, y: float, owner: str | None) -> None:
        camera = self.screen.camera
        if prop.kind == "spawn":
            DRAWINGS.put(canvas, x, y, "spawn", min(prop.radius * camera.per_metre, 1000), owner)
            return
        if prop.pad:
            DRAWINGS.put(canvas, *camera.to_pixel(*prop.pad), "pad", _PAD_M * camera.per_metre, owner, prop.facing)
        name = "console" if prop.kind == "tower" else prop.kind
        DRAWINGS.put(canvas, x, y, name, max(camera.per_metre * 1.15, 5), owner)

    def _door(
        self, canvas: pygame.Surface, prop: Prop, x: float, y: float, ajar: float, owner: str | None, hacked: bool
    ) -> None:
        """Two leaves that slide apart. A locked door bears its owner's shape."""
        wall, per_metre = np.asarray(self.screen.stage.walls.rows)[prop.wall], self.screen.camera.per_metre
        colour, width = TEAM_COLOURS[owner], max(0.3 * per_metre, 2.0)
        dx, dy = float(wall["ux"] * prop.radius * per_metre), float(wall["uy"] * prop.radius * per_metre)
        pixels = paint.pixels_of(canvas)
        paint.streak(pixels, x - dx, y - dy, x + dx, y + dy, width, packed(colour), 0.22, 0.22)
        gap = 0.01 + ajar * (1 - min(0.3 / prop.radius, 0.3))
        for side in (-1, 1):
            leaf = x + side * dx * gap, y + side * dy * gap, x + side * dx, y + side * dy
            paint.streak(pixels, *leaf, width * 1.5, packed(INK), 0.9, 0.9)
            paint.streak(pixels, *leaf, width, packed(colour), 1.0, 1.0)
            paint.streak(pixels, *leaf, width / 4, packed(ACCENT if hacked else mix(colour, TEXT, 0.6)), 1.0, 1.0)
        if owner and not ajar and per_metre >= 10 * self.screen.scale:
            DRAWINGS.put(canvas, x, y, f"hollow-{owner}", 0.5 * per_metre, owner)


class Shade(Layer):
    order = GROUND + 90

    def draw(self, canvas: pygame.Surface) -> None:
        scene, camera = self.screen.scene, self.screen.camera
        if scene.eye is not None and scene.bodies["z"][scene.eye] < scene.frame.sight["wall_height_m"][0]:
            reach = math.hypot(*camera.size) / camera.per_metre
            x, y = scene.points[scene.eye].tolist()
            outline = fan(scene.stage.walls, x, y, 0.0, math.tau, reach, 1800)[1:]
            paint.wash_outside(paint.pixels_of(canvas), canvas.width, camera.to_pixels(outline), 0x080E1C, 0.3)
