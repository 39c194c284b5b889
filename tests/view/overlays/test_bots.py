"""Each shipped overlay draws where it should, and only while it is on."""

import pytest

from sandbox.config.names import TICK_S
from sandbox.view.overlays.overlay import BotOverlays
from tests.view.driver import yard

WATCHER = "{name: watcher, team: NC, at: [62, 50], facing: 180, order: hold}"


def changed_by(key, game, x, y, metres=1.5):
    """How many pixels about a place the key changes."""
    before = game.around(x, y, metres)
    game.tap(key)
    after = game.around(x, y, metres)
    game.tap(key)
    assert (game.around(x, y, metres) == before).all()
    return (before != after).any(axis=2).sum()


def test_a_state_is_written_under_the_bot(play):
    game = play(yard("{name: friend, team: TR, at: [56, 54], order: hold}"))
    game.run(0.5)
    assert changed_by("7", game, 56, 55.5) > 50


def test_a_route_is_drawn_ahead_of_the_bot_and_not_behind_it(play):
    game = play(yard("{name: friend, team: TR, at: [46, 55], order: {goto: [66, 55]}}"))
    game.run(0.5)
    assert changed_by("8", game, 60, 55) > 10
    assert changed_by("8", game, 43, 55) == 0


def test_a_cross_marks_where_a_hidden_enemy_was_last_seen(play):
    mark = "{name: mark, team: TR, control: dummy, at: [54, 50], invulnerable: true}"
    script = "script: [{t: 1.5, actor: mark, crouch: true}]"
    game = play(yard(WATCHER, mark, walls="{from: [55, 49], to: [55, 51], low: true}", more=script))
    game.you.body.invulnerable = True
    game.run(1.4)
    assert changed_by("9", game, 54, 50) == 0
    game.run(0.5)
    assert changed_by("9", game, 54, 50) > 10


@pytest.mark.parametrize(("team", "facing", "shown_only_when_on"), [("TR", 0, True), ("NC", 180, False)])
def test_recognition_of_the_player_is_always_shown_and_of_others_on_request(play, team, facing, shown_only_when_on):
    bot = f"{{name: bot, team: {team}, at: [60, 50], facing: {facing}, order: hold}}"
    other = "{name: other, team: NC, control: dummy, at: [70, 50]}"
    game = play(yard(bot, other, more="set: {recognition.close_s: 2, recognition.medium_s: 2}"))
    game.run(1)
    assert (changed_by("6", game, 60, 50) > 20) == shown_only_when_on
    with_ring = game.around(60, 50, 1.5)
    game.find(BotOverlays).by_name.pop("recognition")
    assert (game.around(60, 50, 1.5) == with_ring).all() == shown_only_when_on


def test_drawing_every_overlay_leaves_the_fight_as_it_was(play):
    digests = []
    for on in (False, True):
        game = play(yard(WATCHER, "{name: friend, team: TR, at: [40, 56]}"), size=(640, 360))
        for overlay in game.find(BotOverlays).by_name.values():
            overlay.on = on
        for _ in range(30):
            game.run(6 * TICK_S)
            game.picture()
        digests.append(game.session.match.digest)
    assert digests[0] == digests[1]
