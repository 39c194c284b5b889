"""Whole fights, live and recorded. Those in `replays` were recorded with release c6d02d5, whose bots did blunder."""

from contextlib import closing
from pathlib import Path

import pytest

from sandbox.blunders.detector import DETECTORS
from sandbox.blunders.finder import BlunderFinder
from sandbox.core.events.common import StateChange
from sandbox.replay.recorder import Recorder
from sandbox.replay.recording import open_replay
from tests.support import stage

REPLAYS = Path(__file__).with_name("replays")


def read(recording, **options):
    finder = BlunderFinder.of_recording(recording)
    while finder.tick < recording.last_tick:
        finder.read(recording, **options)
    return finder.blunders


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("compass-orbit", "orbiting"),
        ("door-camper", "death_queue"),
        ("empty-and-dithering", "thrashing"),
        ("friend-in-line", "shot_comrade"),
        ("grenade-at-feet", "sat_on_grenade"),
        ("thick-cover", "shot_obstacle"),
        ("sniper-charges", None),
    ],
)
def test_an_old_replay_shows_its_kind(name, kind):
    with closing(open_replay(REPLAYS / f"{name}.replay")) as recording:
        kinds = [blunder.kind for blunder in read(recording)]
    assert max(kinds, key=kinds.count, default=None) == kind


def test_a_fight_and_its_replay_give_the_same_blunders_however_it_is_read():
    # Flips of state are added to the events, so that there are blunders however well the bots fight.
    match = stage("""
        map: {size: [60, 40], walls: [{from: [30, 0], to: [30, 12]}]}
        teams: {TR: 6, NC: 6}
        actors: [{name: mark, team: NC, at: [50, 35], invulnerable: true}]
    """).match
    live, recorder = BlunderFinder.of_match(match), Recorder.begin(match)
    for tick in range(1, 1208):
        events = match.step()
        if tick % 100 < 8:
            events.append(flip(match, tick))
        live.note(match, events)
        recorder.note((), events)
        if tick % 250 == 0:
            recorder.flush()
    recorder.flush()
    assert sum(blunder.actor == "mark" for blunder in live.blunders) >= 1
    assert live.blunders == read(recorder.recording) == read(recorder.recording, budget_s=1e-4)


def flip(match, tick):
    old, new = ("one", "other") if tick % 2 else ("other", "one")
    return StateChange(old, new, "", t=match.time, actor="mark", team="NC", x=50.0, y=35.0)


def test_the_manual_defines_every_kind():
    page = (Path(__file__).parents[2] / "docs/blunders.md").read_text("utf-8")
    assert [kind for kind in DETECTORS if f"| `{kind}` |" not in page] == []
