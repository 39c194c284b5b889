import pygame
import pytest

from sandbox.view.sound import audio
from sandbox.view.sound.audio import AudioPlayer
from sandbox.view.sound.clips import ClipLibrary, open_device
from tests.view.driver import Driver, setup_of


class ListeningDriver(Driver):
    """A window on SDL's dummy device, whose mixer keeps the display's time. `heard` is all that it has started."""

    def __init__(self, setup):
        super().__init__(setup)
        self.app.update(0)
        self.mixer, self.heard = self.find(AudioPlayer).mixer, []
        self.mixer.clock = lambda: self.app.display.clock
        self.mixer._now, self._known = self.app.display.clock, []

    def run(self, seconds, frame_s=1 / 60):
        for _ in range(round(seconds / frame_s)):
            super().run(frame_s, frame_s)
            if hasattr(self, "mixer"):
                self.heard += [track.play for track in self.mixer.tracks if track not in self._known]
                self._known = self.mixer.tracks[:]

    def clips(self, start=""):
        return [play for play in self.heard if play.name.startswith(start)]

    def playing(self, start=""):
        return [track for track in self.mixer.tracks if track.play.name.startswith(start)]


@pytest.fixture(scope="package")
def clips():
    """Decoded once. A sound outlives its device, as long as the next has the same format."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        assert open_device()
        loaded = ClipLibrary()
        loaded.loader.join()
        pygame.mixer.quit()
    return loaded


@pytest.fixture
def listen(clips, no_loudspeakers, tmp_path, monkeypatch):
    """Gives a function from a scenario's YAML to a `ListeningDriver`."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(audio, "ClipLibrary", lambda: clips)
    monkeypatch.chdir(tmp_path)
    pygame.display.init()
    listeners = []

    def start(text):
        listeners.append(ListeningDriver(setup_of(text, tmp_path)))
        return listeners[-1]

    yield start
    for listener in listeners:
        listener.app.close()
