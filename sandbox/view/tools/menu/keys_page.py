"""Every action with its keys, to be rebound."""

from functools import partial

import pygame

from sandbox.view.state.settings import Settings
from sandbox.view.tools.dialog import Dialog
from sandbox.view.tools.menu.page import MenuPage
from sandbox.view.ui.buttons import Button
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import (
    MOUSE,
    KeyAction,
    KeyBindings,
    code_of,
    is_key,
    is_shortcut,
    key_label,
    name_of,
    pressed_code,
)
from sandbox.view.ui.layout import put
from sandbox.view.ui.style import ACCENT, BAD, MUTED, TEXT, render_text

_SLOTS = 2
_FIRST_GROUPS = ("Soldier", "Camera", "Timeline", "Time", "Window")
_SHORTCUTS = [ord(letter) for letter in "bdfmsyz"]
"""These go by the letter on the key, and not by its place."""
_COMMAND_KEYS = (pygame.KSCAN_LCTRL, pygame.KSCAN_RCTRL, pygame.KSCAN_LGUI, pygame.KSCAN_RGUI)
_WHEEL = MOUSE["WHEEL_UP"], MOUSE["WHEEL_DOWN"]


class KeysPage(MenuPage):
    """Lists the actions, and waits for a key when one is clicked."""

    title = "Keys"
    waiting: tuple[str, int] | None = None
    """The action and slot that the next key goes to."""
    refusal = ""

    def __init__(self, display: Display, keys: KeyBindings, settings: Settings, dialog: Dialog) -> None:
        super().__init__(display)
        self._keys, self._settings, self._dialog = keys, settings, dialog

    def handle(self, event: pygame.Event) -> bool:
        if self.waiting is None or (code := pressed_code(event)) is None:
            return super().handle(event)
        if event.type == pygame.KEYDOWN and event.scancode in _COMMAND_KEYS:
            return True
        (name, slot), self.waiting = self.waiting, None
        keys = self._keys
        held = name in ("up", "left", "down", "right") or "hold" in keys.actions[name].help
        if is_shortcut(event, *_SHORTCUTS):
            self.refusal = f"{key_label(code)} is kept as a shortcut."
        elif is_key(event, pygame.K_F8):
            self.refusal = "F8 flips between two presets."
        elif held and code in _WHEEL:
            self.refusal = f"{key_label(code)} cannot be held."
        elif code in (code_of("DELETE"), code_of("CTRL+BACKSPACE")):
            self._bind(name, slot, None)
        elif code != code_of("ESCAPE") and code not in keys.bindings[name]:
            self._offer(name, slot, code)
        return True

    def _offer(self, name: str, slot: int, code: int) -> None:
        keys = self._keys
        if not (others := keys.bound_to(code)):
            self._bind(name, slot, code)
            return
        had = keys.bindings[name][slot : slot + 1]
        answers = {"Swap": partial(self._bind, name, slot, code, had)} if had else {}
        text = f"It is for “{keys.actions[others[0]].help}”. "
        text += f"Swap gives that {key_label(had[0])} instead." if had else "That would lose it."
        answers["Take it"] = partial(self._bind, name, slot, code)
        self._dialog.ask(f"{key_label(code)} is in use", text, answers)

    def _bind(self, name: str, slot: int, code: int | None, in_exchange: tuple[int, ...] = ()) -> None:
        keys = self._keys
        bindings, chosen = keys.bindings, dict(self._settings.now.keys)
        wanted = {name: (*bindings[name][:slot], *filter(None, [code]), *bindings[name][slot + 1 :])}
        for other in keys.bound_to(code):
            wanted[other] = tuple(new for old in bindings[other] for new in (in_exchange if old == code else (old,)))
        self._store(chosen | {action: list(map(name_of, codes)) for action, codes in wanted.items()})

    def _store(self, chosen: dict[str, list[str]]) -> None:
        self._settings.change(keys=chosen)
        self._keys.choose(chosen)

    def _wait(self, name: str, slot: int) -> None:
        self.waiting, self.refusal = (name, slot), ""

    def _ask_to_reset(self) -> None:
        answers = {"Reset": partial(self._store, {})}
        self._dialog.ask("Reset all keys?", "Every action gets its first keys back.", answers)

    def paint(self, window: pygame.Surface, top: int) -> int:
        px, room, keys = self.display.px, self.view.window, self._keys
        advice = "Press a key or a button. Delete or Ctrl+Backspace clears it; Esc cancels." if self.waiting else ""
        colour = BAD if self.refusal else ACCENT if advice else MUTED
        words = render_text(self.refusal or advice or "Click a key to change it.", px(14), colour)
        put(window, words, midleft=(room.left, top + px(13)))
        reset = Button("Reset all", self._ask_to_reset if self._settings.now.keys else None)
        top = self.buttons.put(window, reset, px(13), topright=(room.right, top)).bottom
        count = max(room.width // px(390), 1)
        width, bottoms = (room.width + px(24)) // count, [top] * count
        actions = [action for action in keys.actions.values() if action.name != "menu"]
        for group in dict.fromkeys([*_FIRST_GROUPS, *(action.group for action in actions)]):
            column = bottoms.index(min(bottoms))
            x, y = room.left + column * width, bottoms[column] + px(12)
            y = put(window, render_text(group.upper(), px(13), ACCENT, True), topleft=(x, y)).bottom + px(4)
            for action in (action for action in actions if action.group == group):
                self._line(window, action, pygame.Rect(x, y, width - px(24), px(27)))
                y += px(27)
            bottoms[column] = y
        return max(bottoms)

    def _line(self, window: pygame.Surface, action: KeyAction, rect: pygame.Rect) -> None:
        px, codes, x = self.display.px, self._keys.bindings[action.name], rect.right
        pointed = rect.collidepoint(self.display.pointer or (-1, -1))
        spare = pointed or not codes or self.waiting == (action.name, len(codes))
        for slot in range(len(codes) + (spare and len(codes) < _SLOTS)):
            waits = self.waiting == (action.name, slot)
            label = "Press a key" if waits else key_label(codes[slot]) if slot < len(codes) else "Add"
            button = Button(label, partial(self._wait, action.name, slot), waits, action.help)
            x = self.buttons.put(window, button, px(11.5), midright=(x, rect.centery)).left - px(4)
        words = render_text(action.help, px(13), TEXT if codes else BAD)
        window.blit(words, words.get_rect(midleft=rect.midleft), (0, 0, x - rect.left, words.height))
