"""Writes sounds/say-*.ogg and radio-*.ogg, for those lines whose words are not yet in sounds/spoken.json.

Piper reads a line differently each time. To have another take, delete its entry there.
"""

import json

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy import signal
from studio import FOLDER, RATE, after, band, burst, driven, noise, ring, save, together

from sandbox.config.game_file.files import default_game
from sandbox.modes.garrison.commands import COMMANDS
from sandbox.modes.light.display import WORDS

VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
BY_RADIO = {command.name: command.words for command in COMMANDS}


def spoken(voice, words):
    """Short lines are read more slowly, or they lose their consonants."""
    style, parts = SynthesisConfig(length_scale=1.2 if len(words) < 15 else 0.95, noise_scale=0.5), []
    for sentence in voice.synthesize(words, style):
        wave = signal.resample_poly(sentence.audio_float_array, RATE, sentence.sample_rate)
        loud = np.flatnonzero(abs(wave) > 0.02)
        parts.append(after(0.12 * bool(parts), wave[max(loud[0] - RATE // 15, 0) : loud[-1] + RATE // 8]))
    # Pressed a little, to carry over gunfire.
    return driven(band(np.concatenate(parts), 110, 9000), 1.8)


def over_radio(wave):
    thin = band(driven(band(wave, 400, 3200), 2.2), 300, 3600)
    hiss = noise(len(wave) / RATE + 0.08, 500, 3500) * 0.025
    squelch = after(len(hiss) / RATE, burst(900, 4000, 0.025) * 0.3)
    return together(ring(0.015, 1500) * 0.3, after(0.08, thin), hiss, squelch)


if __name__ == "__main__":
    model, _ = (hf_hub_download("rhasspy/piper-voices", VOICE + suffix) for suffix in ("", ".json"))
    voice, lines, index = PiperVoice.load(model), default_game().voice | BY_RADIO | WORDS, FOLDER / "spoken.json"
    done = json.loads(index.read_text())
    for code, words in lines.items():
        if done.get(code) != words:
            wave = spoken(voice, words)
            save(f"say-{code}", wave)
            if code in BY_RADIO:
                save(f"radio-{code}", over_radio(wave))
    index.write_text(json.dumps(lines, indent=1) + "\n")
