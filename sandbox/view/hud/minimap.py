"""The whole map in a corner, or large: who is where, who owns each site, and hacks under way."""

import math

import numpy as np
import pygame

from sandbox.config.names import NOBODY
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import SPRITES, TOKENS
from sandbox.view.ui.keys import KeyAction
from sandbox.view.ui.layout import fill, put
from sandbox.view.ui.style import SLATE, TEXT, outlined_text, packed

_REFRESH_S = 0.1


class Minimap(Component):
    """The map, which is redrawn ten times a second."""

    actions = (KeyAction("map", "M", "Large map", "Camera"),)
    large = False
    _made_for: tuple[object, ...] = ()

    def act(self, action: str, scene: Scene) -> None:
        self.large ^= action == "map"

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        px, size = scene.px, scene.stage.map.size
        if not self.large and scene.camera.rect.contains(0, 0, *np.multiply(size, scene.camera.per_metre)):
            return
        room = np.multiply(canvas.size, 0.86) if self.large else (px(230), px(164))
        zoom = float(min(np.divide(room, size)))
        if self._made_for != (scene.ground, zoom):
            self._made_for, self._picture = (scene.ground, zoom), scene.ground.overview(zoom)
            self._picture.fill((170, 176, 190), special_flags=pygame.BLEND_RGB_MULT)
            self._sites = [(n, p) for n, p in enumerate(scene.stage.props) if p.kind in ("console", "tower")]
            self._charted_at = -math.inf
        if scene.display.clock >= self._charted_at + _REFRESH_S:
            self._chart, self._charted_at = self._draw_chart(scene, zoom), scene.display.clock
        corner = (
            {"center": canvas.get_rect().center} if self.large else {"bottomleft": (px(16), canvas.height - px(16))}
        )
        fill(canvas, SLATE, put(canvas, self._chart, **corner).inflate(2 * px(2), 2 * px(2)), px(4), px(2))

    def _draw_chart(self, scene: Scene, zoom: float) -> pygame.Surface:
        px, picture = scene.px, self._picture.copy()
        view = np.multiply(tuple(scene.camera.rect), zoom / scene.camera.per_metre)
        pygame.draw.rect(picture, (150, 162, 176), view.tolist(), 1)
        chart, bodies = Canvas(picture), scene.bodies
        for team, look in enumerate(scene.looks.teams[:-1]):
            ours = scene.seen & bodies["alive"] & (bodies["team"] == team)
            for among, dot in ((scene.on_foot, px(2.4)), (bodies["vehicle"] & (bodies["crew"] > 0), px(5))):
                size = dot * (2 if self.large else 1.2)
                SPRITES.put_all(chart, scene.points[ours & among] * zoom, "emblem", size, look)
        self._draw_sites(chart, scene, zoom)
        if scene.player is not None and bodies["alive"][scene.player] and scene.seen[scene.player]:
            (x, y), facing, arm = (scene.points[scene.player] * zoom).tolist(), scene.facing[scene.player], px(11)
            tip = x + arm * math.cos(facing), y + arm * math.sin(facing)
            chart.streak(x, y, *tip, arm / 5, packed(TEXT), 1.0, 0.3)
            chart.blob(x, y, arm * 0.4, 0xFFFFFF, 1.0, 3.0)
        chart.paint()
        return picture

    def _draw_sites(self, chart: Canvas, scene: Scene, zoom: float) -> None:
        px = scene.px
        for index, site in self._sites:
            progress, owner, hacked_by, _ = scene.frame.fixtures[index].item()
            x, y = site.at[0] * zoom, site.at[1] * zoom
            size = px(9 if site.kind == "tower" else 13) * (1 + self.large / 2)
            TOKENS.put(chart, x, y, scene.looks.teams[owner], "rifleman", size, True)
            if hacked_by != NOBODY:
                ring, colour = (x, y, size * 0.95, -math.pi / 2), packed(scene.looks.teams[hacked_by].colour)
                chart.arc(*ring, math.tau, size / 4, colour, 0.35)
                chart.arc(*ring, math.tau * progress, size / 4, colour, 1.0)
            if self.large:
                put(chart, outlined_text(site.name, px(13), scene.looks.teams[owner].text, True), midtop=(x, y + size))
