"""Vision cones, clipped by walls."""

import math
from functools import lru_cache

from sandbox.bots.inspection import sight_of
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.core.events.common import Tuned
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sight import fans
from sandbox.view.ui.keys import KeyAction
from sandbox.view.ui.looks import GameLooks
from sandbox.view.ui.style import TEXT, mix, packed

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
def _colours(looks: GameLooks) -> list[int]:
    return [packed(mix(team.colour, TEXT, 0.35)) for team in looks.teams]


def _draw_cones(
    canvas: Canvas, scene: Scene, handles: list[int], sights: list[tuple[float, float]], full: bool
) -> None:
    """A sight is a field of view in degrees and a range."""
    zoom, width, spreads, glows = scene.camera.per_metre, 1.2 * scene.scale, [], []
    poses = zip(scene.points[handles].tolist(), scene.facing[handles].tolist(), sights, strict=True)
    for rank, ((x, y), facing, (fov_deg, range_m)) in enumerate(poses):
        turn, glow = math.radians(fov_deg), min(range_m, 18.0 if full else 10.0)
        reach = range_m if full and rank < _MAX_OUTLINED else glow
        spreads.append((x, y, facing - turn / 2, turn, reach, 8 + int(turn * min(reach * zoom / 6, 140.0))))
        glows.append(glow)
    points, colours = scene.camera.to_pixels(fans(scene.stage.walls, spreads)), _colours(scene.looks)
    screenful = scene.display.size[0] * canvas.height
    room, end, teams = _MAX_COVER * screenful, 0, scene.bodies["team"][handles].tolist()
    for (_, _, _, turn, reach, rays), glow, team in zip(spreads, glows, teams, strict=True):
        outline, end, colour = points[end : end + rays + 1], end + rays + 1, colours[team]
        if room > 0:
            canvas.glow_inside(outline, glow * zoom, colour, 0.3 if full else 0.2)
            room -= min(turn / 2 * (glow * zoom) ** 2, screenful / 4)
        if full:
            x, y = outline[0].tolist()
            for to_x, to_y in outline[[1, -1]].tolist():
                canvas.streak(x, y, to_x, to_y, width, colour, 0.7, 0.3 * (reach > glow))
            if reach > glow:
                canvas.polyline(outline[1:], width, colour, 0.2)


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

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        match = scene.match
        tuning = scene.display.clock < self.full_until
        if match is None or (self.style == "off" and not tuning):
            return
        among = (scene.bodies["present"] if tuning else scene.shown) & scene.bodies["alive"]
        handles = [
            h for h in scene.nearest(among & ~scene.bodies["vehicle"], _MAX_CONES) if h in match.bot_manager.bots
        ]
        if handles:
            manager, values = match.bot_manager, self.edited or match.tuning
            sights = [sight_of(manager, manager.bots[handle], values) for handle in handles]
            _draw_cones(canvas, scene, handles, sights, tuning or self.style == "full")
