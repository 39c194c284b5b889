"""The world as one bot knows it: the enemies that it has recognised, and marks where it believes the others to be."""

import math

import numpy as np

from sandbox.bots.inspection import Outlook, outlook_of
from sandbox.config.spec import Point
from sandbox.view.render.camera_rig import CameraRig
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sight import fan
from sandbox.view.state.app_state import AppState
from sandbox.view.state.review import Review
from sandbox.view.tools.camera_controller import ON_FOOT, CameraController
from sandbox.view.ui.layout import put_apart
from sandbox.view.ui.style import ACCENT, COOL, INK, outlined_text, packed

_AHEAD_M = 10.0


class BotViewpoint(Component):
    """Follows one bot, and hides the enemies that it has not recognised. The player's soldier stands idle meanwhile."""

    outlook: Outlook | None = None
    """The last one known, while re-simulation catches up with the timeline."""
    viewer: int | None = None
    keep_in_view: str | None = None
    covered = 0
    """Pixels at the right that something hides, or if negative at the left."""

    def __init__(self, state: AppState, camera: CameraController, rig: CameraRig) -> None:
        self._state, self._camera, self._rig = state, camera, rig

    @property
    def name(self) -> str | None:
        return self._state.through

    def look_through(self, name: str | None, keep_in_view: str | None = None, distance_m: float = 0) -> None:
        """None ends it. The zoom will hold two figures `distance_m` apart."""
        camera = self._camera
        if name and not self.name:
            self._zoom_before = camera.zoom
        elif self.name and not name:
            camera.zoom = self._zoom_before
        if name and distance_m:
            camera.zoom = min(camera.zoom or ON_FOOT, ON_FOOT, 560 / (distance_m + 10))
        self._state.through, self.keep_in_view, self.outlook, self.viewer = name, keep_in_view, None, None

    def act(self, action: str, scene: Scene) -> bool:
        ends = action == "spectate" and self.name is not None
        if ends:
            self.look_through(None)
        return ends

    def update(self, scene: Scene) -> None:
        match, self._rig.follow, self.viewer = scene.match, self.name, None
        if self.name is None:
            return
        if match and (bot := match.bot_manager.bot_named(self.name)):
            self.outlook = outlook_of(match.bot_manager, bot)
        handle = scene.handles.get(self.name)
        self.viewer = handle if handle is not None and scene.bodies["life"][handle] else None
        if self.viewer is None:
            return
        bodies = scene.bodies
        session = self._state.shown
        if isinstance(session, Review) and not session.rerun.reaches(session.tick):
            # Only re-simulation has the bot's memory, so all that is left is to follow the bot.
            self.outlook = None
        else:
            recognised = self.outlook.recognised if self.outlook else ()
            known = ~scene.enemies_of(self.viewer) | ~bodies["alive"]
            known |= bodies["vehicle"] & (bodies["crew"] == 0)
            known[[target for target in recognised if target < len(known)]] = True
            scene.eye, scene.seen = handle, known & bodies["present"] & (bodies["life"] > 0)
        self._rig.lead = self._lead(scene, self.viewer)

    def _lead(self, scene: Scene, handle: int) -> Point:
        camera, facing = scene.camera, scene.facing[handle]
        other = scene.handles.get(self.keep_in_view) if self.keep_in_view else None
        goal = scene.points[other] if other is not None else self.outlook and self.outlook.attention
        ahead = np.multiply((math.cos(facing), math.sin(facing)), _AHEAD_M)
        lead = ahead if goal is None else np.subtract(goal, scene.points[handle]) / 2
        most = np.subtract(camera.size, (abs(self.covered), 0)) * 0.4 / camera.per_metre
        x, y = np.clip(lead, -abs(most), abs(most)).tolist()
        return x + self.covered / 2 / camera.per_metre, y


class BeliefMarkers(Component):
    """Shades what is outside the bot's cone, and marks where it believes its unseen enemies to be."""

    def __init__(self, viewpoint: BotViewpoint) -> None:
        self._viewpoint = viewpoint

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        view = self._viewpoint
        if view.viewer is None or view.outlook is None:
            return
        size, turn = scene.figure_scale, math.radians(view.outlook.fov_deg)
        x, y = scene.points[view.viewer].tolist()
        start = float(scene.facing[view.viewer]) - turn / 2
        cone = fan(scene.stage.walls, x, y, start, turn, float(view.outlook.range_m), 60 + int(60 * turn))
        canvas.wash_outside(scene.camera.to_pixels(cone), packed(INK), 0.36)
        labels = []
        for belief in view.outlook.beliefs:
            if belief.at is None and belief.handle >= len(scene.points):
                continue
            x, y = scene.camera.to_pixel(*(belief.at or scene.points[belief.handle]))
            colour, ring = COOL if belief.at else ACCENT, (x, y, size * 0.9, -math.pi / 2)
            canvas.blob(x, y, size * 0.9, packed(INK), 0.6, 4.0)
            canvas.arc(*ring, math.tau * belief.progress, 2.0 * scene.scale, packed(colour), 1.0)
            mark, label = (
                outlined_text("?", max(size, 9), colour, True),
                outlined_text(belief.label, scene.px(12), colour),
            )
            canvas.blit(mark, mark.get_rect(center=(x, y)))
            labels.append((label, label.get_rect(midtop=(x, y + size))))
        if (other := scene.handles.get(view.keep_in_view or "\0")) is not None and not scene.seen[other]:
            x, y = scene.pixels[other].tolist()
            label = outlined_text("you, not recognised", scene.px(12))
            canvas.arc(x, y, size * 0.5, 0.0, math.tau, 1.2 * scene.scale, 0xFFFFFF, 0.7)
            labels.append((label, label.get_rect(midbottom=(x, y - size))))
        put_apart(canvas, labels, [])
