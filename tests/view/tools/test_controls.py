import math

import pygame
import pytest

from sandbox.view.app.window import in_pixels
from sandbox.view.tools.terminal_menu import TerminalMenu
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.view.ui.keys import code_of
from tests.view.driver import yard

GARAGE = "{kind: terminal, name: garage, at: [51, 50], owner: TR, pad: [60, 50]}"


def test_an_azerty_keyboard_moves_by_the_place_of_the_key(play):
    game = play(yard())
    game.hold("W", letter="z")
    game.run(1)
    assert game.you.at[0] == pytest.approx(50) and game.you.at[1] < 46
    game.release("W", letter="z")
    game.hold("Z", letter="w")
    game.run(0.5)
    stopped = game.you.at
    game.run(0.5)
    assert game.you.at == pytest.approx(stopped)


@pytest.mark.parametrize(("size", "density"), [((1280, 720), 1), ((1000, 900), 1), ((2560, 1440), 2)])
def test_shots_go_to_the_mouse_in_a_resized_or_hidpi_window(play, size, density):
    game = play(yard("{name: mark, team: NC, control: dummy, at: [62, 41]}"))
    game.app.display.resize(size)
    for _ in range(90):
        x, y = game.app.camera.to_pixel(62, 41)
        moved = pygame.Event(pygame.MOUSEMOTION, pos=(x // density, y // density), rel=(0, 0), buttons=(0, 0, 0))
        game.app.handle(in_pixels(moved, density))
        game.run(1 / 60)
    game.click()
    game.run(0.2)
    assert math.degrees(game.you.body.facing) == pytest.approx(math.degrees(math.atan2(-9, 12)), abs=1)
    assert len(game.events("hit", target="mark")) == 1


def test_a_low_frame_rate_changes_neither_the_rate_of_fire_nor_the_fight(play):
    outcomes = []
    for frame_s in (1 / 120, 1 / 10):
        game = play(yard("{name: foe, team: NC, at: [80, 60], facing: 180}"))
        game.app.keys.down.add(code_of("MOUSE_LEFT"))
        while game.session.match.tick < 100:
            game.run(frame_s, frame_s)
        outcomes.append([event.as_dict() for event in game.log if event.t <= 100 / 60])
    assert outcomes[0] == outcomes[1]
    assert len(game.events("shot", actor="you")) > 15


def test_a_tap_between_two_ticks_counts_in_slow_motion(play):
    game = play(yard())
    game.session.speed = 0.1
    game.tap("G")
    game.run(1)
    game.tap("3")
    game.run(1)
    assert len(game.events("shot", weapon="grenade")) == 1 and game.you.body.slot == 2


def test_crouch_and_reload(play):
    game = play(yard())
    game.aim_at(60, 50)
    game.click()
    game.hold("LSHIFT")
    game.run(0.3)
    game.tap("R")
    game.run(1)
    assert game.you.body.crouched and 0.2 < game.session.frame.player.reloaded < 0.5


def test_held_keys_go_on_after_a_respawn_and_stop_when_focus_is_lost(play):
    game = play(
        yard("{name: foe, team: NC, control: dummy, at: [9, 9]}", more="script: [{t: 0.1, actor: foe, kill: you}]")
    )
    game.hold("D")
    game.run(1.1)
    game.run(game.session.frame.player.respawn_in - 0.1)
    assert not game.you.body.alive
    game.run(0.7)
    assert game.you.body.vx > 5
    game.send(pygame.WINDOWFOCUSLOST)
    game.run(0.5)
    assert game.you.body.vx == pytest.approx(0)


def test_the_voice_menu_takes_letters_without_moving(play):
    game = play(yard())
    game.tap("V")
    game.hold("Z", letter="w")
    game.hold("A")
    game.run(0.5)
    assert [event.code for event in game.events("voice")] == ["VWA"]
    assert game.you.at == pytest.approx((50, 50))


@pytest.mark.parametrize(("title", "event", "field"), [("Hacker", "resupply", "class_"), ("Reaver", "pull", "model")])
def test_the_terminal_menu_refits_and_orders_vehicles(play, title, event, field):
    game = play(yard(objects=GARAGE))
    game.tap("E")
    menu = game.find(TerminalMenu)
    game.move_mouse(*next(spot.box.center for spot in menu.hotspots if spot.name == title))
    game.click()
    game.run(3)
    assert [getattr(done, field) for done in game.events(event)] == [title.lower()]
    assert not game.events("shot")


def test_board_drive_change_seat_and_leave(play):
    game = play(yard(objects="{kind: vehicle, name: buggy, model: harasser, at: [50, 52.5], owner: TR}"))
    game.tap("E")
    game.hold("W")
    game.run(1.5)
    game.release("W")
    for key in ("Q", "E"):
        game.tap(key)
        game.run(0.3)
    assert game["buggy"].at[0] > 58
    assert [(e.event, e.seat) for e in game.log if e.event in ("board", "exit")] == [
        ("board", "driver"), ("board", "gunner"), ("exit", "gunner"),
    ]  # fmt: skip


def test_the_cursor_on_an_aircraft_raises_the_aim(play):
    pilot = "{name: pilot, team: NC, control: dummy, at: [70, 53]}"
    plane = "{kind: vehicle, name: plane, model: mosquito, at: [70, 50], owner: NC}"
    game = play(yard(pilot, objects=plane, more="script: [{t: 0, actor: pilot, use: plane}]"))
    game.run(3)
    game.aim_at(70, 50)
    game.click()
    game.run(0.3)
    assert game["plane"].body.z > 20 and game.events("hit", target="plane")
    game.aim_at(60, 60)
    assert game.you.command.aim_height == 0


def test_typing_in_the_panel_neither_moves_nor_fires(play):
    game = play(yard())
    game.hold("F", mod=pygame.KMOD_LCTRL)
    game.hold("W")
    game.tap("G")
    game.move_mouse(game.find(TuningDock).panel.rect.centerx, 715)
    game.click()
    game.run(0.5)
    assert game.you.at == pytest.approx((50, 50)) and not game.events("shot")


def test_looking_far_shows_100_m_in_any_direction(play):
    game = play(yard())
    width, height = game.app.display.viewport.size
    for corner in ((width - 1, height / 2), (width / 2, 0)):
        game.move_mouse(*corner)
        game.button(True, 3)
        game.run(1)
        assert math.dist(game.app.camera.to_metres(*corner), game.you.at) > 100
        assert game.app.scene.shown[game.you.handle]


def test_the_free_camera_moves_and_the_soldier_stays(play):
    game = play(yard())
    game.tap("F")
    game.hold("D")
    game.run(1)
    assert game.app.camera.x > 80 and game.you.at == pytest.approx((50, 50))


def test_a_mode_gets_its_own_keys(play):
    game = play("map: {size: [80, 40]}\nmode: duel")
    game.tap("Y")
    game.run(0.1)
    assert game.you.body.invulnerable and "invulnerable" in game.session.frame.status[0]


def test_no_key_has_two_meanings_and_each_can_be_rebound(play):
    game = play(yard())
    codes = [code for codes in game.app.keys.bindings.values() for code in codes]
    assert len(codes) == len(set(codes))
    game.app.keys.bindings["pause"] = (code_of("END"),)
    game.tap("SPACE", "P", "SPACE")
    assert not game.session.paused
    game.tap("END")
    assert game.session.paused
