"""The running fight: stepping, inputs, restarts and logs."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.setup import FightSetup
from sandbox.config.tuning.live_export import LiveExport
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.match.frame import Frame, Stage, take_frame
from sandbox.match.inputs import Control, Input
from sandbox.match.match import Match
from sandbox.view.state.playback import Playback
from sandbox.view.state.session_logs import SessionLogs

Watcher = Callable[[Match, Sequence[Input], list[Event]], None]


class Session(Playback):
    """A live fight, which takes inputs and can be restarted."""

    match: Match
    live_export: LiveExport | None = None
    """The file that the window keeps in step with the tuning."""

    def __init__(
        self, setup: FightSetup, events: Path | None = None, trace: Path | None = None, seconds: float | None = None
    ) -> None:
        """With `seconds`, it is `finished` after that much fight time."""
        super().__init__()
        self.fresh_tuning: Callable[[], Tuning] = setup.tuning
        """What a restart begins with."""
        self.player_control: Callable[[], Control | None] = lambda: None
        """Asked before each tick; gives the player's control if it changed."""
        self.watchers: list[Watcher] = []
        """Each is told of every tick, with its inputs and events."""
        self.starters: list[Callable[[Match], None]] = []
        """Each is told of every restart, before its first tick."""
        self.stand_in: Callable[[], Sequence[Input]] | None = None
        """While there is one, it gives the player's inputs in place of `player_control`."""
        self.failed_inputs: Sequence[Input] = ()
        """Those of a tick that raised an error."""
        self.failure: Exception | None = None
        """That error."""
        self.setup, self.logs, self._fights = setup, SessionLogs(events, trace), 0
        self.stepper: Callable[[Match, Sequence[Input]], list[Event]] = lambda match, inputs: match.step(inputs)
        """Runs one tick. A caller may put one in its place that times it."""
        self._last_tick = None if seconds is None else max(round(seconds * TICKS_PER_SECOND), 1)
        self.restart()
        self.logs.require_complete()

    def restart(self, seed: int | None = None, setup: FightSetup | None = None) -> None:
        """Begin again, with another seed or set-up if one is given."""
        setup = setup or self.setup
        if seed is not None:
            setup = replace(setup, scenario=setup.scenario.model_copy(update={"seed": seed}))
        match = Match(setup.scenario, self.fresh_tuning())
        # The world's map, not the set-up's: it has the spawns that were placed for teams with none.
        if not self._fights or match.world.map is not self.stage.map or match.world.game != self.stage.game:
            self.stage = Stage.of(match.world)
        self.setup, self.title, self.seed = setup, setup.scenario.name, setup.scenario.seed
        self.resume_from(match)
        for starter in self.starters:
            starter(match)

    def resume_from(self, match: Match) -> None:
        """Go on from this match, which is on the same map. Only a match that `starters` know of is recorded."""
        self._fights += 1
        self.logs.begin(match)
        self.match, self.overlay_names = match, tuple(match.mode.overlays)
        self.epoch, self.blend, self._events = self.epoch + 1, 1.0, []
        self._inputs: list[Input] = []
        self._frame: Frame | None = None

    def send(self, *inputs: Input) -> None:
        """For the next tick."""
        self._inputs += inputs

    def take_back(self) -> list[Input]:
        """What was sent, and no tick has had yet."""
        inputs, self._inputs = self._inputs, []
        return inputs

    @property
    def finished(self) -> bool:
        return self._last_tick is not None and self.match.tick >= self._last_tick

    @property
    def frame(self) -> Frame:
        if self._frame is None or tuple(self._frame.marks)[1:] != self.overlays:
            self._frame = take_frame(self.match, self.overlays)
        return self._frame

    def _tick(self) -> list[Event]:
        inputs, self._inputs, self._frame = self._inputs, [], None
        if self.stand_in:
            inputs += self.stand_in()
        elif control := self.player_control():
            inputs.append(control)
        try:
            events = self.stepper(self.match, inputs)
        except Exception as error:
            self.failure, self.failed_inputs = error, inputs
            raise
        self.logs.write(self.match, events)
        for watcher in self.watchers:
            watcher(self.match, inputs, events)
        return events

    def close(self) -> None:
        self.logs.close()
