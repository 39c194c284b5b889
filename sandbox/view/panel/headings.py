"""The blocks that part one group of rows from the next."""

from collections.abc import Sequence

from pygame import FRect

from sandbox.config.tunables.sections import SECTIONS, split_scope
from sandbox.view.panel import canvas as ink
from sandbox.view.panel.block import Block, Board, Spot
from sandbox.view.panel.canvas import LEFT, RIGHT, SMALL, Canvas
from sandbox.view.panel.labels import group_title, words
from sandbox.view.panel.scopes import changed_keys


def _about(group: str) -> str:
    return (SECTIONS[group.partition(".")[0]].__doc__ or "").strip().partition("\n")[0]


class Heading(Block):
    height = 24
    ground = ink.BAND

    def __init__(self, board: Board, title: str, about: str = "") -> None:
        super().__init__(board)
        self.title, self.about = title, about

    @classmethod
    def of(cls, board: Board, group: str) -> "Heading":
        return cls(board, group_title(group), _about(group))

    def hint(self) -> str:
        return self.about

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.title.upper(), (LEFT, 12), ink.DIM, SMALL, bold=True, room=RIGHT - LEFT)


class Fold(Block):
    """A group that opens and closes."""

    height = 28

    def __init__(self, board: Board, group: str) -> None:
        super().__init__(board)
        self.group = group
        self._changed = (-1, 0)

    def changed(self) -> int:
        if self._changed[0] != self.desk.revision:
            keys = (split_scope(key)[1] for key in changed_keys(self.desk))
            self._changed = self.desk.revision, sum(key.startswith(f"{self.group}.") for key in keys)
        return self._changed[1]

    def look(self) -> object:
        return self.group in self.board.opened, self.changed()

    def paint(self, canvas: Canvas) -> None:
        whole, is_open = FRect(0, 0, ink.WIDTH, self.height), self.group in self.board.opened
        if is_open or self.hover:
            canvas.fill(whole, ink.RAISED if self.hover else ink.BAND)
        section, _, entry = self.group.partition(".")
        x, end = LEFT + (14.0 if entry else 0.0), float(RIGHT)
        canvas.chevron((x + 3, 14), ink.DIM, down=is_open)
        x += 24 + canvas.text(words(entry or section), (x + 15, 14), bold=is_open)
        if self.changed():
            end -= 8 + canvas.text(f"{self.changed()} changed", (end, 14), ink.AMBER, SMALL, align=1)
        if not entry and end - x > 30:
            canvas.text(_about(section), (x, 14.5), ink.DIM, SMALL, room=end - x)
        self.spots.append(Spot("fold", whole, _about(section), self._toggle))

    def _toggle(self) -> None:
        self.board.opened ^= {self.group}


class Remark(Block):
    def __init__(self, board: Board, text: str) -> None:
        super().__init__(board)
        self.lines: Sequence[str] = board.ruler.wrap(text, RIGHT - LEFT, 12, 6)
        self.height = 20 + 17 * len(self.lines)

    def paint(self, canvas: Canvas) -> None:
        for place, line in enumerate(self.lines):
            canvas.text(line, (LEFT, 19 + 17 * place), ink.DIM, 12)
