"""Vision cones, clipped by walls."""

import math
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from sandbox.bots.inspection import sight_of
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.core.events.common import Tuned
from sandbox.core.jit import allocating_kernel
from sandbox.view.render import paint
from sandbox.view.render.component import Component
from sandbox.view.render.paint import Floats, Pixels, glow_inside, polyline, streak
from sandbox.view.render.scene import Scene
from sandbox.view.render.sight import fan
from sandbox.view.ui.keys import KeyAction
from sandbox.view.ui.looks import GameLooks
from sandbox.view.ui.style import TEXT, mix, packed
from sandbox.world.walls import Walls

CONE_OVERLAYS = {"cones": "full", "no_cones": "off"}
"""The style that each name for `--overlay` asks for."""
_STYLES = ("short", "full", "off")
_TUNING_S = 3.0
_MAX_CONES = 40
# Screenfuls of fill; the nearest bots get it first.
_MAX_COVER = 0.8
_MAX_OUTLINED = 6
"""How many are outlined as far as they see."""


@lru_cache(8)
def _colours(looks: GameLooks) -> NDArray[np.int64]:
    return np.array([packed(mix(team.colour, TEXT, 0.35)) for team in looks.teams])


@allocating_kernel
def _paint_cones(
    pixels: Pixels, walls: Walls, cones: Floats, colours: NDArray[np.int64],
    left: int, top: int, zoom: float, width: float, full: bool,
) -> None:  # fmt: skip
    """A cone is x, y, facing, field of view in degrees, and range."""
    room = _MAX_COVER * pixels.size
    for rank in range(len(cones)):
        cone, colour = cones[rank], colours[rank]
        turn, glow = math.radians(min(cone[3], 360.0)), min(cone[4], 18.0 if full else 10.0)
        reach = cone[4] if full and rank < _MAX_OUTLINED else glow
        rays = 8 + int(turn * min(reach * zoom / 6, 140.0))
        outline = fan(walls, cone[0], cone[1], cone[2] - turn / 2, turn, reach, rays)
        for n in range(len(outline)):
            outline[n, 0], outline[n, 1] = outline[n, 0] * zoom - left, outline[n, 1] * zoom - top
        if room > 0:
            glow_inside(pixels, outline, glow * zoom, colour, 0.3 if full else 0.2)
            room -= min(turn / 2 * (glow * zoom) ** 2, pixels.size / 4)
        if full:
            for edge in (outline[1], outline[-1]):
                streak(pixels, outline[0, 0], outline[0, 1], edge[0], edge[1], width, colour, 0.7, 0.3 * (reach > glow))
            if reach > glow:
                polyline(pixels, outline[1:], width, colour, 0.2)


def changes_vision(events: list[Event]) -> bool:
    return any(isinstance(event, Tuned) and "vision." in event.key for event in events)


class VisionCones(Component):
    """Short cones are on from the start. While vision is tuned they are drawn in full, even for hidden bots."""

    actions = (KeyAction("cones", "5", "Vision cones: short, full, off", "Overlays"),)
    style = "short"
    edited: Tuning | None = None
    """Values to draw in place of the fight's, which has not taken them yet."""
    full_until = 0.0

    @property
    def names_on(self) -> list[str]:
        return [name for name, style in CONE_OVERLAYS.items() if style == self.style]

    def act(self, action: str, scene: Scene) -> None:
        if action == "cones":
            self.style = _STYLES[(_STYLES.index(self.style) + 1) % len(_STYLES)]
            scene.display.say(f"Vision cones: {self.style}")

    def update(self, scene: Scene) -> None:
        if changes_vision(scene.events):
            self.show_in_full(scene)

    def show_in_full(self, scene: Scene) -> None:
        self.full_until = scene.display.clock + _TUNING_S

    def draw(self, canvas: pygame.Surface, scene: Scene) -> None:
        camera, match = scene.camera, scene.match
        tuning = scene.display.clock < self.full_until
        if match is None or (self.style == "off" and not tuning):
            return
        among = (scene.bodies["present"] if tuning else scene.shown) & scene.bodies["alive"]
        handles = [
            h for h in scene.nearest(among & ~scene.bodies["vehicle"], _MAX_CONES) if h in match.bot_manager.bots
        ]
        bots = [match.bot_manager.bots[handle] for handle in handles]
        values = self.edited or match.tuning
        sight = np.array([sight_of(match.bot_manager, bot, values) for bot in bots], float)
        if bots:
            cones = np.column_stack([scene.points[handles], scene.facing[handles], sight])
            _paint_cones(
                paint.pixels_of(canvas), scene.stage.walls, cones, _colours(scene.looks)[scene.bodies["team"][handles]],
                *camera.corner, float(camera.per_metre), 1.2 * scene.scale, tuning or self.style == "full",
            )  # fmt: skip
