"""The ground, the fixtures on it, and the shade over what the player cannot see."""

import math

import numpy as np

from sandbox.config.names import NOBODY
from sandbox.match.frame import Prop
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sight import fan
from sandbox.view.render.sprites import SPRITES
from sandbox.view.ui.looks import NO_TEAM, TeamLook
from sandbox.view.ui.style import ACCENT, INK, TEXT, mix, packed

_SLIDE_S = 0.12
_PAD_M = 9.0


class SceneryRenderer(Component):
    """The ground, with its doors, terminals, consoles and spawns."""

    def reset(self, scene: Scene) -> None:
        props = scene.stage.props
        self._places = np.array([prop.at for prop in props], float).reshape(-1, 2)
        self._reach = np.array([p.radius + _PAD_M + math.dist(p.pad or p.at, p.at) for p in props])
        self._openness = scene.frame.fixtures["open"].astype(float)
        self._time = scene.time

    def update(self, scene: Scene) -> None:
        most, self._time = abs(scene.time - self._time) / _SLIDE_S, scene.time
        self._openness += np.clip(scene.frame.fixtures["open"] - self._openness, -most, most)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        camera = scene.camera
        scene.ground.draw(canvas, *camera.corner, camera.per_metre)
        pixels = camera.to_pixels(self._places)
        for index in np.flatnonzero(camera.shows(pixels, self._reach * camera.per_metre)).tolist():
            prop, (x, y) = scene.stage.props[index], pixels[index].tolist()
            progress, owner, hacked_by, _ = scene.frame.fixtures[index].item()
            if prop.kind == "door":
                self._door(
                    canvas, scene, prop, x, y, self._openness[index], scene.looks.teams[owner], hacked_by != NOBODY
                )
            else:
                self._fixture(canvas, scene, prop, x, y, scene.looks.teams[owner])
            if hacked_by != NOBODY:
                radius = max((2.3 if prop.kind == "console" else 1.1) * camera.per_metre, 7.0)
                turn = math.tau * (progress if prop.kind == "console" else 1 - progress)
                self._hack_ring(canvas, scene, x, y, radius, turn, scene.looks.teams[hacked_by])

    def _hack_ring(
        self, canvas: Canvas, scene: Scene, x: float, y: float, radius: float, turn: float, team: TeamLook
    ) -> None:
        """On a whole track with the hacker's shape at the top, so that it shows from the first second."""
        colour, unit = packed(team.colour), float(scene.scale)
        for part, width, shade, alpha in (
            (math.tau, 6, packed(INK), 0.6),
            (math.tau, 1.5, colour, 0.7),
            (turn, 4, colour, 1.0),
        ):
            canvas.arc(x, y, radius, -math.pi / 2, part, width * unit, shade, alpha)
        SPRITES.put(canvas, x, y - radius, "emblem", min(radius * 0.6, 8 * unit), team)

    def _fixture(self, canvas: Canvas, scene: Scene, prop: Prop, x: float, y: float, owner: TeamLook) -> None:
        camera = scene.camera
        if prop.kind == "spawn":
            SPRITES.put(canvas, x, y, "spawn", min(prop.radius * camera.per_metre, 1000), owner)
            return
        if prop.pad:
            SPRITES.put(canvas, *camera.to_pixel(*prop.pad), "pad", _PAD_M * camera.per_metre, owner, prop.facing)
        name = "console" if prop.kind == "tower" else prop.kind
        SPRITES.put(canvas, x, y, name, max(camera.per_metre * 1.15, 5), owner)

    def _door(
        self,
        canvas: Canvas,
        scene: Scene,
        prop: Prop,
        x: float,
        y: float,
        openness: float,
        owner: TeamLook,
        hacked: bool,
    ) -> None:
        """Two leaves that slide apart. A locked door bears its owner's shape."""
        wall, per_metre = np.asarray(scene.stage.walls.rows)[prop.wall], scene.camera.per_metre
        colour, width = owner.colour, max(0.3 * per_metre, 2.0)
        dx, dy = float(wall["ux"] * prop.radius * per_metre), float(wall["uy"] * prop.radius * per_metre)
        canvas.streak(x - dx, y - dy, x + dx, y + dy, width, packed(colour), 0.22, 0.22)
        gap = 0.01 + openness * (1 - min(0.3 / prop.radius, 0.3))
        for side in (-1, 1):
            leaf = x + side * dx * gap, y + side * dy * gap, x + side * dx, y + side * dy
            canvas.streak(*leaf, width * 1.5, packed(INK), 0.9, 0.9)
            canvas.streak(*leaf, width, packed(colour), 1.0, 1.0)
            canvas.streak(*leaf, width / 4, packed(ACCENT if hacked else mix(colour, TEXT, 0.6)), 1.0, 1.0)
        if owner != NO_TEAM and not openness and per_metre >= 10 * scene.scale:
            SPRITES.put(canvas, x, y, "hollow", 0.5 * per_metre, owner)


class FogOfWar(Component):
    """Darkens what is outside the viewer's line of sight."""

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        camera = scene.camera
        if scene.eye is not None and scene.bodies["z"][scene.eye] < scene.frame.sight["wall_height_m"][0]:
            reach = math.hypot(*camera.size) / camera.per_metre
            x, y = scene.points[scene.eye].tolist()
            outline = fan(scene.stage.walls, x, y, 0.0, math.tau, reach, 1800)[1:]
            canvas.wash_outside(camera.to_pixels(outline), 0x080E1C, 0.3)
