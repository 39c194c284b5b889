"""Mixes a film's sound with no audio device, by the fight's clock and with the window's own listener and mixer."""

from collections import defaultdict

import av
import numpy as np
from numpy.typing import NDArray

from sandbox.config.names import TICK_S, TICKS_PER_SECOND
from sandbox.core.events.base import Event
from sandbox.view.render.scene import Scene
from sandbox.view.sound.clips import FOLDER, RATE, Clip, make_clip
from sandbox.view.sound.listener import Listener
from sandbox.view.sound.mixer import CHANNELS, Mixer

# Lossy codecs overshoot the peaks that they are given.
_VOLUME = 0.8

Samples = NDArray[np.float32]
"""A row for each ear at `RATE`, from -1 to 1."""


class ClipFiles:
    """Decodes each clip when it is first wanted."""

    def __init__(self) -> None:
        self._paths = {path.stem: path for path in FOLDER.glob("*.ogg")}
        self._made: dict[tuple[str, float, bool], Clip] = {}

    def get(self, name: str, pitch: float, muffled: bool) -> Clip | None:
        key = name, pitch, muffled
        if key not in self._made and name in self._paths:
            resampler = av.AudioResampler("s16", "mono", RATE)
            with self._paths[name].open("rb") as file, av.open(file, "r") as ogg:
                parts = [part for frame in (*ogg.decode(audio=0), None) for part in resampler.resample(frame)]
            wave = np.concatenate([part.to_ndarray()[0] for part in parts])
            self._made[key] = make_clip(wave.astype(np.float32), pitch, muffled)
        return self._made.get(key)


class SoftwareChannel:
    """A channel that adds its clip to an array."""

    _clip: Clip | None = None

    def set_volume(self, left: float, right: float) -> None:
        self._gains = np.array([[left], [right]], np.float32) / 2**15

    def play(self, clip: Clip, looping: bool) -> None:
        self._clip, self._looping, self._played = clip, looping, 0

    def stop(self) -> None:
        self._clip = None

    def add_to(self, samples: Samples) -> None:
        if self._clip:
            wave, start, self._played = self._clip.samples, self._played, self._played + samples.shape[1]
            part = (
                wave.take(np.arange(start, self._played), mode="wrap") if self._looping else wave[start : self._played]
            )
            samples[:, : len(part)] += self._gains * part


class Soundtrack:
    """The sound of a fight from `first_tick` on. Each sound starts at its own tick, whatever the film's frame rate."""

    def __init__(self, first_tick: int) -> None:
        self._first_tick, self._tick, self._played = first_tick, first_tick, 0
        self._listener, self._channels = Listener(), [SoftwareChannel() for _ in range(CHANNELS)]
        self._mixer = Mixer(ClipFiles(), lambda: self._played / RATE, self._channels)

    def hear(self, scene: Scene) -> Samples:
        """Return the sound from the last scene to this one."""
        listener, by_tick = self._listener, defaultdict[int, list[Event]](list)
        listener.listen(scene)
        for event in scene.events:
            by_tick[min(max(round(event.t * TICKS_PER_SECOND), self._tick + 1), scene.frame.tick)].append(event)
        parts = [np.zeros((2, 0), np.float32)]
        while self._tick < scene.frame.tick:
            self._tick += 1
            parts.append(self.play_until((self._tick - self._first_tick) * TICK_S))
            own = listener.weapon_sounds() if self._tick == scene.frame.tick else []
            self._mixer.mix([*own, *listener.starts(by_tick[self._tick])], listener.loops(), _VOLUME)
        return np.hstack(parts)

    def play_until(self, seconds: float) -> Samples:
        """Return the sound that is already playing, up to this time in the film."""
        samples = np.zeros((2, max(round(seconds * RATE) - self._played, 0)), np.float32)
        for channel in self._channels:
            channel.add_to(samples)
        self._played += samples.shape[1]
        return samples
