"""Makes the panel show the values of the moment on the screen, and holds its edits while the fight waits."""

from sandbox.config.tunables.tunable import Value
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.common import Tuned
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.history import History
from sandbox.view.tools.tuning.controller import TuningController
from sandbox.view.tools.tuning.dock import TuningDock


class PastTuning(Component):
    """During a review, the panel's edits wait in `History.changes` for whichever fight goes on."""

    def __init__(self, history: History, dock: TuningDock) -> None:
        self._history, self._dock = history, dock
        self._shown: dict[str, Value] | None = None
        """The past's changes that the panel has been given; None while it shows the live fight's."""
        self._held: set[str] = set()

    def update(self, scene: Scene) -> None:
        history, match = self._history, self._history.shown.match
        if (controller := self._dock.controller) is None:
            return
        if history.review:
            history.changes |= {change.key: change for change in controller.take_inputs()}
            if match and (self._shown != match.tuning.changes or self._held - history.changes.keys()):
                self._shown, self._held = dict(match.tuning.changes), set(history.changes)
                _show(controller, match.tuning, self._held)
            self._held = set(history.changes)
        elif self._shown is not None and match:
            _show(controller, match.tuning, self._held)
            self._shown, self._held = None, set()


def _show(controller: TuningController, tuning: Tuning, edited: set[str]) -> None:
    """As a script's changes are shown: they are not the designer's to save or undo."""
    keys = {*tuning.defaults, *controller.live.defaults, *tuning.changes, *controller.live.changes} - edited
    # Either may have tunables that the other lacks, if the user's behaviours were reloaded in between.
    differing = [key for key in keys if tuning.own(key) != controller.live.own(key)]
    differing = [key for key in differing if tuning.tunables.has(key) and controller.tunables.has(key)]
    if tuning.game.behaviours is not controller.game.behaviours:
        differing = [key for key in differing if key in tuning.changes or key in controller.live.changes]
    controller.observe(Tuned(key, tuning.own(key), "script") for key in differing)
    controller.recorded.update(differing)
    for key in differing:
        designers = controller.draft.in_force(key)
        if controller.live.own(key) == (controller.live.default(key) if designers is None else designers):
            controller.scripted.discard(key)
