"""Noise, tones, filters and the file writer that every sound is made with."""

from pathlib import Path

import numpy as np
import soundfile
from scipy import signal

RATE = 32000
FOLDER = Path(__file__).parent.parent / "sounds"
RNG = np.random.default_rng(11)


def clock(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def band(wave, low, high):
    return signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), wave)


def noise(seconds, low, high):
    """With a spread of 0.4. It is filtered round a circle, so it loops without a seam."""
    count = len(clock(seconds))
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1e-6
    shape = ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** -0.5
    wave = np.fft.irfft(np.fft.rfft(RNG.normal(size=count)) * shape, count)
    return wave / wave.std() * 0.4


def tone(hertz, harmonics=(1,)):
    """`hertz` has a value for each sample."""
    phase = np.cumsum(hertz) / RATE * 2 * np.pi
    return sum(strength * np.sin(phase * n) for n, strength in enumerate(harmonics, 1)) / sum(harmonics)


def struck(wave, decay_s, attack_s=0.001):
    t = np.arange(len(wave)) / RATE
    return wave * np.minimum(t / attack_s, 1) * np.exp(-t / decay_s)


def burst(low, high, decay_s, attack_s=0.001):
    return struck(noise(decay_s * 6, low, high), decay_s, attack_s)


def sweep(start, end, decay_s, harmonics=(1,)):
    t = clock(decay_s * 6)
    return struck(tone(end + (start - end) * np.exp(-t / (decay_s * 0.7)), harmonics), decay_s)


def ring(decay_s, *hertz):
    return sum(sweep(partial, partial, decay_s) for partial in hertz) / len(hertz)


def swell(wave):
    return wave * np.sin(np.linspace(0, np.pi, len(wave))) ** 0.8


def after(seconds, wave):
    return np.concatenate([clock(seconds) * 0, wave])


def together(*waves):
    total = np.zeros(max(map(len, waves)))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def outdoors(wave, decay_s, share):
    """With the dull tail of an echo."""
    echo = signal.fftconvolve(wave, after(0.03, burst(90, 1800, decay_s, 0.02)))
    return together(wave, echo / abs(echo).max() * abs(wave).max() * share)


def driven(wave, amount):
    return np.tanh(wave / abs(wave).max() * amount)


def save(name, wave):
    if not name.startswith("loop-"):
        wave = wave[: np.flatnonzero(abs(wave) > abs(wave).max() * 0.004)[-1]].copy()
        wave[-160:] *= np.linspace(1, 0, 160)
    # The encoder overshoots, so it is left some room.
    soundfile.write(FOLDER / f"{name}.ogg", wave / abs(wave).max() * 0.8, RATE, compression_level=0.75)
