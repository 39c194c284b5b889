"""A folder's behaviours reach the fight that was given it, and no other."""

import gc
import importlib.util
import sys

import pytest

from sandbox.api import Fight, InputError, export_tunables, parse_scenario
from sandbox.core.declarations import USERS_MODULE
from tests.plugins.folders import FIELD, WALKER, fight_with, folder_with, thinking

MORE = """
class Waved(Event):
    event = "waved"

class Parade(Mode):
    name = "parade"
"""
PAIR = """
map: {size: [100, 40]}
actors:
  - {name: vet, team: TR, class: vet, at: [20, 10], order: hold}
  - {name: basic, team: TR, class: basic, at: [20, 30], order: hold}
  - {name: mark, team: NC, control: dummy, at: [40, 20], invulnerable: true}
"""


def digest(fight, seconds=2):
    fight.run(seconds)
    return fight.summary()["digest"]


def test_nothing_reaches_another_fight(tmp_path):
    before, own = digest(Fight(parse_scenario(FIELD))), fight_with(tmp_path, walker=WALKER + MORE)
    # As a user's own tests might.
    spec = importlib.util.spec_from_file_location("walker", tmp_path / "mine/walker.py")
    spec.loader.exec_module(importlib.util.module_from_spec(spec))
    assert digest(own) != before == digest(Fight(parse_scenario(FIELD)))
    assert "walking.pace" not in export_tunables()["tunables"]
    for line in ("set: {walking.pace: 0.5}", "mode: parade", "expect: [{event: waved}]"):
        parse_scenario(FIELD + line, behaviours=tmp_path / "mine")
        with pytest.raises(InputError, match="--behaviours"):
            parse_scenario(FIELD + line)


def test_two_versions_run_side_by_side_and_go_with_their_fights(tmp_path):
    east, west = fight_with(tmp_path, walker=WALKER), fight_with(tmp_path, walker=WALKER.replace("95", "5"))
    for fight in (east, west):
        fight.run(2)
    assert west.actors["a"].x < 45 < 55 < east.actors["a"].x
    module = west._scenario.game.behaviours.modules["walker"].__name__
    assert module.startswith(USERS_MODULE) and module in sys.modules
    del east, west, fight
    gc.collect()
    assert module not in sys.modules


def test_an_interrupt_that_never_fires_changes_no_fight(tmp_path):
    folder = folder_with(
        tmp_path, walker=WALKER.replace('Transition(Walk(), "wants to")', "bot.chance(0.5) and None or None")
    )
    assert digest(Fight("tower", behaviours=folder), 4) == digest(Fight("tower"), 4)


@pytest.mark.parametrize("line", ["from places import HOME", "from .places import HOME", "from . import places"])
def test_files_import_each_other(tmp_path, line):
    home = "places.HOME" if line.endswith("places") else "HOME"
    fight = fight_with(
        tmp_path, a=f"{line}\n" + thinking(f"bot.move_to({home})"), places="HOME = [45, 20]", test_x="1/0"
    )
    fight.run(3)
    assert fight.actors["a"].x == pytest.approx(45, abs=1.5) and "places" not in sys.modules


def test_a_shipped_behaviour_is_switched_off_or_replaced_for_one_class(tmp_path):
    off = 'from sandbox.api import switch_off\nswitch_off("fight", classes=("vet",))'
    replaced = WALKER.replace("COMBAT + 1, to=Walk", 'DUTY + 1, to=Walk, replaces="fight", classes="basic"')
    for code, shooters in (("", {"vet", "basic"}), (off, {"basic"}), (replaced, {"vet"})):
        events = fight_with(tmp_path, PAIR, walker=code).run(3)
        assert {event["actor"] for event in events if event["event"] == "shot"} == shooters


def test_a_bot_knows_where_it_saw_its_target_fall_and_not_of_an_unseen_death(tmp_path):
    code = thinking("bot.move_to(bot.senses.fallen_target.at)").replace(
        'to")', 'to") if bot.senses.fallen_target else None'
    )
    scene = """
    map: {size: [100, 40]}
    actors: [{name: a, team: TR, at: [50, 20], order: hold}, {name: b, team: NC, control: dummy, at: [70, 20]}]
    script: [{t: 1.2, kill: b}]
    set: {vision.range_m: %d}
    """
    for range_m, state in ((60, "walk"), (10, "duty")):
        fight = fight_with(tmp_path, scene % range_m, walker=code)
        fight.run(2.5)
        assert fight.actors["a"].state.startswith(state)
        fallen = fight._match.bot_manager.bot_named("a").senses.fallen_target
        assert (fallen and fallen.at) == ((70, 20) if state == "walk" else None)


@pytest.mark.parametrize(
    "text", [FIELD, "size: [40, 40]\nwalls: []", "vision.fov_deg: 70", "name: g\nclasses: {x: {like: vet}}"]
)
def test_a_data_file_names_behaviours_but_never_loads_them(botfeel, tmp_path, text):
    folder_with(tmp_path, mine="open('ran', 'w')")
    (tmp_path / "file.yaml").write_text(f"behaviours: [mine]\n{text}")
    result = botfeel("check", "file.yaml")
    assert result.code == 2 and "file.yaml:1: needs the behaviour 'mine'" in result.err and "--behaviours" in result.err
    assert not (tmp_path / "ran").exists()
    assert botfeel("check", "file.yaml", "--behaviours", "mine").code == 0


def test_a_replay_is_watchable_without_its_behaviours_and_verifies_with_them(botfeel, tmp_path):
    folder_with(tmp_path, walker=WALKER + MORE)
    game = "game: {classes: {slow: {like: vet, set: {walking.pace: 0.5}}}}\nmode: parade\n"
    (tmp_path / "s.yaml").write_text(FIELD + game)
    assert botfeel("run", "s.yaml", "--behaviours", "mine", "--replay", "r.replay", "--seconds", "2").code == 0
    assert botfeel("shot", "r.replay", "-o", "r.png", "--size", "320x200").code == 0
    without = botfeel("replay", "r.replay", "--verify")
    assert without.code == 1 and "'walker'" in without.err and "--behaviours" in without.err
    assert botfeel("replay", "r.replay", "--verify", "--behaviours", "mine").code == 0
    folder_with(tmp_path, walker=WALKER.replace("95", "5") + MORE)
    assert "another version" in botfeel("replay", "r.replay", "--verify", "--behaviours", "mine").err


def test_a_sweep_carries_them_to_its_workers_and_starts_again_after_an_edit(botfeel, tmp_path):
    (tmp_path / "s.yaml").write_text(FIELD)
    words = ["sweep", "s.yaml", "--behaviours", "mine", "--vary", "walking.pace=0.2,1", "--seeds", "1", "-o", "out"]
    folder_with(tmp_path, walker=WALKER)
    first = botfeel(*words, "--jobs", "2")
    assert first.code == 0 and "changed nothing" not in first.err
    assert "Resuming: 2" in botfeel(*words).out
    folder_with(tmp_path, walker=thinking("1 / 0"))
    edited = botfeel(*words, "--jobs", "1")
    assert edited.code == 2 and "Resuming" not in edited.out and "walker.py:10" in edited.err


@pytest.mark.parametrize("name", ["retreat", "9 lives", "../up", "test_it"])
def test_init_refuses_a_name_that_would_not_load(botfeel, tmp_path, name):
    assert botfeel("init", "--behaviour", name).code == 2 and not list(tmp_path.iterdir())
