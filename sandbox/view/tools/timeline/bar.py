"""The strip under the fight while looking back: a track to scrub, its marks, and buttons."""

from functools import partial

import pygame

from sandbox.replay.format import TimelineMarker
from sandbox.replay.recording import format_tick
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.state.review import Review
from sandbox.view.tools.timeline.blunders import BlunderTour
from sandbox.view.tools.timeline.controller import TimelineController
from sandbox.view.ui.buttons import Hotspot, Hotspots
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import KeyBindings, SendAction
from sandbox.view.ui.layout import boxed, keycap, put, row
from sandbox.view.ui.looks import looks_of
from sandbox.view.ui.style import (
    ACCENT,
    BAD,
    COOL,
    GOOD,
    INK,
    MUTED,
    SLATE,
    TEXT,
    Colour,
    mix,
    render_text,
)

_HEIGHT = 96
_COLOURS = {"bookmark": ACCENT, "tune": COOL, "branch": GOOD, "fault": BAD}
_BLUNDER = mix(ACCENT, BAD, 0.5)
_PANEL = mix(INK, SLATE, 0.2)


def _colour(pin: TimelineMarker, review: Review) -> Colour:
    return _COLOURS.get(pin.kind) or (looks_of(review.stage.game).team(pin.team).colour if pin.team else MUTED)


