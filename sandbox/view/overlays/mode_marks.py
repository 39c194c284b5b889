"""What the mode asks to have drawn."""

import math
from functools import lru_cache

import pygame

from sandbox.config.shipped import ASSETS
from sandbox.config.spec import Point
from sandbox.modes.marks import Icon, Label, Line, Ring
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import SPRITES
from sandbox.view.ui.layout import boxed
from sandbox.view.ui.style import ACCENT, BAD, GOOD, TEXT, Colour, mix, packed, render_text

_COLOURS = {"good": GOOD, "warning": ACCENT, "danger": BAD, "plain": TEXT}
_ICONS = {path.stem.removeprefix("icon-") for path in (ASSETS / "sprites").glob("icon-*.svg")}
_MAX_DASHES = 200
_ROWS_TO_TRY = (0, 1, 2, 3, -3, 4, -4, 5, -5, 6, -6)


@lru_cache(256)
def _label(text: str, pixels: int, colour: Colour) -> pygame.Surface:
    return boxed(render_text(text, pixels, mix(colour, TEXT, 0.5), True), pixels // 3, alpha=190)


class ModeMarks(Component):
    """Draws a frame's marks. An `Icon` is assets/sprites/icon-SHAPE.svg, drawn 1 m in radius, or else a glowing orb."""

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        labels = []
        for mark in (mark for name in ("", *scene.mode_overlays) for mark in scene.frame.marks.get(name, ())):
            if mark.subject in scene.handles and not scene.seen[scene.handles[mark.subject]]:
                continue
            of_a_team = mark.colour in scene.game.teams
            colour = scene.looks.team(mark.colour).colour if of_a_team else _COLOURS.get(mark.colour, TEXT)
            if isinstance(mark, Line):
                self._line(canvas, scene, mark, packed(colour))
                continue
            x, y = scene.camera.to_pixel(*mark.at)
            if isinstance(mark, Label):
                if canvas.get_rect().inflate(400, 60).collidepoint(x, y):
                    labels.append((_label(mark.text, scene.px(12), colour), (x, y), colour))
            elif isinstance(mark, Ring):
                radius = max(float(mark.radius * scene.camera.per_metre), 2.0)
                if mark.filled:
                    canvas.blob(x, y, radius, packed(colour), 0.14, radius / 2)
                canvas.arc(x, y, radius, 0.0, math.tau, 1.6 * scene.scale, packed(colour), 0.7)
            else:
                self._icon(canvas, scene, mark, x, y, colour)
        self._put_labels(canvas, labels)

    def _put_labels(self, canvas: Canvas, labels: list[tuple[pygame.Surface, Point, Colour]]) -> None:
        """One that would cover another moves down or up, and has a line back to its place."""
        self.label_rects: list[pygame.Rect] = []
        pictures = []
        for picture, (x, y), colour in labels:
            places = (picture.get_rect(center=(x, y + rows * (picture.height + 1))) for rows in _ROWS_TO_TRY)
            if rect := next((place for place in places if place.collidelist(self.label_rects) < 0), None):
                canvas.streak(x, y, *rect.center, 1, packed(colour), 1, 1)
                self.label_rects.append(rect)
                pictures.append(picture)
        for picture, rect in zip(pictures, self.label_rects, strict=True):
            canvas.blit(picture, rect)

    def _icon(self, canvas: Canvas, scene: Scene, icon: Icon, x: float, y: float, colour: Colour) -> None:
        radius = float(max(icon.radius * scene.camera.per_metre, scene.px(6)))
        if icon.shape in _ICONS:
            SPRITES.put(canvas, x, y, f"icon-{icon.shape}", round(radius), scene.looks.team(icon.colour))
            return
        canvas.blob(x, y, radius * 3, packed(colour), 0.5, 1.0)
        canvas.blob(x, y, radius, packed(mix(colour, TEXT, 0.7)), 1.0, 3.0)

    def _line(self, canvas: Canvas, scene: Scene, line: Line, colour: int) -> None:
        (x, y), (to_x, to_y) = scene.camera.to_pixel(*line.start), scene.camera.to_pixel(*line.end)
        unit, dx, dy = float(scene.scale), to_x - x, to_y - y
        dashes = min(math.ceil(math.hypot(dx, dy) / (16 * unit)), _MAX_DASHES) if line.dashed else 1
        for dash in range(dashes):
            start, end = dash / dashes, (dash + (0.55 if line.dashed else 1)) / dashes
            canvas.streak(x + dx * start, y + dy * start, x + dx * end, y + dy * end, 1.6 * unit, colour, 0.7, 0.7)
        for side in (-0.45, 0.45) if line.arrow else ():
            back = math.atan2(-dy, -dx) + side
            barb = to_x + 11 * unit * math.cos(back), to_y + 11 * unit * math.sin(back)
            canvas.streak(to_x, to_y, *barb, 1.6 * unit, colour, 0.9, 0.9)
