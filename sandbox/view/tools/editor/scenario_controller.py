"""Owns the scenario in the window: reloads it when its files are saved, saves its edits, and starts its fights."""

import os
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from sandbox.config.disk import read_bytes, working_folder
from sandbox.config.errors import InputError
from sandbox.config.scenario.links import game_file
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.setup import FightSetup, load_setup
from sandbox.config.watch import FileWatcher
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.state.session import Session
from sandbox.view.tools.camera_controller import CameraController
from sandbox.view.tools.dialog import Dialog
from sandbox.view.tools.editor import saving
from sandbox.view.tools.editor.document import ScenarioDocument
from sandbox.view.tools.editor.problems import problems_of
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import KeyBindings
from sandbox.view.ui.layout import boxed, put_below
from sandbox.view.ui.style import ACCENT, BAD, GOOD, render_text


class ScenarioController(Component):
    """Keeps the edited scenario, its files and the running fight in step."""

    def __init__(
        self,
        state: AppState,
        display: Display,
        keys: KeyBindings,
        dialog: Dialog,
        dock: TuningDock,
        camera: CameraController,
    ) -> None:
        self._state, self._display, self._keys = state, display, keys
        self._dialog, self._dock, self._camera = dialog, dock, camera
        self.document: ScenarioDocument | None = None
        """None while all that there is, is a replay."""
        self.fault: str | None = None
        """Why the files on disk are not what is running."""
        self.conflict: str | None = None
        """Says that a reload replaced unsaved edits."""
        self._watcher: FileWatcher | None = None
        self._watched: tuple[Path, ...] = ()
        self._seed = 0
        """The set-up's own, when the fight began."""
        self._written: tuple[Path, bytes] | None = None

    @property
    def session(self) -> Session | None:
        return self._state.history.session

    @property
    def unsaved(self) -> bool:
        return bool(self.document and self.document.unsaved)

    @property
    def to_save(self) -> Scenario:
        """The set-up as it stands, without the command line's options."""
        assert self.document
        return self.setup.without_options(self.document.scenario)

    def reset(self, scene: Scene) -> None:
        if self.document is None and self.session:
            self._adopt(self.session.setup)

    def read(self, path: Path) -> FightSetup:
        """Raises `InputError`."""
        return self._dock.controller.setup.with_scenario_file(path) if self._dock.controller else load_setup(path)

    def open(self, setup: FightSetup) -> None:
        """Play another scenario, with the designer's tuning. Raises `InputError`."""
        self._start(setup)
        self._adopt(setup)
        self._camera.keep_view = False
        self._state.return_control()

    def restore(self, scenario: Scenario, source: Path | None) -> None:
        """Play a recovered set-up, as an unsaved edit of the file that it came from. Raises `InputError`."""
        assert self._dock.controller
        setup = None
        with suppress(InputError, OSError):
            # Paths are compared, as one that ends in `#LEVEL` names no file.
            opened = [path.resolve() for path in self.setup.source_files[:1]] if self.document else []
            is_open = source and source.resolve() in opened
            setup = self.setup if is_open else self.read(source) if source else None
        if setup is None:
            # With no file to compare it with, it stays unsaved until it is given one.
            nameless = self._dock.controller.setup.with_scenario(scenario.model_copy(update={"name": ""}))
            setup = replace(nameless, source_files=(), options={}, filed=None)
        # The parts that were not edited stay those of their own files.
        own = {key: part for key in ("map", "game") if (part := getattr(setup.scenario, key)) == getattr(scenario, key)}
        edited = setup.with_filed(scenario.model_copy(update=own))
        self.open(edited)
        self._adopt(setup)
        assert self.document
        self.document.change_to(edited.scenario)

    def play(self) -> bool:
        """Restart with the set-up as it stands, unless that is what is running. Raises `InputError`."""
        assert self.document and self.session
        scenario, running = self.document.scenario, self.session.setup.scenario
        # A seed from the restart key outlives an edit, but not a new seed in the file.
        seed = running.seed if scenario.seed == self._seed else scenario.seed
        scenario = scenario.model_copy(update={"seed": seed})
        if differs := scenario != running.model_copy(update={"name": scenario.name}):
            self._start(self.setup.with_scenario(scenario))
            self._seed = self.document.scenario.seed
            if scenario.map.size == running.map.size:
                self._camera.keep_view = True
        self.session.title = scenario.name
        return differs

    def _start(self, setup: FightSetup) -> None:
        controller, setup = self._dock.controller, setup.up_to_date()
        with controller.restarting(setup) if controller else nullcontext():
            self._state.start(setup, controller.fresh_tuning if controller else None)

    def _adopt(self, setup: FightSetup) -> None:
        self.document, self._seed, self.conflict = ScenarioDocument(setup.scenario), setup.scenario.seed, None
        self._follow(setup)

    def _follow(self, setup: FightSetup, *also: Path) -> None:
        self.setup, self.fault = setup, None
        """As last read or saved."""
        files = (*setup.source_files, *also)
        if self._watcher is None or files != self._watched:
            self.close()
            self._watcher, self._watched = FileWatcher(files) if files else None, files

    def update(self, scene: Scene) -> None:
        if self._watcher and not self._dialog.question and (saved := self._watcher.poll()):
            self.reload(saved[0].name)

    def reload(self, name: str) -> None:
        assert self.document
        document, was_broken = self.document, self.fault
        try:
            setup = self.setup.with_scenario_file(self.setup.source_files[0], **self.setup.options)
            self._follow(setup)
            if setup.scenario != document.saved:
                if document.unsaved:
                    key = self._keys.label("editor")
                    self.conflict = f"{name} replaced your unsaved edits. Undo in the editor ({key}) brings them back."
                document.change_to(setup.scenario)
                document.saved = setup.scenario
                if not self._state.previewing:
                    self.play()
            elif not was_broken:
                return
            self._display.say(f"Reloaded {name}")
        except InputError as error:
            # The fault may be in a map that the scenario has only now begun to name.
            self._follow(self.setup, *([Path(error.file)] if error.file else []))
            place = Path(error.file or name).name + (f":{error.line}" if error.line else "")
            self.fault = f"{place}: {error.cause.rstrip('.')} — running on the last good version."

    def ask_if_unsaved(self, title: str, then: Callable[[], object]) -> None:
        """Call `then` once the set-up has no unsaved edits, or the user has chosen to discard them."""
        if self.unsaved:
            answers = {"Save": lambda: self.ask_to_save(then), "Discard": then}
            self._dialog.ask(title, "It has edits that are in no file.", answers)
        else:
            then()

    def ask_to_save(self, then: Callable[[], object] = lambda: None) -> None:
        assert self.document
        source = next(iter(self.setup.source_files), None)
        folder = source.parent if source and not saving.is_shipped(source) else Path()
        name = f"my-{self.document.scenario.name}"[:90]
        with suppress(InputError):
            if source and not saving.is_shipped(source) and saving.target(source.name, folder) == source:
                name = source.name.removesuffix(".yaml")

        def named() -> None:
            assert question.typed
            self._save_if_safe(saving.target(question.typed.text, folder), then)

        where = f"As a scenario file in {os.path.normpath(working_folder() / folder)}, named:"
        if (apart := saving.map_file(self.setup)) and not self._map_to_name():
            where = f"The edited map goes into the scenario; {apart.name} stays as it is.\n{where}"
        question = self._dialog.ask("Save the set-up", where, {"Save": named}, name)

    def _map_to_name(self) -> Path | None:
        """The map's own file, while it still holds the map as it stands."""
        assert self.document
        same = not self.fault and self.document.scenario.map == self.document.saved.map
        return saving.map_file(self.setup) if same else None

    def _save_if_safe(self, path: Path, then: Callable[[], object]) -> None:
        if not path.exists() or self._written == (path, read_bytes(path)):
            self._save(path, False, then)
            return
        commented = saving.has_comments(path)
        loss = "Its comments would be lost, so a copy of it will be kept." if commented else "It is there already."
        answers = {"Another name": lambda: self.ask_to_save(then), "Replace": lambda: self._save(path, commented, then)}
        self._dialog.ask(f"Replace {path.name}?", loss, answers)

    def _save(self, path: Path, back_up: bool, then: Callable[[], object]) -> None:
        assert self.document
        document, map_file = self.document, self._map_to_name()
        kept = f" The old file is now {saving.back_up(path).name}." if back_up else ""
        saved = saving.save(self.to_save, path, map_file)
        setup = self.setup.with_filed(saved)
        document.scenario = document.saved = setup.scenario
        self._written, self.conflict = (path, read_bytes(path)), None
        files = tuple(filter(None, (path, game_file(saved), map_file)))
        self._follow(replace(setup, source_files=files))
        flaw = "".join(f" It has a problem: {problem}." for problem in problems_of(saved)[:1])
        self._display.say(f"Saved {path}.{kept}{flaw}", ACCENT if flaw else GOOD, 8)
        then()

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        px, notes = scene.px, scene.display.notes
        for text, colour in ((self.fault, BAD), (self.conflict, ACCENT)):
            if text:
                words = render_text(text, px(15), colour, wrap=max(canvas.width - px(160), px(100)))
                put_below(canvas, boxed(words, px(14), alpha=235), notes, midtop=(canvas.width // 2, px(190)))

    def close(self) -> None:
        if self._watcher:
            self._watcher.close()
            self._watcher = None
