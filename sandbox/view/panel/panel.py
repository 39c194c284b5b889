"""The live panel, docked at the right of the window."""

from collections.abc import Mapping, Sequence

import pygame

from sandbox.config.tunables.sections import find_tunable, split_scope
from sandbox.view.panel.block import Board
from sandbox.view.panel.canvas import WIDTH, Point, Ruler
from sandbox.view.panel.desk import Desk
from sandbox.view.panel.keyboard import Keyboard
from sandbox.view.panel.labels import group_of
from sandbox.view.panel.layout import Layout
from sandbox.view.panel.plots import Series
from sandbox.view.panel.pointer import Pointer

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_LEAST_SCALE = 0.9
"""Any smaller, and the help lines cannot be read."""


class Panel:
    def __init__(
        self, desk: Desk, window_size: Sequence[int], scale: float = 1.0, featured: Sequence[str] = ()
    ) -> None:
        self.desk = desk
        self.board = Board(desk, Ruler(scale))
        self._visible = True
        self._series = Series()
        self._featured: Sequence[str] = ()
        self._lay_out(window_size, scale)
        self.set_featured(featured)

    @property
    def visible(self) -> bool:
        return self._visible

    @visible.setter
    def visible(self, visible: bool) -> None:
        if self._visible and not visible:
            self.board.finish_typing()
            self.board.editor = self.board.menu = None
            self._pointer.let_go()
        self._visible = visible

    @property
    def typing(self) -> bool:
        return self.board.editor is not None

    @property
    def hovered(self) -> bool:
        """The pointer is over the panel, or drags something in it."""
        return self._visible and self._pointer.inside

    def resize(self, size: Sequence[int], scale: float = 1.0) -> None:
        scrolled = self.layout.scroller.offset / self.board.ruler.scale
        self._lay_out(size, scale)
        self.layout.arrange()
        self.layout.scroller.scroll_to(self.board.ruler.pixels(scrolled))

    def _lay_out(self, size: Sequence[int], scale: float) -> None:
        board = self.board
        board.ruler, board.menu, board.dragging = Ruler(max(_LEAST_SCALE, scale)), None, False
        self.desk.end_drag()
        width = board.ruler.pixels(WIDTH)
        self.rect = pygame.Rect(size[0] - width, 0, width, size[1])
        self.layout = Layout(board, self.rect)
        self.layout.pages.series, self.layout.pages.featured = self._series, tuple(self._featured)
        self._pointer, self._keyboard = Pointer(self.layout), Keyboard(self.layout)

    def set_featured(self, keys: Sequence[str]) -> None:
        """The mode's own tunables, to head the first page."""
        for key in keys:
            find_tunable(key)
        self._featured = self.layout.pages.featured = tuple(keys)

    def set_plot(self, title: str, lines: Mapping[str, Sequence[Point]]) -> None:
        """Values over time for the first page; with no lines there is no plot. Cheap enough for every frame."""
        self._series.title, self._series.lines = title, lines

    def show_key(self, key: str) -> None:
        """Open the panel at this tunable's row, in the key's scope."""
        find_tunable(key)
        board, (scope, plain) = self.board, split_scope(key)
        self.visible, board.page, board.query, board.scope = True, "All", "", scope
        board.opened |= {group_of(plain), plain.partition(".")[0]}
        self.layout.arrange()
        scroller = self.layout.scroller
        scroller.reveal(next(block for block in scroller.blocks if block.plain_key == plain), at_top=True)

    def handle(self, event: pygame.Event) -> bool:
        """True if the event was the panel's, and the game must not act on it."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.board.fine = bool(event.mod & pygame.KMOD_SHIFT)
        if event.type == pygame.KEYDOWN:
            return self._keyboard.press(event) if self._visible else self._keyboard.shortcut(event)
        if event.type == pygame.KEYUP:
            self._keyboard.release()
        elif event.type == pygame.TEXTINPUT and self.board.editor:
            self.board.editor.insert(event.text)
            return True
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.board.fine = False
            self._pointer.let_go()
            self._keyboard.release()
        elif event.type in _MOUSE and self._visible:
            return self._pointer.handle(event)
        elif event.type == pygame.MOUSEMOTION:
            self._pointer.at = event.pos
        return False

    def update(self, dt: float) -> None:
        self.board.clock_s += dt
        self._keyboard.repeat()

    def draw(self, surface: pygame.Surface) -> None:
        if self._visible:
            self.layout.footer.tell(self._pointer.hint)
            self.layout.arrange()
            self._pointer.hover()
            self.layout.draw(surface)
