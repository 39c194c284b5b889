"""In a what-if: the first run drawn over it, and a count of how the two differ."""

import numpy as np
import pygame

from sandbox.config.names import NOBODY
from sandbox.config.tunables.value_text import format_value
from sandbox.match.frame import Frame
from sandbox.replay.recording import format_tick
from sandbox.replay.what_if import COUNTED, WhatIf, diverged_bodies
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import SpriteCache, hull, sprite, tinted, token, turned
from sandbox.view.state.history import History
from sandbox.view.ui.keys import KeyBindings
from sandbox.view.ui.layout import boxed, column, put, titled
from sandbox.view.ui.style import ACCENT, GOOD, MUTED, TEXT, packed, render_text

_TRANSLUCENT = ((255, 255, 255), 150)
_TETHER_M = 12
_TURNS = 32
_SOLDIERS = SpriteCache(lambda team, kind, size: tinted(token(team, kind, size, hollow=True), *_TRANSLUCENT))
_VEHICLES = SpriteCache(
    lambda team, name, scale, turn: tinted(
        turned(sprite(name, 2 * scale, team), turn * 2 * np.pi / _TURNS), (255, 255, 255), 80
    )
)


class FirstRunRenderer(Component):
    """Draws, translucent, where the first run had each body that the what-if has somewhere else."""

    def __init__(self, history: History) -> None:
        self._history = history
        self.frame: Frame | None = None

    def update(self, scene: Scene) -> None:
        what_if, now = self._history.what_if, scene.frame
        self.frame = what_if.ghosts(now.tick) if what_if else None
        self.apart = diverged_bodies(self.frame, now) if self.frame else np.zeros(0, bool)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if self.frame is None:
            return
        bodies = self.frame.bodies
        now, last = (np.column_stack([bodies[f"{was}x"], bodies[f"{was}y"]]) for was in ("", "last_"))
        pixels, size = scene.camera.to_pixels(last + (now - last) * scene.blend), scene.figure_scale
        drawn = self.apart & (bodies["riding"] == NOBODY) & scene.camera.shows(pixels, 60)
        for handle in np.flatnonzero(drawn).tolist():
            body, (x, y) = bodies[handle], pixels[handle].tolist()
            team, profile, facing = scene.looks.teams[body["team"]], int(body["profile"]), float(body["facing"])
            colour = packed(team.text)
            twin = handle < len(scene.bodies) and scene.seen[handle] and scene.bodies["alive"][handle]
            if twin and np.hypot(*(scene.points[handle] - now[handle])) < _TETHER_M:
                to_x, to_y = scene.pixels[handle].tolist()
                canvas.streak(x, y, to_x, to_y, 1.0, colour, 0.35, 0.15)
            if body["vehicle"]:
                turn = round(facing / (2 * np.pi) * _TURNS) % _TURNS
                model = scene.game.vehicles[scene.game.names["vehicles"][profile]]
                _VEHICLES.put(canvas, x, y, team, *hull(model, scene.camera.per_metre), turn)
            else:
                canvas.arc(x, y, size * 0.66, facing - 0.5, 1.0, 2.0, colour, 0.7)
                _SOLDIERS.put(canvas, x, y, *scene.looks.soldiers[profile], size * 0.85)


class WhatIfSummary(Component):
    """A card that counts how the what-if and the first run differ."""

    def __init__(self, history: History, keys: KeyBindings, first_run: FirstRunRenderer) -> None:
        self._history, self._keys, self._first_run = history, keys, first_run
        self._made_for: tuple[object, ...] = ()

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        history = self._history
        if what_if := history.what_if:
            if self._made_for != (wanted := (what_if, int(scene.display.clock * 5), scene.scale)):
                self._made_for, self._card = wanted, self._make(scene, what_if, history.watching)
            put(canvas, self._card, bottomleft=(scene.px(14), canvas.height - scene.px(300)))

    def _make(self, scene: Scene, what_if: WhatIf, watching: bool) -> pygame.Surface:
        px, label = scene.px, self._keys.label
        changes = [
            f"{key} = {'default' if value is None else format_value(value)}"[:48]
            for key, value in what_if.changed.items()
        ]
        changes += ["The behaviours are edited"] * what_if.has_new_code
        if what_if.parted_at is None:
            verdict = render_text("The same as the first run so far", px(12), GOOD)
        elif what_if.past_first:
            verdict = render_text(
                f"Counted until the first run's end, {format_tick(what_if.first.last_tick)}", px(12), MUTED
            )
        else:
            elsewhere = int(self._first_run.apart.sum())
            verdict = render_text(
                f"Differs since {format_tick(what_if.parted_at)} · {elsewhere} elsewhere", px(12), ACCENT
            )
        keys = f"{label('what_if_play')} takes over   " * watching + f"{label('first_run')} first run"
        lines = [
            render_text(f"What if, from {format_tick(what_if.start)}", px(14), TEXT, True),
            *(render_text(line, px(12)) for line in changes[-3:] or ["No tunable changed"]),
            *([render_text(f"and {len(changes) - 3} more", px(12))] if len(changes) > 3 else []),
            verdict,
            self._table(scene, what_if),
            render_text(keys, px(12), MUTED),
        ]
        return boxed(column(lines, px(4)), px(14), alpha=235)

    def _table(self, scene: Scene, what_if: WhatIf) -> pygame.Surface:
        px, then, now = scene.px, what_if.then, what_if.now
        teams = [team for team in scene.game.teams if any(team == counted[1] for counted in (*then, *now))]
        table = pygame.Surface((px(62) + px(92) * len(teams), px(17) * (len(COUNTED) + 2)), pygame.SRCALPHA)
        for line, what in enumerate(COUNTED, 2):
            put(table, render_text(titled(what), px(12), MUTED), topleft=(0, line * px(17)))
        for place, team in enumerate(teams, 1):
            right = px(62) + px(92) * place
            put(
                table,
                render_text(scene.game.label("teams", team), px(12), scene.looks.team(team).text, True),
                topright=(right, 0),
            )
            put(table, render_text("first", px(11), MUTED), topright=(right - px(40), px(17)))
            put(table, render_text("now", px(11), MUTED), topright=(right, px(17)))
            for line, what in enumerate(COUNTED, 2):
                before, after = then[what, team], now[what, team]
                put(table, render_text(str(before), px(12), MUTED), topright=(right - px(40), line * px(17)))
                count = render_text(str(after), px(12), TEXT if before == after else ACCENT)
                put(table, count, topright=(right, line * px(17)))
        return table
