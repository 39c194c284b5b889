"""The widgets that separate one group of rows from the next."""

from collections.abc import Sequence

from pygame import FRect

from sandbox.config.tunables.scopes import split_scope
from sandbox.config.tunables.tunable import Tunable
from sandbox.view.tools.tuning.labels import group_words
from sandbox.view.tools.tuning.panel_state import LEFT, RIGHT, WIDTH, PanelState, PanelWidget
from sandbox.view.tools.tuning.scopes import changed_keys
from sandbox.view.ui.buttons import Hotspot
from sandbox.view.ui.painter import SMALL, Painter
from sandbox.view.ui.style import ACCENT, BAND, MUTED, RAISED


def _about(section: str, state: PanelState) -> str:
    return (state.controller.tunables.sections[section].__doc__ or "").strip().partition("\n")[0]


class GroupHeading(PanelWidget):
    """A title over a group of rows."""

    height = 24
    background = BAND

    def __init__(self, state: PanelState, title: str, about: str = "") -> None:
        super().__init__(state)
        self.title, self.about = title, about

    @classmethod
    def of(cls, state: PanelState, member: Tunable) -> "GroupHeading":
        return cls(state, " › ".join(group_words(member, state.controller.game)), _about(member.section, state))

    def tip(self) -> str:
        return self.about

    def paint(self, painter: Painter) -> None:
        painter.text(self.title.upper(), (LEFT, 12), MUTED, SMALL, bold=True, room=RIGHT - LEFT)


class FoldingGroup(PanelWidget):
    """A group that opens and closes."""

    height = 28

    def __init__(self, state: PanelState, group: str, keys: Sequence[str], is_entry: bool) -> None:
        """`keys` are those under it. With `is_entry`, it is one entry of a catalogue."""
        super().__init__(state)
        self.group, self._keys, self._is_entry = group, frozenset(keys), is_entry
        self._member = self.controller.tunables[keys[0]]
        self._changed = (-1, 0)

    def changed(self) -> int:
        if self._changed[0] != self.controller.revision:
            keys = (split_scope(key)[1] for key in changed_keys(self.controller))
            self._changed = self.controller.revision, sum(key in self._keys for key in keys)
        return self._changed[1]

    def appearance(self) -> object:
        return self.group in self.state.opened, self.changed()

    def paint(self, painter: Painter) -> None:
        whole, is_open = FRect(0, 0, WIDTH, self.height), self.group in self.state.opened
        if is_open or self.hover:
            painter.fill(whole, RAISED if self.hover else BAND)
        section, entry = self._member.section, self._is_entry
        x, end = LEFT + (14.0 if entry else 0.0), float(RIGHT)
        painter.chevron((x + 3, 14), MUTED, down=is_open)
        x += 24 + painter.text(group_words(self._member, self.controller.game)[entry], (x + 15, 14), bold=is_open)
        if self.changed():
            end -= 8 + painter.text(f"{self.changed()} changed", (end, 14), ACCENT, SMALL, align=1)
        if not entry and end - x > 30:
            painter.text(_about(section, self.state), (x, 14.5), MUTED, SMALL, room=end - x)
        self.hotspots.append(Hotspot("fold", whole, _about(section, self.state), self._toggle))

    def _toggle(self) -> None:
        self.state.opened ^= {self.group}


class TextNote(PanelWidget):
    """A paragraph in place of rows."""

    def __init__(self, state: PanelState, text: str) -> None:
        super().__init__(state)
        self.lines: Sequence[str] = state.metrics.wrap(text, RIGHT - LEFT, 12, 6)
        self.height = 20 + 17 * len(self.lines)

    def paint(self, painter: Painter) -> None:
        for place, line in enumerate(self.lines):
            painter.text(line, (LEFT, 19 + 17 * place), MUTED, 12)
