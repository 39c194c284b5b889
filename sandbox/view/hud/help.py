"""The list of keys, made from the table of actions."""

import pygame

from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.ui.keys import KeyAction, KeyBindings, is_key
from sandbox.view.ui.layout import boxed, column, keycap, put, row
from sandbox.view.ui.style import ACCENT, render_text

_FIRST_GROUPS = ("Soldier", "Camera", "Time", "Overlays")
_PANEL_KEYS = {
    "Ctrl+S": "Save the tunables",
    "Ctrl+Z": "Undo; Ctrl+Y redoes",
    "Ctrl+F": "Search the tunables",
    "F8": "Flip between two presets",
    "Ctrl+B": "Blind trial of two presets",
    "Ctrl+M": "Metrics and the map of deaths",
}


class HelpSheet(Component):
    """Lists every action, in the largest text that fits the picture."""

    actions = (KeyAction("help", "F1", "This help", "Window"),)
    open = False
    _made_for: tuple[object, ...] = ()

    def __init__(self, keys: KeyBindings) -> None:
        self._keys = keys

    def act(self, action: str, scene: Scene) -> None:
        self.open ^= action == "help"

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if self.open and is_key(event, pygame.K_ESCAPE):
            self.open = False
            return True
        return False

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if self.open:
            keys = self._keys
            if self._made_for != (wanted := (canvas.size, dict(keys.bindings), list(keys.actions))):
                self._made_for = wanted
                for pixels in range(scene.px(14), 5, -1):
                    self._sheet = self._make(pixels, canvas.height * 0.84)
                    if canvas.get_rect().contains(self._sheet.get_rect()):
                        break
            put(canvas, self._sheet, center=canvas.get_rect().center)

    def _line(self, key: str, text: str, pixels: int) -> pygame.Surface:
        cell = pygame.Surface((pixels * 13 // 2, round(pixels * 1.45)), pygame.SRCALPHA)
        put(cell, keycap(key, round(pixels * 0.86)), midright=cell.get_rect().midright)
        return row([cell, render_text(text, pixels)], pixels * 2 // 3)

    def _make(self, pixels: int, max_height: float) -> pygame.Surface:
        keys, columns = self._keys, [list[pygame.Surface]()]
        for group in dict.fromkeys([*_FIRST_GROUPS, *(action.group for action in keys.actions.values())]):
            lines = [render_text(group.upper(), pixels, ACCENT, True)]
            for action in (action for action in keys.actions.values() if action.group == group):
                lines.append(self._line(keys.label(action.name), action.help, pixels))
            if group == "Window":
                lines += [self._line(key, text, pixels) for key, text in _PANEL_KEYS.items()]
            block = column(lines, pixels // 5)
            if columns[-1] and sum(part.height + pixels for part in columns[-1]) + block.height > max_height:
                columns.append([])
            columns[-1].append(block)
        stacks = [column(parts, pixels) for parts in columns]
        sheet, x = pygame.Surface(row(stacks, pixels * 2).size, pygame.SRCALPHA), 0
        for stack in stacks:
            x = put(sheet, stack, topleft=(x, 0)).right + pixels * 2
        return boxed(sheet, pixels * 2, alpha=252)
