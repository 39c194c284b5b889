"""The kill feed, with wrecks, captures and the lines that a mode adds."""

from collections import deque
from functools import lru_cache

import pygame

from sandbox.core.events.common import Capture, Death, Wreck
from sandbox.modes.presentation import FEED_LINES, FeedLine
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import sprite
from sandbox.view.ui.layout import boxed, put_below, row
from sandbox.view.ui.looks import GameLooks
from sandbox.view.ui.style import INK, MUTED, SLATE, render_text

_LINES, _SHOWN_S = 5, 6


@lru_cache(32)
def _line(entry: FeedLine, looks: GameLooks, mine: bool, pixels: int) -> pygame.Surface:
    def named(name: str | None, team: str | None) -> list[pygame.Surface]:
        emblem = [sprite("emblem", pixels * 0.6, looks.team(team))] if team else []
        return [*emblem, render_text(name[:24], pixels, looks.team(team).text, True)] if name else []

    parts = [*named(*entry[:2]), render_text(f" {entry.verb} ", pixels, MUTED), *named(*entry[3:])]
    return boxed(row(parts, pixels // 4), pixels * 2 // 3, SLATE if mine else INK, 235 if mine else 170)


class KillFeed(Component):
    """The last few lines, at the top right."""

    def reset(self, scene: Scene) -> None:
        self.entries: deque[tuple[float, FeedLine]] = deque(maxlen=_LINES)
        self.notable: deque[tuple[float, FeedLine]] = deque(maxlen=2)
        """The player's own, captures and the mode's: kept apart, or a big fight would sweep them away unread."""

    def _team(self, scene: Scene, name: str | None) -> str | None:
        return scene.team(scene.handles[name]) if name in scene.handles else None

    def update(self, scene: Scene) -> None:
        for event in scene.events:
            if isinstance(event, Death):
                verb = scene.game.label("weapons", event.weapon or "killed")
                entry = FeedLine(event.killer, self._team(scene, event.killer), verb, event.actor or "", event.team)
            elif isinstance(event, Wreck):
                entry = FeedLine(
                    event.actor,
                    event.team,
                    "wrecked",
                    scene.game.label("vehicles", event.model),
                    self._team(scene, event.object),
                )
            elif isinstance(event, Capture):
                entry = FeedLine(
                    scene.game.label("teams", event.team or ""), event.team, "captured", event.object, None
                )
            elif event.event in FEED_LINES:
                entry = FEED_LINES[event.event](event)
            else:
                continue
            notable = not isinstance(event, Death | Wreck) or scene.player_name in (entry.actor, entry.target)
            (self.notable if notable else self.entries).append((event.t, entry))

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        px, y = scene.px, scene.px(14)
        for entries in (self.notable, self.entries):
            for at, entry in reversed(entries):
                if scene.time < at + _SHOWN_S:
                    line = _line(entry, scene.looks, entries is self.notable, px(12))
                    y = put_below(canvas, line, scene.display.notes, topright=(canvas.width - px(14), y)).bottom + px(3)
