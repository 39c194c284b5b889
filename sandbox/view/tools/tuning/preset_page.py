"""The page where presets are saved, loaded and compared."""

from functools import partial

from pygame import FRect

from sandbox.config.spec import Point
from sandbox.view.tools.tuning.headings import GroupHeading, TextNote
from sandbox.view.tools.tuning.panel_state import LEFT, RIGHT, WIDTH, PanelState, PanelWidget
from sandbox.view.ui.buttons import Drag, Hotspot
from sandbox.view.ui.line_editor import LineEditor
from sandbox.view.ui.painter import SMALL, Painter
from sandbox.view.ui.style import ACCENT, BAD, BAND, BLUE, DISABLED, MUTED, RAISED, SELECTED, TEXT

FLIP_KEY = "F8"


def preset_page(state: PanelState) -> list[PanelWidget]:
    presets = state.controller.presets
    widgets: list[PanelWidget] = [
        GroupHeading(state, "Blend"),
        BlendRow(state),
        GroupHeading(state, "Difficulty"),
        *(DifficultyRow(state, name) for name in presets.shipped),
        GroupHeading(state, "Keep these values"),
        NewPresetRow(state),
        GroupHeading(state, "Presets"),
    ]
    if not presets.files:
        widgets.append(TextNote(state, f"None yet. {_where(state)} Save two, and one key flips between them."))
    rows = [PresetRow(state, name) for name in presets.files]
    return [*widgets, *rows, GroupHeading(state, "Compare"), FlipButton(state)]


def _where(state: PanelState) -> str:
    controller = state.controller
    return f"Each is a plain tunables file in {controller.presets.folder.name}/, beside {controller.path.name}."


class BlendRow(PanelWidget):
    """One slider that moves every value of two presets from the first to the second."""

    height = 62
    _START, _LENGTH = LEFT + 6, RIGHT - LEFT - 12

    @property
    def share(self) -> float | None:
        """None until these two have been blended."""
        blended = self.controller.blended
        return blended[1] if blended and blended[0] == self.controller.presets.pair else None

    def appearance(self) -> object:
        return self.controller.presets.pair, self.share

    def tip(self) -> str:
        return "Drag to blend the two in the running fight. Mark any two presets A and B to blend those."

    def paint(self, painter: Painter) -> None:
        share, y = self.share, 42
        for name, x, align in zip(self.controller.presets.pair, (LEFT, RIGHT), (0, 1), strict=True):
            painter.text(name, (x, 17), align=align, room=120)
        painter.text("drag to blend" if share is None else f"{share:.0%}", (WIDTH / 2, 17), MUTED, SMALL, align=0.5)
        painter.fill(FRect(LEFT, y - 2, RIGHT - LEFT, 4), RAISED, 2)
        handle = self._START + self._LENGTH * (0.5 if share is None else share), y
        painter.disc(handle, 7.5, self.background)
        painter.disc(handle, 6, TEXT if self.hover == "blend" else DISABLED if share is None else ACCENT)
        self.hotspots.append(Hotspot("blend", FRect(LEFT - 8, y - 11, RIGHT - LEFT + 14, 22), "", grab=self._grab))

    def _grab(self, start: Point) -> Drag:
        def move(to: Point) -> None:
            share = round(min(max((to[0] - self._START) / self._LENGTH, 0), 1), 2)
            if share != self.share or to is start:
                self.controller.blend(share, dragging=True)

        move(start)
        return move


class NewPresetRow(PanelWidget):
    """A box for a name, and a button that saves the present values under it."""

    height = 48
    field = "preset name"

    def __init__(self, state: PanelState) -> None:
        super().__init__(state)
        self.name = ""

    def appearance(self) -> object:
        return self.state.typing_appearance(self.field), self.name

    def paint(self, painter: Painter) -> None:
        box = FRect(LEFT, 11, RIGHT - LEFT - 78, 26)
        if not self.text_box(painter, self.field, box, "Type a name, then Enter.", self._start):
            colour = TEXT if self.name else MUTED
            painter.text(self.name or "Name of a new preset", (box.x + 8, box.centery), colour, room=box.w - 16)
        taken = self.controller.presets.find(self.name)
        spot = Hotspot("keep", FRect(RIGHT - 72, 11, 72, 26), "", self._keep if self.name.strip() else None)
        self.button(painter, spot, "Replace" if taken else "Add", ACCENT if taken else TEXT)

    def _start(self) -> LineEditor:
        return LineEditor(self.field, self.name, lambda _: True, partial(setattr, self, "name"), entered=self._enter)

    def _enter(self) -> None:
        self.controller.presets.refresh()
        if taken := self.controller.presets.find(self.name):
            self.controller.status.say(f"There is a preset “{taken}”. Click Replace to write over it.")
        elif self.name.strip():
            self._keep()

    def _keep(self) -> None:
        if self.controller.save_preset(self.name):
            self.name = ""


class PresetRow(PanelWidget):
    """One preset, to load, compare or delete."""

    height = 32
    loads = "in place of"

    def __init__(self, state: PanelState, name: str) -> None:
        super().__init__(state)
        self.name = name
        self.confirming = False
        """Delete was clicked once."""

    def appearance(self) -> object:
        self.confirming &= self.hover == "delete"
        return tuple(self.controller.presets.chosen), self.controller.preset, self.confirming

    def paint(self, painter: Painter) -> None:
        controller, loaded = self.controller, self.controller.preset == self.name
        whole = FRect(0, 0, WIDTH, self.height)
        tip = f"Load “{self.name}” {self.loads} your values. Undo brings them back."
        self.hotspots.append(Hotspot("load", whole, tip, partial(controller.load_preset, self.name)))
        if self.hover == "load":
            painter.fill(whole, BAND)
        if loaded:
            painter.fill(FRect(0, 5, 3, 22), BLUE)
        painter.text(self.name, (LEFT, 16), BLUE if loaded else TEXT, room=RIGHT - LEFT - 120)
        for slot, letter in enumerate("AB"):
            on, box = controller.presets.chosen[slot] == self.name, FRect(RIGHT - 114 + 28 * slot, 5, 25, 22)
            spot = Hotspot(
                letter, box, f"Make it side {letter} of the flip.", partial(controller.presets.choose, slot, self.name)
            )
            self.button(painter, spot, letter, TEXT if on else MUTED, SELECTED if on else BAND)
        self._paint_delete(painter)

    def _paint_delete(self, painter: Painter) -> None:
        spot = Hotspot("delete", FRect(RIGHT - 54, 5, 54, 22), "Click twice to delete its file.", self._delete)
        self.button(painter, spot, "Sure?" if self.confirming else "Delete", BAD if self.confirming else MUTED, None)

    def _delete(self) -> None:
        if self.confirming:
            self.controller.delete_preset(self.name)
        self.confirming = not self.confirming


class DifficultyRow(PresetRow):
    """A shipped preset, which cannot be deleted."""

    loads = "on top of"

    def _paint_delete(self, painter: Painter) -> None:
        pass


class FlipButton(PanelWidget):
    """Switches between presets A and B."""

    height = 48

    def appearance(self) -> object:
        return all(self.controller.presets.chosen)

    def paint(self, painter: Painter) -> None:
        ready = all(self.controller.presets.chosen)
        tip = f"{FLIP_KEY} does this too, even with the panel hidden."
        spot = Hotspot("flip", FRect(LEFT, 11, RIGHT - LEFT, 26), tip, self.controller.flip if ready else None)
        self.button(
            painter, spot, f"Flip between A and B ({FLIP_KEY})" if ready else "Choose an A and a B to flip between"
        )
