"""“Make a bot like me”: runs `botfeel fit` on the fight so far, in another process, and offers the preset."""

import json
import logging
import os
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

import sandbox
from sandbox.config.disk import explained
from sandbox.config.errors import InputError
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.history import History
from sandbox.view.tools.dialog import Dialog
from sandbox.view.tools.tuning.controller import TuningController
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.view.ui.keys import KeyAction
from sandbox.view.ui.layout import boxed, put_below
from sandbox.view.ui.style import BAD, MUTED, render_text

_ROUNDS = 5
"""One fight of one player holds too little to reward more."""


class FitProcess:
    """A running `botfeel fit`. It leaves one core to the window, and goes on if the window closes."""

    def __init__(self, arguments: list[str], preset: Path) -> None:
        """Raises `OSError`."""
        self.preset, self._folder = preset, tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._report, self._log = (Path(self._folder.name, name) for name in ("report", "log"))
        jobs = max((os.cpu_count() or 1) - 1, 1)
        command = [sys.executable, "-P", "-m", "sandbox", "fit", *arguments, f"--output={preset}", f"--jobs={jobs}"]
        ours = {"PYTHONPATH": str(Path(sandbox.__file__).resolve().parents[1]), "PYTHONUTF8": "1"}
        with self._report.open("wb") as report, self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [*command, "--json"], stdin=subprocess.DEVNULL, stdout=report, stderr=log, env=os.environ | ours,
                start_new_session=True,
            )  # fmt: skip

    @property
    def last_line(self) -> str:
        return "".join(self._log.read_text("utf-8", "replace").splitlines()[-1:])

    @property
    def progress(self) -> str:
        found = re.match(r"(\d+)/(\d+) fights", self.last_line)
        return f"{int(found[1]) / int(found[2]):.0%}" if found else "starting"

    def findings(self) -> str:
        """What a fit that has ended found. Raises `InputError` if it failed."""
        with self._folder:
            with suppress(ValueError):
                report = json.loads(self._report.read_bytes())
                lines = [f"On play that was held out: {report['conclusion']}", *report["warnings"]]
                return "\n\n".join(f"{line[0].upper()}{line[1:].rstrip('.')}." for line in lines)
            raise InputError(self.last_line or "its process was stopped")


class LikeMeController(Component):
    """Starts the fit, shows how far it is, and asks whether to load its preset."""

    actions = (KeyAction("like_me", "CTRL+K KP_0", "Make a bot like me, from this fight", "Window"),)

    def __init__(self, history: History, dock: TuningDock, dialog: Dialog) -> None:
        self._history, self._dock, self._dialog = history, dock, dialog
        self.fitting: FitProcess | None = None
        self._note, self._look_at = "", 0.0

    def act(self, action: str, scene: Scene) -> None:
        if action == "like_me":
            try:
                self.fitting = self._start(scene.player_name, self._dock.controller)
            except InputError as error:
                scene.display.say(str(error), BAD, 6)

    def _start(self, player: str | None, tuning: TuningController | None) -> FitProcess:
        recording = self._history.recording
        if self.fitting:
            raise InputError("A bot like you is already being made.")
        if not player or not tuning:
            raise InputError("A bot like you is made from your play, and nobody plays in this fight.")
        if not recording or not recording.storage.path or recording.storage.trouble:
            raise InputError("A bot like you is made from the replay, and this fight has none on disk.")
        if self._history.recorder:
            self._history.recorder.flush()
        tuning.presets.refresh()
        names = (f"like me {number}".removesuffix(" 1") for number in count(1))
        preset = tuning.presets.folder / f"{next(name for name in names if not tuning.presets.find(name))}.yaml"
        arguments = [str(recording.storage.path.resolve()), f"--actor={player}", f"--rounds={_ROUNDS}"]
        with explained(preset, "written"):
            return FitProcess(arguments + [f"--tunables={tuning.path}"] * tuning.path.exists(), preset)

    def update(self, scene: Scene) -> None:
        if not (fitting := self.fitting) or scene.display.clock < self._look_at:
            return
        self._note, self._look_at = f"Making a bot like you: {fitting.progress}", scene.display.clock + 0.5
        if fitting.process.poll() is None or self._dialog.question or not (tuning := self._dock.controller):
            return
        self.fitting, name = None, fitting.preset.stem
        try:
            findings = fitting.findings()
        except InputError as error:
            scene.display.say(f"No bot was made: {error}", BAD, 12)
            return
        tuning.presets.refresh()
        text = f"It is saved as the preset “{name}”.\n\n{findings}"
        self._dialog.ask("A bot like you is ready", text, {"Load it": partial(tuning.load_preset, name)})

    def draw_over(self, window: Canvas, scene: Scene) -> None:
        if self.fitting and self._note:
            note = boxed(render_text(self._note, scene.px(13), MUTED, True), scene.px(10))
            put_below(window, note, scene.display.notes, midtop=(scene.display.viewport.width // 2, scene.px(90)))

    def close(self) -> None:
        if self.fitting and self.fitting.process.poll() is None:
            logging.getLogger("botfeel").warning("%s is still being made, in the background", self.fitting.preset)
