"""Pages, scopes, plots, and which events the panel keeps from the game."""

import random

import pygame
import pytest

from sandbox.bots.aiming.accuracy import hit_chances
from sandbox.config.tunables.sections import SECTIONS, TUNABLES
from sandbox.config.tunables.tuning import Tuning
from sandbox.view.panel.headings import Fold
from sandbox.view.panel.plots import HitPlot, TimePlot
from tests.panel.rig import Hands, sent

FOV = "vision.fov_deg"


def test_fov_strafing_and_recognition_show_without_scrolling_in_the_smallest_window(desk):
    hands = Hands(desk, (1280, 720), 0.9)
    whole = {placed.block.plain_key for placed in hands.panel.layout.placed if placed.shown == placed.rect}
    assert whole >= {FOV, "strafe.period_s", "recognition.close_s", "recognition.medium_s", "recognition.far_s"}


def test_the_modes_tunables_head_the_first_page(desk):
    hands = Hands(desk, featured=["respawn.wait_s"])
    assert hands.keys()[:2] == ["respawn.wait_s", FOV]
    hands.panel.set_featured([])
    hands.frame()
    assert hands.keys()[0] == FOV


def test_every_tunable_has_a_row_but_only_those_in_view_are_painted(hands):
    hands.click("All")
    for _ in range(2):
        hands.panel.board.opened |= {fold.group for fold in hands.blocks(Fold)}
        hands.frame()
    assert sorted(hands.keys()) == sorted(TUNABLES)
    assert sum(bool(block.spots) for block in hands.blocks() if block.plain_key) < 20


def test_a_resized_window_keeps_its_place_in_the_list(hands):
    row = hands.row("weapon.gauss.damage")
    hands.panel.resize((1280, 720), 0.9)
    hands.frame()
    assert row.plain_key in [placed.block.plain_key for placed in hands.panel.layout.placed]


def test_a_group_opens_with_a_click(hands):
    hands.click("All")
    fold = hands.blocks(Fold)[0]
    hands.click("fold", fold)
    assert hands.keys() == [f"{fold.group}.{name}" for name in SECTIONS[fold.group].fields]


@pytest.mark.parametrize(
    ("query", "key"),
    [("Field of view", FOV), ("gauss reload", "weapon.gauss.reload_s"), ("reversals", "strafe.period_s")],
)
def test_search_finds_by_label_key_or_help(hands, query, key):
    hands.key(pygame.K_f, pygame.KMOD_CTRL)
    hands.type(query)
    assert hands.keys()[0] == key and len(hands.keys()) < 10


def test_the_changed_page_lists_overrides_too(hands, desk):
    desk.edit("team.VS.strafe.pace", 0.1)
    hands.click("Changed")
    assert hands.keys() == ["strafe.pace", FOV, "vision.range_m"]
    hands.click("reset", hands.row("strafe.pace"))
    assert desk.unsaved == {} and hands.keys() == [FOV, "vision.range_m"]


def test_a_scope_sets_an_override_and_the_wider_scopes_show_it_as_a_mask(hands, desk):
    hands.click("team.NC")
    hands.enter(FOV, "30")
    hands.click("class")
    hands.click("vet")
    assert hands.row(FOV).now.inherited and hands.row(FOV).now.masks == (("team.NC", 30),)
    hands.enter(FOV, "100")
    assert sent(desk) == {f"team.NC.{FOV}": 30, f"class.vet.{FOV}": 100}
    assert hands.row(FOV).now.masks == ()
    hands.click("team.NC")
    assert hands.row(FOV).now.masks == (("class.vet", 100),)
    hands.click("all bots")
    hands.click("tag", hands.row(FOV))
    hands.click("NC 30")
    assert hands.row(FOV).now.value == 30


def test_the_hit_plot_is_the_bots_model_and_stays_beside_the_aim_values(hands, desk):
    hands.panel.show_key("class.ace.aim.trigger_deg")
    desk.edit("class.ace.aim.accuracy", 0.4)
    hands.frame(0.1)
    (plot,) = hands.blocks(HitPlot)
    tuning = Tuning({"class.ace.aim.accuracy": 0.4})
    assert plot.chances == [hit_chances(tuning, "TR", "ace", metres, len(plot.chances[0])) for metres in (10, 30, 60)]
    assert any(placed.block is plot and placed.shown == placed.rect for placed in hands.panel.layout.placed)


