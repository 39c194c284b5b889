"""Owns the scenario in the window: reloads it when its files are saved, saves its edits, and starts its fights."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path

import pygame

from sandbox.config.disk import read_bytes
from sandbox.config.errors import InputError
from sandbox.config.scenario.setup import FightSetup, load_setup
from sandbox.config.watch import FileWatcher
from sandbox.core.events.base import Event
from sandbox.view.editor import saving
from sandbox.view.editor.blueprint import Blueprint
from sandbox.view.editor.problems import problems_of
from sandbox.view.layer import MENUS, Layer
from sandbox.view.layers.dialog import Dialog
from sandbox.view.layers.rewind import Rewind
from sandbox.view.layers.steering import Steering
from sandbox.view.layers.tuner import Tuner
from sandbox.view.screen import Screen
from sandbox.view.session import Session
from sandbox.view.style import ACCENT, BAD, GOOD, lettering
from sandbox.view.widgets import boxed, put_below


class Workshop(Layer):
    order = MENUS + 60
    in_pictures = False

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.blueprint: Blueprint | None = None
        """None while all that there is, is a replay."""
        self.fault: str | None = None
        """Why the files on disk are not what is running."""
        self.clash: str | None = None
        self.deferred = False
        """While the set-up is being edited, a reload starts no fight."""
        self._watcher: FileWatcher | None = None
        self._watched: tuple[Path, ...] = ()
        self._seed = 0
        """The set-up's own, when the fight began."""
        self._written: tuple[Path, bytes] | None = None
        self._view: tuple[float | None, bool] | None = None

    @property
    def session(self) -> Session | None:
        return self.screen.layer(Rewind).history.session

    @property
    def unsaved(self) -> bool:
        return bool(self.blueprint and self.blueprint.unsaved)

    def keep_camera(self) -> None:
        """Through the coming change of map."""
        steering = self.screen.layer(Steering)
        self._view = steering.zoom, steering.roaming

    def reset(self) -> None:
        if self.blueprint is None and self.session:
            self._adopt(self.session.setup)
        if self._view:
            steering = self.screen.layer(Steering)
            (steering.zoom, steering.roaming), self._view = self._view, None

    def read(self, path: Path) -> FightSetup:
        """Raises `InputError`."""
        panel = self.screen.layer(Tuner).panel
        return panel.desk.setup.reading(path) if panel else load_setup(path)

    def open(self, setup: FightSetup) -> None:
        """Play another scenario, with the designer's tuning. Raises `InputError`."""
        self._start(setup)
        self._adopt(setup)

    def play(self) -> bool:
        """Restart with the set-up as it stands, unless that is what is running. Raises `InputError`."""
        assert self.blueprint and self.session
        scenario, running = self.blueprint.scenario, self.session.setup.scenario
        # A seed from the restart key outlives an edit, but not a new seed in the file.
        seed = running.seed if scenario.seed == self._seed else scenario.seed
        scenario = scenario.model_copy(update={"seed": seed})
        if differs := scenario != running.model_copy(update={"name": scenario.name}):
            self._start(self.setup.playing(scenario))
            self._seed = self.blueprint.scenario.seed
            if scenario.map.size == running.map.size:
                self.keep_camera()
        self.session.title = scenario.name
        return differs

    def _start(self, setup: FightSetup) -> None:
        session, panel = self.session or Session(setup), self.screen.layer(Tuner).panel
        if panel:
            session.fresh_tuning = panel.desk.tuning
        with panel.desk.restarting(setup) if panel else nullcontext():
            session.restart(setup=setup)
        self.screen.session = session

    def _adopt(self, setup: FightSetup) -> None:
        self.blueprint, self._seed, self.clash = Blueprint(setup.scenario), setup.scenario.seed, None
        self._follow(setup)

    def _follow(self, setup: FightSetup, *also: Path) -> None:
        self.setup, self.fault = setup, None
        """As last read or saved."""
        files = (*setup.source_files, *also)
        if self._watcher is None or files != self._watched:
            self.close()
            self._watcher, self._watched = FileWatcher(files) if files else None, files

    def update(self, seconds: float, events: list[Event]) -> None:
        if self._watcher and not self.screen.layer(Dialog).question and (saved := self._watcher.poll()):
            self.reload(saved[0].name)
            # The scene is still the old fight's, and the hands aim by it in the next tick.
            self.screen.update(0)

    def reload(self, name: str) -> None:
        assert self.blueprint
        blueprint, mended = self.blueprint, self.fault
        try:
            setup = self.setup.reading(self.setup.source_files[0], **self.setup.options)
            self._follow(setup)
            if setup.scenario != blueprint.saved:
                if blueprint.unsaved:
                    key = self.screen.keys.label("editor")
                    self.clash = f"{name} replaced your unsaved edits. Undo in the editor ({key}) brings them back."
                blueprint.become(setup.scenario)
                blueprint.saved = setup.scenario
                if not self.deferred:
                    self.play()
            elif not mended:
                return
            self.screen.say(f"Reloaded {name}")
        except InputError as error:
            # The fault may be in a map that the scenario has only now begun to name.
            self._follow(self.setup, *([Path(error.file)] if error.file else []))
            place = Path(error.file or name).name + (f":{error.line}" if error.line else "")
            self.fault = f"{place}: {error.cause.rstrip('.')} — running on the last good version."

    def ask_to_save(self, then: Callable[[], object] = lambda: None) -> None:
        assert self.blueprint
        source = next(iter(self.setup.source_files), None)
        folder = source.parent if source and not saving.is_shipped(source) else Path()
        name = f"my-{self.blueprint.scenario.name}"[:90]
        with suppress(InputError):
            if source and not saving.is_shipped(source) and saving.target(source.name, folder) == source:
                name = source.name.removesuffix(".yaml")

        def named() -> None:
            assert question.typed
            self._save_if_safe(saving.target(question.typed.text, folder), then)

        where = f"As a scenario file in {folder.resolve()}, named:"
        if (apart := saving.map_file(self.setup.source_files)) and not self._map_to_name():
            where = f"The edited map goes into the scenario; {apart.name} stays as it is.\n{where}"
        question = self.screen.layer(Dialog).ask("Save the set-up", where, {"Save": named}, name)

    def _map_to_name(self) -> Path | None:
        """The map's own file, while it still holds the map as it stands."""
        assert self.blueprint
        same = not self.fault and self.blueprint.scenario.map == self.blueprint.saved.map
        return saving.map_file(self.setup.source_files) if same else None

    def _save_if_safe(self, path: Path, then: Callable[[], object]) -> None:
        if not path.exists() or self._written == (path, read_bytes(path)):
            self._save(path, False, then)
            return
        commented = saving.has_comments(path)
        loss = "Its comments would be lost, so a copy of it will be kept." if commented else "It is there already."
        answers = {"Another name": lambda: self.ask_to_save(then), "Replace": lambda: self._save(path, commented, then)}
        self.screen.layer(Dialog).ask(f"Replace {path.name}?", loss, dict(answers))

    def _save(self, path: Path, back_up: bool, then: Callable[[], object]) -> None:
        assert self.blueprint
        blueprint, map_file = self.blueprint, self._map_to_name()
        kept = f" The old file is now {saving.back_up(path).name}." if back_up else ""
        saved = saving.save(blueprint.scenario, path, map_file)
        blueprint.scenario = blueprint.saved = saved
        self._written, self.clash = (path, read_bytes(path)), None
        files = (path, map_file) if map_file else (path,)
        self._follow(replace(self.setup.playing(saved), source_files=files, options={}))
        flaw = "".join(f" It has a problem: {problem}." for problem in problems_of(saved)[:1])
        self.screen.say(f"Saved {path}.{kept}{flaw}", ACCENT if flaw else GOOD, 8)
        then()

    def draw(self, canvas: pygame.Surface) -> None:
        px, notes = self.screen.px, self.screen.notes
        for text, colour in ((self.fault, BAD), (self.clash, ACCENT)):
            if text:
                words = lettering(text, px(15), colour, wrap=max(canvas.width - px(160), px(100)))
                put_below(canvas, boxed(words, px(14), alpha=235), notes, midtop=(canvas.width // 2, px(190)))

    def close(self) -> None:
        if self._watcher:
            self._watcher.close()
            self._watcher = None
