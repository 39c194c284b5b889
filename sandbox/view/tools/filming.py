"""The keys that film the window's fight. The pictures are drawn afresh from the replay, in another process."""

import logging
from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from sandbox.config.disk import explained
from sandbox.config.errors import InputError
from sandbox.config.names import TICK_S, TICKS_PER_SECOND
from sandbox.replay.recorder import Recorder
from sandbox.replay.recording import Recording
from sandbox.view.capture.film_process import FilmJob, FilmProcess
from sandbox.view.capture.pictures import unused_picture_name
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.history import History
from sandbox.view.ui.keys import KeyAction, KeyBindings
from sandbox.view.ui.layout import boxed, put
from sandbox.view.ui.style import BAD, MUTED, render_text

CLIP_TICKS = 20 * TICKS_PER_SECOND
_MAX_AT_ONCE = 3
_MAX_HEIGHT = 1080


class _Film(NamedTuple):
    process: FilmProcess
    recording: Recording
    recorder: Recorder | None
    start: int


class FilmController(Component):
    """Notes where the camera goes, and sends that to a render worker for each film."""

    actions = (
        KeyAction("film", "F10", "Start or stop filming", "Window"),
        KeyAction("clip", "CTRL+L F11", "Save the last 20 s as a film", "Window"),
    )

    def __init__(self, history: History, keys: KeyBindings, overlays_on: Callable[[], Iterable[str]]) -> None:
        self._history, self._keys, self._overlays_on = history, keys, overlays_on
        self.filming: _Film | None = None
        self.rendering: list[FilmProcess] = []
        self._places: deque[tuple[int, float, float, float]] = deque(maxlen=CLIP_TICKS + 1)
        """Where the camera has been, by tick."""
        self._unsent = self._tick = 0
        self._recording: Recording | None = None

    def act(self, action: str, scene: Scene) -> None:
        if action == "film" and self.filming:
            self._stop(scene, self.filming)
        elif action in ("film", "clip") and self._recording:
            try:
                film = self._start(self._recording, max(self._tick - CLIP_TICKS * (action == "clip"), 0))
            except InputError as error:
                scene.display.say(str(error), BAD, 8)
                return
            if action == "clip":
                self._stop(scene, film)
            else:
                self.filming = film
                self._send(scene, film)

    def _start(self, recording: Recording, start: int) -> _Film:
        if recording.storage.trouble:
            raise InputError(f"A film is made from the replay, which cannot be written: {recording.storage.trouble}.")
        if len(self.rendering) >= _MAX_AT_ONCE:
            raise InputError(f"{_MAX_AT_ONCE} films are still being made. Wait for one of them.")
        with explained(output := unused_picture_name(".mp4"), "written"):
            return _Film(FilmProcess(output), recording, self._history.recorder, start)

    def _stop(self, scene: Scene, film: _Film) -> None:
        if film.recorder:
            film.recorder.flush()
        self._send(scene, film, last=True)
        self.rendering.append(film.process)
        self.filming = None if film is self.filming else self.filming

    def _send(self, scene: Scene, film: _Film, last: bool = False) -> None:
        (width, height), shrink = self._size(scene), self._size(scene)[1] / scene.display.viewport.height
        places = list(self._places)
        if film is self.filming:
            places, self._unsent = places[-self._unsent - 1 :], 0
        start, end = sorted((film.start, self._tick)) if last else (film.start, None)
        job = FilmJob(
            str(film.recording.storage.path), str(film.process.output), (width, height), start, end,
            scene.player_name or None, (*self._overlays_on(), *scene.mode_overlays),
            scene.show_all or scene.spectating,
            tuple((tick * TICK_S, x, y, zoom * shrink) for tick, x, y, zoom in places),
        )  # fmt: skip
        film.process.send(job, last)

    def _size(self, scene: Scene) -> tuple[int, int]:
        width, height = scene.display.viewport.size
        shrink = min(_MAX_HEIGHT / height, 1)
        return max(round(width * shrink / 2), 32) * 2, max(round(height * shrink / 2), 32) * 2

    def update(self, scene: Scene) -> None:
        history, camera, self._scene = self._history, scene.camera, scene
        recording = history.recording
        if recording is not self._recording:
            if self.filming:
                self._stop(scene, self.filming)
            self._recording = recording
            self._places.clear()
        if (tick := scene.frame.tick) != self._tick or not self._places:
            self._tick, self._unsent = tick, self._unsent + bool(self.filming)
            # What is looked at again keeps the camera that it first had.
            if not self._places or tick > self._places[-1][0]:
                self._places.append((tick, float(camera.x), float(camera.y), camera.per_metre))
            elif not history.recorder:
                self._places.clear()
        if self.filming and self._unsent >= TICKS_PER_SECOND // 2:
            self._send(scene, self.filming)
        for process in list(self.rendering):
            if (trouble := process.outcome()) is not None:
                self.rendering.remove(process)
                scene.display.say(trouble, BAD, 10) if trouble else scene.display.say(
                    f"Saved {process.output}", seconds=6
                )

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        px, y = scene.px, canvas.height - scene.px(14)
        notes = [(f"Making {process.output}", MUTED) for process in self.rendering]
        if self.filming:
            minutes, seconds = divmod(abs(self._tick - self.filming.start) // TICKS_PER_SECOND, 60)
            notes.insert(0, (f"● Filming {minutes}:{seconds:02}   {self._keys.label('film')} stops", BAD))
        for text, colour in notes:
            note = boxed(render_text(text, px(13), colour, True), px(10))
            y = put(canvas, note, bottomleft=(px(258), y)).top - px(3)

    def close(self) -> None:
        if self.filming:
            self._stop(self._scene, self.filming)
        for process in self.rendering:
            if (trouble := process.outcome()) != "":
                logging.getLogger("botfeel").warning(
                    trouble or f"{process.output} is still being made, in the background"
                )
