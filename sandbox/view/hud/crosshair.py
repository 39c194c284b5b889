"""The crosshair, hit marks, the direction that damage came from, and the prompt for the use key."""

import math
from collections import deque
from collections.abc import Callable

from sandbox.config.names import NOBODY
from sandbox.core.events.common import Death, Explosion, Hit, Shot
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import SPRITES
from sandbox.view.ui.keys import KeyBindings
from sandbox.view.ui.layout import bar, boxed, keycap, put, row
from sandbox.view.ui.style import ACCENT, BAD, COOL, INK, outlined_text, packed, render_text
from sandbox.world.bodies import TOOL, Use
from sandbox.world.things import Thing, Vehicle

_MARK_S, _HURT_S = 0.22, 1.3
_FIREFIGHT_S = 4.0
"""For this long after the player shoots or is hit, mending is offered only with the tool in hand."""
_PROMPTS = {Use.BOARD: "Board {}", Use.EXIT: "Leave {}", Use.HACK: "Hold to hack {}", Use.MEND: "Hold to mend {}"}
_JOBS = {Use.HACK: "Hacking", Use.MEND: "Mending", Use.PULL: "Ordering", Use.REFIT: "Refitting"}


class Crosshair(Component):
    """What the player needs in order to aim and to react."""

    def __init__(self, keys: KeyBindings, on_offer: Callable[[], tuple[Use, Thing] | None]) -> None:
        """`on_offer` gives what the use key would do."""
        self._keys, self._on_offer = keys, on_offer

    def reset(self, scene: Scene) -> None:
        self._mark, self._fought_at = (-math.inf, "hit"), -math.inf
        self.hurts: deque[tuple[float, tuple[float, float]]] = deque(maxlen=4)
        """When, and from where."""

    def update(self, scene: Scene) -> None:
        blast = None
        if scene.player is None:
            return
        riding = scene.bodies["riding"][scene.player]
        mine = (scene.player_name, riding != NOBODY and scene.frame.names[riding])
        for event in scene.events:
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

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if scene.player is None or scene.spectating:
            return
        x, y = scene.pixels[scene.player].tolist()
        for at, (from_x, from_y) in self.hurts:
            if (left := min(1 - (scene.time - at) / _HURT_S, 1.0)) > 0:
                toward = math.atan2(from_y - scene.points[scene.player, 1], from_x - scene.points[scene.player, 0])
                for radius, turn, width in ((58, 0.8, 4), (64, 0.3, 6)):
                    ring = x, y, radius * float(scene.scale), toward - turn / 2, turn, width * float(scene.scale)
                    canvas.arc(*ring, packed(BAD), 0.85 * left)
        self._prompt(canvas, scene)
        if scene.display.aiming and scene.display.pointer:
            self._sights(canvas, scene, float(scene.display.pointer[0]), float(scene.display.pointer[1]))

    def _sights(self, canvas: Canvas, scene: Scene, x: float, y: float) -> None:
        unit = float(scene.scale)

        SPRITES.put(canvas, x, y, "crosshair", 25 * unit)
        if scene.time < self._mark[0] + _MARK_S:
            SPRITES.put(canvas, x, y, self._mark[1], 25 * unit)
        if scene.frame.player and (reloaded := scene.frame.player.reloaded) is not None:
            ring = x, y, 18 * unit, -math.pi / 2, math.tau * reloaded
            canvas.arc(*ring, 3 * unit, packed(ACCENT), 0.9)
        metres = math.dist(scene.camera.to_metres(x, y), scene.points[scene.player])
        put(canvas, outlined_text(f"{metres:.0f} m", scene.px(12)), topleft=(x + 16 * unit, y + 12 * unit))

    def offer(self, scene: Scene) -> tuple[Use, Thing] | None:
        """What the use key would do, if that is worth a prompt."""
        offer, armed = self._on_offer(), scene.frame.player and scene.frame.player.slot != TOOL
        fighting = armed and scene.time < self._fought_at + _FIREFIGHT_S
        return None if offer and offer[0] == Use.MEND and fighting else offer

    def _prompt(self, canvas: Canvas, scene: Scene) -> None:
        assert scene.player is not None
        px, offer = scene.px, self.offer(scene)
        body, place = scene.bodies[scene.player], (canvas.width // 2, canvas.height - scene.px(150))
        if body["job"]:
            label = render_text(_JOBS.get(Use(int(body["job"])), "Resupplying"), px(15), COOL, True)
            rect = put(canvas, boxed(label, px(12)), midbottom=place)
            track = rect.centerx - px(100), rect.bottom + px(4), px(200), px(8)
            bar(canvas, track, float(body["job_progress"]), COOL, INK)
        elif offer:
            use, thing = offer
            name = thing.chassis.label if isinstance(thing, Vehicle) else thing.name
            name = "yourself" if thing.handle == scene.player else name
            parts = [
                keycap(self._keys.label("use"), px(13)),
                render_text(_PROMPTS.get(use, "Use the terminal").format(name), px(15)),
            ]
            if use == Use.EXIT and isinstance(thing, Vehicle):
                if thing.body.z > 0:
                    parts = [keycap(self._keys.label("crouch"), px(13)), render_text("Hold to land", px(15))]
                if len(thing.crew) > 1:
                    parts += [keycap(self._keys.label("seat"), px(13)), render_text("Change seat", px(15))]
            put(canvas, boxed(row(parts, px(8)), px(12)), midbottom=place)
