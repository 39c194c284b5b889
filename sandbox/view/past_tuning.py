"""Makes the panel show the values of the moment on the screen, and holds its edits while the fight waits."""

from sandbox.config.tunables.sections import SCOPED_DEFAULTS, TUNABLES
from sandbox.config.tunables.tunable import Value
from sandbox.config.tunables.tuning import Tuning
from sandbox.core.events.common import Tuned
from sandbox.view.history import History
from sandbox.view.panel.desk import Desk


class PastTuning:
    def __init__(self) -> None:
        self._shown: dict[str, Value] | None = None
        """The past's changes that the panel has been given; None while it shows the live fight's."""
        self._held: set[str] = set()

    def follow(self, desk: Desk, history: History) -> None:
        """Once a frame."""
        match = history.shown.match
        if history.review:
            history.changes |= {change.key: change for change in desk.take_inputs()}
            if match and (self._shown != match.tuning.changes or self._held - history.changes.keys()):
                self._shown, self._held = dict(match.tuning.changes), set(history.changes)
                _show(desk, match.tuning, self._held)
            self._held = set(history.changes)
        elif self._shown is not None and match:
            _show(desk, match.tuning, self._held)
            self._shown, self._held = None, set()


def _own(tuning: Tuning, key: str) -> Value | None:
    return tuning.changes.get(key, tuning.default(key))


def _show(desk: Desk, tuning: Tuning, edited: set[str]) -> None:
    """As a script's changes are shown: they are not the designer's to save or undo."""
    keys = {*TUNABLES, *SCOPED_DEFAULTS, *tuning.changes, *desk.live.changes} - edited
    differing = [key for key in keys if _own(tuning, key) != _own(desk.live, key)]
    desk.observe(Tuned(key, _own(tuning, key), "script") for key in differing)
    desk.recorded.update(differing)
    for key in differing:
        designers = desk.draft.in_force(key)
        if _own(desk.live, key) == (desk.live.default(key) if designers is None else designers):
            desk.scripted.discard(key)
