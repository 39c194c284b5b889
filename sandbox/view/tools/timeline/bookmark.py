"""One key marks the moment that felt wrong, and asks what was wrong with it."""

import pygame

from sandbox.config.errors import InputError
from sandbox.replay import library
from sandbox.replay.format import MAX_NOTE_LETTERS
from sandbox.replay.recording import format_tick
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.ui.dialogs import text_field
from sandbox.view.ui.keys import ENTER, KeyAction
from sandbox.view.ui.layout import boxed, column, put
from sandbox.view.ui.line_editor import LineEditor
from sandbox.view.ui.style import ACCENT, BAD, MUTED, render_text

_KEYBOARD = (pygame.KEYDOWN, pygame.TEXTINPUT)


class BookmarkPrompt(Component):
    """Pauses the fight while the note is typed, and then keeps the recording."""

    actions = (KeyAction("bookmark", "B", "Bookmark: that felt wrong", "Timeline"),)

    def __init__(self, state: AppState) -> None:
        self._state = state
        self.note: LineEditor | None = None
        """What has been typed, while the box is open."""

    @property
    def typing(self) -> bool:
        return self.note is not None

    def act(self, action: str, scene: Scene) -> bool | None:
        if action != "bookmark" or self.note is not None or not self._state.history.recorded:
            return None
        self.note = LineEditor("note", "", bool, max_letters=MAX_NOTE_LETTERS)
        self._tick = self._state.shown.frame.tick
        self._state.hold(self, cursor=False)
        # Keys that are still held for running repeat as text.
        self._listening = False
        return True

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if self.note is None:
            return False
        if event.type == pygame.TEXTINPUT and self._listening:
            self.note.insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            # An input method keeps the key presses to itself.
            self._listening = True
        elif event.type == pygame.KEYDOWN:
            self._listening = True
            self.note.press(event.key, event.mod)
            if event.key in (*ENTER, pygame.K_ESCAPE):
                self._end(scene, keep=event.key != pygame.K_ESCAPE)
        elif event.type == pygame.QUIT:
            self._end(scene, keep=True)
        return event.type in _KEYBOARD or event.type == pygame.MOUSEBUTTONDOWN

    def _end(self, scene: Scene, keep: bool) -> None:
        assert self.note
        note, self.note = self.note.text.strip(), None
        self._state.release(self)
        if not keep:
            return
        history = self._state.history
        if history.recorder:
            history.recorder.flush()
        history.rerun.recording.bookmark(self._tick, note)
        try:
            scene.display.say(f"Bookmarked. This fight is kept as {library.keep(history.rerun.recording)}", seconds=5)
        except InputError as error:
            scene.display.say(f"Bookmarked, but {error}", BAD, 8)

    def draw_over(self, window: Canvas, scene: Scene) -> None:
        if self.note is None:
            return
        px = scene.px
        lines = [
            render_text(f"What felt wrong at {format_tick(self._tick)}?", px(16), ACCENT, True),
            text_field(scene.display, self.note, px(520)),
            render_text("Enter keeps the bookmark, with or without a note. Esc drops it.", px(12), MUTED),
        ]
        put(
            window, boxed(column(lines, px(10)), px(24), alpha=240), midtop=(scene.display.viewport.width // 2, px(180))
        )
