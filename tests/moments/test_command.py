"""`botfeel moment`, and the tunables that a moment runs with."""

import json
from pathlib import Path

import pytest

from sandbox.api import Fight, load_scenario, parse_scenario
from sandbox.config.scenario.setup import load_setup
from sandbox.match.saved_state import packing
from tests.moments.staging import SKIRMISH, WATCH
from tests.test_tutorial_blunder import STEPS

FIRE = ("moment", "watch.yaml", "--at", "0.5", "--actor", "guard", "--expect", "fire", "-o", "m.yaml")


@pytest.fixture(autouse=True)
def files(botfeel, monkeypatch):
    monkeypatch.setattr("sandbox.cli.commands.moment._LOOKED_ON_S", 5)
    Path("watch.yaml").write_text(WATCH)
    Path("skirmish.yaml").write_text(SKIRMISH)


def test_a_fix_in_the_tunables_file_reaches_a_value_that_the_moment_holds(botfeel):
    Path("tunables.yaml").write_text("vision.fov_deg: 40")
    assert "The test fails: expected at least 1 shot (actor: guard) between 0 and 3 s" in botfeel(*FIRE).out
    assert botfeel("run", "m.yaml").code == 1
    assert load_setup("m.yaml").scenario_set == {}, "so an edit of the file also reaches a window that is open"
    Path("tunables.yaml").write_text("vision.fov_deg: 120")
    assert botfeel("run", "m.yaml").code == 0


def test_a_value_from_elsewhere_is_kept_until_the_file_changes(botfeel):
    Path("tunables.yaml").write_text("vision.fov_deg: 120")
    botfeel(*FIRE, "--set", "vision.fov_deg=40")
    assert botfeel("run", "m.yaml").code == 1
    Path("tunables.yaml").write_text("vision.fov_deg: 121")
    assert botfeel("run", "m.yaml").code == 0


def test_a_line_deleted_from_the_file_counts_but_a_missing_file_does_not(botfeel):
    Path("tunables.yaml").write_text("vision.fov_deg: 120")
    botfeel(*FIRE[:3], "0", *FIRE[4:])
    Path("tunables.yaml").write_text("vision.range_m: 140")
    assert botfeel("run", "m.yaml").code == 1
    Path("tunables.yaml").unlink()
    assert botfeel("run", "m.yaml").code == 0


def test_a_fix_in_the_game_file_reaches_it(botfeel):
    game = "name: Mine\nclasses: {watcher: {like: basic, set: {vision.fov_deg: %d}}}\n"
    Path("game.yaml").write_text(game % 40)
    Path("watch.yaml").write_text("game: game.yaml" + WATCH.replace("order: hold", "order: hold, class: watcher"))
    botfeel(*FIRE)
    assert botfeel("run", "m.yaml").code == 1
    Path("game.yaml").write_text(game % 120)
    assert botfeel("run", "m.yaml").code == 0


def played(change=None):
    fight = Fight(
        parse_scenario(SKIRMISH + "  - {name: you, team: TR, control: player, at: [80, 5], invulnerable: true}")
    )
    fight.run(1.5)
    fight.command("you", move=(0, 1))
    if change:
        fight.set(*change)
    fight.run(4.5)
    fight.save_replay("a.replay")
    return fight.summary()["digest"]


def test_the_player_repeats_what_it_did(botfeel):
    digest = played()
    assert "The next 5 s go exactly as they did." in botfeel("moment", "a.replay", "--at", "1", "-o", "m.yaml").out
    assert json.loads(botfeel("run", "m.yaml", "--seconds", "5", "--json").out)["digest"] == digest


def test_it_says_so_if_the_next_seconds_differ(botfeel):
    played(("vision.range_m", 5))
    said = botfeel("moment", "a.replay", "--at", "1", "-o", "m.yaml").out
    assert "It does not go on as it did, from " in said
    assert "a tunable or a behaviour was changed after it" in said


def test_too_large_a_state_leaves_the_outline_and_says_so(botfeel, monkeypatch):
    monkeypatch.setattr(packing, "MAX_PACKED_BYTES", 100)
    said = botfeel("moment", "skirmish.yaml", "--at", "1.3", "-o", "m.yaml").out
    assert "Only its outline is saved" in said
    assert "It does not go on as it did" in said
    assert botfeel("run", "m.yaml").code == 0


def test_a_cut_keeps_the_enemy_and_drops_the_bystander(botfeel):
    far = "  - {name: idler, team: NC, at: [88, 38], order: hold}\n"
    Path("watch.yaml").write_text(SKIRMISH.replace("[90, 40]", "[400, 40]") + far.replace("88", "390"))
    botfeel("moment", "watch.yaml", "--at", "0.2", "--actor", "ada", "--expect", "fire", "--cut", "-o", "m.yaml")
    assert {"ada", "rex"} <= {actor.name for actor in load_scenario("m.yaml").actors} <= {"ada", "ben", "rex"}
    assert botfeel("run", "m.yaml").code == 0


def test_a_blunders_test_begins_earlier_if_it_must(botfeel, monkeypatch):
    monkeypatch.setattr("sandbox.moments.saver.LEADS_S", (-1, 2, 3))
    Path("depot.yaml").write_text(STEPS[0]["text"])
    said = botfeel("moment", "depot.yaml", "--at", "4", "--expect", "no-blunder", "-o", "m.yaml").out
    assert "It begins 2.00 s into the fight" in said
    assert "The test fails" in said


def test_it_replaces_only_its_own_unedited_output(botfeel):
    assert botfeel(*FIRE[:-1], "skirmish.yaml").code == 2
    assert (botfeel(*FIRE).code, botfeel(*FIRE).code) == (0, 0)
    Path("m.yaml").write_text(Path("m.yaml").read_text().replace("seconds: 3", "seconds: 4"))
    assert "has been edited" in botfeel(*FIRE).err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--at 1 --actor gaurd", "did you mean guard?"),
        ("--at 1 --expect fire", "name it with --actor"),
        ("--at 1 --expect no-blunder", "no bot blunders at 1 s"),
        ("--at -1", "--at wants 0 to"),
    ],
)
def test_a_slip_gets_a_message_and_no_file(botfeel, options, message):
    result = botfeel("moment", "watch.yaml", "-o", "m.yaml", *options.split())
    assert (result.code, Path("m.yaml").exists()) == (2, False)
    assert message in result.err
