"""A game of one's own, in the window."""

from pathlib import Path

import numpy as np

from sandbox.view.hud.feed import KillFeed
from sandbox.view.hud.speech import ChatLog
from sandbox.view.tools.inspector.inspector import Inspector
from sandbox.view.tools.tuning.dock import TuningDock
from tests.config.game_file.games import HARBOUR
from tests.view.tools.editor.test_files import wait_for

QUAY = """
game: game.yaml
map: {size: [100, 60]}
actors:
  - {name: you, team: police, control: player, at: [40, 30], invulnerable: true}
  - {name: thug, team: gang, control: dummy, at: [46, 30], health: 1}
  - {name: pal, team: police, class: marksman, at: [36, 24], order: hold, facing: 180}
"""
SMOKE = "throwables: {smoke: {set: {damage: 0, smoke_s: 9, fuse_s: 0.5, radius_m: 4}}}\nset: {loadout.throwable: smoke}"


def test_the_window_uses_the_games_colours_labels_and_words(design):
    Path("game.yaml").write_text(HARBOUR + "voice: {VVY: Roger that}")
    game = design(QUAY + "script: [{t: 0.2, actor: you, fire_at: thug, say: VVY}]")
    assert (game.around(46, 30) == (0xE0, 0xA0, 0x20)).all(axis=2).any()
    game.run(0.6)
    assert game.find(KillFeed).notable[0][1].verb == "Pump gun"
    assert game.find(ChatLog).lines[0][3] == "Roger that"


def test_saving_the_game_file_reloads_it_and_a_mistake_keeps_the_last_good_one(design):
    (file := Path("game.yaml")).write_text(HARBOUR)
    game = design(QUAY)
    file.write_text(HARBOUR.replace("weapons:", "weapons:\n  net: {}").replace("damage: 12", "damage: 77"))
    wait_for(game, lambda: game.session.match.tuning.get("weapon.pump.damage") == 77)
    game.find(TuningDock).show_key("weapon.net.damage")
    game.picture()
    file.write_text(HARBOUR.replace("like: vet", "like: vat"))
    wait_for(game, lambda: game.scenarios.fault)
    assert game.scenarios.fault.startswith("game.yaml:6: ") and "net" in game.session.match.world.game.weapons


def test_the_editor_places_the_games_soldiers_and_a_saved_setup_goes_on_naming_the_game(design):
    Path("game.yaml").write_text(HARBOUR)
    game = design(QUAY)
    game.tap("F2", "2")
    game.run(0.1)
    game.picture()
    game.save_as("raid")
    assert "game: game.yaml" in Path("raid.yaml").read_text()


def test_the_panel_follows_the_duels_bot_and_the_selected_one(design):
    assert design("duel").find(TuningDock).panel.state.scope == ("NC", "vet", "[B]Rival")
    Path("game.yaml").write_text(HARBOUR)
    game = design(QUAY)
    state = game.find(TuningDock).panel.state
    for name, scope in (("pal", ("police", "marksman", "pal")), (None, ("", "", ""))):
        game.find(Inspector).select(name)
        game.run(0.1)
        assert state.scope == scope


def test_smoke_is_drawn_and_hides_an_enemy_from_the_player(design):
    Path("game.yaml").write_text(HARBOUR + SMOKE)
    game = design(QUAY.replace("[46, 30]", "[58, 30]") + "script: [{t: 0.1, actor: you, throw_at: [50, 30]}]")
    clear, thug = game.around(50, 30).mean(), game["thug"].handle
    assert game.app.scene.seen[thug]
    game.run(2)
    assert np.mean(game.around(50, 30)) > clear + 60 and not game.app.scene.seen[thug]
