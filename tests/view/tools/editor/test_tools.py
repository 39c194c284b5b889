import math
from random import Random

import pygame
import pytest

from sandbox.config.limits import MAX_BOTS
from sandbox.config.scenario.actor_spec import OrderSpec
from sandbox.config.scenario.map_spec import OBJECT_KINDS
from sandbox.config.scenario.scenario_files import parse_scenario, scenario_text
from sandbox.view.tools.editor.brushes import other_objects
from sandbox.view.ui.layout import titled
from tests.view.driver import yard

PAL = "{name: pal, team: TR, at: [40, 45]}"
WALL = "{from: [40, 40], to: [60, 40]}"


@pytest.fixture
def edit(design):
    def start(*actors, **parts):
        game = design(yard(*actors, **parts))
        game.tap("F2")
        return game

    return start


def test_a_bot_is_placed_with_its_team_class_and_facing_and_is_there_in_the_fight(edit):
    game = edit()
    game.press("Bot", "VS", "MAX")
    game.drag((60.1, 44.9), (60.2, 50))
    game.tap("F2")
    bot = game["bot1"]
    assert (bot.team, bot.class_name, bot.at) == ("VS", "max", (60, 45))
    assert math.degrees(bot.body.facing) == pytest.approx(90)
    assert game.app.state.shown is game.session and not game.session.paused and not game.app.state.viewing.spectating


@pytest.mark.parametrize("tool", ["Bot", "Wall", "Cover", "Door", "Vehicle", "Spawn", "Object", "Floor"])
def test_each_thing_is_placed_moved_deleted_and_brought_back(edit, tool):
    game = edit()
    bare = game.plan

    def start():
        spec = game.plan.map
        (thing,) = [*game.plan.actors[1:], *spec.walls, *spec.objects, *spec.areas]
        return getattr(thing, "at", None) or thing.from_

    game.press(tool)
    game.drag((60, 45), {"Floor": (66, 47), "Object": (60, 45)}.get(tool, (66, 45)))
    assert start() == (60, 45)
    game.tap("1")
    grip = (63, 45) if tool in ("Wall", "Cover", "Door", "Floor") else (60, 45)
    game.drag(grip, (grip[0] - 20.1, 55))
    assert start() == (40, 55)
    game.tap("DELETE")
    assert game.plan == bare
    game.command("Z")
    assert start() == (40, 55)
    game.press("Undo", "Undo")
    assert game.plan == bare and not game.scenarios.unsaved
    game.command("Y")
    assert start() == (60, 45)


def test_every_kind_of_object_has_a_tool_and_saves(edit):
    game = edit()
    for place, name in enumerate(other_objects()):
        game.press("Object", titled(name))
        game.click_at(30 + 5 * place, 42)
    kinds = {thing.kind for thing in parse_scenario(scenario_text(game.plan)).map.objects}
    assert kinds >= {"terminal", "console", "rock", "tree"}
    assert {thing.kind for thing in other_objects().values()} | {"door", "vehicle", "spawn"} == set(OBJECT_KINDS)


def test_cover_is_low_a_wall_end_snaps_to_another_and_shift_frees_it(edit):
    game = edit(walls="{from: [40, 40], to: [60.13, 40.2]}")
    game.press("Cover")
    game.drag((60.3, 40.3), (64.2, 46.1))
    game.hold("LSHIFT", mod=pygame.KMOD_SHIFT)
    game.drag((40.3, 44.3), (44.2, 46.1))
    snapped, free = game.plan.map.walls[1:]
    assert (snapped.from_, snapped.to, snapped.low) == ((60.13, 40.2), (64, 46), True)
    assert free.from_ == pytest.approx((40.3, 44.3), abs=0.06)


def test_handles_stretch_a_wall_and_turn_a_bot(edit):
    game = edit(PAL, walls=WALL)
    game.click_at(50, 40)
    game.drag((60, 40), (62, 44))
    game.click_at(40, 45)
    game.drag(game.editor.tab.handles(game.actor("pal"))["facing"], (35, 45.2))
    assert (game.plan.map.walls[0].from_, game.plan.map.walls[0].to) == ((40, 40), (62, 44))
    assert game.actor("pal").facing == 180


def test_a_door_cuts_its_own_gap_and_a_stray_one_is_a_problem(edit):
    game = edit(walls=WALL)
    game.press("Door", "NC")
    game.click_at(50, 40.1)
    game.run(2, 0.5)
    assert [(wall.from_[0], wall.to[0]) for wall in game.plan.map.walls] == [(40, 48.5), (51.5, 60)]
    assert game.plan.map.objects[0].owner == "NC" and not game.editor.problems.found
    game.drag((60, 55), (63, 55))
    game.run(2, 0.5)
    assert "is in no wall" in game.editor.problems.found[0]


