"""The one table of what each key does. Keys go by scancode, which is their place on the keyboard."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

import pygame

MOUSE = {"MOUSE_LEFT": -1, "MOUSE_MIDDLE": -2, "MOUSE_RIGHT": -3, "WHEEL_UP": -4, "WHEEL_DOWN": -5}
"""Codes for the mouse, below those of keys."""
_SCANCODES = {name.removeprefix("KSCAN_"): code for name, code in vars(pygame).items() if name.startswith("KSCAN_")}
_LABELS = {"LSHIFT": "Shift", "MOUSE_LEFT": "Left click", "MOUSE_RIGHT": "Right click", "RETURN": "Enter"}
_LABELS |= {"ESCAPE": "Esc", "KP_ENTER": "Pad Enter", "KP_MINUS": "Pad -", "KP_PLUS": "Pad +", "LALT": "Alt"}
CTRL = 1024
"""Added to the code of a key that is pressed with Ctrl or Command held. It is above every scancode."""
_CODES = MOUSE | _SCANCODES | {f"CTRL+{name}": code + CTRL for name, code in _SCANCODES.items()}

COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
USER_INPUT = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEWHEEL)
"""What a menu or a dialog keeps from the components below it. They still get releases, so that no key sticks."""
SendAction = Callable[[str], object]
"""Carries out an action by its name, as if its key had been pressed."""


class KeyAction(NamedTuple):
    """Something that a key can be bound to. Its `name` is what the settings file stores."""

    name: str
    keys: str
    """The default keys, with spaces between: SDL's scancode names, with or without `CTRL+`, or those in MOUSE.

    The first is the one that the window names, so it must be a key that a MacBook has and macOS leaves alone.
    """
    help: str
    group: str


def code_of(key: str) -> int:
    """A key that SDL has no name for is `#` and its scancode."""
    if numbered := re.fullmatch(r"(CTRL\+)?#(\d{1,3})", key.upper()):
        return int(numbered[2]) + (CTRL if numbered[1] else 0)
    return _CODES[key.upper()]


def name_of(code: int) -> str:
    if code >= CTRL:
        return f"CTRL+{name_of(code - CTRL)}"
    return next((name for name, known in _CODES.items() if known == code), f"#{code}")


@cache
def key_label(code: int) -> str:
    """What is printed on the key in the user's layout."""
    if code >= CTRL:
        return f"Ctrl+{key_label(code - CTRL)}"
    if pygame.display.get_init():
        # The wrapper looks a keycode up by its scancode, so wrapping the scancodes themselves gives the layout.
        layout = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        for letter in map(chr, range(33, 127)):
            if not letter.isupper() and layout[ord(letter)] == code:
                return letter.upper()
    name = name_of(code)
    return _LABELS.get(name, name.replace("KP_", "pad ").replace("_", " ").capitalize())


def pressed_code(event: pygame.Event) -> int | None:
    """The code of the key, button or wheel notch that this event presses."""
    if event.type == pygame.KEYDOWN:
        return event.scancode + (CTRL if is_shortcut(event, event.key) else 0)
    if event.type == pygame.MOUSEBUTTONDOWN and event.button <= 3:
        return -event.button
    if event.type == pygame.MOUSEWHEEL and event.y:
        return MOUSE["WHEEL_UP" if event.y > 0 else "WHEEL_DOWN"]
    return None


def is_key(event: pygame.Event, *keys: int) -> bool:
    return event.type == pygame.KEYDOWN and event.key in keys


def is_shortcut(event: pygame.Event, *keys: int) -> bool:
    """With Ctrl or Command held. AltGr arrives as Ctrl and Alt together, and does not count."""
    return is_key(event, *keys) and bool(event.mod & COMMAND and not event.mod & pygame.KMOD_ALT)


def is_click(event: pygame.Event) -> bool:
    return event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT


class KeyBindings:
    """The keys of each action, and which keys are held."""

    def __init__(self) -> None:
        self.actions: dict[str, KeyAction] = {}
        self.bindings: dict[str, tuple[int, ...]] = {}
        """By action."""
        self._chosen: dict[str, tuple[int, ...]] = {}
        self.down: set[int] = set()
        """Held keys whose press no component took for itself."""

    def add(self, actions: Iterable[KeyAction]) -> None:
        for action in actions:
            self.actions[action.name] = action
        self._bind()

    def choose(self, chosen: Mapping[str, Iterable[str]]) -> list[str]:
        """The user's own keys, by action. Returns the names that are no key, whose actions keep their defaults."""
        self._chosen, unknown = {}, []
        for action, names in chosen.items():
            try:
                self._chosen[action] = tuple(map(code_of, names))
            except KeyError as error:
                unknown.append(error.args[0])
        # The way to the menu, where keys are rebound, cannot be lost.
        self._chosen["menu"] = (code_of("ESCAPE"),)
        self._bind()
        return unknown

    def _bind(self) -> None:
        """A default gives way to the user's choice: a mode may come with a key that the user has put to another use."""
        taken = {code for name in self.actions for code in self._chosen.get(name, ())}
        self.bindings = {
            name: self._chosen.get(name, tuple(code for code in map(code_of, action.keys.split()) if code not in taken))
            for name, action in self.actions.items()
        }

    def pressed(self, event: pygame.Event) -> int | None:
        """As `pressed_code`, but a key that has no use with Ctrl counts as the plain key."""
        code = pressed_code(event)
        return code - CTRL if code and code >= CTRL and not self.bound_to(code) else code

    def bound_to(self, code: int | None) -> list[str]:
        return [name for name in self.actions if code in self.bindings[name]]

    def held(self, name: str) -> bool:
        return not self.down.isdisjoint(self.bindings.get(name, ()))

    def direction(self) -> tuple[int, int]:
        return self.held("right") - self.held("left"), self.held("down") - self.held("up")

    def label(self, name: str) -> str:
        return key_label(codes[0]) if (codes := self.bindings.get(name)) else "unbound"

    def note_release(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYUP:
            self.down -= {event.scancode, event.scancode + CTRL}
        elif event.type == pygame.MOUSEBUTTONUP:
            self.down.discard(-event.button)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.down.clear()
