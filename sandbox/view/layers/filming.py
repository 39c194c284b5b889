"""The keys that film the window's fight. The pictures are drawn afresh from the replay, in another process."""

import logging
from collections import deque
from typing import NamedTuple

import pygame

from sandbox.config.disk import explained
from sandbox.config.errors import InputError
from sandbox.config.names import TICK_S, TICKS_PER_SECOND
from sandbox.core.events.base import Event
from sandbox.replay.recorder import Recorder
from sandbox.replay.recording import Recording
from sandbox.view.film.darkroom import Job
from sandbox.view.film.look import CONE_OVERLAYS
from sandbox.view.film.take import Take
from sandbox.view.keys import Action
from sandbox.view.layer import MENUS, Layer
from sandbox.view.layers.cones import Cones
from sandbox.view.layers.minds import Thoughts
from sandbox.view.layers.rewind import Rewind
from sandbox.view.pictures import unused_picture_name
from sandbox.view.screen import Screen
from sandbox.view.style import BAD, MUTED, lettering
from sandbox.view.widgets import boxed, put

CLIP_TICKS = 20 * TICKS_PER_SECOND
_MAX_AT_ONCE = 3
_MAX_HEIGHT = 1080


class _Rolling(NamedTuple):
    take: Take
    recording: Recording
    recorder: Recorder | None
    start: int


class Filming(Layer):
    order = MENUS + 30
    in_pictures = False
    actions = (
        Action("film", "F10", "Start or stop filming", "Window"),
        Action("clip", "F11", "Save the last 20 s as a film", "Window"),
    )

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.rolling: _Rolling | None = None
        self.developing: list[Take] = []
        self._places: deque[tuple[int, float, float, float]] = deque(maxlen=CLIP_TICKS + 1)
        """Where the camera has been, by tick."""
        self._unsent = self._tick = 0
        self._recording: Recording | None = None

    def act(self, action: str) -> None:
        if action == "film" and self.rolling:
            self._cut(self.rolling)
        elif action in ("film", "clip") and self._recording:
            try:
                rolling = self._roll(self._recording, max(self._tick - CLIP_TICKS * (action == "clip"), 0))
            except InputError as error:
                self.screen.say(str(error), BAD, 8)
                return
            if action == "clip":
                self._cut(rolling)
            else:
                self.rolling = rolling
                self._send(rolling)

    def _roll(self, recording: Recording, start: int) -> _Rolling:
        if recording.tape.trouble:
            raise InputError(f"A film is made from the replay, which cannot be written: {recording.tape.trouble}.")
        if len(self.developing) >= _MAX_AT_ONCE:
            raise InputError(f"{_MAX_AT_ONCE} films are still being made. Wait for one of them.")
        with explained(output := unused_picture_name(".mp4"), "written"):
            return _Rolling(Take(output), recording, self.screen.layer(Rewind).history.recorder, start)

    def _cut(self, rolling: _Rolling) -> None:
        if rolling.recorder:
            rolling.recorder.flush()
        self._send(rolling, last=True)
        self.developing.append(rolling.take)
        self.rolling = None if rolling is self.rolling else self.rolling

    def _send(self, rolling: _Rolling, last: bool = False) -> None:
        screen, (width, height), shrink = self.screen, self._size(), self._size()[1] / self.screen.canvas.height
        places = list(self._places)
        if rolling is self.rolling:
            places, self._unsent = places[-self._unsent - 1 :], 0
        cones = [name for name, style in CONE_OVERLAYS.items() if style == screen.layer(Cones).style]
        start, end = sorted((rolling.start, self._tick)) if last else (rolling.start, None)
        job = Job(
            str(rolling.recording.tape.path), str(rolling.take.output), (width, height), start, end,
            screen.scene.player_name or None, (*cones, *screen.layer(Thoughts).on, *screen.session.overlays),
            screen.show_all or screen.spectating,
            tuple((tick * TICK_S, x, y, zoom * shrink) for tick, x, y, zoom in places),
        )  # fmt: skip
        rolling.take.send(job, last)

    def _size(self) -> tuple[int, int]:
        width, height = self.screen.canvas.size
        shrink = min(_MAX_HEIGHT / height, 1)
        return max(round(width * shrink / 2), 32) * 2, max(round(height * shrink / 2), 32) * 2

    def update(self, seconds: float, events: list[Event]) -> None:
        screen, history, camera = self.screen, self.screen.layer(Rewind).history, self.screen.camera
        recording = history.rerun.recording if history.recorded else None
        if recording is not self._recording:
            if self.rolling:
                self._cut(self.rolling)
            self._recording = recording
            self._places.clear()
        if (tick := screen.scene.frame.tick) != self._tick or not self._places:
            self._tick, self._unsent = tick, self._unsent + bool(self.rolling)
            # What is looked at again keeps the camera that it first had.
            if not self._places or tick > self._places[-1][0]:
                self._places.append((tick, float(camera.x), float(camera.y), camera.per_metre))
            elif not history.recorder:
                self._places.clear()
        if self.rolling and self._unsent >= TICKS_PER_SECOND // 2:
            self._send(self.rolling)
        for take in list(self.developing):
            if (trouble := take.outcome()) is not None:
                self.developing.remove(take)
                screen.say(trouble, BAD, 10) if trouble else screen.say(f"Saved {take.output}", seconds=6)

    def draw(self, canvas: pygame.Surface) -> None:
        px, y = self.screen.px, canvas.height - self.screen.px(14)
        notes = [(f"Making {take.output}", MUTED) for take in self.developing]
        if self.rolling:
            minutes, seconds = divmod(abs(self._tick - self.rolling.start) // TICKS_PER_SECOND, 60)
            notes.insert(0, (f"● Filming {minutes}:{seconds:02}   {self.screen.keys.label('film')} stops", BAD))
        for text, colour in notes:
            note = boxed(lettering(text, px(13), colour, True), px(10))
            y = put(canvas, note, bottomleft=(px(258), y)).top - px(3)

    def close(self) -> None:
        if self.rolling:
            self._cut(self.rolling)
        for take in self.developing:
            if (trouble := take.outcome()) != "":
                logging.getLogger("botfeel").warning(trouble or f"{take.output} is still being made, in the background")
