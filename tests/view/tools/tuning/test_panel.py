"""Pages, scopes, plots, and which events the panel keeps from the game."""

import random

import pygame
import pytest

from sandbox.bots.aiming.accuracy import hit_chances
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tunables.sections import SECTIONS
from sandbox.config.tuning.tuning import Tuning
from sandbox.view.tools.tuning.headings import FoldingGroup
from sandbox.view.tools.tuning.plots import HitPlot, TimePlot
from tests.support import GAME
from tests.view.tools.tuning.rig import PanelUser, sent

FOV = "vision.fov_deg"


def test_fov_strafing_and_recognition_show_without_scrolling_in_the_smallest_window(controller):
    user = PanelUser(controller, (1280, 720), 0.9)
    whole = {placed.widget.plain_key for placed in user.panel.layout.placed if placed.shown == placed.rect}
    assert whole >= {FOV, "strafe.period_s", "recognition.close_s", "recognition.medium_s", "recognition.far_s"}


def test_the_modes_tunables_head_the_first_page(controller):
    user = PanelUser(controller, featured=["respawn.wait_s"])
    assert user.keys()[:2] == ["respawn.wait_s", FOV]
    user.panel.set_featured([])
    user.frame()
    assert user.keys()[0] == FOV


def test_every_tunable_has_a_row_but_only_those_in_view_are_painted(user):
    user.click("All")
    for _ in range(2):
        user.panel.state.opened |= {fold.group for fold in user.widgets(FoldingGroup)}
        user.frame()
    assert sorted(user.keys()) == sorted(GAME.tunables)
    assert sum(bool(widget.hotspots) for widget in user.widgets() if widget.plain_key) < 20


def test_a_resized_window_keeps_its_place_in_the_list(user):
    row = user.row("weapon.gauss.damage")
    user.panel.resize((1280, 720), 0.9)
    user.frame()
    assert row.plain_key in [placed.widget.plain_key for placed in user.panel.layout.placed]


def test_a_group_opens_with_a_click(user):
    user.click("All")
    fold = user.widgets(FoldingGroup)[0]
    user.click("fold", fold)
    assert user.keys() == [f"{fold.group}.{name}" for name in SECTIONS[fold.group].fields]


@pytest.mark.parametrize(
    ("query", "key"),
    [("Field of view", FOV), ("gauss reload", "weapon.gauss.reload_s"), ("reversals", "strafe.period_s")],
)
def test_search_finds_by_label_key_or_help(user, query, key):
    user.key(pygame.K_f, pygame.KMOD_CTRL)
    user.type(query)
    assert user.keys()[0] == key and len(user.keys()) < 10


def test_the_changed_page_lists_overrides_too(user, controller):
    controller.edit("team.VS.strafe.pace", 0.1)
    user.click("Changed")
    assert user.keys() == ["strafe.pace", FOV, "vision.range_m"]
    user.click("reset", user.row("strafe.pace"))
    assert controller.unsaved == {} and user.keys() == [FOV, "vision.range_m"]


def test_a_scope_sets_an_override_and_the_wider_scopes_show_it_as_a_mask(user, controller):
    user.click("team")
    user.click("NC")
    user.enter(FOV, "30")
    user.click("all bots")
    user.click("class")
    user.click("Vet")
    assert user.row(FOV).now.inherited and user.row(FOV).now.masks == (("team.NC", 30),)
    user.enter(FOV, "100")
    assert sent(controller) == {f"team.NC.{FOV}": 30, f"class.vet.{FOV}": 100}
    assert user.row(FOV).now.masks == ()
    user.click("all bots")
    user.click("team")
    user.click("NC")
    assert user.row(FOV).now.masks == (("class.vet", 100),)
    user.click("all bots")
    user.click("tag", user.row(FOV))
    user.click("NC 30")
    assert user.row(FOV).now.value == 30


def test_the_hit_plot_is_the_bots_model_and_stays_beside_the_aim_values(user, controller):
    user.panel.show_key("class.ace.aim.trigger_deg")
    controller.edit("class.ace.aim.accuracy", 0.4)
    user.frame(0.1)
    (plot,) = user.widgets(HitPlot)
    tuning = Tuning({"class.ace.aim.accuracy": 0.4})
    assert plot.chances == [
        hit_chances(tuning, Scope("TR", "ace"), metres, len(plot.chances[0])) for metres in (10, 30, 60)
    ]
    assert any(placed.widget is plot and placed.shown == placed.rect for placed in user.panel.layout.placed)


