"""Each kind of control, worked with the mouse and keys."""

import pygame
import pytest

from sandbox.config.tunables.sections import TUNABLES
from sandbox.view.panel.scales import Scale
from tests.panel.rig import Hands, sent

FOV, MEDIUM = "vision.fov_deg", "recognition.medium_s"


def drag_handle(hands, key, right, handle=0):
    row = hands.row(key)
    hands.drag(hands.pixel(row, row.handles()[handle]), right)


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 0.9), ((1600, 900), 1), ((3840, 2160), 2.4)])
def test_the_handle_follows_the_pointer_and_one_undo_takes_the_drag_back(desk, size, scale):
    hands = Hands(desk, size, scale)
    drag_handle(hands, FOV, round(100 * scale))
    assert sent(desk)[FOV] == pytest.approx(70 + 355 * 100 / 314, abs=1.5)
    hands.key(pygame.K_z, pygame.KMOD_CTRL)
    assert sent(desk) == {FOV: 70}


def test_taking_hold_of_a_handle_changes_nothing_and_shift_slows_it(hands, desk):
    drag_handle(hands, FOV, 0)
    assert sent(desk) == {}
    hands.send(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_SHIFT)
    drag_handle(hands, FOV, 10)
    assert sent(desk) == {FOV: 71.1}


def test_a_pairs_handles_move_alone_and_may_cross(hands, desk):
    drag_handle(hands, MEDIUM, 30, handle=1)
    least, most = desk.live.get(MEDIUM)
    assert least == 0.3 and most > 0.9
    drag_handle(hands, MEDIUM, 1000)
    assert desk.live.get(MEDIUM) == (most, 10)


def test_every_slider_reaches_both_ends_with_values_that_its_tunable_takes():
    for tunable in TUNABLES.values():
        if tunable.kind in ("number", "pair"):
            scale = Scale.of(tunable)
            values = [scale.value(place / 20) for place in range(21)]
            assert (values[0], values[-1]) == (tunable.low, tunable.high) and values == sorted(values)
            for value in values:
                tunable.check(value)


def test_a_default_that_its_range_dwarfs_gets_room_on_the_slider():
    assert 0.2 < Scale.of(TUNABLES["weapon.cycler.damage"]).place(18) < 0.8


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [(FOV, "1e2", 100), (FOV, "90°", 90), (MEDIUM, "0.2 0.4", (0.2, 0.4)), (MEDIUM, "1 s", (1, 1))],
)
def test_a_typed_value_is_taken(hands, desk, key, text, value):
    hands.enter(key, text)
    assert sent(desk) == {key: value} and not hands.panel.typing


@pytest.mark.parametrize(("text", "cause"), [("0,5", "comma"), ("999", "range"), ("nan", FOV)])
def test_a_bad_value_is_explained_and_typing_goes_on(hands, desk, text, cause):
    hands.enter(FOV, text)
    assert sent(desk) == {} and cause in desk.notice and hands.panel.typing
    hands.key(pygame.K_a, pygame.KMOD_CTRL)
    hands.type("45")
    hands.key(pygame.K_RETURN)
    assert (sent(desk), desk.notice) == ({FOV: 45}, None)


def test_arrows_nudge_and_tab_goes_to_the_next_value(hands, desk):
    hands.click(hands.row(FOV).field)
    hands.key(pygame.K_UP)
    hands.key(pygame.K_TAB)
    hands.type("2")
    hands.key(pygame.K_RETURN)
    assert sent(desk) == {FOV: 75, "strafe.period_s": (2, 2)}


def test_a_switch_and_a_choice(hands, desk):
    hands.click("switch", hands.row("rules.friendly_fire"))
    hands.click("choice", hands.row("loadout.primary"))
    hands.click("sniper")
    assert sent(desk) == {"rules.friendly_fire": True, "loadout.primary": "sniper"}


def test_only_a_changed_row_is_marked_and_offers_a_reset(hands, desk):
    row = hands.row(FOV)
    mark = hands.pixel(row, (1, 20))
    marked = hands.screen.get_at(mark)
    hands.click("reset", row)
    assert sent(desk) == {FOV: 60} and hands.spot("reset", row) is None
    assert hands.screen.get_at(mark) != marked


def test_a_curves_points_are_dragged_added_and_removed(curve_key, hands, desk):
    row = hands.row(curve_key)
    hands.drag(hands.spot("point 1", row), 0, -30)
    (_, (x, y), _) = desk.live.get(curve_key)
    assert x == 100 and y == pytest.approx(3 + 30 / 9.2, abs=0.15)
    hands.click(hands.pixel(row, row.chart().place(200, 2)))
    assert desk.live.get(curve_key)[2] == pytest.approx((200, 2), abs=0.11)
    hands.click("point 1", row, button=3)
    assert [x for x, _ in desk.live.get(curve_key)] == [0, 200, 300]
    assert len(desk.draft.undo_steps) == 3


def test_a_point_stops_at_its_neighbour_goes_past_the_axis_and_the_last_one_stays(curve_key, hands, desk):
    row = hands.row(curve_key)
    hands.drag(hands.spot("point 1", row), 400, -2000)
    (_, (x, y), _) = desk.live.get(curve_key)
    assert 290 <= x < 300 and y == 100
    for _ in range(3):
        hands.click("point 0", row, button=3)
    assert desk.live.get(curve_key) == ((300, 8),)
