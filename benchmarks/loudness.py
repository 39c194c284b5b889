"""Record what the real mixer plays at the busiest spot of a fight, at full volume, and time the sound's work.

python benchmarks/loudness.py three-way --bots 400 --wav fight.wav
"""

import argparse
import os
import tempfile
import time
import wave
from pathlib import Path

import numpy as np
import pygame
from frames import busiest

from sandbox.cli.options import fight_setup
from sandbox.view.app.application import Application
from sandbox.view.sound.clips import RATE
from sandbox.view.state.session import Session


def play(given):
    session = Session(fight_setup(given.scenario, bots=given.bots))
    spot = busiest(session, given.after)
    if player := session.match.player:
        player.body.invulnerable = True
        session.match.mode.roster.spawn(player, spot, 0)
    pygame.display.init()
    app = Application(session, (1600, 900))
    app.settings.change(volume=100)
    audio, took, tracks = app.parts.audio, [], []
    while not audio.mixer:
        app.update(0)
    audio.clips.loader.join()
    update = audio.update

    def timed(*arguments):
        started = time.thread_time()
        update(*arguments)
        took.append(1000 * (time.thread_time() - started))
        tracks.append(len(audio.mixer.tracks))

    audio.update, session.speed, clock = timed, given.speed, pygame.Clock()
    until = time.perf_counter() + given.seconds
    while time.perf_counter() < until:
        seconds = clock.tick(60) / 1000
        session.advance(seconds)
        app.update(seconds)
    app.close()
    print(f"{len(took)} frames, {session.match.time - given.after:.1f} s of fight; channels in use: ", end="")
    print(f"mean {np.mean(tracks):.0f}, most {max(tracks)}")
    print(f"processor time a frame: mean {np.mean(took):.2f} ms, p99 {np.percentile(took, 99):.2f} ms")


def main(given):
    with tempfile.TemporaryDirectory() as folder:
        storage = Path(folder) / "tape"
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(storage))
        os.environ.update(BOTFEEL_SETTINGS=f"{folder}/settings.yaml", BOTFEEL_REPLAYS=folder)
        play(given)
        samples = np.fromfile(storage, np.int16)
    levels = abs(samples / 2**15)
    print(f"peak {20 * np.log10(levels.max()):.1f} dBFS, RMS {10 * np.log10((levels**2).mean()):.1f} dBFS, ", end="")
    print(f"{(levels > 0.999).sum()} of {len(levels):,} samples clipped")
    if given.wav:
        with wave.open(given.wav, "wb") as file:
            file.setparams((2, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples.tobytes())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scenario", nargs="?", default="three-way")
    parser.add_argument("--bots", type=int, default=400)
    parser.add_argument("--after", type=float, default=40, help="seconds of fight before the recording starts")
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--speed", type=float, default=1)
    parser.add_argument("--wav", help="keep the recording")
    main(parser.parse_args())
