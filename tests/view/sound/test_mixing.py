import json
import random
import time
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from sandbox.config.game_file.files import default_game
from sandbox.core.events.base import EVENT_KINDS
from sandbox.modes.garrison.commands import COMMANDS
from sandbox.modes.light.display import WORDS
from sandbox.modes.presentation import CHAT_LINES, EVENT_SOUNDS, FEED_LINES
from sandbox.view.sound.clips import FOLDER, RATE, open_device
from sandbox.view.sound.cues import CUES
from sandbox.view.sound.mixer import CHANNELS, Mixer, SoundRequest
from tests.support import GAME


@pytest.fixture
def storage(clips, no_loudspeakers, tmp_path, monkeypatch):
    """Opens a device that writes to a file. Gives a function that closes it and returns the samples."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tape"))
    assert open_device()

    def finish():
        pygame.mixer.quit()
        return np.fromfile(tmp_path / "tape", np.int16).reshape(-1, 2) / 2**15

    yield finish
    pygame.mixer.quit()


def play_out():
    while pygame.mixer.get_busy():
        time.sleep(0.01)


def test_the_device_gets_each_ear_at_its_gain_even_on_a_channel_used_before(clips, storage):
    mixer = Mixer(clips)
    for _ in range(2):
        mixer.mix([SoundRequest("own-hit", 0.5, 0.1)], {}, 1)
        play_out()
        mixer.silence()
    peak = clips.get("own-hit").peaks[0]
    assert abs(storage()).max(axis=0) == pytest.approx([0.5 * peak, 0.1 * peak], abs=0.01)


def test_a_hundred_identical_shots_at_once_do_not_clip(clips, storage):
    mixer = Mixer(clips)
    mixer.mix([SoundRequest("shot-pistol-thump", 1, 1)] * 100, {}, 1)
    assert len(mixer.tracks) == CHANNELS
    play_out()
    assert 0.1 < abs(storage()).max() < 0.99


def test_the_peaks_of_all_that_plays_never_add_up_to_full_scale(clips, storage):
    rng, names, now, sums = random.Random(1), [path.stem for path in sorted(FOLDER.glob("[bos]*[RCtd].ogg"))], 0, []
    mixer = Mixer(clips, lambda: now)
    for frame in range(240):
        now = frame / 60
        starts = [
            SoundRequest(rng.choice(names), rng.random(), rng.random(), front=rng.random() < 0.05) for _ in range(3)
        ]
        mixer.mix(starts, {"siren": SoundRequest("loop-siren", 1, 0.3)}, 1)
        total = np.zeros(2)
        for track in mixer.tracks:
            rest = pygame.sndarray.samples(track.clip.sound)[0 if track.loop else int((now - track.started) * RATE) :]
            total += np.array(track.volumes) / 255 * abs(rest[:, 0].astype(int)).max(initial=0) / 2**15
        sums.append(total.max())
    assert 0.8 < max(sums) < 1


def test_a_full_mixer_gives_way_to_the_player_and_the_near_but_not_the_far(clips, storage):
    mixer = Mixer(clips, lambda: 0)
    mixer.mix([SoundRequest("blast", 0.3, 0.3)] * CHANNELS, {}, 1)
    mixer.mix(
        [
            SoundRequest("own-hit", 0.2, 0.2, front=True),
            SoundRequest("stone", 0.6, 0.1),
            SoundRequest("fall", 0.05, 0.05),
        ],
        {},
        1,
    )
    playing = {track.play.name: track for track in mixer.tracks}
    assert set(playing) == {"blast", "own-hit", "stone"} and playing["own-hit"].volumes == (51, 51)


def test_muffling_takes_out_the_treble(clips, storage):
    def treble(muffled):
        wave = pygame.sndarray.samples(clips.get("shot-rifle-crack", muffled=muffled).sound)[:, 0]
        return (abs(np.fft.rfft(wave))[np.fft.rfftfreq(len(wave), 1 / RATE) > 2500] ** 2).sum()

    assert treble(True) < treble(False) / 100


def test_every_weapon_has_a_clip_in_every_empire():
    for weapon in (*GAME.names["weapons"], "grenade"):
        for team in GAME.names["teams"]:
            cue = CUES["shot"](SimpleNamespace(weapon=weapon, team=team, actor="a"), SimpleNamespace(game=GAME))
            assert (FOLDER / f"{cue.clip}.ogg").is_file()


def test_every_cue_is_for_a_real_event():
    assert set(CUES) < {*CUES, *EVENT_SOUNDS, *FEED_LINES, *CHAT_LINES} <= set(EVENT_KINDS)


def test_the_clips_say_what_the_bubbles_do():
    """If not, run assets/foley/make_speech.py."""
    by_radio = {command.name: command.words for command in COMMANDS}
    lines = default_game().voice | by_radio | WORDS
    assert json.loads((FOLDER / "spoken.json").read_text()) == lines
    assert {path.stem for path in FOLDER.glob("say-*")} == {f"say-{code}" for code in lines}
    assert {path.stem for path in FOLDER.glob("radio-*")} == {f"radio-{code}" for code in by_radio}
