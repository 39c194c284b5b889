"""Every action can be reached on a MacBook, whose keyboard is the smallest that designers use."""

import string

import pygame
import pytest

from sandbox.modes import MODES
from sandbox.view.tools.inspector.inspector import Inspector
from sandbox.view.ui.keys import code_of, key_label, name_of
from tests.view.driver import yard

SIGNS = "GRAVE MINUS EQUALS LEFTBRACKET RIGHTBRACKET BACKSLASH SEMICOLON APOSTROPHE COMMA PERIOD SLASH"
OTHERS = "ESCAPE TAB SPACE RETURN BACKSPACE LSHIFT RSHIFT LALT RALT UP DOWN LEFT RIGHT"
KEYBOARD = {*string.ascii_uppercase, *string.digits, *SIGNS.split(), *OTHERS.split(), *(f"F{n}" for n in range(1, 13))}
TRACKPAD = {"MOUSE_LEFT", "MOUSE_RIGHT", "WHEEL_UP", "WHEEL_DOWN"}
# Show Desktop; Mission Control and Spaces; input sources; moving the keyboard's focus.
TAKEN_BY_MACOS = {
    "F11",
    *(f"CTRL+{key}" for key in ("UP", "DOWN", "LEFT", "RIGHT", "SPACE", *string.digits)),
    *(f"CTRL+F{n}" for n in range(1, 9)),
}
USABLE = (KEYBOARD | {f"CTRL+{key}" for key in KEYBOARD}) - TAKEN_BY_MACOS


def test_every_action_has_a_key_that_a_macbook_has_and_macos_leaves_alone(play):
    actions = play(yard()).app.keys.actions.values()
    keys = {action.name: action.keys.split() for action in actions if action.keys}
    keys |= {f"{name}.{action.name}": [action.key] for name, mode in MODES.items() for action in mode.actions}
    assert len(keys) > 60
    assert [name for name, own in keys.items() if USABLE.isdisjoint(own)] == ["fire"], "which is a click"
    assert [name for name, own in keys.items() if own[0] not in USABLE | TRACKPAD] == [], "the window names the first"


@pytest.mark.parametrize("held", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
def test_a_key_with_ctrl_or_command_is_not_the_plain_key_as_well(play, held):
    game = play(yard("{name: bot, team: NC, at: [55, 50], order: hold}"))
    game.hold("LEFTBRACKET", mod=held)
    assert game.app.settings.now.volume == 70 and game.app.state.shown is game.session
    game.aim_at(55, 50)
    game.hold("I", mod=held)
    assert game.find(Inspector).name is None
    game.tap("I")
    game.hold("I", mod=held)
    game.run(0.1)
    assert game.you.name == "bot"


def test_ctrl_does_not_stop_a_key_that_has_no_use_with_it(play):
    game = play(yard())
    game.hold("W", mod=pygame.KMOD_LCTRL)
    assert game.app.keys.held("up")


def test_altgr_is_not_ctrl(play):
    game = play(yard())
    game.hold("RIGHTBRACKET", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    assert game.app.settings.now.volume == 80


def test_a_held_key_with_ctrl_is_let_go_whichever_is_released_first(play):
    game = play(yard())
    game.app.keys.choose({"crouch": ["ctrl+j"]})
    game.hold("J", mod=pygame.KMOD_LCTRL)
    assert game.app.keys.held("crouch")
    game.release("J")
    assert not game.app.keys.held("crouch")


def test_keys_with_ctrl_are_stored_and_shown_by_name():
    assert [name_of(code_of(name)) for name in ("ctrl+l", "CTRL+#300")] == ["CTRL+L", "CTRL+#300"]
    assert key_label(code_of("CTRL+L")) == "Ctrl+L"
    with pytest.raises(KeyError, match="WHEEL_UP"):
        code_of("CTRL+WHEEL_UP")
