"""The metrics of the fight so far, split at each change of tunables. They are printed when the window closes."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import pygame

from sandbox.core.events.base import Event
from sandbox.match.inputs import Input
from sandbox.match.match import Match
from sandbox.metrics.measurements import Measurements
from sandbox.metrics.meter import Meter
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.tools import scorecard
from sandbox.view.tools.timeline.blunders import BlunderTour
from sandbox.view.ui.dialogs import dim
from sandbox.view.ui.keys import USER_INPUT, KeyBindings, SendAction, is_shortcut
from sandbox.view.ui.layout import boxed, column, put, row
from sandbox.view.ui.style import MUTED, TEXT, render_text

_FIGHTS_KEPT = 10
_PAGING = {pygame.K_LEFT: 1, pygame.K_RIGHT: -1}


class MetricsScreen(Component):
    """Measures each fight, and shows the scorecard on Ctrl+M."""

    def __init__(
        self, state: AppState, keys: KeyBindings, send: SendAction, blunders: BlunderTour, dragging: Callable[[], bool]
    ) -> None:
        """`dragging` tells whether a slider is held, so that one drag makes one split."""
        self._state, self._keys, self._send, self._dragging = state, keys, send, dragging
        self._blunders = blunders
        self.shown: list[Measurements] | None = None

        self._fights: deque[tuple[int, Meter]] = deque(maxlen=_FIGHTS_KEPT)
        self._match: Match | None = None
        self._back = 0
        """How many readings it has been paged back from the latest."""
        self._made_for: tuple[object, ...] = ()

    def reset(self, scene: Scene) -> None:
        session = self._state.history.session
        if session and self._note not in session.watchers:
            session.watchers.append(self._note)

    def _note(self, match: Match, inputs: Sequence[Input], events: list[Event]) -> None:
        if match is not self._match:
            self._match = match
            self._fights.append((match.scenario.seed, Meter(match.scenario.game, split=True)))
            if match.tick > 1:
                # A what-if has the past of the fight that it branched from.
                events = self._state.history.events_between(0, match.time)
        meter = self._fights[-1][1]
        meter.dragging = self._dragging()
        meter.feed(events, match.time)

    def periods(self) -> list[Measurements]:
        """Of the live fight, or of a recording up to the moment shown."""
        session = self._state.shown
        if self._fights and session.match is self._match:
            return self._fights[-1][1].periods
        meter, now = Meter(session.stage.game, split=True), session.frame.time
        meter.feed(self._state.history.events_between(0, now), now)
        return meter.periods

    def act(self, action: str, scene: Scene) -> bool | None:
        if action != "metrics":
            return None
        # Copies, so that the count of blunders at this moment does not stay in a period that goes on.
        self.shown = [replace(period, sums=dict(period.sums)) for period in self.periods()]
        self._back, self._made_for = 0, ()
        if finder := self._blunders.finder:
            for period in self.shown:
                finder.count_in(period)
        self._state.hold(self)
        return True

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if self.shown is None and is_shortcut(event, pygame.K_m):
            return bool(self.act("metrics", scene))
        if self.shown is None or event.type not in USER_INPUT:
            return False
        if event.type == pygame.KEYDOWN:
            if is_shortcut(event, pygame.K_m) or event.key == pygame.K_ESCAPE:
                self.shown = None
                self._state.release(self)
            elif "screenshot" in self._keys.bound_to(event.scancode):
                self._send("screenshot")
            self._back += _PAGING.get(event.key, 0)
        elif event.type == pygame.MOUSEWHEEL:
            self._back += event.y
        return True

    def draw_over(self, window: Canvas, scene: Scene) -> None:
        if self.shown is None:
            return
        em = max(min(scene.px(15), int(window.height / (scorecard.HEIGHT + 7))), 6)
        room = max((window.width // em - scorecard.LABEL_WIDTH - 6) // scorecard.COLUMN_WIDTH, 1)
        self._back = max(min(self._back, len(self.shown) - room), 0)
        if self._made_for != (wanted := (window.size, self._back)):
            self._made_for, self._sheet = wanted, self._make(scene, self.shown, em, room)
        dim(window.surface())
        put(window, self._sheet, center=window.get_rect().center)

    def _make(self, scene: Scene, readings: list[Measurements], em: int, room: int) -> pygame.Surface:
        last = len(readings) - self._back
        first = max(last - room, 0)
        note = "Each change of tunables begins a column.   Esc closes."
        if len(readings) > room:
            note = f"Stretches {first + 1} to {last} of {len(readings)}; the arrow keys show the others."
        head = row([render_text("Metrics", em * 4 // 3, TEXT, True), render_text(note, em * 6 // 7, MUTED)], em)
        table = scorecard.scorecard(readings[first:last], scene.ground, scene.stage, em)
        return boxed(column([head, table], em), em * 2, alpha=255)

    def close(self) -> None:
        for seed, meter in self._fights:
            for reading in meter.periods:
                if reading.end_s > reading.start_s:
                    cause = f", with {reading.cause()}" if reading.changes else ""
                    # The terminal may be gone.
            with suppress(OSError):
                print(f"Seed {seed}, {reading.span()}{cause}:", *reading.lines(), sep="\n  ")
        self._fights.clear()
