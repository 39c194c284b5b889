from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import pytest

from sandbox.config.errors import InputError
from sandbox.config.scenario.setup import load_setup
from sandbox.match.frame import take_frame
from sandbox.match.inputs import Control
from sandbox.match.match import Match
from sandbox.playtest.clips import Clip, choose_clips
from sandbox.replay.recorder import Recorder
from sandbox.view.app.clip_film import ClipFilm
from sandbox.view.state.clip import ClipPlayback, anonymous
from tests.playtest.testers import Page, table
from tests.view.driver import yard

DEATHLESS = ["duel.invulnerable=true", "duel.bot_invulnerable=true"]


def record(path, moves=True, fires=True, stand_in=None, scenario="duel"):
    """Twelve seconds of a fight. Gives where the player was after each tick."""
    setup = load_setup(scenario, sets=DEATHLESS, stand_in=stand_in)
    recorder = Recorder.begin(match := Match(setup.scenario, setup.tuning()), Path(path), rewindable=False)
    places = [match.player.at]
    for tick in range(720):
        inputs = [
            Control(
                move_y=moves * (tick // 80 % 2 * 2 - 1),
                fire=moves and fires and tick % 40 < 10,
                reload=tick % 240 == 239,
            )
        ]
        recorder.note(inputs, match.step(inputs))
        places.append(match.player.at)
    recorder.finish()
    return places


@pytest.fixture(scope="module")
def duel(tmp_path_factory):
    path = tmp_path_factory.mktemp("people") / "duel.replay"
    return path, record(path)


def test_half_the_clips_are_of_the_person_and_none_overlap(duel):
    for seed in range(3):
        clips = choose_clips([duel[0].parent], 6, 1, Random(seed))
        assert sorted((clip.actor, clip.is_person) for clip in clips) == [("[B]Rival", False)] * 3 + [("you", True)] * 3
        assert all(one.end <= other.start or other.end <= one.start for one, other in combinations(clips, 2))
        assert sum(clip.fires * (1 if clip.is_person else -1) for clip in clips) == 0


@pytest.mark.parametrize("options", [{"moves": False}, {"stand_in": "regular"}])
def test_an_idle_player_or_a_stand_in_is_not_a_person(tmp_path, options):
    record(tmp_path / "a.replay", **options)
    with pytest.raises(InputError, match="no clips could be cut from 1 replay"):
        choose_clips([tmp_path], 2, 1, Random(0))


def test_a_person_is_matched_with_a_teammate_and_the_ground_has_no_words(tmp_path):
    walkers = [
        f"{{name: {team}, team: {team}, at: [{x}, 5], order: {{patrol: [[{x}, 5], [{x}, 95]]}}}}"
        for team, x in (("TR", 5), ("NC", 195))
    ]
    field = yard(*walkers).replace("walls:", "areas: [{from: [40, 40], to: [60, 60], label: Hall}], walls:")
    (tmp_path / "field.yaml").write_text(field)
    record(tmp_path / "a.replay", scenario=tmp_path / "field.yaml", fires=False)
    clips = [clip for seed in range(3) for clip in choose_clips([tmp_path], 4, 1, Random(seed))]
    assert {clip.actor for clip in clips} == {"you", "TR"}
    playback = ClipPlayback(clips[0])
    playback.prepare()
    assert [area.label for area in playback.stage.map.areas] == [None]


def test_a_clip_has_every_tick_as_it_was_played(duel):
    playback = ClipPlayback(Clip(duel[0], 60, 120, "you", True, True))
    while not playback.prepare():
        pass
    for place in duel[1][60:121]:
        body = playback.frame.bodies[playback.frame.player.handle]
        assert (body["x"], body["y"]) == pytest.approx(place, abs=1e-4) and not playback.seen_whole
        playback.step()
    assert playback.seen_whole


def test_a_person_and_a_bot_in_the_same_pose_look_the_same(duel):
    setup = load_setup("duel", sets=["duel.opponent=max"])
    frame, pictures = take_frame(Match(setup.scenario, setup.tuning())), []
    swapped = frame.bodies.copy()
    for column in ("x", "y", "facing", "last_x", "last_y", "last_facing"):
        swapped[column][:2] = frame.bodies[column][1::-1]
    for actor, shown in (("you", frame), ("[B]Rival", replace(frame, bodies=swapped)), ("[B]Rival", frame)):
        film = ClipFilm(Random(0), Clip(duel[0], 0, 1, actor, actor == "you", False))
        while not film.playback.prepare():
            pass
        film.update(0)
        film.playback._frames = [anonymous(shown, actor, setup.scenario.game)]
        pictures.append(np.frombuffer(film.picture((640, 400)).get_buffer().raw, np.uint8))
    assert (pictures[0] == pictures[1]).all() and (pictures[0] != pictures[2]).any()


def test_guesses_are_taken_after_a_whole_clip_and_scored(playtest, botfeel, duel):
    def visit(tester):
        tester.tap("RETURN")
        for number in range(6):
            page = tester.page
            tester.tap("1")
            assert tester.page is page
            while not page.can_be_answered:
                tester.app.update(0.25)
            tester.picture()
            tester.tap("1" if page.film.playback.clip.is_person == (number > 0) else "2")
        assert "right about 5 of the 6" in tester.page.lines[0]
        tester.tap("RETURN", "RETURN")

    assert playtest(f"--person-or-bot {duel[0]} --clips 6 --seconds 1 -o out --tester Ana", visit).code == 0
    assert "Right guesses: 5 of 6 (83%; 95% interval 36% to 100%)" in botfeel("playtest", "--report", "out").out
    assert "could be chance" in Page("out/report.html").text
    assert [row["played_by"] == row["taken_for"] for row in table("out/guesses.csv")] == [False] + [True] * 5
