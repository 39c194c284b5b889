"""A tunable's row: its name, marks, value, help line and reset."""

from functools import partial

from pygame import FRect

from sandbox.config.errors import InputError
from sandbox.config.tunables.scopes import Scope, split_scope
from sandbox.config.tunables.tunable import Times, Value
from sandbox.config.tunables.value_text import format_value, parse_value
from sandbox.view.tools.tuning.labels import label_of, scope_name, show_value
from sandbox.view.tools.tuning.panel_state import LEFT, RIGHT, PanelState, PanelWidget
from sandbox.view.tools.tuning.scopes import ScopedValue, scoped_value, value_to_store
from sandbox.view.ui.buttons import Hotspot
from sandbox.view.ui.line_editor import LineEditor
from sandbox.view.ui.painter import SMALL, Painter
from sandbox.view.ui.scales import with_unit
from sandbox.view.ui.style import ACCENT, BLUE, DISABLED, INK, MUTED, RAISED, SLATE, TEXT, VIOLET, Colour

NAME_Y = 15
_HELP_Y, _HELP_LINE = 33, 14


class TunableRow(PanelWidget):
    """What all kinds of row share. A subclass paints its own control."""

    control_width: float = 0
    below: float = 0
    """Room under the help line."""

    def __init__(self, state: PanelState, plain_key: str, scope: str | None = None) -> None:
        """With a `scope` of its own, the row ignores the panel's."""
        super().__init__(state)
        self.plain_key, self.tunable, self.own_scope = plain_key, self.controller.tunables[plain_key], scope
        self.field = f"value {scope} {plain_key}"
        self.help = state.metrics.wrap(self.tunable.help, RIGHT - LEFT, SMALL, 3)
        self.help_bottom = _HELP_Y + _HELP_LINE * len(self.help) - 5
        self.height = self.help_bottom + self.below + 2
        self._scoped: tuple[object, ScopedValue] | None = None

    @property
    def scope(self) -> Scope:
        return self.state.scope if self.own_scope is None else Scope.of(self.own_scope)

    def edit(self, value: object, dragging: bool = False) -> None:
        """Give the bots of the row's scope this value. Raises `InputError`."""
        stored = value_to_store(self.controller, self.now, value, figures=3 if dragging else 7)
        self.controller.edit(self.now.key, stored, dragging)

    @property
    def now(self) -> ScopedValue:
        stamp = self.controller.revision, self.scope
        if self._scoped is None or self._scoped[0] != stamp:
            self._scoped = stamp, scoped_value(self.controller, self.scope, self.plain_key)
        return self._scoped[1]

    @property
    def tint(self) -> Colour:
        return DISABLED if self.now.inherited else ACCENT if self.now.changed else BLUE

    def appearance(self) -> object:
        return self.now, self.scope, self.state.typing_appearance(self.field)

    def tip(self) -> str:
        now, tunable = self.now, self.tunable
        facts = [
            "follows all bots" if now.inherited else f"default {show_value(self.controller.live.default(now.key))}"
        ]
        if tunable.high > tunable.low:
            facts.append(with_unit(f"from {tunable.low:g} to {tunable.high:g}", tunable.unit))
        if now.unsaved:
            facts.append("not saved")
        return f"{now.key}\n{' · '.join(facts)}"

    def paint(self, painter: Painter) -> None:
        now = self.now
        if now.changed or now.unsaved:
            painter.fill(FRect(0, 6, 3, self.height - 10), ACCENT if now.changed else DISABLED)
        for place, line in enumerate(self.help):
            painter.text(line, (LEFT, _HELP_Y + place * _HELP_LINE), MUTED, SMALL)
        box = FRect(RIGHT - self.control_width, NAME_Y - 11, self.control_width, 22)
        end = box.x - 4
        if now.changed:
            end -= 22
            default = self.controller.live.default(now.key)
            tip = "Follow all bots again." if default is None else f"Reset to {show_value(default)}."
            reset = Hotspot("reset", FRect(end, box.y, 22, 22), tip, partial(self.controller.reset, now.key))
            self.button(painter, reset, "↺", ACCENT, None)
        x = LEFT + painter.text(label_of(self.tunable, self.controller.game), (LEFT, NAME_Y), room=end - LEFT) + 6
        if now.unsaved:
            painter.disc((x + 2, NAME_Y), 2.5, ACCENT)
            x += 10
        self._paint_tag(painter, FRect(x, NAME_Y - 8, end - x - 2, 17))
        self.paint_control(painter, box)

    def paint_control(self, painter: Painter, box: FRect) -> None:
        """By default, the value in a box that takes typing."""
        if not self.text_box(painter, self.field, box, "", self.start_typing):
            unit = painter.text(self.unit(), (box.right - 7, box.centery), MUTED, SMALL, align=1)
            end = box.right - 7 - unit - (3 if unit else 0)
            colour = MUTED if self.now.inherited else TEXT
            painter.text(show_value(self.now.value), (end, box.centery), colour, align=1, room=end - box.x - 4)

    def unit(self) -> str:
        return self.tunable.unit

    def start_typing(self) -> LineEditor:
        return LineEditor(self.field, format_value(self.now.value), self._take_text)

    def _take_text(self, text: str) -> bool:
        key = self.now.key
        try:
            self.edit(parse_value(key, text.strip().removesuffix(self.unit()), self.controller.tunables))
        except InputError as error:
            self.controller.status.warn(str(error))
            return False
        return True

    def _paint_tag(self, painter: Painter, room: FRect) -> None:
        now, click, colour = self.now, None, MUTED
        if self.own_scope:
            text, tip, colour = scope_name(self.own_scope, self.controller.game), "", VIOLET
        elif self.scope.actor and (prefix := split_scope(now.key)[0]):
            text, colour = f"{scope_name(prefix, self.controller.game)}'s own", VIOLET
            tip = f"It does not follow the value for all bots, so an edit here sets {now.key}."
        elif factors := now.factors or self._own_factor():
            text, colour = f"all {' '.join(f'×{show_value(factor.times)}' for factor in factors)}", VIOLET
            wide = show_value(self.controller.live.get(self.plain_key))
            tip = f"It is relative to the value for all bots, which is {wide}. An edit here sets {now.key}."
        elif now.masks:
            names = [scope_name(scope, self.controller.game) for scope, _ in now.masks]
            text = f"{', '.join(names)} differ{'s' if len(names) == 1 else ''}"
            if painter.width(text, SMALL) > room.w - 12:
                text = f"{len(names)} differ"
            tip = f"An override beats this value for: {', '.join(self._overrides())}. Click to change that."
            click, colour = self._list_overrides, VIOLET
        elif now.set_by:
            text, tip = now.set_by, f"This value comes from the {now.set_by}. An edit here or in the file beats it."
        elif any(self.scope) and not (self.scope.actor or split_scope(now.key)[0]):
            text, tip = "everyone", "The same for everyone: a class or team cannot override it."
        else:
            return
        box = FRect(room.topleft, (min(room.w, painter.width(text, SMALL) + 12), room.h))
        if box.w > 24:
            painter.fill(box, SLATE if click and self.hover == "tag" else RAISED, 8)
            painter.text(text, box.center, colour, SMALL, align=0.5, room=box.w - 8)
            self.hotspots.append(Hotspot("tag", box, tip, click))

    def _own_factor(self) -> tuple[Times, ...]:
        own = self.controller.live.own(self.now.key)
        return (own,) if isinstance(own, Times) and self.now.key != self.plain_key else ()

    def _overrides(self) -> dict[str, str]:
        return {
            f"{scope_name(scope, self.controller.game)} {show_value(value)}": scope for scope, value in self.now.masks
        }

    def _list_overrides(self) -> None:
        go = partial(setattr, self.state, "scope")
        options = [(text, partial(go, Scope.of(prefix))) for text, prefix in self._overrides().items()]
        keys = [f"{prefix}.{self.plain_key}" for prefix, _ in self.now.masks]
        apply = partial(self.controller.apply_to, self.now.key, keys)
        self.state.menu = [*options, (f"Apply {show_value(self.now.value)} to them too", apply)], ""


class SwitchRow(TunableRow):
    """The row of a tunable that is on or off."""

    control_width = 36

    def paint_control(self, painter: Painter, box: FRect) -> None:
        on, track = bool(self.now.value), box.inflate(0, -4)
        painter.fill(track, self.tint if on else SLATE, 9)
        painter.disc((track.right - 9 if on else track.x + 9, track.centery), 6, INK if on else MUTED)
        self.hotspots.append(Hotspot("switch", box.inflate(6, 6), "", partial(self.edit, not on)))


class ChoiceRow(TunableRow):
    """The row of a tunable that has a few named values."""

    control_width = 112

    def paint_control(self, painter: Painter, box: FRect) -> None:
        colour = MUTED if self.now.inherited else TEXT
        self.button(painter, Hotspot("choice", box, "", self._list), self._label(self.now.value), colour, menu=True)

    def _label(self, name: Value) -> str:
        game, kind = self.controller.game, self.tunable.choices_from
        return game.label(kind, str(name)) if kind and name in game.names[kind] else show_value(name)

    def _list(self) -> None:
        options = [(self._label(name), partial(self.edit, name)) for name in self.tunable.choices]
        self.state.menu = options, self._label(self.now.value)
