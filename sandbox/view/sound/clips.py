"""The audio device, and the clips of assets/sounds made ready to play."""

import os
from functools import cached_property
from itertools import product
from pathlib import Path
from threading import Thread

import numpy as np
import pygame
from numpy.typing import NDArray

from sandbox.config.shipped import ASSETS

RATE = 32000
FOLDER = ASSETS / "sounds"
STEP_S = 0.01
VARIED, PITCHES = ("shot", "hit", "blast", "foot"), (0.94, 1, 1.06)
"""Clips whose names begin so come at one of these pitches, or a burst would sound like a machine."""
_BUFFER = 512
_MUFFLE_SAMPLES = 14


def open_device() -> bool:
    """False if there is none."""
    # ALSA prints a page of its own errors, past Python, when there is no sound card.
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
    except pygame.error:
        return False
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
    return True


class Clip:
    """A sound in one channel, at `RATE`."""

    def __init__(self, samples: NDArray[np.int16], peaks: list[float]) -> None:
        self.samples, self.peaks = samples, peaks
        """For each `STEP_S`, the highest sample from there to the end, as a share of full scale."""

    @cached_property
    def sound(self) -> pygame.Sound:
        """Needs an open device."""
        return pygame.sndarray.make_sound(np.column_stack([self.samples, self.samples]))


class ClipLibrary:
    """Decodes on another thread. Until a clip is ready, it is simply not heard."""

    def __init__(self) -> None:
        self._waves: dict[str, NDArray[np.int16]] = {}
        self._made: dict[tuple[str, float, bool], Clip] = {}
        self.loader = Thread(target=self._load)
        self.loader.start()

    def _load(self) -> None:
        for path in sorted(FOLDER.glob("*.ogg")):
            self._waves[path.stem] = pygame.sndarray.samples(pygame.Sound(path))[:, 0].copy()
        # These are wanted all at once in a large fight; the rest are made on first use.
        for name, pitch, muffled in product(self._waves, PITCHES, (False, True)):
            if name.startswith(VARIED):
                self.get(name, pitch, muffled)

    def get(self, name: str, pitch: float = 1, muffled: bool = False) -> Clip | None:
        key = name, pitch, muffled
        if key not in self._made and name in self._waves:
            self._made[key] = make_clip(self._waves[name].astype(np.float32), pitch, muffled)
        return self._made.get(key)


def make_clip(wave: NDArray[np.floating], pitch: float, muffled: bool) -> Clip:
    if pitch != 1:
        wave = np.interp(np.arange(0, len(wave) - 1, pitch), np.arange(len(wave)), wave)
    if muffled:
        window = np.hanning(2 * _MUFFLE_SAMPLES)
        wave = np.convolve(wave, window / window.sum())
    peaks = np.maximum.reduceat(abs(wave), np.arange(0, len(wave), round(STEP_S * RATE))) / 2**15
    return Clip(wave.astype(np.int16), np.maximum.accumulate(peaks[::-1])[::-1].tolist())
