"""The shipped overlays of what a bot is doing and what it knows."""

import math

import numpy as np

from sandbox.bots.bot import Bot
from sandbox.bots.inspection import contacts_in_view
from sandbox.view.overlays.overlay import Overlay
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import SPRITES
from sandbox.view.ui.style import ACCENT, INK, packed


class RouteOverlay(Overlay):
    """Each bot's route. It is dotted, since a line would look like a tracer."""

    name, key, help = "routes", "8", "Routes"

    def draw(self, canvas: Canvas, scene: Scene, bot: Bot, x: float, y: float) -> None:
        if not (ahead := bot.route):
            return
        camera, px, team = scene.camera, scene.px, scene.looks.team(bot.actor.team)
        # The dots count from the goal, so that they stay put.
        route = camera.to_pixels(np.array([scene.points[bot.actor.handle], *ahead])[::-1])
        along = np.concatenate([[0], np.hypot(*np.diff(route, axis=0).T).cumsum()])
        dots = np.column_stack([np.interp(np.arange(0, along[-1], px(14)), along, axis) for axis in route.T])
        SPRITES.put_all(canvas, dots[camera.shows(dots)], "emblem", px(3), team)
        SPRITES.put(canvas, route[0, 0], route[0, 1], "hollow", px(8), team)


class LastKnownOverlay(Overlay):
    """A cross where each bot last sensed an enemy that it no longer sees."""

    name, key, help = "last_known", "9", "Last known enemy places"

    def draw(self, canvas: Canvas, scene: Scene, bot: Bot, x: float, y: float) -> None:
        lost = [c for c in bot.senses.contacts if not c.visible]
        if contact := max(lost, key=lambda c: c.sensed_at, default=None):
            (to_x, to_y), arm = scene.camera.to_pixel(contact.x, contact.y), 5.0 * scene.scale
            colour = packed(scene.looks.team(bot.actor.team).text)
            canvas.streak(x, y, to_x, to_y, arm / 5, colour, 0.1, 0.6)
            for lean in (-arm, arm):
                canvas.streak(to_x - arm, to_y - lean, to_x + arm, to_y + lean, arm / 2.5, colour, 1.0, 1.0)


class RecognitionOverlay(Overlay):
    """A ring that fills as a bot recognises someone. While the overlay is off, only the player counts."""

    name, key, help = "recognition", "6", "Recognition of everyone"
    warns_player = True

    def draw(self, canvas: Canvas, scene: Scene, bot: Bot, x: float, y: float) -> None:
        assert scene.match
        progress = 0.0
        for contact in contacts_in_view(scene.match.bot_manager, bot):
            if self.on or contact.target == scene.player:
                # The ring stays whole only while the bot sees the player.
                progress = max(progress, float(contact.target == scene.player) if contact.full else contact.progress)
        if progress:
            ring, width = (x, y, scene.figure_scale * 0.95, -math.pi / 2, math.tau * progress), 2.0 * scene.scale
            canvas.arc(*ring, width * 2, packed(INK), 0.35)
            canvas.arc(*ring, width, packed(ACCENT), 0.95)


class StateOverlay(Overlay):
    """The path of the state that each bot is in."""

    name, key, help = "states", "7", "States"

    def label(self, bot: Bot) -> str:
        return bot.state_path