def test_a_modes_series_is_plotted_as_it_grows(hands):
    assert not hands.blocks(TimePlot)
    pictures = set()
    for seconds in 0, 1, 50, 5000:
        hands.panel.set_plot("Director", {"points": [(t, t % 7) for t in range(seconds)], "population": []})
        hands.frame(1)
        pictures.add(pygame.image.tobytes(hands.blocks(TimePlot)[0].picture(), "RGB"))
    assert len(pictures) == 4


def test_typing_never_reaches_the_game_nor_does_the_click_that_ends_it(hands):
    assert not hands.key(pygame.K_w) and hands.click((200, 200)) == (False, False)
    assert hands.click("search") == (True, True)
    assert hands.type("wasd r1") and hands.panel.typing
    assert hands.click((200, 200)) == (True, True)
    assert not hands.panel.typing and not hands.key(pygame.K_w)


def test_a_trigger_let_go_over_the_panel_reaches_the_game_as_does_all_when_hidden(hands):
    over = hands.panel.rect.center
    hands.press((200, 200))
    assert not hands.release(over)
    hands.click("search")
    hands.panel.visible = False
    assert not hands.panel.typing and hands.click(over) == (False, False)


def test_the_text_box_selects_cuts_pastes_and_repeats(hands):
    hands.click("search")
    hands.type("aim recoil")
    hands.key(pygame.K_LEFT, pygame.KMOD_CTRL | pygame.KMOD_SHIFT)
    hands.key(pygame.K_x, pygame.KMOD_CTRL)
    hands.key(pygame.K_HOME)
    hands.key(pygame.K_v, pygame.KMOD_CTRL)
    assert hands.panel.board.query == "recoilaim "
    hands.send(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)
    hands.frame(0.5)
    assert hands.panel.board.query == "recoaim "
    hands.desk.edit(FOV, 90)
    hands.key(pygame.K_z, pygame.KMOD_CTRL)
    assert (hands.panel.board.query, hands.desk.live.get(FOV)) == ("", 90)


@pytest.mark.parametrize("seed", range(3))
def test_random_keys_and_clicks_keep_the_fight_the_panel_and_undo_in_step(curve_key, desk, seed):
    rng, hands = random.Random(seed), Hands(desk, (800, 720), featured=[curve_key])
    fight, start = desk.tuning(), desk.tuning()
    keys = [getattr(pygame, f"K_{name}") for name in "RETURN TAB ESCAPE BACKSPACE UP LEFT F8 a f s v x y z".split()]  # noqa: SIM905
    for _ in range(300):
        placed = rng.choice(hands.panel.layout.placed)
        spots = [hands.pixel(placed.block, spot.box.center) for spot in placed.block.spots]
        at = rng.choice([*spots, (rng.randrange(800), rng.randrange(720))])
        roll = rng.random()
        if roll < 0.3:
            hands.click(at, button=rng.choice((1, 1, 1, 2, 3)))
        elif roll < 0.5:
            hands.drag(at, rng.randint(-300, 300), rng.randint(-100, 100))
        elif roll < 0.55:
            hands.press(at)
        elif roll < 0.75:
            hands.key(rng.choice(keys), rng.choice((0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT)))
        elif roll < 0.88:
            hands.send(pygame.TEXTINPUT, text=rng.choice(["1", "e", ".", "[", "é", "\0", "\u200b", "/", "9" * 900]))
        elif roll < 0.94:
            hands.panel.show_key(rng.choice([curve_key, *rng.sample(list(TUNABLES), 3)]))
            hands.frame()
        elif roll < 0.98:
            hands.send(pygame.MOUSEWHEEL, y=rng.randint(-5, 5))
        else:
            hands.panel.resize((800, rng.choice((200, 720, 720))), rng.choice((0.9, 1.3)))
            hands.frame()
        for key, value in sent(desk).items():
            fight.set(key, value)
    touched = {*fight.changes, *desk.live.changes}
    assert len(touched) > 2 and all(fight.get(key) == desk.live.get(key) for key in touched)
    desk.end_drag()
    while desk.draft.undo_steps:
        desk.undo()
    assert all(desk.live.get(key) == start.get(key) for key in touched)
