"""Whoever shoots at the player from off screen is marked at the edge."""

import pytest

from sandbox.view.hud.shooters import ShooterMarkers
from tests.view.driver import yard

WILD = "set: {team.TR.loadout.health: 1000, vision.fov_deg: 360}"


def foe(x, y):
    return f"{{name: foe, team: NC, at: [{x}, {y}], order: hold}}"


def until_it_fires(game):
    while not game.events("shot", actor="foe"):
        assert game.session.match.time < 8
        game.run(0.05)
    game.picture()
    return game.find(ShooterMarkers).drawn


@pytest.mark.parametrize(("at", "side"), [((125, 50), "right"), ((50, 2), "top"), ((50, 98), "bottom")])
def test_the_first_shot_puts_a_marker_on_that_edge_until_the_shooting_stops(play, at, side):
    game = play(yard(foe(*at), more=WILD))
    x, y = until_it_fires(game)["foe"]
    view = game.app.display.viewport
    assert abs((x if side == "right" else y) - getattr(view, side)) < 40
    marked = game.picture()[round(x), round(y)]
    game.session.match.mode.roster.leave(game["foe"])
    game.run(3.5)
    assert abs(game.picture()[round(x), round(y)] - marked).sum() > 100
    assert not game.find(ShooterMarkers).drawn


def test_a_shooter_in_the_picture_has_no_marker(play):
    assert not until_it_fires(play(yard(foe(65, 50), more=WILD)))


@pytest.mark.parametrize("other", ["[110, 75]", "[105, 50]"], ids=["to one side", "well in front"])
def test_one_who_shoots_at_somebody_else_has_no_marker(play, other):
    game = play(yard(foe(125, 50), f"{{name: mate, team: TR, control: dummy, at: {other}}}", more=WILD))
    assert not until_it_fires(game)