def test_the_map_keeps_still_after_an_edit(edit):
    game = edit()
    game.press("Wall")
    game.drag((40, 40), (44, 40))
    before = game.app.camera.rect
    game.app.update(0)
    assert game.app.camera.rect == before


ORDERS = {
    "Hold": ([], "hold"),
    "Go to": ([(60, 42)], OrderSpec(goto=(60, 42))),
    "Attack": ([(60, 42)], OrderSpec(attack=(60, 42))),
    "Defend": ([(60, 42)], OrderSpec(defend=(60, 42))),
    "Patrol": ([(60, 42), (60, 55)], OrderSpec(patrol=[(60, 42), (60, 55)])),
    "Follow": ([(50, 50)], OrderSpec(follow="you")),
    "None": ([], None),
}


def give(game, label):
    game.press(label)
    for point in ORDERS[label][0]:
        game.click_at(*point)
    game.tap("RETURN")


def test_each_kind_of_order_goes_into_the_setup(edit):
    game = edit(PAL)
    game.click_at(40, 45)
    for label, (_, order) in ORDERS.items():
        give(game, label)
        assert game.actor("pal").order == order


def test_each_kind_of_order_reaches_the_running_fight_and_its_replay(edit):
    game = edit("{name: pal, team: TR, at: [40, 45], order: hold}")
    match = game.session.match
    game.press("Fight")
    game.click_at(40, 45)
    for label in ORDERS:
        give(game, label)
        game.tap("PERIOD")
        order = match.bot_manager.bots[game["pal"].handle].order
        assert (order.kind if order else "none") == label.lower().replace(" ", "")
    give(game, "Go to")
    game.tap("F2")
    game.run(8, 0.05)
    assert game.session.match is match and game.events("arrive", actor="pal") and not game.scenarios.unsaved
    history = game.app.state.history
    history.recorder.flush()
    history.rerun.verify()
    assert history.rerun.match_at(match.tick).digest == match.digest and not history.rerun.mismatch


def test_looking_without_editing_leaves_the_fight_as_it_was(edit):
    game = edit(PAL)
    match, tick = game.session.match, game.session.match.tick
    game.click_at(40, 45)
    game.tap("F5", "G")
    game.run(0.2)
    game.save_as("same")
    game.tap("F2")
    assert game.session.match is match and match.tick == tick


def test_a_moment_of_the_fight_becomes_the_setup(design):
    game = design(yard(objects="{kind: spawn, at: [20, 20]}", more="teams: {TR: 3}"))
    game.tap("F2")
    game.press("Fight", "Make this moment the set-up")
    assert len(game.plan.actors) == 4 and not game.plan.teams and game.scenarios.unsaved


def test_deleting_an_actor_takes_what_named_it_and_says_so(edit):
    more = "script: [{t: 1, actor: pal, say: VWV}]\nexpect: [{event: death, actor: pal}]"
    game = edit(PAL, "{name: tail, team: TR, at: [44, 55], order: {follow: pal}}", more=more)
    game.click_at(40, 45)
    game.press("Delete")
    assert not (game.plan.script or game.plan.expect or game.actor("tail").order) and "3" in game.app.display.toast[0]


def test_what_is_past_a_limit_or_off_the_map_is_refused_with_the_cause(edit):
    game = edit(PAL, objects="{kind: spawn, at: [20, 20]}")
    game.scenarios.document.set_population("TR", MAX_BOTS - 2)
    before = game.plan
    game.press("Bot")
    game.click_at(60, 45)
    assert "limit of 3,000" in game.editor.refusal
    game.drag((40, 45), (-5, 45))
    assert "outside the map" in game.editor.refusal and game.plan is before


@pytest.mark.parametrize("seed", [1, 2])
def test_random_use_never_breaks_the_editor_or_the_menu(edit, seed):
    game, rng = edit(PAL, walls=WALL), Random(seed)
    keys = [*"123456789RDZYS", "DELETE", "RETURN", "ESCAPE", "TAB", "DOWN", "F2", "BACKSPACE"]
    for step in range(500):
        choice = rng.random()
        if choice < 0.25:
            game.hold(rng.choice(keys), mod=rng.choice([0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT]))
        elif choice < 0.4 and game.editor.buttons:
            game.move_mouse(*rng.choice(game.editor.buttons).box.center)
            game.click()
        else:
            game.move_mouse(rng.uniform(0, 1280), rng.uniform(0, 720))
            game.button(rng.random() < 0.5, rng.choice([1, 1, 1, 3]))
        game.app.keys.down.clear()
        if step % 10 == 0:
            game.frame()
            if game.menu.page and step % 30 == 0:
                game.tap("ESCAPE")
            if not game.editor.tab:
                game.tap("F2")
    assert parse_scenario(scenario_text(game.plan)).map == game.plan.map
