"""What frames the list: the header, the footer and the pop-up menu."""

from functools import partial

from pygame import FRect

from sandbox.config.tunables.sections import SCOPES
from sandbox.config.wording import counted
from sandbox.view.panel import canvas as ink
from sandbox.view.panel.block import Block, Board, Spot
from sandbox.view.panel.canvas import LEFT, RIGHT, SMALL, Canvas
from sandbox.view.panel.labels import scope_name
from sandbox.view.panel.line_editor import LineEditor
from sandbox.view.panel.scopes import changed_keys

PAGES = ("Feel", "All", "Changed", "Presets")
SEARCH = "search"
_SCOPE_HINT = "Whose values the rows show and set. A class's override beats a team's, which beats all bots'."


class Header(Block):
    height = 104
    ground = ink.BAND
    _changed = (-1, 0)

    def look(self) -> object:
        board, desk = self.board, self.desk
        if self._changed[0] != desk.revision:
            self._changed = desk.revision, len(changed_keys(desk))
        steps = bool(desk.draft.undo_steps), bool(desk.draft.redo_steps)
        return (
            board.page,
            board.query,
            board.scope,
            board.typing_look(SEARCH),
            steps,
            len(desk.unsaved),
            self._changed[1],
        )

    def start_search(self) -> LineEditor:
        return LineEditor(SEARCH, self.board.query, lambda _: True, partial(setattr, self.board, "query"))

    def paint(self, canvas: Canvas) -> None:
        self._paint_tools(canvas)
        self._paint_scopes(canvas)
        canvas.fill(FRect(0, self.height - 1, ink.WIDTH, 1), ink.LINE)
        self._paint_tabs(canvas)

    def _paint_tools(self, canvas: Canvas) -> None:
        desk, query = self.desk, self.board.query
        box = FRect(LEFT, 10, 172, 26)
        if not self.text_box(canvas, SEARCH, box, "Search keys, names and help lines (Ctrl+F).", self.start_search):
            canvas.text(query or "Search tunables", (box.x + 8, 23), ink.TEXT if query else ink.DIM, room=box.w - 34)
            if query:
                clear = Spot("clear", FRect(box.right - 23, 13, 20, 20), "", partial(self._go, self.board.page))
                self.button(canvas, clear, "×", ink.DIM, None)
        undo = Spot("undo", FRect(box.right + 6, 10, 38, 26), "Ctrl+Z", desk.undo if desk.draft.undo_steps else None)
        redo = Spot("redo", undo.box.move(40, 0), "Ctrl+Y", desk.redo if desk.draft.redo_steps else None)
        self.button(canvas, undo, "Undo", fill=None)
        self.button(canvas, redo, "Redo", fill=None)
        hint = f"Write {counted(len(desk.unsaved), 'change')} to {desk.path} (Ctrl+S)."
        save = Spot("save", FRect(RIGHT - 64, 10, 64, 26), hint, desk.save)
        if desk.unsaved:
            self.button(canvas, save, f"Save {len(desk.unsaved)}", ink.WELL, ink.AMBER)
        else:
            self.button(canvas, save, "Save", ink.DIM)

    def _paint_scopes(self, canvas: Canvas) -> None:
        board, x = self.board, float(LEFT)
        for scope in "", *(scope for scope in SCOPES if scope.startswith("team")):
            box, on = FRect(x, 44, 46 if scope else 76, 24), board.scope == scope
            spot = Spot(scope or "all bots", box, _SCOPE_HINT, partial(setattr, board, "scope", scope))
            self.button(canvas, spot, scope_name(scope) or "All bots", *_chip(on))
            x = box.right + 4
        on = board.scope.startswith("class")
        spot = Spot("class", FRect(x, 44, RIGHT - x, 24), _SCOPE_HINT, self._list_classes)
        self.button(canvas, spot, scope_name(board.scope) if on else "One class", *_chip(on), menu=True)

    def _paint_tabs(self, canvas: Canvas) -> None:
        width = (RIGHT - LEFT) / len(PAGES)
        for place, page in enumerate(PAGES):
            box = FRect(LEFT + place * width, 73, width, 31)
            on = page == self.board.page and not self.board.query.strip()
            label = f"{page} {self._changed[1]}" if page == "Changed" and self._changed[1] else page
            canvas.text(label, box.center, ink.TEXT if on or self.hover == page else ink.DIM, 12, on, 0.5)
            if on:
                canvas.fill(FRect(box.x + 4, box.bottom - 2, box.w - 8, 2), ink.ACCENT)
            self.spots.append(Spot(page, box, "", partial(self._go, page)))

    def _go(self, page: str) -> None:
        self.board.page, self.board.query = page, ""
        if page == "Presets":
            self.desk.presets.look()

    def _list_classes(self) -> None:
        go = partial(setattr, self.board, "scope")
        options = [(scope_name(scope), partial(go, scope)) for scope in SCOPES if scope.startswith("class")]
        self.board.menu = options, scope_name(self.board.scope)


def _chip(on: bool) -> tuple[ink.Colour, ink.Colour]:
    return (ink.TEXT, ink.SELECTED) if on else (ink.DIM, ink.GROUND)


class Footer(Block):
    """The desk's notice, or else a word on what the pointer is over."""

    ground = ink.BAND

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.said: tuple[str, ink.Colour] | None = None
        self.lines: list[str] = []

    def tell(self, hint: str) -> None:
        notice, problem = self.desk.notices.current()
        hint = hint or "A change acts at once. Shift slows a drag."
        said = (notice, ink.RED if problem else ink.GREEN) if notice else (hint, ink.DIM)
        if said != self.said:
            wrap = partial(self.board.ruler.wrap, room=RIGHT - LEFT, size=SMALL, most_lines=7)
            self.said, self.lines = said, [line for part in said[0].split("\n")[:2] for line in wrap(part)]
            self.height = 14 + 15 * max(2, len(self.lines))

    def look(self) -> object:
        return self.said

    def paint(self, canvas: Canvas) -> None:
        assert self.said
        canvas.fill(FRect(0, 0, ink.WIDTH, 1), ink.LINE if self.said[1] == ink.DIM else self.said[1])
        top = self.height / 2 - 7.5 * (len(self.lines) - 1)
        for place, line in enumerate(self.lines):
            canvas.text(line, (LEFT, top + 15 * place), self.said[1], SMALL)
        self.spots.append(Spot("dismiss", FRect(0, 0, ink.WIDTH, self.height), "", self.desk.notices.dismiss))


class Menu(Block):
    """The board's open list of options, in as many columns as it needs."""

    ground = ink.RAISED

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        assert board.menu
        self.options, self.current = board.menu
        self.columns = min(len(self.options), 2 if len(self.options) in (4, 8) else 3)
        self.height = 14 + 26 * -(-len(self.options) // self.columns)

    def paint(self, canvas: Canvas) -> None:
        width = (RIGHT - LEFT) / self.columns
        for edge in 0, self.height - 1:
            canvas.fill(FRect(0, edge, ink.WIDTH, 1), ink.FAINT)
        for place, (text, choose) in enumerate(self.options):
            row, column = divmod(place, self.columns)
            box = FRect(LEFT + column * width, 8 + 26 * row, width - 3, 24)
            self.button(canvas, Spot(text, box, "", choose), text, fill=ink.SELECTED if text == self.current else None)
