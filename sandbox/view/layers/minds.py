"""Overlays of what bots think: recognition, state, route, and where they last knew an enemy to be."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from sandbox.bots.bot import Bot
from sandbox.bots.inspection import route_ahead
from sandbox.config.names import NOBODY
from sandbox.view.art import paint
from sandbox.view.art.sprites import DRAWINGS
from sandbox.view.keys import Action
from sandbox.view.layer import LABELS, Layer
from sandbox.view.layers.soldiers import figure_scale
from sandbox.view.screen import Screen
from sandbox.view.style import ACCENT, INK, TEAM_TEXT, TEXT, mix, outlined, packed
from sandbox.view.widgets import put_apart

_MOST = 30
_HELP = {
    "recognition": "Recognition of everyone",
    "states": "States",
    "routes": "Routes",
    "last_known": "Last known enemy places",
}


class Thoughts(Layer):
    order = LABELS
    actions = tuple(Action(name, key, _HELP[name], "Overlays") for name, key in zip(_HELP, "6789", strict=True))

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.on: set[str] = set()

    def act(self, action: str) -> None:
        if action in _HELP:
            self.on ^= {action}
            self.screen.say(f"{_HELP[action]}: {'on' if action in self.on else 'off'}")

    def draw(self, canvas: pygame.Surface) -> None:
        scene, match = self.screen.scene, self.screen.session.match
        if match is None:
            return
        size, labels = figure_scale(self.screen), []
        among = scene.shown & scene.bodies["alive"] & ~scene.bodies["vehicle"]
        if not self.on:
            among &= scene.player is not None and scene.bodies["team"] != scene.bodies["team"][scene.player]
        for handle in scene.nearest(among, _MOST):
            if not (bot := match.bot_manager.bots.get(handle)):
                continue
            (x, y), colour = scene.pixels[handle].tolist(), TEAM_TEXT[scene.team(handle)]
            if "routes" in self.on and (ahead := route_ahead(bot)):
                self._route(canvas, np.array([scene.points[handle], *ahead]), scene.team(handle))
            if "last_known" in self.on:
                self._last_known(canvas, bot, x, y, packed(colour))
            self._recognition(canvas, bot, x, y, size)
            if "states" in self.on:
                label = outlined(bot.state_path, self.screen.px(12), mix(colour, TEXT, 0.5))
                labels.append((label, label.get_rect(midtop=(x, y + size * 0.8))))
        put_apart(canvas, labels, [])

    def _route(self, canvas: pygame.Surface, points: NDArray[np.float64], team: str | None) -> None:
        """Dotted, since a line would look like a tracer. The dots count from the goal, so they stay put."""
        camera, px = self.screen.camera, self.screen.px
        route = camera.to_pixels(points[::-1])
        along = np.concatenate([[0], np.hypot(*np.diff(route, axis=0).T).cumsum()])
        steps = np.arange(0, along[-1], px(14))
        dots = np.column_stack([np.interp(steps, along, axis) for axis in route.T])
        dot, left, top = DRAWINGS[f"emblem-{team}", px(3), team]
        canvas.fblits([(dot, corner) for corner in np.rint(dots[camera.shows(dots)] + np.array([left, top])).tolist()])
        DRAWINGS.put(canvas, route[0, 0], route[0, 1], f"hollow-{team}", px(8), team)

    def _recognition(self, canvas: pygame.Surface, bot: Bot, x: float, y: float, size: int) -> None:
        """A ring that fills as the bot makes someone out, and stays whole while it sees the player.

        With the overlay off, it is only for the player.
        """
        player, progress = self.screen.scene.player, 0.0
        for contact in bot.contacts:
            if contact.visible and (
                contact.target == player or ("recognition" in self.on and contact.target != NOBODY)
            ):
                if not contact.full:
                    progress = max(progress, contact.progress)
                elif contact.target == player:
                    progress = 1.0
                    break
        if progress:
            ring, width = (x, y, size * 0.95, -math.pi / 2, math.tau * progress), 2.0 * self.screen.scale
            paint.arc(paint.pixels_of(canvas), *ring, width * 2, packed(INK), 0.35)
            paint.arc(paint.pixels_of(canvas), *ring, width, packed(ACCENT), 0.95)

    def _last_known(self, canvas: pygame.Surface, bot: Bot, x: float, y: float, colour: int) -> None:
        lost = [c for c in bot.contacts if c.target != NOBODY and c.known and not c.visible]
        if contact := max(lost, key=lambda c: c.sensed_at, default=None):
            (to_x, to_y), arm = self.screen.camera.to_pixel(contact.x, contact.y), 5.0 * self.screen.scale
            pixels = paint.pixels_of(canvas)
            paint.streak(pixels, x, y, to_x, to_y, arm / 5, colour, 0.1, 0.6)
            for lean in (-arm, arm):
                paint.streak(pixels, to_x - arm, to_y - lean, to_x + arm, to_y + lean, arm / 2.5, colour, 1.0, 1.0)
