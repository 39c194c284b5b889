"""The live panel, docked at the right of the window."""

from collections.abc import Mapping, Sequence

import pygame

from sandbox.config.spec import Point
from sandbox.config.tunables.scopes import Scope, split_scope
from sandbox.view.tools.tuning.controller import TuningController
from sandbox.view.tools.tuning.keyboard import PanelKeyboard
from sandbox.view.tools.tuning.labels import group_of
from sandbox.view.tools.tuning.layout import PanelLayout
from sandbox.view.tools.tuning.mouse import PanelMouse
from sandbox.view.tools.tuning.pages import IDLE
from sandbox.view.tools.tuning.panel_state import WIDTH, PanelState
from sandbox.view.tools.tuning.plots import PlotSeries
from sandbox.view.ui.layout import Drawable
from sandbox.view.ui.painter import TextMetrics

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_MIN_SCALE = 0.9
"""Any smaller, and the help lines cannot be read."""


class TuningPanel:
    """Takes pygame events and draws the panel. Its edits go to its controller."""

    def __init__(
        self, controller: TuningController, window_size: Sequence[int], scale: float = 1.0, featured: Sequence[str] = ()
    ) -> None:
        self.controller = controller
        self.state = PanelState(TextMetrics(scale), controller=controller)
        self._visible = True
        self._series = PlotSeries()
        self._featured: Sequence[str] = ()
        self._lay_out(window_size, scale)
        self.set_featured(featured)

    @property
    def visible(self) -> bool:
        return self._visible

    @visible.setter
    def visible(self, visible: bool) -> None:
        if self._visible and not visible:
            self.state.finish_typing()
            self.state.editor = self.state.menu = None
            self._mouse.release()
        self._visible = visible

    @property
    def typing(self) -> bool:
        return self.state.editor is not None

    @property
    def hovered(self) -> bool:
        """The pointer is over the panel, or drags something in it."""
        return self._visible and self._mouse.inside

    def resize(self, size: Sequence[int], scale: float = 1.0) -> None:
        scrolled = self.layout.scroller.offset / self.state.metrics.scale
        self._lay_out(size, scale)
        self.layout.arrange()
        self.layout.scroller.scroll_to(self.state.metrics.pixels(scrolled))

    def _lay_out(self, size: Sequence[int], scale: float) -> None:
        state, self._game = self.state, self.controller.game
        state.metrics, state.menu, state.dragging = TextMetrics(max(_MIN_SCALE, scale)), None, False
        self.controller.end_drag()
        width = state.metrics.pixels(WIDTH)
        self.rect = pygame.Rect(size[0] - width, 0, width, size[1])
        self.layout = PanelLayout(state, self.rect)
        self.layout.pages.series, self.layout.pages.featured = self._series, tuple(self._featured)
        self._mouse, self._keyboard = PanelMouse(self.layout), PanelKeyboard(self.layout)

    def set_featured(self, keys: Sequence[str]) -> None:
        """The mode's own tunables, to head the first page."""
        for key in keys:
            self.controller.tunables.find(key)
        self._featured = self.layout.pages.featured = tuple(keys)

    def set_bot(self, bot: Scope | None) -> None:
        """Show this bot's real values, until the designer picks another scope or the bot changes for another."""
        state = self.state
        if bot != state.bot and not state.dragging:
            if state.scope == state.bot or (bot and (state.bot is None or state.bot.actor != bot.actor)):
                state.scope = bot or Scope()
            state.bot = bot

    def set_plot(self, title: str, lines: Mapping[str, Sequence[Point]]) -> None:
        """Values over time for the first page; with no lines there is no plot. Cheap enough for every frame."""
        self._series.title, self._series.lines = title, lines

    def show_key(self, key: str) -> None:
        """Open the panel at this tunable's row, in the key's scope."""
        tunable = self.controller.tunables.find(key)
        state, (scope, plain) = self.state, split_scope(key)
        if not (state.scope == state.bot and self.controller.live.key_in_force(state.scope, plain) == key):
            state.scope = Scope.of(scope)
        self.visible, state.page, state.query = True, "All", ""
        state.opened |= {f"{IDLE}{tunable.section}", group_of(plain), tunable.section}
        self.layout.arrange()
        scroller = self.layout.scroller
        scroller.reveal(next(widget for widget in scroller.widgets if widget.plain_key == plain), at_top=True)

    def handle(self, event: pygame.Event) -> bool:
        """True if the event was the panel's, and the game must not act on it."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.state.fine = bool(event.mod & pygame.KMOD_SHIFT)
        if event.type == pygame.KEYDOWN:
            return self._keyboard.press(event) if self._visible else self._keyboard.shortcut(event)
        if event.type == pygame.KEYUP:
            self._keyboard.release()
        elif event.type == pygame.TEXTINPUT and self.state.editor:
            self.state.editor.insert(event.text)
            return True
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.state.fine = False
            self._mouse.release()
            self._keyboard.release()
        elif event.type in _MOUSE and self._visible:
            return self._mouse.handle(event)
        elif event.type == pygame.MOUSEMOTION:
            self._mouse.at = event.pos
        return False

    def update(self, dt: float) -> None:
        if self._game != self.controller.game:
            self.state.scope, self.state.bot, self.state.editor = Scope(), None, None
            self._lay_out(self.rect.bottomright, self.state.metrics.scale)
        elif self._game.behaviours is not self.controller.game.behaviours:
            self.state.editor = None
            self.resize(self.rect.bottomright, self.state.metrics.scale)
        self.state.clock_s += dt
        self._keyboard.repeat()

    def draw(self, canvas: Drawable) -> None:
        if self._visible and self._game == self.controller.game:
            self.layout.footer.tell(self._mouse.tip)
            self.layout.arrange()
            self._mouse.hover()
            self.layout.draw(canvas)
