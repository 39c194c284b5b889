"""Keeps a recovery copy while the designer works, and offers those that earlier windows left."""

import logging
import os
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from sandbox.config.behaviours import using
from sandbox.config.disk import working_folder
from sandbox.config.errors import InputError
from sandbox.config.messages import listed
from sandbox.config.scenario.scenario_files import scenario_text
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState, Phase
from sandbox.view.state.recovery import RecoveryCopy, RecoveryWriter, UnsavedWork, copies_to_offer
from sandbox.view.tools.dialog import Dialog
from sandbox.view.tools.editor import saving
from sandbox.view.tools.editor.scenario_controller import ScenarioController
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import KeyAction, KeyBindings
from sandbox.view.ui.layout import boxed, put_below
from sandbox.view.ui.style import ACCENT, BAD, GOOD, render_text

COPY_EVERY_S = 0.25
_RETRY_S = 10
_OFFER_S = 30.0
_log = logging.getLogger("botfeel")


class RecoveryController(Component):
    """The copy is written on another thread, so a slow disk drops no frames. The offer does not stop the fight."""

    actions = (KeyAction("recover", "CTRL+O", "Get back unsaved work from an earlier window", "Window"),)

    def __init__(
        self, state: AppState, display: Display, keys: KeyBindings, dialog: Dialog, dock: TuningDock,
        scenarios: ScenarioController,
    ) -> None:  # fmt: skip
        self._state, self._display, self._keys = state, display, keys
        self._dialog, self._dock, self._scenarios = dialog, dock, scenarios
        self.writer, self._thread = RecoveryWriter(), ThreadPoolExecutor(1, "recovery")
        self.writing: Future[None] | None = None
        self._copied: object = ()
        """What the last copy was made from."""
        self._look_at, self._offer_until, self._closed = 0.0, _OFFER_S, False
        self._folder = working_folder()
        sources = state.history.session.setup.source_files[:1] if state.history.session else ()
        self.offers = copies_to_offer(next((path for path in sources if not saving.is_shipped(path)), None))
        for copy in self.offers[:1]:
            _log.warning("%s is unsaved work from %s; the window offers to restore it", copy.folder, copy.when)

    def discard(self) -> None:
        """The user has saved or given up everything, and the window is about to close."""
        self._closed = True
        self._thread.shutdown()
        self.writer.write(None)

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._thread.shutdown()
        try:
            self.writer.write(work := self._work())
        except InputError as error:
            assert work
            _log.warning("%s. Here it is:\n%s", error, work.tunables_text())
            if work.scenario:
                _log.warning("and the set-up:\n%s", scenario_text(work.scenario))
        else:
            if work:
                _log.warning("your unsaved work is kept in %s, and the next window will offer it", self.writer.folder)

    def update(self, scene: Scene) -> None:
        if self._closed or self._display.clock < self._look_at or (self.writing and not self.writing.done()):
            return
        self._look_at, written, self.writing = self._display.clock + COPY_EVERY_S, self.writing, None
        self._reenter_folder()
        if written and (error := written.exception()):
            self._look_at, self._copied = self._display.clock + _RETRY_S, None
            if not isinstance(error, InputError):
                raise error
            self._display.say(f"{error}.", BAD, 5)
        elif (edits := self._edits()) != self._copied or self.writer.is_missing:
            self._copied, self.writing = edits, self._thread.submit(self.writer.write, self._work())

    def _reenter_folder(self) -> None:
        """A working folder that was deleted and made again, as version control may do, is another to the system."""
        if working_folder() == Path():
            with suppress(OSError):
                os.chdir(self._folder)

    def _edits(self) -> object:
        """A quick summary, which differs whenever `_work` does."""
        tuning, document = self._dock.controller, self._scenarios.document
        parts = tuning and tuning.unsaved, document and document.unsaved and document.scenario
        return parts if any(parts) else ()

    def _work(self) -> UnsavedWork | None:
        if not self._edits():
            return None
        tuning, scenarios = self._dock.controller, self._scenarios
        unsaved = tuning.unsaved if tuning else {}
        values = {**(tuning.draft.own() if tuning else {}), **unsaved}
        source = next(iter(scenarios.setup.source_files), None) if scenarios.document else None
        return UnsavedWork(
            tuple(unsaved),
            {key: value for key, value in values.items() if value is not None},
            scenarios.to_save if scenarios.unsaved else None,
            source,
        )

    def act(self, action: str, scene: Scene) -> None:
        if action != "recover":
            return
        self._offer_until = 0
        if not self.offers:
            self._display.say("There is no unsaved work from an earlier window.")
            return
        copy = self.offers[0]
        answers = {"Restore": partial(self._restore, copy), "Discard": partial(self._drop, copy)}
        if len(self.offers) > 1:
            answers["Next copy"] = partial(self._skip, scene)
        text = f"On {copy.when} you had not saved {_contents(copy)}.\n\nThe copy is in {copy.folder}"
        self._dialog.ask("Restore your unsaved work?", text, answers)

    def _skip(self, scene: Scene) -> None:
        self.offers.append(self.offers.pop(0))
        self.act("recover", scene)

    def _restore(self, copy: RecoveryCopy) -> None:
        if copy.scenario_name is None:
            self._take(copy)
        else:
            self._scenarios.ask_if_unsaved("Save your present set-up first?", partial(self._take, copy))

    def _take(self, copy: RecoveryCopy) -> None:
        if (tuning := self._dock.controller) is None:
            raise InputError("This replay has no tuning panel. Play a scenario, and restore it there.")
        with using(tuning.game.behaviours.folder):
            scenario = None if copy.scenario_name is None else copy.scenario()
        edits = copy.edits(scenario.game if scenario else tuning.game)
        if scenario:
            self._scenarios.restore(scenario, copy.source)
        tuning.edit_all(edits)
        # The old copy goes only once this window has its own.
        self._thread.submit(self.writer.write, self._work()).result()
        self._drop(copy)
        self._display.say(f"Restored {_contents(copy)}. It is still to be saved.", GOOD, 6)

    def _drop(self, copy: RecoveryCopy) -> None:
        copy.discard()
        self.offers.remove(copy)
        self._offer_until = self._display.clock + _OFFER_S

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if self.offers and self._display.clock < self._offer_until and self._state.phase in (Phase.LIVE, Phase.REVIEW):
            px, copy = scene.px, self.offers[0]
            text = f"On {copy.when} you had not saved {_contents(copy)}. {self._keys.label('recover')} gets it back."
            words = render_text(text, px(15), ACCENT, wrap=max(min(canvas.width - px(160), px(640)), px(100)))
            put_below(canvas, boxed(words, px(14), alpha=235), self._display.notes, midtop=(canvas.width // 2, px(190)))


def _contents(copy: RecoveryCopy) -> str:
    parts = [listed(copy.keys)] * bool(copy.keys) + [f"the set-up {copy.scenario_name}"] * bool(copy.scenario_name)
    return " and ".join(parts)
