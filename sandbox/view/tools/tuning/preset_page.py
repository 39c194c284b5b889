"""The page where presets are saved, loaded and compared."""

from functools import partial

from pygame import FRect

from sandbox.view.tools.tuning.headings import GroupHeading, TextNote
from sandbox.view.tools.tuning.panel_state import LEFT, RIGHT, WIDTH, PanelState, PanelWidget
from sandbox.view.ui.buttons import Hotspot
from sandbox.view.ui.line_editor import LineEditor
from sandbox.view.ui.painter import Painter
from sandbox.view.ui.style import ACCENT, BAD, BAND, BLUE, MUTED, SELECTED, TEXT

FLIP_KEY = "F8"


def preset_page(state: PanelState) -> list[PanelWidget]:
    presets = state.controller.presets
    widgets: list[PanelWidget] = [
        GroupHeading(state, "Keep these values"),
        NewPresetRow(state),
        GroupHeading(state, "Presets"),
    ]
    if not presets.files:
        where = f"Each is a plain tunables file in {presets.folder.name}/, beside {state.controller.path.name}."
        return [*widgets, TextNote(state, f"None yet. {where} Save two, and one key flips between them in the fight.")]
    rows = [PresetRow(state, name) for name in presets.files]
    return [*widgets, *rows, GroupHeading(state, "Compare"), FlipButton(state)]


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
        tip = f"Load “{self.name}” in place of your values. Undo brings them back."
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
        spot = Hotspot("delete", FRect(RIGHT - 54, 5, 54, 22), "Click twice to delete its file.", self._delete)
        self.button(painter, spot, "Sure?" if self.confirming else "Delete", BAD if self.confirming else MUTED, None)

    def _delete(self) -> None:
        if self.confirming:
            self.controller.delete_preset(self.name)
        self.confirming = not self.confirming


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
