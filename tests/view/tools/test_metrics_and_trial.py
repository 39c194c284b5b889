from contextlib import closing
from pathlib import Path

import pygame
import pytest

from sandbox.playtest.folder import read_sittings
from sandbox.replay.recording import open_replay
from sandbox.view.hud.crosshair import Crosshair
from sandbox.view.hud.feed import KillFeed
from sandbox.view.overlays.cones import VisionCones
from sandbox.view.overlays.overlay import BotOverlays
from sandbox.view.state.app_state import Phase
from sandbox.view.tools.inspector.death_review import DeathReview
from sandbox.view.tools.inspector.inspector import Inspector
from sandbox.view.tools.menu.menu import MainMenu
from sandbox.view.tools.metrics_screen import MetricsScreen
from sandbox.view.tools.player_controller import PlayerController
from sandbox.view.tools.timeline.controller import TimelineController
from sandbox.view.tools.trial.blind_trial import BlindTrialSetup
from sandbox.view.tools.trial.controller import IGNORE_INPUT_S, TrialController
from sandbox.view.tools.tuning.dock import TuningDock
from tests.support import fight
from tests.view.driver import yard

GUARD = "{name: guard, team: NC, at: [60, 40], facing: 0, order: hold}"


def test_the_window_shows_a_stand_ins_own_fight_whatever_keys_are_pressed(play):
    text = yard(GUARD, more="stand_in: regular")
    window = play(text)
    window.hold("W")
    window.run(1.5)
    assert window.session.match.digest == fight(text, window.session.match.time).match.digest


def test_metrics_split_at_a_change_and_are_printed_at_the_close(play, capsys):
    window = play(yard(GUARD, more="script: [{t: 1, actor: you, kill: guard}]"))
    window.run(0.3)
    for fov in (70, 80, 90):
        window.find(TuningDock).panel.controller.edit("vision.fov_deg", fov, dragging=True)
        window.run(0.3)
    before = window.picture()
    window.hold("M", mod=pygame.KMOD_LCTRL)
    assert [len(reading.death_locations) for reading in window.find(MetricsScreen).shown] == [0, 1]
    assert window.session.paused and (window.picture() != before).mean() > 0.5
    window.tap("ESCAPE")
    assert not window.session.paused
    window.find(MetricsScreen).close()
    assert "with vision.fov_deg = 90:\n  win_rate 100%" in capsys.readouterr().out


@pytest.fixture
def blind(play):
    Path("presets").mkdir()
    Path("presets/narrow.yaml").write_text("vision.fov_deg: 20")
    Path("presets/wide.yaml").write_text("vision.fov_deg: 100")
    window = play(yard(GUARD))
    window.find(BlindTrialSetup).pairs, window.find(BlindTrialSetup).round_s = 6, 0.05
    window.hold("B", mod=pygame.KMOD_LCTRL)
    window.tap("RETURN")
    return window


def play_round(window, looks=False):
    """Gives the field of view that was in force, and the picture."""
    window.tap("RETURN", "TAB", "F8", "5", "O", "BACKSPACE", "GRAVE", "BACKSLASH")
    session, app = window.app.state.shown, window.app
    session.step()
    picture = window.picture() if looks else None
    for _ in range(3):
        session.step()
    app.update(0)
    app.update(IGNORE_INPUT_S)
    return session.match.tuning.get("vision.fov_deg"), picture


def test_a_trial_gives_nothing_away_and_finds_a_real_preference(blind, capsys):
    trial, own_tick = blind.find(TrialController), blind.session.match.tick
    for pair in range(6):
        (first, one), (second, other) = play_round(blind, pair == 0), play_round(blind, pair == 0)
        assert {first, second} == {20, 100}
        if pair == 0:
            # Below the banner that counts the rounds.
            assert (one[:, 90:] == other[:, 90:]).all()
        blind.tap("1" if first == 100 else "2")
    assert "“wide” is preferred" in trial.page.title and "3.1%" in trial.page.lines[0]
    blind.tap("RETURN")
    assert blind.app.state.shown is blind.session and blind.session.match.tick == own_tick
    assert blind.session.match.tuning.get("vision.fov_deg") == 60 and blind.app.state.phase is Phase.LIVE
    assert not blind.session.paused

    [(sitting, folder)], _ = read_sittings([Path("playtests")])
    printed = capsys.readouterr().out
    assert "“wide” is preferred" in printed and folder.name in printed
    assert [choice.preferred for choice in sitting.choices] == ["wide"] * 6 and len(sitting.rounds) == 12
    for played in sitting.rounds:
        with closing(open_replay(folder / played.replay)) as recording:
            assert recording.opening.changes["vision.fov_deg"] == {"narrow": 20, "wide": 100}[played.preset]
            assert recording.last_tick == 3


def test_a_window_that_is_closed_in_a_trial_prints_the_result_so_far(blind, capsys):
    play_round(blind), play_round(blind)
    blind.tap("0", "RETURN")
    blind.send(pygame.QUIT)
    assert not blind.app.state.running
    assert "Too few to tell.\n  Chosen: “narrow” 0, “wide” 0, no difference 1." in capsys.readouterr().out


def test_a_trial_has_no_overlay_or_designers_tool(blind):
    active = {type(component) for component in blind.app.active}
    assert {PlayerController, Crosshair, KillFeed} < active
    assert active.isdisjoint({TuningDock, VisionCones, BotOverlays, Inspector, TimelineController, DeathReview})


def test_the_menu_leads_to_both(play):
    window = play(yard(GUARD))
    for label, opened in (
        ("Metrics", lambda: window.find(MetricsScreen).shown),
        ("Blind trial", lambda: window.find(BlindTrialSetup).presets),
    ):
        window.tap("ESCAPE")
        window.picture()
        window.move_mouse(*next(spot.box.center for spot in window.find(MainMenu).buttons if spot.name == label))
        window.click()
        assert opened() and window.session.paused
        window.tap("ESCAPE")
        assert not window.session.paused
