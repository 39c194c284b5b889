"""One key marks the moment that felt wrong, and asks what was wrong with it."""

import pygame

from sandbox.config.errors import InputError
from sandbox.replay import library
from sandbox.replay.format import MAX_NOTE_LETTERS
from sandbox.replay.recording import clock
from sandbox.view.keys import Action
from sandbox.view.layer import WINDOW, Layer
from sandbox.view.layers.rewind import Rewind
from sandbox.view.style import ACCENT, BAD, MUTED, lettering
from sandbox.view.widgets import boxed, column, put

_KEYBOARD = (pygame.KEYDOWN, pygame.TEXTINPUT)


class Bookmark(Layer):
    order = WINDOW + 20
    in_pictures = False
    actions = (Action("bookmark", "B", "Bookmark: that felt wrong", "Timeline"),)
    note: str | None = None
    """What has been typed, while the box is open."""

    def act(self, action: str) -> bool | None:
        if action != "bookmark" or self.note is not None or not self.screen.layer(Rewind).history.recorded:
            return None
        shown = self.screen.session
        self.note, self._tick, self._was_paused, shown.paused = "", shown.frame.tick, shown.paused, True
        # The key's own letter follows it as text, and so do those of keys still held for running.
        self._listening = False
        self.screen.keys.down.clear()
        return True

    def handle(self, event: pygame.Event) -> bool:
        if self.note is None:
            return False
        if event.type == pygame.TEXTINPUT and self._listening:
            self.note = (self.note + event.text)[:MAX_NOTE_LETTERS]
        elif event.type == pygame.KEYDOWN:
            self._listening = True
            if event.key == pygame.K_BACKSPACE:
                self.note = self.note[:-1]
            elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE):
                self._end(keep=event.key != pygame.K_ESCAPE)
        elif event.type == pygame.QUIT:
            self._end(keep=True)
        return event.type in _KEYBOARD or event.type == pygame.MOUSEBUTTONDOWN

    def _end(self, keep: bool) -> None:
        note, self.note, self.screen.session.paused = (self.note or "").strip(), None, self._was_paused
        if not keep:
            return
        history = self.screen.layer(Rewind).history
        if history.recorder:
            history.recorder.flush()
        history.rerun.recording.bookmark(self._tick, note)
        try:
            self.screen.say(f"Bookmarked. This fight is kept as {library.keep(history.rerun.recording)}", seconds=5)
        except InputError as error:
            self.screen.say(f"Bookmarked, but {error}", BAD, 8)

    def draw_over(self, window: pygame.Surface) -> None:
        if self.note is None:
            return
        screen, px = self.screen, self.screen.px
        lines = [
            lettering(f"What felt wrong at {clock(self._tick)}?", px(16), ACCENT, True),
            lettering(self.note + "|" * (screen.clock % 1 < 0.6) or " ", px(16), wrap=px(520)),
            lettering("Enter keeps the bookmark, with or without a note. Esc drops it.", px(12), MUTED),
            pygame.Surface((px(520), 0)),
        ]
        put(window, boxed(column(lines, px(10)), px(24), alpha=240), midtop=(screen.canvas.width // 2, px(180)))
