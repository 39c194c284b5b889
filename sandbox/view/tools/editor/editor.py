"""The editor: the set-up with tools to change it, or the running fight with orders to give."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import pygame

from sandbox.config.errors import InputError
from sandbox.match.as_scenario import as_scenario
from sandbox.view.hud.help import HelpSheet
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState, Phase
from sandbox.view.tools.camera_controller import CameraController
from sandbox.view.tools.editor.brushes import TOOLS
from sandbox.view.tools.editor.fight_tab import FightTab
from sandbox.view.tools.editor.gizmos import GizmoPainter
from sandbox.view.tools.editor.input import EditorInput
from sandbox.view.tools.editor.preview import SetupPreview
from sandbox.view.tools.editor.problems import ProblemList
from sandbox.view.tools.editor.scenario_controller import ScenarioController
from sandbox.view.tools.editor.setup_tab import SetupTab
from sandbox.view.tools.editor.tab import EditorTab
from sandbox.view.tools.editor.toolbar import EditorToolbar
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.view.ui.buttons import Button, Hotspots
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import COMMAND, KeyAction, KeyBindings, SendAction, is_key
from sandbox.view.ui.layout import titled
from sandbox.view.ui.style import BAD

_REFUSAL_S = 5


class ScenarioEditor(Component):
    """Opens and closes the editor, and shows its open tab with the toolbar."""

    actions = (KeyAction("editor", "F2", "Edit the set-up, or give orders", "Window"),)

    def __init__(
        self,
        state: AppState,
        display: Display,
        keys: KeyBindings,
        send: SendAction,
        scenarios: ScenarioController,
        camera: CameraController,
        dock: TuningDock,
        help_sheet: HelpSheet,
    ) -> None:
        self._state, self._display, self._keys, self._send = state, display, keys, send
        self._scenarios, self._camera, self._dock, self._help = scenarios, camera, dock, help_sheet
        self.tab: EditorTab | None = None
        """None while the editor is closed."""
        self.buttons, self.problems = Hotspots(), ProblemList()
        self._input = EditorInput(display, self.buttons, camera)
        self._setup: SetupTab | None = None
        self._refusal = "", 0.0

    @property
    def toolbar_height(self) -> int:
        return self._toolbar(self.tab).height(self._display, self.buttons) if self.tab else 0

    @property
    def refusal(self) -> str:
        return self._refusal[0] if self._display.clock < self._refusal[1] else ""

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._refusal = f"Not done: {error.cause.rstrip('.')}.", self._display.clock + _REFUSAL_S

    def act(self, action: str, scene: Scene) -> None:
        if action == "editor":
            with self._refusing():
                (self.play if self.tab else self.open)()
        elif action == "close_editor":
            self.leave()

    def open(self) -> None:
        if self._scenarios.document is None or not self._state.history.recorder:
            self._display.say("A replay cannot be edited. Save a moment of it as a scenario, and open that.", BAD, 5)
            return
        self._state.resume()
        self._state.hold(self)
        self._state.enter(Phase.EDIT)
        self._before = bool(self._dock.width), self._camera.zoom
        self._camera.roaming, self._scenarios.conflict = False, None
        self._dock.set_visible(False)
        self._show_setup()

    def play(self) -> None:
        """Close; the fight starts again only if the set-up has changed."""
        if isinstance(self.tab, SetupTab) and self._scenarios.play():
            self._display.say("Restarted with your set-up")
        self.leave()

    def leave(self) -> None:
        if self.tab:
            self._state.release(self)
            self._state.leave()
            self.tab, self._camera.keep_view, (had_panel, self._camera.zoom) = None, True, self._before
            self._dock.set_visible(had_panel)

    def _show_setup(self) -> None:
        scenarios = self._scenarios
        assert scenarios.document and scenarios.session
        if self._setup is None or self._setup.document is not scenarios.document:
            self._setup = SetupTab(scenarios.document)
        self._setup.choose("select")
        self.buttons.begin()
        self.tab, scenarios.session.paused = self._setup, True
        self._preview(self._setup)

    def _preview(self, tab: SetupTab) -> None:
        self._previewed, self._camera.keep_view = tab.document.scenario, True
        self._state.show(SetupPreview(tab.picker, self._state.shown.stage))

    def _show_fight(self) -> None:
        assert self._scenarios.session
        self._scenarios.play()
        self.tab, self._camera.keep_view = FightTab(self._scenarios.session), True
        self._state.show(None)

    def _take_moment(self) -> None:
        scenarios = self._scenarios
        assert scenarios.document and scenarios.session
        # The designer's tuning stays in the panel.
        own = {key: getattr(scenarios.document.scenario, key) for key in ("set", "name")}
        scenarios.document.change_to(as_scenario(scenarios.session.match).model_copy(update=own))
        self._show_setup()

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if self.tab is None or (is_key(event, pygame.K_ESCAPE) and self._help.open):
            return False
        if is_key(event, pygame.K_s) and event.mod & COMMAND:
            self._scenarios.ask_to_save()
            return True
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._refusal = "", 0.0
        taken = True
        with self._refusing():
            taken = self._input.handle(self.tab, event, scene)
            self._refresh_preview(edited=True)
        if taken:
            # Until they are drawn again, the buttons may be those of a thing that is no longer selected.
            self.buttons.begin()
        return taken

    def _refresh_preview(self, edited: bool) -> None:
        """Show the set-up as it now is. One that was not `edited` here has come from its file."""
        if isinstance(tab := self.tab, SetupTab) and tab.document.scenario is not self._previewed:
            if not edited:
                tab.choose(tab.tool)
            try:
                self._preview(tab)
            except InputError:
                tab.undo_or_redo(back=True)
                raise

    def update(self, scene: Scene) -> None:
        if tab := self.tab:
            with self._refusing():
                self._refresh_preview(edited=False)
            self._input.aim(tab, scene)
            if isinstance(tab, SetupTab):
                self.problems.follow(tab.document.scenario, tab.gesture is not None, self._display.clock)

    def _toolbar(self, tab: EditorTab) -> EditorToolbar:
        scenarios, editing = self._scenarios, isinstance(tab, SetupTab)
        views = [
            Button("Set-up", self._show_setup, editing, "Where everything is when the fight starts."),
            Button("Fight", self._show_fight, not editing, "Give orders in the running fight."),
        ]
        if isinstance(tab, SetupTab):
            document = tab.document
            tools = [
                Button(titled(tool), partial(tab.choose, tool), tool == tab.tool, tip, str(number))
                for number, (tool, tip) in enumerate(TOOLS.items(), 1)
            ]
            edits = [
                Button("Undo", partial(tab.undo_or_redo, True) if document.undo_steps else None, tip="Ctrl+Z"),
                Button("Redo", partial(tab.undo_or_redo, False) if document.redo_steps else None, tip="Ctrl+Y"),
                Button("Delete", partial(self._input.delete, tab) if tab.selected else None),
                Button("Save •" if document.unsaved else "Save", scenarios.ask_to_save, tip="As a scenario: Ctrl+S"),
            ]
        else:
            run = "Run" if self._state.shown.paused else "Pause"
            tools = [Button(run, partial(self._send, "pause"), key=self._keys.label("pause"))]
            tip = "Every soldier becomes one that you can move, with its place, health and order."
            edits = [Button("Make this moment the set-up", self._take_moment, tip=tip)]
        tip = "Close the editor. The fight restarts only if you changed the set-up."
        play = Button("Play", self.play, tip=tip, key=self._keys.label("editor"))
        return EditorToolbar([("", views), ("", tools), ("", edits), ("", [play])], tab.options())

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        self.buttons.begin(self._display.pointer)
        if self._help.open:
            return
        if isinstance(self.tab, SetupTab):
            gizmos = GizmoPainter(canvas, scene)
            gizmos.setup(self.tab)
            self.problems.draw(canvas, scene, gizmos, self.buttons)
        elif isinstance(self.tab, FightTab):
            GizmoPainter(canvas, scene).live(self.tab)

    def draw_over(self, window: Canvas, scene: Scene) -> None:
        if self.tab:
            self._toolbar(self.tab).draw(self._display, self.buttons, window.surface(), self.tab.help, self.refusal)
