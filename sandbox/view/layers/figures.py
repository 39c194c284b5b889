"""The metrics of the fight so far, split at each change of tunables. They are printed when the window closes."""

from collections import deque
from collections.abc import Sequence

import pygame

from sandbox.core.events.base import Event
from sandbox.match.inputs import Input
from sandbox.match.match import Match
from sandbox.metrics.meter import Meter
from sandbox.metrics.reading import Reading
from sandbox.view import scorecard
from sandbox.view.layer import WINDOW, Layer
from sandbox.view.layers.rewind import Rewind
from sandbox.view.layers.tuner import Tuner
from sandbox.view.modal import USER_INPUT, Hold, dim
from sandbox.view.screen import Screen
from sandbox.view.shortcuts import is_shortcut
from sandbox.view.style import MUTED, TEXT, lettering
from sandbox.view.widgets import boxed, column, put, row

_FIGHTS_KEPT = 10
_PAGING = {pygame.K_LEFT: 1, pygame.K_RIGHT: -1}


class Figures(Layer):
    order = WINDOW + 40
    in_pictures = False

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.shown: list[Reading] | None = None
        self._hold = Hold(screen, "metrics")
        self._fights: deque[tuple[int, Meter]] = deque(maxlen=_FIGHTS_KEPT)
        self._match: Match | None = None
        self._back = 0
        """How many readings it has been paged back from the latest."""
        self._made_for: tuple[object, ...] = ()

    def reset(self) -> None:
        session = self.screen.layer(Rewind).history.session
        if session and self._note not in session.watchers:
            session.watchers.append(self._note)

    def _note(self, match: Match, inputs: Sequence[Input], events: list[Event]) -> None:
        if match is not self._match:
            self._match = match
            self._fights.append((match.scenario.seed, Meter(split=True)))
            if match.tick > 1:
                # A what-if has the past of the fight that it branched from.
                events = self.screen.layer(Rewind).history.events_between(0, match.time)
        meter, panel = self._fights[-1][1], self.screen.layer(Tuner).panel
        meter.dragging = bool(panel and panel.board.dragging)
        meter.feed(events, match.time)

    def readings(self) -> list[Reading]:
        """Of the live fight, or of a recording up to the moment shown."""
        session = self.screen.session
        if self._fights and session.match is self._match:
            return self._fights[-1][1].readings
        meter, now = Meter(split=True), session.frame.time
        meter.feed(self.screen.layer(Rewind).history.events_between(0, now), now)
        return meter.readings

    def act(self, action: str) -> bool | None:
        if action != "metrics":
            return None
        self.shown, self._back, self._made_for = self.readings(), 0, ()
        self._hold.take()
        return True

    def handle(self, event: pygame.Event) -> bool:
        if self.shown is None and is_shortcut(event, pygame.K_m):
            return bool(self.act("metrics"))
        if self.shown is None or event.type not in USER_INPUT:
            return False
        if event.type == pygame.KEYDOWN:
            if is_shortcut(event, pygame.K_m) or event.key == pygame.K_ESCAPE:
                self.shown = None
                self._hold.release()
            elif "screenshot" in self.screen.keys.bound_to(event.scancode):
                self.screen.act("screenshot")
            self._back += _PAGING.get(event.key, 0)
        elif event.type == pygame.MOUSEWHEEL:
            self._back += event.y
        return True

    def draw_over(self, window: pygame.Surface) -> None:
        if self.shown is None:
            return
        em = max(min(self.screen.px(15), int(window.height / (scorecard.HEIGHT + 7))), 6)
        room = max((window.width // em - scorecard.LABEL_WIDTH - 6) // scorecard.COLUMN_WIDTH, 1)
        self._back = max(min(self._back, len(self.shown) - room), 0)
        if self._made_for != (wanted := (window.size, self._back)):
            self._made_for, self._sheet = wanted, self._make(self.shown, em, room)
        dim(window)
        put(window, self._sheet, center=window.get_rect().center)

    def _make(self, readings: list[Reading], em: int, room: int) -> pygame.Surface:
        screen, last = self.screen, len(readings) - self._back
        first = max(last - room, 0)
        note = "Each change of tunables begins a column.   Esc closes."
        if len(readings) > room:
            note = f"Stretches {first + 1} to {last} of {len(readings)}; the arrow keys show the others."
        head = row([lettering("Metrics", em * 4 // 3, TEXT, True), lettering(note, em * 6 // 7, MUTED)], em)
        table = scorecard.scorecard(readings[first:last], screen.ground, screen.stage.map.size, em)
        return boxed(column([head, table], em), em * 2, alpha=255)

    def close(self) -> None:
        for seed, meter in self._fights:
            for reading in meter.readings:
                if reading.end_s > reading.start_s:
                    cause = f", with {reading.cause()}" if reading.changes else ""
                    print(f"Seed {seed}, {reading.span()}{cause}:", *reading.lines(), sep="\n  ")
        self._fights.clear()
