"""Vision cones, clipped by walls."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from sandbox.bots.inspection import sight_of
from sandbox.config.names import TEAMS
from sandbox.config.tunables.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.core.events.common import Tuned
from sandbox.core.jit import allocating_kernel
from sandbox.view.art import paint
from sandbox.view.art.paint import Floats, Pixels, glow_inside, polyline, streak
from sandbox.view.eyesight import fan
from sandbox.view.keys import Action
from sandbox.view.layer import MARKINGS, Layer
from sandbox.view.layers.steering import Steering
from sandbox.view.layers.tuner import Tuner
from sandbox.view.style import TEAM_COLOURS, TEXT, mix, packed
from sandbox.world.walls import Walls

_STYLES = ("short", "full", "off")
_TUNING_S = 3.0
_MOST = 40
# Screenfuls of fill; the nearest bots get it first.
_MAX_COVER = 0.8
_TO_THE_END = 6
"""How many are outlined as far as they see."""
_COLOURS = np.array([packed(mix(TEAM_COLOURS[team], TEXT, 0.35)) for team in TEAMS])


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
        reach = cone[4] if full and rank < _TO_THE_END else glow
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


class Cones(Layer):
    """Short ones are on from the start. While vision is tuned they are drawn in full, even for hidden bots."""

    order = MARKINGS
    actions = (Action("cones", "5", "Vision cones: short, full, off", "Overlays"),)
    style = "short"
    _tuned_until = 0.0
    _waiting: frozenset[tuple[str, object]] = frozenset()

    def act(self, action: str) -> None:
        if action == "cones":
            self.style = _STYLES[(_STYLES.index(self.style) + 1) % len(_STYLES)]
            self.screen.say(f"Vision cones: {self.style}")

    def update(self, seconds: float, events: list[Event]) -> None:
        edited, match, waited = self._edited(), self.screen.session.match, self._waiting
        waiting = edited.changes.items() ^ match.tuning.changes.items() if edited and match else ()
        self._waiting = frozenset(change for change in waiting if "vision." in change[0])
        if self._waiting - waited or any(isinstance(event, Tuned) and "vision." in event.key for event in events):
            scene, steering, now = self.screen.scene, self.screen.layer(Steering), self.screen.clock
            self._tuned_until = now + _TUNING_S
            bots = scene.on_foot & ~scene.bodies["human"]
            few = (bots & self.screen.camera.shows(scene.pixels)).sum() < min(bots.sum(), 2)
            # Someone who drags a slider wants to see it act, so step back if no bot is in the picture.
            if "panel" in self.screen.pointer_claims and (few or now < steering.wide_until):
                steering.wide_until = self._tuned_until

    def _edited(self) -> Tuning | None:
        """The panel's values while the fight stands still, as it takes them only with its next tick."""
        panel = self.screen.live and self.screen.session.paused and self.screen.layer(Tuner).panel
        return panel.desk.live if panel else None

    def draw(self, canvas: pygame.Surface) -> None:
        screen, scene, camera, match = self.screen, self.screen.scene, self.screen.camera, self.screen.session.match
        tuning = screen.clock < self._tuned_until
        if match is None or (self.style == "off" and not tuning):
            return
        among = (scene.bodies["present"] if tuning else scene.shown) & scene.bodies["alive"]
        handles = [h for h in scene.nearest(among & ~scene.bodies["vehicle"], _MOST) if h in match.bot_manager.bots]
        bots = [match.bot_manager.bots[handle] for handle in handles]
        values = self._edited() or match.tuning
        sight = np.array([sight_of(bot, values) for bot in bots], float)
        if bots:
            cones = np.column_stack([scene.points[handles], scene.facing[handles], sight])
            _paint_cones(
                paint.pixels_of(canvas), scene.stage.walls, cones, _COLOURS[scene.bodies["team"][handles]],
                *camera.corner, float(camera.per_metre), 1.2 * screen.scale, tuning or self.style == "full",
            )  # fmt: skip
