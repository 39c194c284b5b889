"""What surrounds the panel's list: the header, the footer and the pop-up menu."""

from functools import partial

from pygame import FRect

from sandbox.config.messages import counted
from sandbox.view.tools.tuning.labels import scope_name
from sandbox.view.tools.tuning.panel_state import LEFT, RIGHT, WIDTH, PanelState, PanelWidget
from sandbox.view.tools.tuning.scopes import changed_keys
from sandbox.view.ui.buttons import Hotspot
from sandbox.view.ui.line_editor import LineEditor
from sandbox.view.ui.painter import SMALL, Painter
from sandbox.view.ui.style import (
    ACCENT,
    BAD,
    BAND,
    BLUE,
    DISABLED,
    GOOD,
    INK,
    MUTED,
    PANEL,
    RAISED,
    SELECTED,
    SLATE,
    TEXT,
    Colour,
)

PAGES = ("Feel", "All", "Changed", "Presets")
SEARCH = "search"
_SCOPE_HINT = "Whose values the rows show and set. A class's override beats a team's, which beats all bots'."


class PanelHeader(PanelWidget):
    """The search box, undo and save, the scope and the tabs."""

    height = 104
    background = BAND
    _changed = (-1, 0)

    def appearance(self) -> object:
        state, controller = self.state, self.controller
        if self._changed[0] != controller.revision:
            self._changed = controller.revision, len(changed_keys(controller))
        steps = bool(controller.draft.undo_steps), bool(controller.draft.redo_steps)
        return (
            state.page,
            state.query,
            state.scope,
            state.typing_appearance(SEARCH),
            steps,
            len(controller.unsaved),
            self._changed[1],
        )

    def start_search(self) -> LineEditor:
        return LineEditor(SEARCH, self.state.query, lambda _: True, partial(setattr, self.state, "query"))

    def paint(self, painter: Painter) -> None:
        self._paint_tools(painter)
        self._paint_scopes(painter)
        painter.fill(FRect(0, self.height - 1, WIDTH, 1), SLATE)
        self._paint_tabs(painter)

    def _paint_tools(self, painter: Painter) -> None:
        controller, query = self.controller, self.state.query
        box = FRect(LEFT, 10, 172, 26)
        if not self.text_box(painter, SEARCH, box, "Search keys, names and help lines (Ctrl+F).", self.start_search):
            painter.text(query or "Search tunables", (box.x + 8, 23), TEXT if query else MUTED, room=box.w - 34)
            if query:
                clear = Hotspot("clear", FRect(box.right - 23, 13, 20, 20), "", partial(self._go, self.state.page))
                self.button(painter, clear, "×", MUTED, None)
        undo = Hotspot(
            "undo", FRect(box.right + 6, 10, 38, 26), "Ctrl+Z", controller.undo if controller.draft.undo_steps else None
        )
        redo = Hotspot("redo", undo.box.move(40, 0), "Ctrl+Y", controller.redo if controller.draft.redo_steps else None)
        self.button(painter, undo, "Undo", fill=None)
        self.button(painter, redo, "Redo", fill=None)
        tip = f"Write {counted(len(controller.unsaved), 'change')} to {controller.path} (Ctrl+S)."
        save = Hotspot("save", FRect(RIGHT - 64, 10, 64, 26), tip, controller.save)
        if controller.unsaved:
            self.button(painter, save, f"Save {len(controller.unsaved)}", INK, ACCENT)
        else:
            self.button(painter, save, "Save", MUTED)

    def _paint_scopes(self, painter: Painter) -> None:
        state, x = self.state, float(LEFT)
        for scope in "", *(scope for scope in self.controller.tunables.prefixes if scope.startswith("team")):
            box, on = FRect(x, 44, 46 if scope else 76, 24), state.scope == scope
            spot = Hotspot(scope or "all bots", box, _SCOPE_HINT, partial(setattr, state, "scope", scope))
            self.button(painter, spot, scope_name(scope, self.controller.game) or "All bots", *_chip(on))
            x = box.right + 4
        on = state.scope.startswith("class")
        spot = Hotspot("class", FRect(x, 44, RIGHT - x, 24), _SCOPE_HINT, self._list_classes)
        self.button(
            painter, spot, scope_name(state.scope, self.controller.game) if on else "One class", *_chip(on), menu=True
        )

    def _paint_tabs(self, painter: Painter) -> None:
        width = (RIGHT - LEFT) / len(PAGES)
        for place, page in enumerate(PAGES):
            box = FRect(LEFT + place * width, 73, width, 31)
            on = page == self.state.page and not self.state.query.strip()
            label = f"{page} {self._changed[1]}" if page == "Changed" and self._changed[1] else page
            painter.text(label, box.center, TEXT if on or self.hover == page else MUTED, 12, on, 0.5)
            if on:
                painter.fill(FRect(box.x + 4, box.bottom - 2, box.w - 8, 2), BLUE)
            self.hotspots.append(Hotspot(page, box, "", partial(self._go, page)))

    def _go(self, page: str) -> None:
        self.state.page, self.state.query = page, ""
        if page == "Presets":
            self.controller.presets.refresh()

    def _list_classes(self) -> None:
        go = partial(setattr, self.state, "scope")
        options = [
            (scope_name(scope, self.controller.game), partial(go, scope))
            for scope in self.controller.tunables.prefixes
            if scope.startswith("class")
        ]
        self.state.menu = options, scope_name(self.state.scope, self.controller.game)


