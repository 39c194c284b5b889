"""The panel is a stack of blocks. Each keeps its own picture, and paints it again only when its look changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect, Surface

from sandbox.view.panel import canvas as ink
from sandbox.view.panel.canvas import Canvas, Colour, Point, Ruler
from sandbox.view.panel.desk import Desk
from sandbox.view.panel.line_editor import LineEditor
from sandbox.view.style import mix

Drag = Callable[[Point], None]
"""Told where the pointer is, in the block's units, until the button is let go."""
Option = tuple[str, Callable[[], None]]
_MAX_SHOWN = 120
"""More letters than a text box has room for."""


class Spot(NamedTuple):
    """A part of a block that answers the pointer."""

    name: str
    box: FRect
    hint: str = ""
    click: Callable[[], object] | None = None
    grab: Callable[[Point], Drag | None] | None = None
    right_click: Callable[[], None] | None = None


@dataclass
class Board:
    """What the blocks share."""

    desk: Desk
    ruler: Ruler
    page: str = "Feel"
    query: str = ""
    scope: str = ""
    opened: set[str] = field(default_factory=set)
    editor: LineEditor | None = None
    menu: tuple[Sequence[Option], str] | None = None
    """An open list of options, and the one in force."""
    dragging: bool = False
    fine: bool = False
    """Shift is held."""
    clock_s: float = 0

    def finish_typing(self) -> bool:
        """False if the text was refused."""
        editor = self.editor
        if editor and editor.text != editor.original and not editor.commit(editor.text):
            editor.refused = True
            return False
        self.editor = None
        return True

    def typing_look(self, name: str) -> object:
        editor = self.editor
        if editor is None or editor.field != name:
            return None
        return editor.text, editor.caret, editor.anchor, editor.refused


class Block:
    height: float = 0
    ground = ink.GROUND
    plain_key = ""
    """The tunable that it edits, if any."""
    sticks_over = 0
    """It stays at the top of the list while this many blocks after it scroll by."""

    def __init__(self, board: Board) -> None:
        self.board, self.desk = board, board.desk
        self.spots: list[Spot] = []
        self.hover: str | None = None
        """The spot under the pointer; '' elsewhere on the block."""
        self._picture: Surface | None = None
        self._painted: object = None

    def look(self) -> object:
        """Everything that the picture depends on."""
        return None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def hint(self) -> str:
        return ""

    def picture(self) -> Surface:
        look, ruler = (self.look(), self.hover, self.height), self.board.ruler
        if self._picture is None or look != self._painted:
            size = ruler.pixels(ink.WIDTH), ruler.pixels(self.height)
            if self._picture is None or self._picture.size != size:
                self._picture = Surface(size)
            self._picture.fill(self.ground)
            self.spots, self._painted = [], look
            self.paint(Canvas(self._picture, ruler.scale))
        return self._picture

    def forget_picture(self) -> None:
        self._picture = None

    def spot_at(self, point: Point) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.box.collidepoint(point)), None)

    def button(
        self, canvas: Canvas, spot: Spot, label: str,
        colour: Colour = ink.TEXT, fill: Colour | None = ink.RAISED, menu: bool = False,
    ) -> None:  # fmt: skip
        """With no `click` it is greyed out."""
        self.spots.append(spot)
        box = spot.box
        if spot.click and self.hover == spot.name:
            canvas.fill(box, mix(fill or self.ground, ink.TEXT, 0.12), 5)
        elif fill:
            canvas.fill(box, fill, 5)
        arrow = 12 if menu else 0
        at = box.centerx - arrow / 2, box.centery
        canvas.text(label, at, colour if spot.click else ink.FAINT, 12, align=0.5, room=box.w - 4 - arrow)
        if menu:
            canvas.chevron((box.right - 11, box.centery), ink.DIM)

    def text_box(self, canvas: Canvas, name: str, box: FRect, hint: str, start: Callable[[], LineEditor]) -> bool:
        """Paint a box that can be typed in. False if it is idle, and the caller is to write in it."""
        editor = self.board.editor
        if editor is None or editor.field != name:
            canvas.fill(box, ink.LINE if self.hover == name else ink.RAISED, 5)
            canvas.fill(box.inflate(-2, -2), ink.WELL, 4)
            self.spots.append(Spot(name, box, hint, lambda: setattr(self.board, "editor", start())))
            return False
        canvas.fill(box, ink.RED if editor.refused else ink.ACCENT, 5)
        canvas.fill(box.inflate(-2, -2), ink.WELL, 4)
        inside = box.inflate(-16, -8)

        def x_of(place: int) -> float:
            return inside.x - editor.slid + canvas.width(editor.text[:place])

        editor.slid += max(0, x_of(editor.caret) - inside.right) - max(0, inside.x - x_of(editor.caret))
        editor.slid = max(0, min(editor.slid, canvas.width(editor.text) - inside.w))
        start_x, end_x = map(x_of, editor.selection)
        canvas.surface.set_clip(canvas.rect(inside.inflate(6, 6)))
        if end_x > start_x:
            canvas.fill(FRect(start_x, inside.y, end_x - start_x, inside.h), ink.SELECTED)
        first = max(0, editor.caret - _MAX_SHOWN)
        canvas.text(editor.text[first : editor.caret + _MAX_SHOWN], (x_of(first), box.centery))
        canvas.fill(FRect(x_of(editor.caret), inside.y, 1, inside.h), ink.ACCENT)
        canvas.surface.set_clip(None)

        def select(point: Point, extend: bool = True) -> None:
            place = 0
            for step in (2**power for power in range(11, -1, -1)):
                if place + step <= len(editor.text) and x_of(place + step) <= point[0] + 3:
                    place += step
            editor.move_to(place, extend)

        def grab(point: Point) -> Drag:
            select(point, extend=self.board.fine)
            return select

        self.spots.append(Spot(name, box, hint, grab=grab))
        return True
