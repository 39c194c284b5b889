"""A tunable's row: its name, marks, value, help line and reset."""

from functools import partial

from pygame import FRect

from sandbox.config.errors import InputError
from sandbox.config.tunables.sections import TUNABLES
from sandbox.config.tunables.value_text import format_value, parse_value
from sandbox.view.panel import canvas as ink
from sandbox.view.panel.block import Block, Board, Spot
from sandbox.view.panel.canvas import LEFT, RIGHT, SMALL, Canvas, Colour
from sandbox.view.panel.draft import default_of
from sandbox.view.panel.labels import label_of, scope_name, show_value, with_unit
from sandbox.view.panel.line_editor import LineEditor
from sandbox.view.panel.scopes import Standing, standing

NAME_Y = 15
_HELP_Y, _HELP_LINE = 33, 14


class Row(Block):
    control_width: float = 0
    below: float = 0
    """Room under the help line."""

    def __init__(self, board: Board, plain_key: str, scope: str | None = None) -> None:
        """With a `scope` of its own, the row ignores the panel's."""
        super().__init__(board)
        self.plain_key, self.tunable, self.own_scope = plain_key, TUNABLES[plain_key], scope
        self.field = f"value {scope} {plain_key}"
        self.help = board.ruler.wrap(self.tunable.help, RIGHT - LEFT, SMALL, 3)
        self.floor = _HELP_Y + _HELP_LINE * len(self.help) - 5
        self.height = self.floor + self.below + 2
        self._standing: tuple[object, Standing] | None = None

    @property
    def scope(self) -> str:
        return self.board.scope if self.own_scope is None else self.own_scope

    @property
    def now(self) -> Standing:
        stamp = self.desk.revision, self.scope
        if self._standing is None or self._standing[0] != stamp:
            self._standing = stamp, standing(self.desk, self.scope, self.plain_key)
        return self._standing[1]

    @property
    def tint(self) -> Colour:
        return ink.FAINT if self.now.inherited else ink.AMBER if self.now.changed else ink.ACCENT

    def look(self) -> object:
        return self.now, self.scope, self.board.typing_look(self.field)

    def hint(self) -> str:
        now, tunable = self.now, self.tunable
        facts = ["follows all bots" if now.inherited else f"default {show_value(default_of(now.key))}"]
        if tunable.high > tunable.low:
            facts.append(with_unit(f"from {tunable.low:g} to {tunable.high:g}", tunable.unit))
        if now.unsaved:
            facts.append("not saved")
        return f"{now.key}\n{' · '.join(facts)}"

    def paint(self, canvas: Canvas) -> None:
        now = self.now
        if now.changed or now.unsaved:
            canvas.fill(FRect(0, 6, 3, self.height - 10), ink.AMBER if now.changed else ink.FAINT)
        for place, line in enumerate(self.help):
            canvas.text(line, (LEFT, _HELP_Y + place * _HELP_LINE), ink.DIM, SMALL)
        box = FRect(RIGHT - self.control_width, NAME_Y - 11, self.control_width, 22)
        end = box.x - 4
        if now.changed:
            end -= 22
            default = default_of(now.key)
            hint = "Follow all bots again." if default is None else f"Reset to {show_value(default)}."
            reset = Spot("reset", FRect(end, box.y, 22, 22), hint, partial(self.desk.reset, now.key))
            self.button(canvas, reset, "↺", ink.AMBER, None)
        x = LEFT + canvas.text(label_of(self.plain_key), (LEFT, NAME_Y), room=end - LEFT) + 6
        if now.unsaved:
            canvas.disc((x + 2, NAME_Y), 2.5, ink.AMBER)
            x += 10
        self._paint_tag(canvas, FRect(x, NAME_Y - 8, end - x - 2, 17))
        self.paint_control(canvas, box)

    def paint_control(self, canvas: Canvas, box: FRect) -> None:
        """By default, the value in a box that takes typing."""
        if not self.text_box(canvas, self.field, box, "", self.start_typing):
            unit = canvas.text(self.unit(), (box.right - 7, box.centery), ink.DIM, SMALL, align=1)
            end = box.right - 7 - unit - (3 if unit else 0)
            colour = ink.DIM if self.now.inherited else ink.TEXT
            canvas.text(show_value(self.now.value), (end, box.centery), colour, align=1, room=end - box.x - 4)

    def unit(self) -> str:
        return self.tunable.unit

    def start_typing(self) -> LineEditor:
        return LineEditor(self.field, format_value(self.now.value), self._take_text)

    def _take_text(self, text: str) -> bool:
        key = self.now.key
        try:
            self.desk.edit(key, parse_value(key, text.strip().removesuffix(self.unit())))
        except InputError as error:
            self.desk.notices.warn(str(error))
            return False
        return True

    def _paint_tag(self, canvas: Canvas, room: FRect) -> None:
        now, click, colour = self.now, None, ink.DIM
        if self.own_scope:
            text, hint, colour = scope_name(self.own_scope), "", ink.VIOLET
        elif now.masks:
            names = [scope_name(scope) for scope, _ in now.masks]
            text = f"{', '.join(names)} differ{'s' if len(names) == 1 else ''}"
            if canvas.width(text, SMALL) > room.w - 12:
                text = f"{len(names)} differ"
            hint = f"An override beats this value for: {', '.join(self._overrides())}. Click to go to one."
            click, colour = self._list_overrides, ink.VIOLET
        elif now.set_by:
            text, hint = now.set_by, f"This value comes from the {now.set_by}. An edit here or in the file beats it."
        elif self.scope and not self.tunable.per_bot:
            text, hint = "everyone", "The same for everyone: a class or team cannot override it."
        else:
            return
        box = FRect(room.topleft, (min(room.w, canvas.width(text, SMALL) + 12), room.h))
        if box.w > 24:
            canvas.fill(box, ink.LINE if click and self.hover == "tag" else ink.RAISED, 8)
            canvas.text(text, box.center, colour, SMALL, align=0.5, room=box.w - 8)
            self.spots.append(Spot("tag", box, hint, click))

    def _overrides(self) -> dict[str, str]:
        return {f"{scope_name(scope)} {show_value(value)}": scope for scope, value in self.now.masks}

    def _list_overrides(self) -> None:
        go = partial(setattr, self.board, "scope")
        self.board.menu = [(text, partial(go, scope)) for text, scope in self._overrides().items()], ""


class SwitchRow(Row):
    control_width = 36

    def paint_control(self, canvas: Canvas, box: FRect) -> None:
        on, track = bool(self.now.value), box.inflate(0, -4)
        canvas.fill(track, self.tint if on else ink.LINE, 9)
        canvas.disc((track.right - 9 if on else track.x + 9, track.centery), 6, ink.WELL if on else ink.DIM)
        self.spots.append(Spot("switch", box.inflate(6, 6), "", partial(self.desk.edit, self.now.key, not on)))


class ChoiceRow(Row):
    control_width = 112

    def paint_control(self, canvas: Canvas, box: FRect) -> None:
        colour = ink.DIM if self.now.inherited else ink.TEXT
        self.button(canvas, Spot("choice", box, "", self._list), show_value(self.now.value), colour, menu=True)

    def _list(self) -> None:
        options = [(show_value(name), partial(self.desk.edit, self.now.key, name)) for name in self.tunable.choices]
        self.board.menu = options, show_value(self.now.value)
