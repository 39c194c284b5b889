"""Applies each saved version of the user's behaviours to the fight, and shows their mistakes."""

from pathlib import Path

from sandbox.config.behaviours import BehaviourFolder, Sources
from sandbox.config.errors import InputError
from sandbox.config.messages import listed
from sandbox.match.inputs import Reload
from sandbox.plugins.loader import load_version
from sandbox.plugins.sources import read_sources
from sandbox.plugins.validation import unknown_classes
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.state.session import Session
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.view.ui.layout import boxed, put_below
from sandbox.view.ui.style import ACCENT, BAD, GOOD, render_text

_POLL_S = 0.15
"""A save counts once two looks in a row have found the same text."""
_MAX_SHOWN = 3


class BehaviourReloader(Component):
    """Whichever fight is running gets the newest version as an input, so a restart or a what-if gets it too."""

    def __init__(self, state: AppState, dock: TuningDock) -> None:
        self._state, self._dock = state, dock
        self._folder = state.history.shown.stage.game.behaviours.folder
        self.refusal: str | None = None
        """Why the files on disk are not what is running."""
        self._seen: Sources | None = None
        self._tried = self._folder.newest.sources if self._folder else None
        self._poll_at = 0.0
        self._sent: tuple[object, ...] = ()
        if self._folder:
            self._folder.forgiving = True

    def update(self, scene: Scene) -> None:
        if (folder := self._folder) is None:
            return
        if scene.display.clock >= self._poll_at:
            self._poll_at = scene.display.clock + _POLL_S
            self._poll(folder, scene)
        if (controller := self._dock.controller) and controller.game.behaviours is not folder.newest:
            controller.adopt_behaviours()
        if session := self._state.history.session:
            self._bring_up_to_date(session, folder)

    def _bring_up_to_date(self, session: Session, folder: BehaviourFolder) -> None:
        match, newest = session.match, folder.newest
        session.setup = session.setup.up_to_date()
        wanted = session.epoch, match.tick, newest
        # While the fight is paused, an edit that is undone again must still displace the one that was sent.
        if wanted != self._sent and (match.world.game.behaviours is not newest or wanted[:2] == self._sent[:2]):
            self._sent = wanted
            session.send(Reload(newest.digest))

    def _poll(self, folder: BehaviourFolder, scene: Scene) -> None:
        try:
            before, self._seen = self._seen, None
            self._seen = sources = read_sources(folder.paths)
            if sources != before or sources == self._tried:
                return
            self._tried, version = sources, load_version(folder, sources)
            mode = session.match.scenario.mode if (session := self._state.history.session) else None
            if mode in folder.newest.modes and mode not in version.modes:
                raise InputError(f"No file has the mode {mode} any more, and this fight is one")
        except InputError as error:
            self._tried = self._tried if self._seen else None
            self.refusal = f"{_brief(error)} — running on the last good code."
            return
        saved = {Path(path).name for path, _ in {*sources} ^ {*folder.newest.sources}}
        folder.newest, self.refusal = version, None
        what = f"Reloaded {listed(sorted(saved))}" if saved else "The behaviours are as they were"
        scene.display.say(what + ". A what-if from here runs the new code." * bool(self._state.history.review), GOOD, 4)

    def messages(self, scene: Scene) -> tuple[list[str], list[str]]:
        """The mistakes, and the warnings."""
        if self._folder is None:
            return [], []
        match, newest = scene.match, self._folder.newest
        is_current = match and match.world.game.behaviours is newest
        faults = match.bot_manager.user_code.faults.values() if match and is_current else ()
        warnings = [*newest.hazards, *(unknown_classes(match.world.game) if match else ())]
        if self._state.history.recorded and (uncopyable := self._state.history.rerun.keyframes.refusal):
            warnings += [uncopyable] * (not faults)
        return [*filter(None, [self.refusal]), *(f"{_brief(fault)}." for fault in faults)], [
            f"{_brief(warning)}." for warning in warnings
        ]

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        (mistakes, warnings), px = self.messages(scene), scene.px
        shown = [*((text, BAD) for text in mistakes), *((text, ACCENT) for text in warnings)][:_MAX_SHOWN]
        for text, colour in shown:
            words = render_text(text, px(15), colour, wrap=max(min(canvas.width - px(60), px(620)), px(100)))
            put_below(canvas, boxed(words, px(14), alpha=235), scene.display.notes, topleft=(px(14), px(60)))


def _brief(error: InputError) -> str:
    place = Path(error.file).name + (f":{error.line}" if error.line else "") + ": " if error.file else ""
    return place + error.cause.rstrip(".")
