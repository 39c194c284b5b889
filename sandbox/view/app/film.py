"""Writes a renderer's pictures, and the sound that goes with them, to a file."""

from collections.abc import Callable
from pathlib import Path

from sandbox.view.app.offscreen import OffscreenRenderer
from sandbox.view.capture.provenance import provenance
from sandbox.view.capture.video import VideoWriter, can_hold_sound
from sandbox.view.sound.clips import RATE
from sandbox.view.sound.soundtrack import Soundtrack

_OVERVIEW_PIXELS = 230


class Film:
    """A film that begins at the moment that the renderer shows. Raises `InputError` if the disk refuses it."""

    def __init__(self, renderer: OffscreenRenderer, path: Path, fps: int, sound: bool = True) -> None:
        scene, sound = renderer.view.scene, sound and can_hold_sound(path)
        self._renderer, self._fps, self._soundtrack = renderer, fps, Soundtrack(scene.frame.tick) if sound else None
        whole_map = scene.ground.overview(_OVERVIEW_PIXELS / max(scene.stage.map.size))
        notes = provenance(renderer.session)
        self.video = VideoWriter(path, scene.display.size, fps, notes, whole_map, scene.game, RATE if sound else None)

    def write(self, count: int, each_picture: Callable[[], None] = lambda: None) -> None:
        """Write so many pictures, and close the file."""
        soundtrack = self._soundtrack
        with self.video as video:
            for picture in self._renderer.pictures(count, self._fps):
                video.add(picture)
                if soundtrack:
                    video.add_sound(soundtrack.hear(self._renderer.view.scene))
                each_picture()
            if soundtrack:
                video.add_sound(soundtrack.play_until(count / self._fps))
