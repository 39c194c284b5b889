"""Widgets for long forms. Each keeps its own picture, and paints it again only when its appearance changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect, Surface

from sandbox.config.spec import Point
from sandbox.view.ui.buttons import Drag, Hotspot, Hotspots
from sandbox.view.ui.line_editor import LineEditor
from sandbox.view.ui.painter import Painter, TextMetrics
from sandbox.view.ui.style import BAD, BLUE, DISABLED, INK, MUTED, PANEL, RAISED, SELECTED, SLATE, TEXT, Colour, mix

Option = tuple[str, Callable[[], None]]
_MAX_SHOWN = 120
"""More letters than a text box has room for."""


@dataclass
class FormState:
    """What the widgets of one form share: the scale, the text being typed, the open menu and the drag."""

    metrics: TextMetrics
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

    def typing_appearance(self, name: str) -> object:
        editor = self.editor
        if editor is None or editor.field != name:
            return None
        return editor.text, editor.caret, editor.anchor, editor.refused


class Widget:
    """A strip of a form, with the buttons and text boxes that it can paint."""

    width: float
    height: float = 0
    background = PANEL

    sticks_over = 0
    """It stays at the top of the list while this many widgets after it scroll by."""

    def __init__(self, form: FormState) -> None:
        self.form = form
        self.hotspots = Hotspots()
        self.hover: str | None = None
        """The spot under the pointer; '' elsewhere on the widget."""
        self._picture: Surface | None = None
        self._painted: object = None

    def appearance(self) -> object:
        """Everything that the picture depends on."""
        return None

    def paint(self, painter: Painter) -> None:
        raise NotImplementedError

    def tip(self) -> str:
        return ""

    def picture(self) -> Surface:
        appearance, metrics = (self.appearance(), self.hover, self.height), self.form.metrics
        if self._picture is None or appearance != self._painted:
            size = metrics.pixels(self.width), metrics.pixels(self.height)
            # Never the old surface: a frame that is still being painted may be reading it.
            self._picture = Surface(size)
            self._picture.fill(self.background)
            self.hotspots, self._painted = Hotspots(), appearance
            self.paint(Painter(self._picture, metrics.scale))
        return self._picture

    def forget_picture(self) -> None:
        self._picture = None

    def button(
        self, painter: Painter, spot: Hotspot, label: str,
        colour: Colour = TEXT, fill: Colour | None = RAISED, menu: bool = False,
    ) -> None:  # fmt: skip
        """With no `click` it is greyed out."""
        self.hotspots.append(spot)
        box = FRect(spot.box)
        if spot.click and self.hover == spot.name:
            painter.fill(box, mix(fill or self.background, TEXT, 0.12), 5)
        elif fill:
            painter.fill(box, fill, 5)
        arrow = 12 if menu else 0
        at = box.centerx - arrow / 2, box.centery
        painter.text(label, at, colour if spot.click else DISABLED, 12, align=0.5, room=box.w - 4 - arrow)
        if menu:
            painter.chevron((box.right - 11, box.centery), MUTED)

    def text_box(self, painter: Painter, name: str, box: FRect, tip: str, start: Callable[[], LineEditor]) -> bool:
        """Paint a box that can be typed in. False if it is idle, and the caller is to write in it."""
        editor = self.form.editor
        if editor is None or editor.field != name:
            painter.fill(box, SLATE if self.hover == name else RAISED, 5)
            painter.fill(box.inflate(-2, -2), INK, 4)
            self.hotspots.append(Hotspot(name, box, tip, lambda: setattr(self.form, "editor", start())))
            return False
        painter.fill(box, BAD if editor.refused else BLUE, 5)
        painter.fill(box.inflate(-2, -2), INK, 4)
        inside = box.inflate(-16, -8)

        def x_of(place: int) -> float:
            return inside.x - editor.slid + painter.width(editor.text[:place])

        editor.slid += max(0, x_of(editor.caret) - inside.right) - max(0, inside.x - x_of(editor.caret))
        editor.slid = max(0, min(editor.slid, painter.width(editor.text) - inside.w))
        start_x, end_x = map(x_of, editor.selection)
        painter.surface.set_clip(painter.rect(inside.inflate(6, 6)))
        if end_x > start_x:
            painter.fill(FRect(start_x, inside.y, end_x - start_x, inside.h), SELECTED)
        first = max(0, editor.caret - _MAX_SHOWN)
        painter.text(editor.text[first : editor.caret + _MAX_SHOWN], (x_of(first), box.centery))
        painter.fill(FRect(x_of(editor.caret), inside.y, 1, inside.h), BLUE)
        painter.surface.set_clip(None)

        def select(point: Point, extend: bool = True) -> None:
            place = 0
            for step in (2**power for power in range(11, -1, -1)):
                if place + step <= len(editor.text) and x_of(place + step) <= point[0] + 3:
                    place += step
            editor.move_to(place, extend)

        def grab(point: Point) -> Drag:
            select(point, extend=self.form.fine)
            return select

        self.hotspots.append(Hotspot(name, box, tip, grab=grab))
        return True
