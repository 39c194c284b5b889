"""What the keyboard does in the panel."""

import pygame

from sandbox.view.tools.tuning.curve_row import CurveRow
from sandbox.view.tools.tuning.header import SEARCH
from sandbox.view.tools.tuning.layout import PanelLayout
from sandbox.view.tools.tuning.slider_row import SliderRow
from sandbox.view.ui.keys import COMMAND, ENTER, is_shortcut
from sandbox.view.ui.line_editor import LineEditor

_REPEATING = (pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)
_REPEAT_AFTER_S, _REPEAT_EVERY_S = 0.4, 0.04


class PanelKeyboard:
    """The panel's shortcuts, and typing in its boxes."""

    def __init__(self, layout: PanelLayout) -> None:
        self.layout, self.state, self.controller = layout, layout.state, layout.state.controller
        # pygame's own key repeat is for the whole window, and would repeat the game's keys too.
        self._held: tuple[pygame.Event, float] | None = None

    def press(self, event: pygame.Event) -> bool:
        state = self.state
        if self.shortcut(event):
            return True
        if event.mod & COMMAND and event.key == pygame.K_f:
            state.finish_typing()
            state.editor, state.menu = self.layout.header.start_search(), None
        elif state.editor:
            self._type(state.editor, event)
        elif event.key == pygame.K_ESCAPE and state.menu:
            state.menu = None
        else:
            return False
        return True

    def shortcut(self, event: pygame.Event) -> bool:
        """The keys that work with the panel hidden too."""

        if event.key == pygame.K_F8:
            self.controller.flip()
        elif is_shortcut(event, pygame.K_s):
            if self.state.finish_typing():
                self.controller.save()
        elif is_shortcut(event, pygame.K_z, pygame.K_y):
            self._undo(redo=event.key == pygame.K_y or bool(event.mod & pygame.KMOD_SHIFT))
        else:
            return False
        return True

    def release(self) -> None:
        self._held = None

    def repeat(self) -> None:
        if self._held and self.state.editor and self.state.clock_s >= self._held[1]:
            event = self._held[0]
            self._held = event, self.state.clock_s + _REPEAT_EVERY_S
            self.state.editor.press(event.key, event.mod)

    def _undo(self, redo: bool) -> None:
        """Typing that is not yet taken is undone first."""
        editor = self.state.editor
        if editor and editor.text != editor.original:
            if not redo:
                editor.revert()
        else:
            self.state.editor = None
            (self.controller.redo if redo else self.controller.undo)()

    def _type(self, editor: LineEditor, event: pygame.Event) -> None:
        state = self.state
        self._held = (event, state.clock_s + _REPEAT_AFTER_S) if event.key in _REPEATING else None
        if event.key == pygame.K_ESCAPE:
            state.editor = None
            if editor.refused:
                self.controller.status.clear_message()
            if editor.field == SEARCH:
                state.query = ""
        elif event.key in ENTER:
            if state.finish_typing() and editor.entered:
                editor.entered()
        elif event.key == pygame.K_TAB:
            if state.finish_typing():
                self._type_in_next(editor.field, -1 if event.mod & pygame.KMOD_SHIFT else 1)
        else:
            editor.press(event.key, event.mod)

    def _type_in_next(self, field: str, direction: int) -> None:
        self.layout.arrange()
        scroller = self.layout.scroller
        rows = [widget for widget in scroller.widgets if isinstance(widget, SliderRow | CurveRow)][::direction]
        if rows:
            fields = [row.field for row in rows]
            row = rows[(fields.index(field) + 1) % len(rows) if field in fields else 0]
            self.state.editor = row.start_typing()
            scroller.reveal(row)
