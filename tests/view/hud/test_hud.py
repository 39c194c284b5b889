"""What the heading, messages and prompts say, and that they keep out of each other's way."""

from itertools import combinations
from pathlib import Path

import pygame
import pytest

from sandbox.config.scenario.scenario_files import shipped_scenarios
from sandbox.config.scenario.setup import load_setup
from sandbox.core.events.common import Death
from sandbox.modes.light.events import LightEvent
from sandbox.view.hud.crosshair import Crosshair
from sandbox.view.hud.feed import KillFeed
from sandbox.view.hud.help import HelpSheet
from sandbox.view.overlays.mode_marks import ModeMarks
from sandbox.view.tools.inspector.death_review import DeathReview
from sandbox.view.tools.inspector.inspector import Inspector
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.world.bodies import Use
from tests.view.driver import Driver, yard


@pytest.fixture
def fortress(play):
    """The mode with the tallest heading and the most keys."""
    game = Driver(load_setup(shipped_scenarios()["fortress"]))
    yield game
    game.app.close()


def test_heading_hint_feed_and_message_never_cover_each_other(fortress):
    fortress.run(2)
    long = "A name of very many letters"
    fortress.app.scene.events = [Death(killer=long, weapon="mini_chaingun", actor=long, t=2)] * 3
    fortress.find(KillFeed).update(fortress.app.scene)
    fortress.app.display.say("A long message. " * 12)
    fortress.picture()
    assert len(fortress.app.display.notes) >= 6
    assert not any(one.colliderect(other) for one, other in combinations(fortress.app.display.notes, 2))


def test_the_help_fits_beside_the_panel_at_720p_in_letters_that_can_be_read(fortress):
    fortress.tap("F1")
    fortress.picture()
    sheet = fortress.find(HelpSheet)
    assert fortress.app.display.viewport.width < 1280
    assert fortress.app.display.viewport.contains(sheet._sheet.get_rect())
    assert sheet._sheet.height > 560


def test_the_feed_tells_of_the_lights(fortress):
    feed = fortress.find(KillFeed)
    fortress.app.scene.events = [LightEvent("NC", "steal", actor="thief", team="TR")]
    feed.update(fortress.app.scene)
    assert feed.notable[-1][1] == ("thief", "TR", "stole", "NC light", "NC")


def test_mending_is_not_offered_in_a_firefight_unless_the_tool_is_in_hand(play):
    game = play(yard())
    game.you.body.health = 10
    game.aim_at(60, 50)
    prompts = game.find(Crosshair)
    assert prompts.offer(game.app.scene)[0] == Use.MEND
    game.click()
    game.run(1)
    assert prompts.offer(game.app.scene) is None
    game.tap("4")
    game.run(1)
    assert prompts.offer(game.app.scene)[0] == Use.MEND


def test_cones_follow_a_slider_while_the_fight_is_paused(play):
    game = play(yard("{name: mate, team: TR, at: [54, 50], facing: 0, order: hold}"))
    game.run(1)
    game.tap("P")
    before, tick = game.around(54, 53), game.session.match.tick
    game.find(TuningDock).panel.controller.edit("vision.fov_deg", 300)
    game.run(0.1)
    assert (game.around(54, 53) - before).mean() > 3
    assert game.session.match.tick == tick


def test_a_screenshot_can_be_taken_in_the_editor(play):
    game = play(yard())
    game.tap("F2")
    game.run(0.1)
    assert game.app.state.shown.match is None
    game.tap("F12")
    game.picture()
    assert [pygame.image.load(path).size for path in Path().glob("*.png")] == [(1280, 720)]


def test_the_death_card_keeps_off_the_map_when_the_inspector_is_open(play):
    game = play(yard("{name: foe, team: NC, class: vet, at: [56, 50], facing: 180}"))
    while game.you.body.alive and game.session.match.time < 10:
        game.run(0.25)
    game.run(0.25)
    game.tap("O", "I")
    game.picture()
    game.picture()
    app = game.app
    assert game.find(Inspector).name == "foe"
    assert app.display.px(246) < game.find(DeathReview).rect.left
    assert not game.find(DeathReview).rect.colliderect(game.find(Inspector).card.rect)


def test_a_spawn_placed_for_a_new_team_is_on_the_stage_and_in_the_past(play):
    game = play(yard(objects="{kind: terminal, at: [9, 9]}, {kind: spawn, at: [50, 50], owner: TR}"))
    setup = game.session.setup
    game.session.restart(setup=setup.with_scenario(setup.scenario.model_copy(update={"teams": {"VS": 1}})))
    game.run(1)
    assert [prop.kind for prop in game.app.scene.stage.props] == ["terminal", "spawn", "spawn"]
    game.tap("BACKSPACE", "LEFTBRACKET")
    game.run(0.1)
    assert len(game.app.scene.frame.fixtures) == 3


def test_the_role_labels_of_a_huddle_are_all_drawn_and_none_covers_another(play):
    huddle = [f"{{name: b{n}, team: TR, at: [{56 + n % 3}, {50 + n // 3}], order: hold}}" for n in range(6)]
    shrines = "{kind: goal_shrine, at: [150, 50]}, {kind: light_shrine, at: [190, 50], owner: TR}"
    game = play(yard(*huddle, objects=shrines, more="mode: light"))
    while "roles" not in game.app.scene.mode_overlays:
        game.tap("F3")
        game.run(0.1)
    game.run(0.3)
    game.picture()
    labels = game.find(ModeMarks).label_rects
    assert len(labels) == 6
    assert not any(one.colliderect(other) for one, other in combinations(labels, 2))
