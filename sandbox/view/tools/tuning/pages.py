"""Which widgets each page holds."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from sandbox.config.tunables.scopes import split_scope
from sandbox.match.in_play import groups_in_play
from sandbox.view.tools.tuning.curve_row import CurveRow
from sandbox.view.tools.tuning.headings import FoldingGroup, GroupHeading, TextNote
from sandbox.view.tools.tuning.labels import group_of, search
from sandbox.view.tools.tuning.panel_state import PanelState, PanelWidget
from sandbox.view.tools.tuning.plots import HitPlot, PlotSeries, TimePlot
from sandbox.view.tools.tuning.preset_page import preset_page
from sandbox.view.tools.tuning.rows import ChoiceRow, SwitchRow, TunableRow
from sandbox.view.tools.tuning.scopes import changed_keys
from sandbox.view.tools.tuning.slider_row import SliderRow

FIRST_PAGE = (
    "vision.fov_deg",
    "strafe.period_s", "strafe.pace", "strafe.enabled",
    "recognition.close_s", "recognition.medium_s", "recognition.far_s",
    "aim.accuracy", "aim.recoil", "aim.first_error_deg", "aim.error_kept", "aim.burst_shots", "aim.reaction_s",
)  # fmt: skip
IDLE = "idle "
"""Begins the name by which a section is opened in the part of the page that this fight does not use."""
_IDLE_TITLE = "Not used in this fight"
_EQUIPMENT = ("weapons", "throwables", "armour", "vehicles")
_ROWS: dict[str, type[TunableRow]] = {
    "number": SliderRow, "pair": SliderRow, "switch": SwitchRow, "choice": ChoiceRow, "curve": CurveRow,
}  # fmt: skip


class PanelPages:
    """Makes the widgets of the page that is open, and reuses them."""

    def __init__(self, state: PanelState) -> None:
        self.state = state
        self.featured: tuple[str, ...] = ()
        self.series = PlotSeries()
        self._made: dict[object, PanelWidget] = {}
        self._changed: list[str] = []
        self._in_play: set[str] = set()
        self._revision = -1

    def contents_key(self) -> object:
        """Everything that the list of widgets depends on."""
        state, presets = self.state, self.state.controller.presets
        if not state.dragging and self._revision != state.controller.revision:
            self._revision = state.controller.revision
            self._in_play = groups_in_play(state.controller.setup.scenario, state.controller.live)
        if state.query.strip():
            return state.query, self._in_play
        if state.page == "Changed":
            # A row stays while it is being dragged or typed in.
            if not (state.dragging or state.editor):
                self._changed = sorted(changed_keys(state.controller), key=lambda key: split_scope(key)[::-1])
            return self._changed
        opened = frozenset(state.opened)
        return state.page, self.featured, bool(self.series.lines), opened, tuple(presets.files), self._in_play

    def widgets(self) -> list[PanelWidget]:
        state = self.state
        if state.query.strip():
            found = search(state.query, state.controller.game)
            found.sort(key=lambda key: group_of(key) not in self._in_play)
            return self._grouped(found) or [TextNote(state, f"No tunable matches “{state.query}”.")]
        if state.page == "Changed":
            return self._grouped(self._changed, own_scope=True) or [TextNote(state, "Every value is at its default.")]
        if state.page == "Presets":
            return preset_page(state)
        return self._all() if state.page == "All" else self._first()

    def _first(self) -> list[PanelWidget]:
        plot = [TimePlot(self.state, self.series)] if self.series.lines else []
        own = tuple(self.state.controller.game.behaviours.keys)
        return [
            *plot,
            *self._grouped(filter(self.state.controller.tunables.has, dict.fromkeys(own + self.featured + FIRST_PAGE))),
        ]

    def _all(self) -> list[PanelWidget]:
        """What this fight can use comes first. A catalogue may have entries in both parts."""
        parts: dict[str, dict[str, list[str]]] = {"Bots": {}, "World and mode": {}, "Equipment": {}, _IDLE_TITLE: {}}
        declared = self.state.controller.tunables.sections
        for key, tunable in self.state.controller.tunables.items():
            section = declared[tunable.section]
            title = "Equipment" if section.entries in _EQUIPMENT else "Bots" if section.per_bot else "World and mode"
            parts[title if group_of(key) in self._in_play else _IDLE_TITLE].setdefault(section.key, []).append(key)
        widgets: list[PanelWidget] = []
        for title, sections in parts.items():
            widgets += [self._once(title, partial(GroupHeading, self.state, title))] if sections else []
            for name, keys in sorted(sections.items()):
                fold, is_catalogue = IDLE * (title == _IDLE_TITLE) + name, bool(declared[name].entries)
                widgets += self._folded(fold, keys, is_entry=False, has_rows=not is_catalogue)
                for group, members in _by_group(keys if is_catalogue and fold in self.state.opened else ()).items():
                    widgets += self._folded(group, members, is_entry=True, has_rows=True)
        return widgets

    def _folded(self, group: str, keys: list[str], is_entry: bool, has_rows: bool) -> list[PanelWidget]:
        fold = self._once(("fold", group, *keys), partial(FoldingGroup, self.state, group, keys, is_entry))
        return self._under(fold, group, keys if has_rows and group in self.state.opened else [])

    def _grouped(self, keys: Iterable[str], own_scope: bool = False) -> list[PanelWidget]:
        widgets = []
        for group, members in _by_group(keys).items():
            member = self.state.controller.tunables.find(members[0])
            heading = self._once(("heading", group), partial(GroupHeading.of, self.state, member))
            widgets += self._under(heading, group, members, own_scope)
        return widgets

    def _under(
        self, heading: PanelWidget, group: str, keys: Sequence[str], own_scope: bool = False
    ) -> list[PanelWidget]:
        rows = []
        for scope, plain in map(split_scope, keys):
            fixed = scope if scope or own_scope else None
            kind = self.state.controller.tunables[plain].kind
            rows.append(self._once((plain, fixed), partial(_ROWS[kind], self.state, plain, fixed)))
        head = [heading]
        if group == "aim" and rows:
            head.append(self._once("hit plot", partial(HitPlot, self.state)))
        heading.sticks_over, head[-1].sticks_over = 0, len(rows)
        return head + rows

    def _once(self, name: object, make: Callable[[], PanelWidget]) -> PanelWidget:
        if name not in self._made:
            self._made[name] = make()
        return self._made[name]


def _by_group(keys: Iterable[str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for key in keys:
        groups.setdefault(group_of(split_scope(key)[1]), []).append(key)
    return groups