def test_a_modes_series_is_plotted_as_it_grows(user):
    assert not user.widgets(TimePlot)
    pictures = set()
    for seconds in 0, 1, 50, 5000:
        user.panel.set_plot("Director", {"points": [(t, t % 7) for t in range(seconds)], "population": []})
        user.frame(1)
        pictures.add(pygame.image.tobytes(user.widgets(TimePlot)[0].picture(), "RGB"))
    assert len(pictures) == 4


def test_typing_never_reaches_the_game_nor_does_the_click_that_ends_it(user):
    assert not user.key(pygame.K_w) and user.click((200, 200)) == (False, False)
    assert user.click("search") == (True, True)
    assert user.type("wasd r1") and user.panel.typing
    assert user.click((200, 200)) == (True, True)
    assert not user.panel.typing and not user.key(pygame.K_w)


def test_a_trigger_let_go_over_the_panel_reaches_the_game_as_does_all_when_hidden(user):
    over = user.panel.rect.center
    user.press((200, 200))
    assert not user.release(over)
    user.click("search")
    user.panel.visible = False
    assert not user.panel.typing and user.click(over) == (False, False)


def test_the_text_box_selects_cuts_pastes_and_repeats(user):
    user.click("search")
    user.type("aim recoil")
    user.key(pygame.K_LEFT, pygame.KMOD_CTRL | pygame.KMOD_SHIFT)
    user.key(pygame.K_x, pygame.KMOD_CTRL)
    user.key(pygame.K_HOME)
    user.key(pygame.K_v, pygame.KMOD_CTRL)
    assert user.panel.state.query == "recoilaim "
    user.send(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)
    user.frame(0.5)
    assert user.panel.state.query == "recoaim "
    user.controller.edit(FOV, 90)
    user.key(pygame.K_z, pygame.KMOD_CTRL)
    assert (user.panel.state.query, user.controller.live.get(FOV)) == ("", 90)


@pytest.mark.parametrize("seed", range(3))
def test_random_keys_and_clicks_keep_the_fight_the_panel_and_undo_in_step(curve_key, controller, seed):
    rng, user = random.Random(seed), PanelUser(controller, (800, 720), featured=[curve_key])
    fight, start = controller.fresh_tuning(), controller.fresh_tuning()
    keys = [getattr(pygame, f"K_{name}") for name in "RETURN TAB ESCAPE BACKSPACE UP LEFT F8 a f s v x y z".split()]  # noqa: SIM905
    for _ in range(300):
        placed = rng.choice(user.panel.layout.placed)
        hotspots = [user.pixel(placed.widget, spot.box.center) for spot in placed.widget.hotspots]
        at = rng.choice([*hotspots, (rng.randrange(800), rng.randrange(720))])
        roll = rng.random()
        if roll < 0.3:
            user.click(at, button=rng.choice((1, 1, 1, 2, 3)))
        elif roll < 0.5:
            user.drag(at, rng.randint(-300, 300), rng.randint(-100, 100))
        elif roll < 0.55:
            user.press(at)
        elif roll < 0.75:
            user.key(rng.choice(keys), rng.choice((0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT)))
        elif roll < 0.88:
            user.send(pygame.TEXTINPUT, text=rng.choice(["1", "e", ".", "[", "é", "\0", "\u200b", "/", "9" * 900]))
        elif roll < 0.94:
            user.panel.show_key(rng.choice([curve_key, *rng.sample(list(GAME.tunables), 3)]))
            user.frame()
        elif roll < 0.98:
            user.send(pygame.MOUSEWHEEL, y=rng.randint(-5, 5))
        else:
            user.panel.resize((800, rng.choice((200, 720, 720))), rng.choice((0.9, 1.3)))
            user.frame()
        for key, value in sent(controller).items():
            fight.set(key, value)
    touched = {*fight.changes, *controller.live.changes}
    assert len(touched) > 2 and all(fight.get(key) == controller.live.get(key) for key in touched)
    controller.end_drag()
    while controller.draft.undo_steps:
        controller.undo()
    assert all(controller.live.get(key) == start.get(key) for key in touched)
