"""In a what-if: the first run as ghosts, and a count of how the two differ."""

import numpy as np
import pygame

from sandbox.config.game.vehicles import MODELS
from sandbox.config.names import CLASSES, NOBODY, TEAMS, team_name
from sandbox.config.tunables.value_text import format_value
from sandbox.core.events.base import Event
from sandbox.match.frame import Frame
from sandbox.replay.recording import clock
from sandbox.replay.what_if import COUNTED, WhatIf, apart
from sandbox.view.art import paint
from sandbox.view.art.sprites import Stamps, sprite, tinted, token, turned
from sandbox.view.layer import FIGURES, HUD, Layer
from sandbox.view.layers.rewind import Rewind
from sandbox.view.layers.soldiers import figure_scale
from sandbox.view.style import ACCENT, GOOD, MUTED, TEAM_TEXT, TEXT, lettering, packed
from sandbox.view.widgets import boxed, column, put, titled

_GHOSTLY = ((255, 255, 255), 150)
_TETHER_M = 12
_TURNS = 32
_SOLDIERS = Stamps(lambda team, kind, size: tinted(token(team, kind, size, hollow=True), *_GHOSTLY))
_VEHICLES = Stamps(
    lambda team, model, scale, turn: tinted(
        turned(sprite(f"hull-{model}", 2 * scale, team), turn * 2 * np.pi / _TURNS), (255, 255, 255), 80
    )
)


class Ghosts(Layer):
    order = FIGURES - 5
    in_pictures = False
    frame: Frame | None = None

    def update(self, seconds: float, events: list[Event]) -> None:
        what_if, now = self.screen.layer(Rewind).history.what_if, self.screen.scene.frame
        self.frame = what_if.ghosts(now.tick) if what_if else None
        self.apart = apart(self.frame, now) if self.frame else np.zeros(0, bool)

    def draw(self, canvas: pygame.Surface) -> None:
        if self.frame is None:
            return
        screen, scene, bodies = self.screen, self.screen.scene, self.frame.bodies
        now, last = (np.column_stack([bodies[f"{was}x"], bodies[f"{was}y"]]) for was in ("", "last_"))
        pixels, size = screen.camera.to_pixels(last + (now - last) * scene.blend), figure_scale(screen)
        drawn = self.apart & (bodies["riding"] == NOBODY) & screen.camera.shows(pixels, 60)
        for handle in np.flatnonzero(drawn).tolist():
            body, (x, y) = bodies[handle], pixels[handle].tolist()
            team, profile, facing = team_name(body["team"]), int(body["profile"]), float(body["facing"])
            colour = packed(TEAM_TEXT[team])
            twin = handle < len(scene.bodies) and scene.seen[handle] and scene.bodies["alive"][handle]
            if twin and np.hypot(*(scene.points[handle] - now[handle])) < _TETHER_M:
                to_x, to_y = scene.pixels[handle].tolist()
                paint.streak(paint.pixels_of(canvas), x, y, to_x, to_y, 1.0, colour, 0.35, 0.15)
            if body["vehicle"]:
                turn = round(facing / (2 * np.pi) * _TURNS) % _TURNS
                _VEHICLES.put(canvas, x, y, team, MODELS[profile], screen.camera.per_metre, turn)
            else:
                paint.arc(paint.pixels_of(canvas), x, y, size * 0.66, facing - 0.5, 1.0, 2.0, colour, 0.7)
                _SOLDIERS.put(canvas, x, y, team, CLASSES[profile % len(CLASSES)], size * 0.85)


class Differences(Layer):
    order = HUD + 30
    in_pictures = False
    _made_for: tuple[object, ...] = ()

    def draw(self, canvas: pygame.Surface) -> None:
        screen, history = self.screen, self.screen.layer(Rewind).history
        if what_if := history.what_if:
            if self._made_for != (wanted := (what_if, int(screen.clock * 5), screen.scale)):
                self._made_for, self._card = wanted, self._make(what_if, history.watching)
            put(canvas, self._card, bottomleft=(screen.px(14), canvas.height - screen.px(300)))

    def _make(self, what_if: WhatIf, watching: bool) -> pygame.Surface:
        px, label = self.screen.px, self.screen.keys.label
        changes = [
            f"{key} = {'default' if value is None else format_value(value)}"[:48]
            for key, value in what_if.changed.items()
        ]
        if what_if.parted_at is None:
            verdict = lettering("The same as the first run so far", px(12), GOOD)
        elif what_if.past_first:
            verdict = lettering(f"Counted until the first run's end, {clock(what_if.first.last_tick)}", px(12), MUTED)
        else:
            elsewhere = int(self.screen.layer(Ghosts).apart.sum())
            verdict = lettering(f"Differs since {clock(what_if.parted_at)} · {elsewhere} elsewhere", px(12), ACCENT)
        keys = f"{label('what_if_play')} takes over   " * watching + f"{label('first_run')} first run"
        lines = [
            lettering(f"What if, from {clock(what_if.start)}", px(14), TEXT, True),
            *(lettering(line, px(12)) for line in changes[-3:] or ["No tunable changed"]),
            *([lettering(f"and {len(changes) - 3} more", px(12))] if len(changes) > 3 else []),
            verdict,
            self._table(what_if),
            lettering(keys, px(12), MUTED),
        ]
        return boxed(column(lines, px(4)), px(14), alpha=235)

    def _table(self, what_if: WhatIf) -> pygame.Surface:
        px, then, now = self.screen.px, what_if.then, what_if.now
        teams = [team for team in TEAMS if any(team == counted[1] for counted in (*then, *now))]
        table = pygame.Surface((px(62) + px(92) * len(teams), px(17) * (len(COUNTED) + 2)), pygame.SRCALPHA)
        for line, what in enumerate(COUNTED, 2):
            put(table, lettering(titled(what), px(12), MUTED), topleft=(0, line * px(17)))
        for place, team in enumerate(teams, 1):
            right = px(62) + px(92) * place
            put(table, lettering(team, px(12), TEAM_TEXT[team], True), topright=(right, 0))
            put(table, lettering("first", px(11), MUTED), topright=(right - px(40), px(17)))
            put(table, lettering("now", px(11), MUTED), topright=(right, px(17)))
            for line, what in enumerate(COUNTED, 2):
                before, after = then[what, team], now[what, team]
                put(table, lettering(str(before), px(12), MUTED), topright=(right - px(40), line * px(17)))
                put(
                    table,
                    lettering(str(after), px(12), TEXT if before == after else ACCENT),
                    topright=(right, line * px(17)),
                )
        return table
