"""The kill feed, with wrecks, captures and news of the lights."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

import pygame

from sandbox.core.events.base import Event
from sandbox.core.events.common import Capture, Death, Wreck
from sandbox.modes.light.events import LightNews
from sandbox.view.art.sprites import sprite
from sandbox.view.layer import HUD, Layer
from sandbox.view.style import INK, MUTED, SLATE, TEAM_TEXT, lettering
from sandbox.view.widgets import boxed, put_below, row, titled

_LINES, _SHOWN_S = 5, 6
_LIGHT_DEEDS = {"spawn": "Ready:", "pickup": "took", "steal": "stole", "drop": "dropped", "score": "scored with"}


class Entry(NamedTuple):
    doer: str | None
    doer_team: str | None
    deed: str
    victim: str
    victim_team: str | None


@lru_cache(32)
def _line(entry: Entry, mine: bool, pixels: int) -> pygame.Surface:
    def named(name: str | None, team: str | None) -> list[pygame.Surface]:
        emblem = [sprite(f"emblem-{team}", pixels * 0.6, team)] if team else []
        return [*emblem, lettering(name[:24], pixels, TEAM_TEXT[team], True)] if name else []

    parts = [*named(*entry[:2]), lettering(f" {entry.deed} ", pixels, MUTED), *named(*entry[3:])]
    return boxed(row(parts, pixels // 4), pixels * 2 // 3, SLATE if mine else INK, 235 if mine else 170)


class Feed(Layer):
    order = HUD + 10

    def reset(self) -> None:
        self.entries: deque[tuple[float, Entry]] = deque(maxlen=_LINES)
        self.notable: deque[tuple[float, Entry]] = deque(maxlen=2)
        """The player's own, captures and lights: kept apart, or a big fight would sweep them away unread."""

    def _team(self, name: str | None) -> str | None:
        scene = self.screen.scene
        return scene.team(scene.handles[name]) if name in scene.handles else None

    def update(self, seconds: float, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Death):
                deed = titled(event.weapon or "killed")
                entry = Entry(event.killer, self._team(event.killer), deed, event.actor or "", event.team)
            elif isinstance(event, Wreck):
                entry = Entry(event.actor, event.team, "wrecked", titled(event.model), self._team(event.object))
            elif isinstance(event, Capture):
                entry = Entry(event.team, event.team, "captured", event.object, None)
            elif isinstance(event, LightNews):
                entry = Entry(event.actor, event.team, _LIGHT_DEEDS[event.phase], f"{event.owner} light", event.owner)
            else:
                continue
            notable = isinstance(event, Capture | LightNews) or self.screen.scene.player_name in (
                entry.doer,
                entry.victim,
            )
            (self.notable if notable else self.entries).append((event.t, entry))

    def draw(self, canvas: pygame.Surface) -> None:
        px, y = self.screen.px, self.screen.px(14)
        for entries in (self.notable, self.entries):
            for at, entry in reversed(entries):
                if self.screen.scene.time < at + _SHOWN_S:
                    line = _line(entry, entries is self.notable, px(12))
                    y = put_below(canvas, line, self.screen.notes, topright=(canvas.width - px(14), y)).bottom + px(3)
