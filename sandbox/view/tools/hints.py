"""Leads a new user through a first fight, slider and rewind. Each hint goes for good once it has been followed."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from sandbox.core.events.common import Shot, Tuned
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.history import History
from sandbox.view.state.settings import Settings
from sandbox.view.ui.buttons import Button, ButtonGroup
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import KeyAction, KeyBindings
from sandbox.view.ui.layout import boxed, column, keycap, put_below, row
from sandbox.view.ui.style import ACCENT, MUTED, render_text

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
    pieces = [keycap(part, small) if n % 2 else render_text(part, pixels) for n, part in enumerate(parts) if part]
    count = render_text(f"HINT {number} OF {len(HINTS)}   ", small, ACCENT, True)
    head = count, keycap(dismiss, small * 5 // 6), render_text("dismisses them", small, MUTED)
    return boxed(column([row(head, pixels // 3), row(pieces, pixels // 3)], pixels // 3), pixels, alpha=225)


class Hints(Component):
    """Shows the first hint that fits the moment and has not been followed."""

    actions = (KeyAction("hints", "SLASH", "Dismiss the hints, or show them again", "Window"),)
    shown: str | None = None
    _due = _FIRST_AFTER_S
    _moved = _fired = _looked = False

    def __init__(
        self,
        history: History,
        settings: Settings,
        keys: KeyBindings,
        display: Display,
        panel_hidden: Callable[[], bool],
        crowded: Callable[[], bool],
    ) -> None:
        """While the picture is `crowded` with other cards, no hint is drawn."""
        self._history, self._settings, self._keys, self._display = history, settings, keys, display
        self._panel_hidden, self._crowded = panel_hidden, crowded

    @property
    def _left(self) -> list[str]:
        return [name for name in HINTS if name not in self._settings.now.hints_done]

    def act(self, action: str, scene: Scene) -> None:
        if action == "hints":
            self._switch(on=not self._left)

    def _switch(self, on: bool) -> None:
        self._settings.change(hints_done=[] if on else list(HINTS))
        self._due, self._moved, self._fired, self._looked = self._display.clock, False, False, False

    def menu_rows(self) -> list[ButtonGroup]:
        again = Button("Show from the start", (lambda: self._switch(True)) if len(self._left) < len(HINTS) else None)
        return [("Hints", [again, Button("Dismiss", (lambda: self._switch(False)) if self._left else None)])]

    def update(self, scene: Scene) -> None:
        was, self.shown = self.shown, None
        if not (left := self._left):
            return
        history, player = self._history, scene.player_name
        looking = history.review is not None
        self._looked |= looking and history.recorder is not None
        self._moved |= any(self._keys.direction()) and not scene.spectating
        self._fired |= any(isinstance(event, Shot) and event.actor == player for event in scene.events) and not looking
        followed = {
            "fight": self._moved and self._fired,
            "slider": any(isinstance(event, Tuned) and event.source == "panel" for event in scene.events),
            "rewind": self._looked,
            "timeline": self._looked and not looking,
            "more": was == "more" and self._display.clock > self._due + _LAST_FOR_S,
        }
        if done := [name for name in left if followed[name]]:
            self._settings.change(hints_done=[*self._settings.now.hints_done, *done])
            self._due = self._display.clock + (0 if looking else _BETWEEN_S)
        elif self._display.clock >= self._due:
            fitting = [name for name in left if (name == "timeline") == looking and (player or name != "fight")]
            self.shown = next(iter(fitting), None)
            if self.shown != was:
                self._due = self._display.clock

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if self.shown is None or self._crowded():
            return
        label = self._keys.label
        text = _PANEL_HIDDEN if self.shown == "slider" and self._panel_hidden() else HINTS[self.shown]
        parts = tuple(label(part) if n % 2 else part for n, part in enumerate(text.replace("}", "{").split("{")))
        card = _card(parts, list(HINTS).index(self.shown) + 1, label("hints"), scene.px(14))
        put_below(canvas, card, scene.display.notes, topleft=(scene.px(14), scene.px(14)))
