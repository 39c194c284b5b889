"""The crosshair, hit marks, the direction that damage came from, and the prompt for the use key."""

import math
from collections import deque

import pygame

from sandbox.config.names import NOBODY
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Explosion, Hit, Shot
from sandbox.view.art import paint
from sandbox.view.art.sprites import DRAWINGS
from sandbox.view.layer import HUD, Layer
from sandbox.view.layers.hands import Hands
from sandbox.view.style import ACCENT, BAD, COOL, INK, lettering, outlined, packed
from sandbox.view.widgets import bar, boxed, keycap, put, row, titled
from sandbox.world.bodies import TOOL, Use
from sandbox.world.things import Thing, Vehicle

_MARK_S, _HURT_S = 0.22, 1.3
_FIREFIGHT_S = 4.0
"""For this long after the player shoots or is hit, mending is offered only with the tool in hand."""
_PROMPTS = {Use.BOARD: "Board {}", Use.EXIT: "Leave {}", Use.HACK: "Hold to hack {}", Use.MEND: "Hold to mend {}"}
_JOBS = {Use.HACK: "Hacking", Use.MEND: "Mending", Use.PULL: "Ordering", Use.REFIT: "Refitting"}


class Crosshair(Layer):
    order = HUD + 50
    in_pictures = False

    def reset(self) -> None:
        self._mark, self._fought_at = (-math.inf, "hit"), -math.inf
        self.hurts: deque[tuple[float, tuple[float, float]]] = deque(maxlen=4)
        """When, and from where."""

    def update(self, seconds: float, events: list[Event]) -> None:
        scene, blast = self.screen.scene, None
        if scene.player is None:
            return
        riding = scene.bodies["riding"][scene.player]
        mine = (scene.player_name, riding != NOBODY and scene.frame.names[riding])
        for event in events:
            if (isinstance(event, Shot) and event.actor in mine) or (isinstance(event, Hit) and event.target in mine):
                self._fought_at = event.t
            if isinstance(event, Explosion):
                blast = event.x or 0, event.y or 0
            elif isinstance(event, Death) and event.killer == scene.player_name:
                self._mark = event.t + _MARK_S, "kill"
            elif isinstance(event, Hit) and event.actor == scene.player_name and event.t > self._mark[0]:
                self._mark = event.t, "hit"
            elif isinstance(event, Hit) and event.target in mine and event.actor in scene.handles:
                x, y = blast if event.splash and blast else scene.points[scene.handles[event.actor]].tolist()
                self.hurts.append((event.t, (x, y)))

    def draw(self, canvas: pygame.Surface) -> None:
        screen, scene = self.screen, self.screen.scene
        if scene.player is None or screen.spectating:
            return
        x, y = scene.pixels[scene.player].tolist()
        for at, (from_x, from_y) in self.hurts:
            if (left := min(1 - (scene.time - at) / _HURT_S, 1.0)) > 0:
                toward = math.atan2(from_y - scene.points[scene.player, 1], from_x - scene.points[scene.player, 0])
                for radius, turn, width in ((58, 0.8, 4), (64, 0.3, 6)):
                    ring = x, y, radius * float(screen.scale), toward - turn / 2, turn, width * float(screen.scale)
                    paint.arc(paint.pixels_of(canvas), *ring, packed(BAD), 0.85 * left)
        self._prompt(canvas)
        if screen.aiming and screen.pointer:
            self._sights(canvas, float(screen.pointer[0]), float(screen.pointer[1]))

    def _sights(self, canvas: pygame.Surface, x: float, y: float) -> None:
        screen, scene, unit = self.screen, self.screen.scene, float(self.screen.scale)

        DRAWINGS.put(canvas, x, y, "crosshair", 25 * unit)
        if scene.time < self._mark[0] + _MARK_S:
            DRAWINGS.put(canvas, x, y, self._mark[1], 25 * unit)
        if scene.frame.player and (reloaded := scene.frame.player.reloaded) is not None:
            paint.arc(
                paint.pixels_of(canvas),
                x,
                y,
                18 * unit,
                -math.pi / 2,
                math.tau * reloaded,
                3 * unit,
                packed(ACCENT),
                0.9,
            )
        metres = math.dist(screen.camera.to_metres(x, y), scene.points[scene.player])
        put(canvas, outlined(f"{metres:.0f} m", screen.px(12)), topleft=(x + 16 * unit, y + 12 * unit))

    @property
    def offer(self) -> tuple[Use, Thing] | None:
        """What the use key would do, if that is worth a prompt."""
        scene, offer = self.screen.scene, self.screen.layer(Hands).offer
        armed = scene.frame.player and scene.frame.player.slot != TOOL
        return (
            None if offer and offer[0] == Use.MEND and armed and scene.time < self._fought_at + _FIREFIGHT_S else offer
        )

    def _prompt(self, canvas: pygame.Surface) -> None:
        assert self.screen.scene.player is not None
        screen, px, offer = self.screen, self.screen.px, self.offer
        body, place = screen.scene.bodies[screen.scene.player], (canvas.width // 2, canvas.height - screen.px(150))
        if body["job"]:
            label = lettering(_JOBS.get(Use(int(body["job"])), "Resupplying"), px(15), COOL, True)
            rect = put(canvas, boxed(label, px(12)), midbottom=place)
            bar(
                canvas,
                (rect.centerx - px(100), rect.bottom + px(4), px(200), px(8)),
                float(body["job_progress"]),
                COOL,
                INK,
            )
        elif offer and "terminal" not in screen.pointer_claims:
            use, thing = offer
            name = titled(thing.model) if isinstance(thing, Vehicle) else thing.name
            name = "yourself" if thing.handle == screen.scene.player else name
            parts = [
                keycap(screen.keys.label("use"), px(13)),
                lettering(_PROMPTS.get(use, "Use the terminal").format(name), px(15)),
            ]
            if use == Use.EXIT and isinstance(thing, Vehicle):
                if thing.body.z > 0:
                    parts = [keycap(screen.keys.label("crouch"), px(13)), lettering("Hold to land", px(15))]
                if len(thing.crew) > 1:
                    parts += [keycap(screen.keys.label("seat"), px(13)), lettering("Change seat", px(15))]
            put(canvas, boxed(row(parts, px(8)), px(12)), midbottom=place)
