"""One key saves the moment shown. At a blunder, it saves a test that fails."""

import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from sandbox.config.disk import explanation, working_folder, write_atomically
from sandbox.config.errors import InputError
from sandbox.config.scenario.expectation_spec import ANY_BLUNDER
from sandbox.moments.capture import TunablesFiles
from sandbox.moments.rehearsal import Work
from sandbox.moments.saver import FIRE, FIRES_WITHIN_S, MomentSaver, Request, SavedMoment
from sandbox.replay import library
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.tools.dialog import Dialog
from sandbox.view.tools.inspector.inspector import Inspector
from sandbox.view.tools.timeline.blunders import BlunderTour
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import KeyAction, is_key
from sandbox.view.ui.style import ACCENT, BAD

_WORK_S = 0.1
"""Real time in each frame for saving and checking."""
_NEAR_S = 1.0


class MomentController(Component):
    """Saves first, and then offers to make more of the moment. The fight waits meanwhile."""

    actions = (KeyAction("save_moment", "N", "Save this moment, or a blunder as a test", "Timeline"),)

    def __init__(
        self, state: AppState, display: Display, dialog: Dialog, inspector: Inspector, blunders: BlunderTour
    ) -> None:
        self._state, self._display, self._dialog = state, display, dialog
        self._inspector, self._blunders = inspector, blunders
        self.work: Work[None] | None = None
        self._written = b""
        self._told: set[str] = set()

    def act(self, action: str, scene: Scene) -> None:
        history = self._state.history
        if action != "save_moment" or not history.recorded or self.work:
            return
        if history.recorder:
            history.recorder.flush()
        self._start(self._request(), None)

    def _request(self) -> Request:
        frame, name, finder = self._state.shown.frame, self._inspector.name, self._blunders.finder
        own = [one for one in (finder.blunders if finder and name else ()) if one.actor == name]
        there = [one for one in own if one.t - _NEAR_S <= frame.time <= one.end]
        if there:
            return Request.against(min(there, key=lambda one: abs(one.t - frame.time)))
        return Request(frame.tick, name if name in frame.names else None)

    def _start(self, request: Request, earlier: Path | None) -> None:
        self._state.hold(self)
        self.work = self._save(request, earlier)

    def _stop(self) -> None:
        self.work = None
        self._state.release(self)

    def _save(self, request: Request, earlier: Path | None) -> Work[None]:
        """`earlier` is the file of this moment that is replaced."""
        history, refusals = self._state.history, []
        setup = history.setup()
        files = TunablesFiles.read(setup.scenario.game, setup.layers)
        for folder in (working_folder(), library.home() / "saved"):
            saved = yield from MomentSaver(history.rerun, files, folder).save(request)
            try:
                path = self._write(saved, folder, earlier)
                break
            except InputError as error:
                refusals.append(str(error))
        else:
            raise InputError(f"This moment could not be saved: {'; '.join(refusals)}")
        self._stop()
        self._report(saved, request, path)

    def _write(self, saved: SavedMoment, folder: Path, earlier: Path | None) -> Path:
        is_untouched = earlier is not None and earlier.is_file() and earlier.read_bytes() == self._written
        if earlier and is_untouched and earlier.stem.startswith(saved.stem):
            write_atomically(path := earlier, saved.content)
        else:
            path = library.save_new(lambda: [saved.content], [folder], saved.stem, ".yaml")
            if earlier and is_untouched:
                earlier.unlink()
        self._written = saved.content
        return path

    def _report(self, saved: SavedMoment, request: Request, path: Path) -> None:
        name = path.name if path.parent == working_folder() else path
        if request.actor is None:
            tip = "To make a test of a moment, select a bot first."
            text = " ".join([f"Saved {name}.", *saved.findings[1:], tip])
            self._display.say(text, ACCENT if saved.is_faithful else BAD, 8)
            return
        offers = {
            "Cut down": None if request.cut else replace(request, cut=True),
            "Expect no blunder": None if request.is_against_blunders else replace(request, expect=ANY_BLUNDER),
            f"Expect fire in {FIRES_WITHIN_S} s": None if request.expect == FIRE else self._to_fire(request),
        }
        answers = {label: partial(self._start, offer, path) for label, offer in offers.items() if offer}
        self._dialog.ask(f"Saved {name}", "\n".join(saved.findings), answers, dismiss="Done")

    def _to_fire(self, request: Request) -> Request:
        return replace(request, expect=FIRE, until_s=0.0)

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if self.work and is_key(event, pygame.K_ESCAPE):
            self._stop()
            return True
        # Another action could replace the fight that is being saved.
        return self.work is not None and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)

    def update(self, scene: Scene) -> None:
        for note in scene.match.notes if scene.match else ():
            if note not in self._told:
                self._told.add(note)
                self._display.say(note, ACCENT, 12)
        stop_at = time.perf_counter() + _WORK_S
        try:
            for doing in self.work or ():
                if time.perf_counter() > stop_at:
                    self._display.say(f"{doing}… Esc stops.", seconds=0.5)
                    break
        except (InputError, OSError) as error:
            self._stop()
            self._display.say(explanation(error), BAD, 8)
        except Exception:
            self._stop()
            raise
