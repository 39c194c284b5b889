"""Markers at the edge of the picture, for enemies who shoot at the player from beyond it."""

import math
from typing import NamedTuple

import pygame

from sandbox.config.names import NOBODY
from sandbox.config.spec import Point
from sandbox.core.events.common import Hit, Shot
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import SPRITES
from sandbox.view.ui.layout import put_apart
from sandbox.view.ui.style import outlined_text

_SHOWN_S = 3.0
_NEAR_MISS_M = 2.5
# How far off a shooter's aim may be, across and along its line, as shares of the range.
_ACROSS, _ALONG = 0.07, 0.15
_INSET = 30


class Sighting(NamedTuple):
    """When and from where an enemy last shot at the player. The marker does not follow it afterward."""

    t: float
    at: Point
    team: str | None


def is_aimed_at(shot: Shot, place: Point) -> bool:
    """Whether it was aimed at about that place, or passes close by on its way to something farther off."""
    dx, dy, facing = place[0] - (shot.x or 0), place[1] - (shot.y or 0), math.radians(shot.facing)
    along, across = dx * math.cos(facing) + dy * math.sin(facing), abs(dy * math.cos(facing) - dx * math.sin(facing))
    slack = _NEAR_MISS_M + _ALONG * along
    if along <= 0 or shot.distance < along - slack:
        return False
    return across < _NEAR_MISS_M + (_ACROSS * along if shot.distance < along + slack else 0)


class ShooterMarkers(Component):
    """An arrow in the shooter's colour, with its range, where the line to it leaves the picture."""

    def reset(self, scene: Scene) -> None:
        self._sightings: dict[str, Sighting] = {}
        self.drawn: dict[str, Point] = {}
        """The pixel of each marker, by the shooter's name."""

    def update(self, scene: Scene) -> None:
        if scene.player is None:
            return
        riding, team = scene.bodies["riding"][scene.player], scene.team(scene.player)
        mine = (scene.player_name, riding != NOBODY and scene.frame.names[riding])
        alive, here = scene.bodies["alive"][scene.player], tuple(scene.points[scene.player].tolist())
        for event in scene.events:
            if (
                not isinstance(event, Shot | Hit)
                or not scene.game.are_hostile(event.team, team)
                or event.actor not in scene.handles
            ):
                continue
            if event.target in mine if isinstance(event, Hit) else alive and is_aimed_at(event, here):
                x, y = scene.points[scene.handles[event.actor]].tolist()
                self._sightings[event.actor or ""] = Sighting(event.t, (x, y), event.team)
        self._sightings = {name: seen for name, seen in self._sightings.items() if scene.time < seen.t + _SHOWN_S}

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        self.drawn = {}
        if scene.player is None or scene.spectating:
            return
        px, labels = scene.px, []
        edge = pygame.FRect(canvas.get_rect()).inflate(-2 * px(_INSET), -2 * px(_INSET))
        start = pygame.FRect(scene.pixels[scene.player].tolist(), (0, 0)).clamp(edge.inflate(-4, -4)).topleft
        for name, seen in self._sightings.items():
            end = scene.camera.to_pixel(*seen.at)
            if canvas.get_rect().collidepoint(end) or not (inside := edge.clipline(start, end)):
                continue
            x, y = self.drawn[name] = inside[1]
            toward = math.atan2(end[1] - start[1], end[0] - start[0])
            size = px(22 if scene.time < seen.t + 0.15 else 18)
            SPRITES.put(canvas, x, y, "shooter", size, scene.looks.team(seen.team), round(math.degrees(toward) / 5) * 5)
            label = outlined_text(f"{math.dist(seen.at, scene.points[scene.player]):.0f} m", px(13), bold=True)
            behind = x - px(38) * math.cos(toward), y - px(28) * math.sin(toward)
            labels.append((label, label.get_rect(center=behind)))
        put_apart(canvas, labels, [])
