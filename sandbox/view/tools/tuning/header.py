"""What surrounds the panel's list: the header, the footer and the pop-up menu."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from sandbox.config.messages import counted
from sandbox.config.tunables.scopes import Scope
from sandbox.view.tools.tuning.labels import scope_name_of
from sandbox.view.tools.tuning.panel_state import LEFT, RIGHT, WIDTH, PanelState, PanelWidget
from sandbox.view.tools.tuning.scopes import changed_keys
from sandbox.view.tools.tuning.status_line import Offer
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
_OFFER_HEIGHT = 30
_SCOPE_HINT = "Whose values the rows show and set. A class's override beats a team's, which beats all bots'."
_BOT_HINT = "This bot's real values. An edit goes to the key that it takes the value from, which others may share."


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
            state.bot,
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
        state, game, x = self.state, self.controller.game, float(LEFT)
        scope, go = Scope() if state.scope.actor else state.scope, partial(setattr, state, "scope")
        team, class_name = game.label("teams", scope.team or "team"), game.label("classes", scope.class_name or "class")
        chips: list[tuple[str, str, bool, Callable[[], None]]] = [
            ("all bots", "All bots", state.scope == Scope(), partial(go, Scope())),
            ("team", team, bool(scope.team), partial(self._list, "teams", scope)),
            ("class", class_name, bool(scope.class_name), partial(self._list, "classes", scope)),
        ]
        if state.bot:
            chips.insert(0, ("this bot", "This bot", state.scope == state.bot, partial(go, state.bot)))
        for name, label, on, click in chips:
            tip = f"{scope_name_of(state.bot, game)}. {_BOT_HINT}" if state.bot and name == "this bot" else _SCOPE_HINT
            has_menu, menu_width = name in ("team", "class"), 92 if state.bot else 118
            box = FRect(x, 44, menu_width if has_menu else 65 if state.bot else 82, 24)
            self.button(painter, Hotspot(name, box, tip, click), label, *_chip(on), menu=has_menu)
            x = box.right + 4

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

    def _list(self, kind: str, scope: Scope) -> None:
        """Open the menu of teams or of classes. Choosing one of each gives that class in that team."""
        go, field = partial(setattr, self.state, "scope"), "team" if kind == "teams" else "class_name"
        labels = {name: self.controller.game.label(kind, name) for name in self.controller.game.names[kind]}
        labels |= {"": "Any"} if getattr(scope, field) else {}
        options = [(label, partial(go, scope._replace(**{field: name}))) for name, label in labels.items()]
        self.state.menu = options, labels.get(getattr(scope, field), "")


def _chip(on: bool) -> tuple[Colour, Colour]:
    return (TEXT, SELECTED) if on else (MUTED, PANEL)


class PanelFooter(PanelWidget):
    """The controller's status line, or else a word on what the pointer is over."""

    background = BAND

    def __init__(self, state: PanelState) -> None:
        super().__init__(state)
        self.said: tuple[str, Colour] | None = None
        self.lines: list[str] = []
        self.offer: Offer | None = None

    def tell(self, tip: str) -> None:
        notice, problem = self.controller.status.current()
        tip = tip or "A change acts at once. Shift slows a drag."
        self.offer = offer = None if notice else self.controller.status.offer
        said = (notice, BAD if problem else GOOD) if notice else (offer.text, ACCENT) if offer else (tip, MUTED)
        if said != self.said:
            wrap = partial(self.state.metrics.wrap, room=RIGHT - LEFT, size=SMALL, max_lines=7)
            self.said, self.lines = said, [line for part in said[0].split("\n")[:2] for line in wrap(part)]
            self.height = 14 + 15 * max(2, len(self.lines)) + _OFFER_HEIGHT * bool(offer)

    def appearance(self) -> object:
        return self.said

    def paint(self, painter: Painter) -> None:
        assert self.said
        painter.fill(FRect(0, 0, WIDTH, 1), SLATE if self.said[1] == MUTED else self.said[1])
        top = (self.height - _OFFER_HEIGHT * bool(self.offer)) / 2 - 7.5 * (len(self.lines) - 1)
        for place, line in enumerate(self.lines):
            painter.text(line, (LEFT, top + 15 * place), self.said[1], SMALL)
        self.hotspots.append(Hotspot("dismiss", FRect(0, 0, WIDTH, self.height), "", self.controller.status.dismiss))
        if self.offer:
            box = FRect(LEFT, self.height - _OFFER_HEIGHT - 2, RIGHT - LEFT, 24)
            self.button(painter, Hotspot("offer", box, "", self._accept), self.offer.button, INK, ACCENT)

    def _accept(self) -> None:
        if self.offer:
            self.offer.accept()


class OptionMenu(PanelWidget):
    """The open list of options, in as many columns as it needs."""

    background = RAISED

    def __init__(self, state: PanelState) -> None:
        super().__init__(state)
        assert state.menu
        self.options, self.current = state.menu
        widest = max(state.metrics.width(text) for text, _ in self.options) + 16
        most = 2 if len(self.options) in (4, 8) else 3
        self.columns = min(len(self.options), most, max(int((RIGHT - LEFT) / widest), 1 + len(self.options) // 12))
        self.height = 14 + 26 * -(-len(self.options) // self.columns)

    def paint(self, painter: Painter) -> None:
        width = (RIGHT - LEFT) / self.columns
        for edge in 0, self.height - 1:
            painter.fill(FRect(0, edge, WIDTH, 1), DISABLED)
        for place, (text, choose) in enumerate(self.options):
            row, column = divmod(place, self.columns)
            box = FRect(LEFT + column * width, 8 + 26 * row, width - 3, 24)
            self.button(painter, Hotspot(text, box, "", choose), text, fill=SELECTED if text == self.current else None)
