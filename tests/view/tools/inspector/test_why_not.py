"""What holds a bot back, on the inspector's card."""

import pygame
import pytest

from sandbox.view.tools.inspector import asking
from sandbox.view.tools.tuning.dock import TuningDock
from tests.view.driver import yard
from tests.view.tools.inspector.test_inspector import GUARD, click_spot, inspect, settle

ASIDE = "{name: mark, team: TR, control: dummy, at: [50, 70], invulnerable: true}"


def test_a_reason_links_to_its_slider_and_follows_the_fight(play):
    game = play(yard(GUARD, ASIDE))
    game.run(1)
    inspector = inspect(game, "guard")
    game.run(0.6)
    game.picture()
    assert "outside its cone" in inspector.asker.answer.firing[0].text
    assert "Why not: It has noticed no live" in next(s.tip for s in inspector.card.hotspots if s.name == "flee_grenade")
    click_spot(game, lambda name: name == "vision.fov_deg")
    assert "vision" in game.find(TuningDock).panel.state.opened
    game["mark"].body.alive = game.you.body.alive = False
    game.run(1.7)
    assert inspector.asker.answer.firing[0].text == "no enemy is alive"


def test_a_large_fight_is_asked_only_while_paused(play, monkeypatch):
    monkeypatch.setattr(asking, "MAX_BOTS_WHILE_RUNNING", 0)
    game = play(yard(GUARD, ASIDE))
    asker = inspect(game, "guard").asker
    assert asker.answer == "Pause to find out."
    game.tap("SPACE")
    settle(game)
    assert asker.answer.now == game.session.match.time


@pytest.mark.parametrize("size", [(1280, 720), (700, 600)])
def test_the_card_never_covers_its_bot(play, size):
    game = play(yard(GUARD), size=size)
    card, sides = inspect(game, "guard").card, set()
    game.tap("SPACE")
    for share in (0.9, 0.7, 0.5, 0.3, 0.1, 0.5, 0.8):
        for y in (40, size[1] // 2):
            game["guard"].body.x, game["guard"].body.y = game.app.camera.to_metres(share * size[0], y)
            game.session.step()
            game.picture()
            x, y = game.app.scene.pixels[game["guard"].handle]
            assert card.rect.height > 100 and not card.rect.colliderect(pygame.Rect(x - 10, y - 10, 20, 20))
            sides.add(card.on_the_left)
    assert sides == {False, True}