def _chip(on: bool) -> tuple[Colour, Colour]:
    return (TEXT, SELECTED) if on else (MUTED, PANEL)


class PanelFooter(PanelWidget):
    """The controller's status line, or else a word on what the pointer is over."""

    background = BAND

    def __init__(self, state: PanelState) -> None:
        super().__init__(state)
        self.said: tuple[str, Colour] | None = None
        self.lines: list[str] = []

    def tell(self, tip: str) -> None:
        notice, problem = self.controller.status.current()
        tip = tip or "A change acts at once. Shift slows a drag."
        said = (notice, BAD if problem else GOOD) if notice else (tip, MUTED)
        if said != self.said:
            wrap = partial(self.state.metrics.wrap, room=RIGHT - LEFT, size=SMALL, max_lines=7)
            self.said, self.lines = said, [line for part in said[0].split("\n")[:2] for line in wrap(part)]
            self.height = 14 + 15 * max(2, len(self.lines))

    def appearance(self) -> object:
        return self.said

    def paint(self, painter: Painter) -> None:
        assert self.said
        painter.fill(FRect(0, 0, WIDTH, 1), SLATE if self.said[1] == MUTED else self.said[1])
        top = self.height / 2 - 7.5 * (len(self.lines) - 1)
        for place, line in enumerate(self.lines):
            painter.text(line, (LEFT, top + 15 * place), self.said[1], SMALL)
        self.hotspots.append(Hotspot("dismiss", FRect(0, 0, WIDTH, self.height), "", self.controller.status.dismiss))


class OptionMenu(PanelWidget):
    """The open list of options, in as many columns as it needs."""

    background = RAISED

    def __init__(self, state: PanelState) -> None:
        super().__init__(state)
        assert state.menu
        self.options, self.current = state.menu
        self.columns = min(len(self.options), 2 if len(self.options) in (4, 8) else 3)
        self.height = 14 + 26 * -(-len(self.options) // self.columns)

    def paint(self, painter: Painter) -> None:
        width = (RIGHT - LEFT) / self.columns
        for edge in 0, self.height - 1:
            painter.fill(FRect(0, edge, WIDTH, 1), DISABLED)
        for place, (text, choose) in enumerate(self.options):
            row, column = divmod(place, self.columns)
            box = FRect(LEFT + column * width, 8 + 26 * row, width - 3, 24)
            self.button(painter, Hotspot(text, box, "", choose), text, fill=SELECTED if text == self.current else None)
