"""Which blocks each page holds."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from sandbox.config.tunables.sections import SECTIONS, TUNABLES, split_scope
from sandbox.view.panel.block import Block, Board
from sandbox.view.panel.curve_row import CurveRow
from sandbox.view.panel.headings import Fold, Heading, Remark
from sandbox.view.panel.labels import group_of, search
from sandbox.view.panel.plots import HitPlot, Series, TimePlot
from sandbox.view.panel.preset_page import preset_page
from sandbox.view.panel.rows import ChoiceRow, Row, SwitchRow
from sandbox.view.panel.scopes import changed_keys
from sandbox.view.panel.slider_row import SliderRow

FIRST_PAGE = (
    "vision.fov_deg",
    "strafe.period_s", "strafe.pace", "strafe.enabled",
    "recognition.close_s", "recognition.medium_s", "recognition.far_s",
    "aim.accuracy", "aim.recoil", "aim.first_error_deg", "aim.error_kept", "aim.burst_shots", "aim.reaction_s",
)  # fmt: skip
_ROWS: dict[str, type[Row]] = {
    "number": SliderRow, "pair": SliderRow, "switch": SwitchRow, "choice": ChoiceRow, "curve": CurveRow,
}  # fmt: skip


class Pages:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.featured: tuple[str, ...] = ()
        self.series = Series()
        self._made: dict[object, Block] = {}
        self._changed: list[str] = []

    def recipe(self) -> object:
        """Everything that the list of blocks depends on."""
        board, presets = self.board, self.board.desk.presets
        if board.query.strip():
            return board.query
        if board.page == "Changed":
            # A row does not vanish from under the designer's hand.
            if not (board.dragging or board.editor):
                self._changed = sorted(changed_keys(board.desk), key=lambda key: split_scope(key)[::-1])
            return self._changed
        return board.page, self.featured, bool(self.series.lines), frozenset(board.opened), tuple(presets.files)

    def blocks(self) -> list[Block]:
        board = self.board
        if board.query.strip():
            return self._grouped(search(board.query)) or [Remark(board, f"No tunable matches “{board.query}”.")]
        if board.page == "Changed":
            return self._grouped(self._changed, own_scope=True) or [Remark(board, "Every value is at its default.")]
        if board.page == "Presets":
            return preset_page(board)
        return self._all() if board.page == "All" else self._first()

    def _first(self) -> list[Block]:
        plot = [TimePlot(self.board, self.series)] if self.series.lines else []
        return [*plot, *self._grouped(dict.fromkeys(self.featured + FIRST_PAGE))]

    def _all(self) -> list[Block]:
        board, groups, blocks = self.board, _by_group(TUNABLES), []
        shelves: dict[str, list[str]] = {"Bots": [], "World and modes": [], "Catalogues": []}
        for key, section in sorted(SECTIONS.items()):
            shelves["Catalogues" if section.entries else "Bots" if section.per_bot else "World and modes"].append(key)
        for title, sections in shelves.items():
            blocks.append(self._once(title, partial(Heading, board, title)))
            for key in sections:
                entries = [f"{key}.{entry}" for entry in SECTIONS[key].entries if key in board.opened]
                for group in key, *entries:
                    fold = self._once(("fold", group), partial(Fold, board, group))
                    blocks += self._under(fold, group, groups.get(group, []) if group in board.opened else [])
        return blocks

    def _grouped(self, keys: Iterable[str], own_scope: bool = False) -> list[Block]:
        blocks = []
        for group, members in _by_group(keys).items():
            heading = self._once(("heading", group), partial(Heading.of, self.board, group))
            blocks += self._under(heading, group, members, own_scope)
        return blocks

    def _under(self, heading: Block, group: str, keys: Sequence[str], own_scope: bool = False) -> list[Block]:
        rows = []
        for scope, plain in map(split_scope, keys):
            fixed = scope if scope or own_scope else None
            rows.append(self._once((plain, fixed), partial(_ROWS[TUNABLES[plain].kind], self.board, plain, fixed)))
        head = [heading]
        if group == "aim" and rows:
            head.append(self._once("hit plot", partial(HitPlot, self.board)))
        heading.sticks_over, head[-1].sticks_over = 0, len(rows)
        return head + rows

    def _once(self, name: object, make: Callable[[], Block]) -> Block:
        if name not in self._made:
            self._made[name] = make()
        return self._made[name]


def _by_group(keys: Iterable[str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for key in keys:
        groups.setdefault(group_of(split_scope(key)[1]), []).append(key)
    return groups
