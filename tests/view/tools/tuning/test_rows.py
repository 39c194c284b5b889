"""Each kind of control, worked with the mouse and keys."""

import pygame
import pytest

from sandbox.config.people_bands import people_bands
from sandbox.view.tools.tuning.panel_state import LEFT, RIGHT
from sandbox.view.ui.scales import Scale
from tests.support import GAME
from tests.view.tools.tuning.rig import PanelUser, sent

FOV, MEDIUM = "vision.fov_deg", "recognition.medium_s"


def drag_handle(user, key, right, handle=0):
    row = user.row(key)
    user.drag(user.pixel(row, row.handles()[handle]), right)


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 0.9), ((1600, 900), 1), ((3840, 2160), 2.4)])
def test_the_handle_follows_the_pointer_and_one_undo_takes_the_drag_back(controller, size, scale):
    user = PanelUser(controller, size, scale)
    drag_handle(user, FOV, round(100 * scale))
    assert sent(controller)[FOV] == pytest.approx(70 + 355 * 100 / 314, abs=1.5)
    user.key(pygame.K_z, pygame.KMOD_CTRL)
    assert sent(controller) == {FOV: 70}


def test_taking_hold_of_a_handle_changes_nothing_and_shift_slows_it(user, controller):
    drag_handle(user, FOV, 0)
    assert sent(controller) == {}
    user.send(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_SHIFT)
    drag_handle(user, FOV, 10)
    assert sent(controller) == {FOV: 71.1}


def test_a_pairs_handles_move_alone_and_may_cross(user, controller):
    drag_handle(user, MEDIUM, 30, handle=1)
    least, most = controller.live.get(MEDIUM)
    assert least == 0.3 and most > 0.9
    drag_handle(user, MEDIUM, 1000)
    assert controller.live.get(MEDIUM) == (most, 10)


def test_every_slider_reaches_both_ends_with_values_that_its_tunable_takes():
    for tunable in GAME.tunables.values():
        if tunable.kind in ("number", "pair"):
            scale = Scale.of(tunable, GAME.tunables)
            values = [scale.value(place / 20) for place in range(21)]
            assert (values[0], values[-1]) == (tunable.low, tunable.high) and values == sorted(values)
            for value in values:
                tunable.check(value)


def test_a_default_that_its_range_dwarfs_gets_room_on_the_slider():
    assert 0.2 < Scale.of(GAME.tunables["weapon.cycler.damage"], GAME.tunables).place(18) < 0.8


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [(FOV, "1e2", 100), (FOV, "90°", 90), (MEDIUM, "0.2 0.4", (0.2, 0.4)), (MEDIUM, "1 s", (1, 1))],
)
def test_a_typed_value_is_taken(user, controller, key, text, value):
    user.enter(key, text)
    assert sent(controller) == {key: value} and not user.panel.typing


@pytest.mark.parametrize(("text", "cause"), [("0,5", "comma"), ("999", "range"), ("nan", FOV)])
def test_a_bad_value_is_explained_and_typing_goes_on(user, controller, text, cause):
    user.enter(FOV, text)
    assert sent(controller) == {} and cause in controller.notice and user.panel.typing
    user.key(pygame.K_a, pygame.KMOD_CTRL)
    user.type("45")
    user.key(pygame.K_RETURN)
    assert (sent(controller), controller.notice) == ({FOV: 45}, None)


def test_arrows_nudge_and_tab_goes_to_the_next_value(user, controller):
    user.click(user.row(FOV).field)
    user.key(pygame.K_UP)
    user.key(pygame.K_TAB)
    user.type("2")
    user.key(pygame.K_RETURN)
    assert sent(controller) == {FOV: 75, "strafe.period_s": (2, 2)}


def test_a_switch_and_a_choice(user, controller):
    user.click("switch", user.row("rules.friendly_fire"))
    user.click("choice", user.row("loadout.primary"))
    user.click("sniper")
    assert sent(controller) == {"rules.friendly_fire": True, "loadout.primary": "sniper"}


def test_only_a_changed_row_is_marked_and_offers_a_reset(user, controller):
    row = user.row(FOV)
    mark = user.pixel(row, (1, 20))
    marked = user.screen.get_at(mark)
    user.click("reset", row)
    assert sent(controller) == {FOV: 60} and user.spot("reset", row) is None
    assert user.screen.get_at(mark) != marked


def test_a_curves_points_are_dragged_added_and_removed(curve_key, user, controller):
    row = user.row(curve_key)
    user.drag(user.spot("point 1", row), 0, -30)
    (_, (x, y), _) = controller.live.get(curve_key)
    assert x == 100 and y == pytest.approx(3 + 30 / 9.2, abs=0.15)
    user.click(user.pixel(row, row.axes().place(200, 2)))
    assert controller.live.get(curve_key)[2] == pytest.approx((200, 2), abs=0.11)
    user.click("point 1", row, button=3)
    assert [x for x, _ in controller.live.get(curve_key)] == [0, 200, 300]
    assert len(controller.draft.undo_steps) == 3


def test_a_point_stops_at_its_neighbour_goes_past_the_axis_and_the_last_one_stays(curve_key, user, controller):
    row = user.row(curve_key)
    user.drag(user.spot("point 1", row), 400, -2000)
    (_, (x, y), _) = controller.live.get(curve_key)
    assert 290 <= x < 300 and y == 100
    for _ in range(3):
        user.click("point 0", row, button=3)
    assert controller.live.get(curve_key) == ((300, 8),)


@pytest.mark.parametrize("key", ["turn.flick_s", "glance.every_s", "strafe.period_s"])
def test_turning_glancing_and_strafing_show_the_band_in_which_people_lie(user, key):
    row, band = user.row(key), people_bands()[key]
    assert f"people: {band.low:g} to {band.high:g}" in row.tip().splitlines()[0]
    (_, y), *_ = row.handles()
    greens = [user.screen.get_at(user.pixel(row, (x, y - 5))) for x in range(LEFT, RIGHT)]
    assert any(green > red + 30 and green > blue + 10 for red, green, blue, _ in greens)