class TimelineBar(Component):
    """Draws the review's timeline, and seeks where it is dragged."""

    track = pygame.Rect()
    _scrubbing = False
    _made_for: tuple[object, ...] = ()

    def __init__(
        self, state: AppState, controller: TimelineController, blunders: BlunderTour, display: Display,
        keys: KeyBindings, send: SendAction,
    ) -> None:  # fmt: skip
        self._state, self._controller, self._display, self._keys, self._send = state, controller, display, keys, send
        self._blunders, self.buttons = blunders, Hotspots()

    @property
    def height(self) -> int:
        return self._display.px(_HEIGHT)

    @property
    def _strip(self) -> pygame.Rect:
        return self._display.viewport.move_to(top=self._display.viewport.bottom, height=self.height)

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if (review := self._state.history.review) is None:
            return False
        pressed = event.type == pygame.MOUSEBUTTONDOWN and self._strip.collidepoint(event.pos)
        if pressed and event.button == 1:
            self._scrubbing = self._reach.collidepoint(event.pos)
            self.buttons.click(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._scrubbing = False
        if self._scrubbing and (pressed or event.type == pygame.MOUSEMOTION):
            pin = self._pin_near(review, event.pos[0], deaths=False) if pressed else None
            if pressed and (blunder := self._blunder_at(review, event.pos)):
                self._scrubbing = False
                self._blunders.go_to(blunder)
            else:
                self._state.look_back(pin.tick if pin else self._tick_at(review, event.pos[0]))
            return True
        return bool(pressed)

    @property
    def _reach(self) -> pygame.Rect:
        return self.track.inflate(self._display.px(24), self._display.px(22))

    def _tick_at(self, review: Review, x: float) -> int:
        return round((x - self.track.x) / max(self.track.width, 1) * review.recording.last_tick)

    def _x(self, review: Review, tick: int) -> int:
        return self.track.x + round(min(tick / max(review.recording.last_tick, 1), 1) * self.track.width)

    def _pin_near(self, review: Review, x: int, deaths: bool) -> TimelineMarker | None:
        tick, most = self._tick_at(review, x), self._tick_at(review, self.track.x + self._display.px(5))
        near = (p for p in review.recording.pins if abs(p.tick - tick) <= most and (deaths or p.kind != "death"))
        return min(near, key=lambda pin: (pin.kind == "death", abs(pin.tick - tick)), default=None)

    def _blunder_at(self, review: Review, pointer: tuple[int, int]) -> TimelineMarker | None:
        """Blunders are picked only in their own lane, so that the track can be dragged however many there are."""
        if pointer[1] < self.track.bottom:
            return None
        tick, most = self._tick_at(review, pointer[0]), self._tick_at(review, self.track.x + self._display.px(5))
        near = (mark for mark in self._blunders.marks if abs(mark.tick - tick) <= most)
        return min(near, key=lambda mark: abs(mark.tick - tick), default=None)

    def draw_over(self, canvas: Canvas, scene: Scene) -> None:
        if (review := self._state.history.review) is None:
            return
        window, px, strip = canvas.surface(), self._display.px, self._strip
        window.set_clip(strip)
        window.fill(_PANEL, strip)
        window.fill(SLATE, (*strip.topleft, strip.width, 1))
        self.track = pygame.Rect(strip.x + px(18), strip.y + px(20), max(strip.width - px(36), 1), px(24))
        self._draw_track(window, review)
        self._draw_buttons(window, review, strip.bottom - px(24))
        window.set_clip(None)
        self._draw_tip(window, review)

    def _draw_track(self, window: pygame.Surface, review: Review) -> None:
        px, track, recording = self._display.px, self.track, review.recording
        pygame.draw.rect(window, INK, track, border_radius=px(4))
        head = self._x(review, review.tick)
        pygame.draw.rect(window, SLATE, (*track.topleft, head - track.x, track.height), border_radius=px(4))
        checked = self._x(review, max(review.rerun.verified, 0))
        if checked < track.right:
            unchecked = checked, track.bottom + px(2), track.right - checked, px(2)
            window.fill(BAD if review.rerun.mismatch else SLATE, unchecked)
        wanted = recording, recording.last_tick, len(recording.pins), self._blunders.marks, tuple(track)
        if self._made_for != wanted:
            self._made_for, self._marks = wanted, self._make_marks(review)
        window.blit(self._marks, self._reach)
        window.fill(TEXT, (head - px(1), track.y - px(3), px(2), track.height + px(6)))
        pygame.draw.circle(window, TEXT, (head, track.bottom + px(3)), px(4))

    def _make_marks(self, review: Review) -> pygame.Surface:
        """Deaths lie in a lane for each team; all else stands above, each kind with a shape of its own.

        Blunders have a lane below the track.
        """
        px, (left, top) = self._display.px, self._reach.topleft
        marks, track = pygame.Surface(self._reach.size, pygame.SRCALPHA), self.track.move(-left, -top)
        placed = dict.fromkeys(
            (self._x(review, p.tick) - left, p.kind, _colour(p, review)) for p in review.recording.pins
        )
        lanes, size, y = [team.colour for team in looks_of(review.stage.game).teams], px(5), track.y - px(5)
        for x, kind, colour in sorted(placed, key=lambda mark: (mark[1] != "death", mark[1] == "bookmark")):
            if kind == "death":
                lane = lanes.index(colour) % 3 if colour in lanes else 0
                marks.fill(colour, (x, track.y + px(3) + lane * px(6.5), px(1 if len(placed) > 300 else 3), px(5)))
                continue
            marks.fill(colour, (x, y, 1, track.bottom - y))
            if kind == "capture":
                marks.fill(colour, (x - size + 1, y - size + 1, 2 * size - 1, 2 * size - 1))
            elif kind == "tune":
                pygame.draw.circle(marks, colour, (x + 1, y), px(4))
            else:
                pygame.draw.polygon(marks, colour, [(x - size, y - size), (x + size, y - size), (x, y + size)])
        tip, base = track.bottom + px(1), track.bottom + px(9)
        for x in {self._x(review, mark.tick) - left for mark in self._blunders.marks}:
            pygame.draw.polygon(marks, _BLUNDER, [(x - px(3), base), (x + px(3), base), (x, tip)])
        return marks

    def _choices(self, review: Review) -> list[tuple[str, str]]:
        history = self._state.history
        choices = [("backward", "Back"), ("pause", "Play" if review.paused else "Pause"), ("bookmark", "Bookmark")]
        if self._blunders.marks:
            choices.append(("next_blunder", "Blunder"))
        if review.rerun.reaches(review.tick):
            choices += [("what_if_watch", "Watch what if"), ("what_if_play", "Play from here")]
        if history.what_if:
            choices.append(("first_run", "First run"))
        return [*choices, ("rewind", "Live")] if history.recorder else choices

    def _draw_buttons(self, window: pygame.Surface, review: Review, y: int) -> None:
        px = self._display.px
        now = put(window, render_text(format_tick(review.tick), px(16), TEXT, True), midleft=(self.track.x, y))
        whole = render_text(f"/ {format_tick(review.recording.last_tick)}", px(13), MUTED)
        left = put(window, whole, midleft=(max(now.right + px(4), now.x + px(70)), y)).right + px(14)
        choices, x = self._choices(review), self.track.right
        self.buttons.begin(self._display.pointer)
        with_keys = self.track.right - left > len(choices) * px(128)
        for action, text in reversed(choices):
            parts = [render_text(text, px(13), ACCENT if action.startswith("what_if") else TEXT)]
            face = row([keycap(self._keys.label(action), px(11)), *parts] if with_keys else parts, px(6))
            rect = pygame.Rect(0, 0, face.width + px(16), px(28)).move_to(midright=(x, y))
            hovered = self.buttons.add(Hotspot(text, rect, click=partial(self._send, action)))
            pygame.draw.rect(window, mix(INK, SLATE, 0.6) if hovered else INK, rect, border_radius=px(5))
            put(window, face, center=rect.center)
            x = rect.x - px(6)

    def _status(self, review: Review) -> tuple[str, Colour]:

        if not review.rerun.reaches(review.tick):
            return "Stored frames only: branching is unavailable", BAD
        if self._controller.wanted or review.rerun.verified < review.tick:
            return f"Re-simulating: {format_tick(max(min(review.rerun.verified, review.tick), 0))}", MUTED
        if count := len(self._state.history.changes):
            return f"{count} change{'s' * (count > 1)} waiting: watch or play from here", ACCENT
        return "", TEXT

    def _draw_tip(self, window: pygame.Surface, review: Review) -> None:
        px, pointer, (text, colour) = self._display.px, self._display.pointer, self._status(review)
        x = self._x(review, review.tick)
        if pointer and self._reach.collidepoint(pointer) and not self._scrubbing:
            x, pin = pointer[0], self._blunder_at(review, pointer) or self._pin_near(review, pointer[0], deaths=True)
            tick = min(max(self._tick_at(review, x), 0), review.recording.last_tick)
            text, colour = f"{format_tick(pin.tick)}   {pin.text or pin.kind}" if pin else format_tick(tick), TEXT
        elif (visited := self._blunders.visiting) and visited.tick == review.tick:
            text, colour = visited.text, _BLUNDER
        elif not text and (pin := self._pin_near(review, x, deaths=False) if review.paused else None):
            text, colour = pin.text or pin.kind, _colour(pin, review)
        if text:
            words = render_text(text, px(13), colour)
            tip = boxed(words if words.width < px(520) else render_text(text, px(13), colour, wrap=px(520)), px(10))
            window.blit(tip, tip.get_rect(midbottom=(x, self._strip.y - px(4))).clamp(self._display.viewport))
