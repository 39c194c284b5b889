"""Leads a new user through a first fight, slider and rewind. Each hint goes for good once it has been followed."""

from functools import lru_cache

import pygame

from sandbox.core.events.base import Event
from sandbox.core.events.common import Shot, Tuned
from sandbox.view.buttons import Button, Group
from sandbox.view.keys import Action
from sandbox.view.layer import HUD, Layer
from sandbox.view.layers.death_card import DeathCard
from sandbox.view.layers.editor import Editor
from sandbox.view.layers.inspector import Inspector
from sandbox.view.layers.rewind import Rewind
from sandbox.view.layers.tuner import Tuner
from sandbox.view.style import ACCENT, MUTED, lettering
from sandbox.view.widgets import boxed, column, keycap, put_below, row

HINTS = {
    "fight": "{up}{left}{down}{right}move, the mouse aims and{fire}fires. Go and meet the bots.",
    "slider": "Drag a slider in the panel, such as the field of view. The bots change as you watch.",
    "rewind": "Did something feel wrong?{rewind}rewinds the fight.",
    "timeline": "Drag along the timeline and move a slider, then{what_if_play}plays on from there.{rewind}goes back.",
    "more": "{menu}has more scenarios,{editor}edits this one and{help}lists every key.",
}
"""In their order. Braces hold an action, shown as its key."""
_PANEL_HIDDEN = "{panel}opens the tuning panel. Drag a slider there, and the bots change as you watch."
_FIRST_AFTER_S, _BETWEEN_S, _LAST_FOR_S = 1.5, 4.0, 10.0


@lru_cache(4)
def _card(parts: tuple[str, ...], number: int, dismiss: str, pixels: int) -> pygame.Surface:
    """`parts` are words and keys by turns."""
    small = pixels * 4 // 5
    pieces = [keycap(part, small) if n % 2 else lettering(part, pixels) for n, part in enumerate(parts) if part]
    count = lettering(f"HINT {number} OF {len(HINTS)}   ", small, ACCENT, True)
    head = count, keycap(dismiss, small * 5 // 6), lettering("dismisses them", small, MUTED)
    return boxed(column([row(head, pixels // 3), row(pieces, pixels // 3)], pixels // 3), pixels, alpha=225)


class Hints(Layer):
    order = HUD + 9
    in_pictures = False
    actions = (Action("hints", "SLASH", "Dismiss the hints, or show them again", "Window"),)
    shown: str | None = None
    _due = _FIRST_AFTER_S
    _moved = _fired = _looked = False

    @property
    def _left(self) -> list[str]:
        return [name for name in HINTS if name not in self.screen.settings.now.hints_done]

    def act(self, action: str) -> None:
        if action == "hints":
            self._switch(on=not self._left)

    def _switch(self, on: bool) -> None:
        self.screen.settings.change(hints_done=[] if on else list(HINTS))
        self._due, self._moved, self._fired, self._looked = self.screen.clock, False, False, False

    def menu_rows(self) -> list[Group]:
        again = Button("Show from the start", (lambda: self._switch(True)) if len(self._left) < len(HINTS) else None)
        return [("Hints", [again, Button("Dismiss", (lambda: self._switch(False)) if self._left else None)])]

    def update(self, seconds: float, events: list[Event]) -> None:
        screen, was, self.shown = self.screen, self.shown, None
        if not (left := self._left) or screen.layer(Editor).bench:
            return
        history, player = screen.layer(Rewind).history, screen.scene.player_name
        looking = history.review is not None
        self._looked |= looking and history.recorder is not None
        self._moved |= any(screen.keys.direction()) and not screen.spectating
        self._fired |= any(isinstance(event, Shot) and event.actor == player for event in events) and not looking
        followed = {
            "fight": self._moved and self._fired,
            "slider": any(isinstance(event, Tuned) and event.source == "panel" for event in events),
            "rewind": self._looked,
            "timeline": self._looked and not looking,
            "more": was == "more" and screen.clock > self._due + _LAST_FOR_S,
        }
        if done := [name for name in left if followed[name]]:
            screen.settings.change(hints_done=[*screen.settings.now.hints_done, *done])
            self._due = screen.clock + (0 if looking else _BETWEEN_S)
        elif screen.clock >= self._due:
            fitting = [name for name in left if (name == "timeline") == looking and (player or name != "fight")]
            self.shown = next(iter(fitting), None)
            if self.shown != was:
                self._due = screen.clock

    def draw(self, canvas: pygame.Surface) -> None:
        if self.shown is None or self.screen.layer(DeathCard).rect or self.screen.layer(Inspector).name:
            return
        screen, panel, label = self.screen, self.screen.layer(Tuner).panel, self.screen.keys.label
        text = _PANEL_HIDDEN if self.shown == "slider" and panel and not panel.visible else HINTS[self.shown]
        parts = tuple(label(part) if n % 2 else part for n, part in enumerate(text.replace("}", "{").split("{")))
        card = _card(parts, list(HINTS).index(self.shown) + 1, label("hints"), screen.px(14))
        put_below(canvas, card, screen.notes, topleft=(screen.px(14), screen.px(14)))
