"""The window's past: it records the live fight, goes back in it, and branches from it."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.scenario.setup import TUNABLES_FILE, FightSetup, saved_values
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.match.inputs import Input, Tune
from sandbox.match.match import Match
from sandbox.replay import library
from sandbox.replay.faults import save_fault
from sandbox.replay.recorder import Recorder
from sandbox.replay.recording import Recording
from sandbox.replay.rerun import Rerun
from sandbox.replay.what_if import WhatIf
from sandbox.view.state.playback import Playback
from sandbox.view.state.review import Review
from sandbox.view.state.session import Session


class History:
    """The live session, its recording, and any review or what-if of it. `AppState` drives it."""

    def __init__(self, start: Session | Review) -> None:
        """From a session or a replay. A fight already under way is not recorded, but the next one is."""
        self.session: Session | None = None
        self.recorder: Recorder | None = None
        """None while all that there is, is a replay."""
        self.review: Review | None = None
        """What is shown in place of the live fight."""
        self.what_if: WhatIf | None = None
        self.changes: dict[str, Tune] = {}
        """Made while looking back, for whichever fight goes on."""
        self._first: tuple[Rerun, Recorder | None] | None = None
        if isinstance(start, Review):
            self.review = start
        else:
            self._attach(start)
            if start.match.tick == 0:
                self._begin(start.match)

    @property
    def shown(self) -> Playback:
        shown = self.review or self.session
        assert shown
        return shown

    @property
    def recorded(self) -> bool:
        return bool(self.review or self.recorder)

    @property
    def rerun(self) -> Rerun:
        """Of the fight that is shown. In a live one it lags by up to a second, until `rewind`."""
        source = self.review or self.recorder
        assert source
        return source.rerun

    @property
    def recording(self) -> Recording | None:
        return self.rerun.recording if self.recorded else None

    @property
    def watching(self) -> bool:
        """Whether the first run's inputs are playing the player."""
        return bool(self.session and self.session.stand_in)

    def events_between(self, start_s: float, end_s: float) -> list[Event]:
        return (self.recorder or self.rerun.recording).events_between(start_s, end_s) if self.recorded else []

    def setup(self) -> FightSetup:
        """Raises `InputError` for a replay whose scenario this release cannot run."""
        if self.session:
            return self.session.setup
        scenario = self.rerun.recording.scenario
        setup = FightSetup(scenario, scenario_set=scenario.values, layers=(TUNABLES_FILE,)).up_to_date()
        return replace(setup, file_values=saved_values(game=setup.scenario.game))

    def start(self, setup: FightSetup, fresh_tuning: Callable[[], Tuning] | None) -> None:
        """Begin and record a fight with another set-up. Raises `InputError`, and then changes nothing."""
        session = self.session or Session(setup)
        session.fresh_tuning = fresh_tuning or session.fresh_tuning
        session.restart(setup=setup)
        if self.session is None:
            self._attach(session)
            self._begin(session.match)

    def rewind(self) -> Review:
        """Leave the live fight waiting, and show its recording, paused at the present."""
        if self.review is None:
            assert self.session and self.recorder
            self.recorder.flush()
            unsent = self.session.take_back()
            self.changes = {given.key: given for given in unsent if isinstance(given, Tune)}
            self.session.send(*(given for given in unsent if not isinstance(given, Tune)))
            self._look_at(self.recorder.match.tick)
        assert self.review
        return self.review

    def resume(self) -> None:
        """Back to the live fight, if there is one."""
        if self.review and self.session and self.recorder:
            self._go_on(self.session)

    def branch(self, watching: bool) -> None:
        """Go on from the moment shown, in a new recording. Raises `InputError` where that is unavailable."""
        review = self.rewind()
        if review.rerun.match_at(review.tick) is None:
            raise InputError(f"Branching is unavailable: {review.rerun.mismatch}.")
        session = self.session or self._attach(Session(self.setup()))
        what_if = WhatIf(review.rerun, review.tick, library.automatic_path(f"{review.title}-what-if"))
        self._drop_first()
        self._first, self.what_if, self.recorder = (review.rerun, self.recorder), what_if, what_if.recorder
        what_if.changed = {key: change.value for key, change in self.changes.items()}
        session.stage, session.speed, session.paused = review.stage, review.speed, False
        session.resume_from(what_if.match)
        session.stand_in = what_if.recorded_inputs if watching and not what_if.past_first else None
        self._go_on(session)

    def take_over(self) -> None:
        if self.session and self.watching:
            self.session.stand_in = None
            # The player's controller then sends its whole command again.
            self.session.epoch += 1

    def back_to_first(self) -> None:
        """Leave the branch, and show the first run at the moment that they parted."""
        if self._first and self.what_if and self.session:
            start, (rerun, recorder) = self.what_if.start, self._first
            _finish(self.recorder)
            self.recorder, self._first, self.what_if, self.session.stand_in = recorder, None, None, None
            if recorder:
                self.session.resume_from(recorder.match)
            self.changes, self.review = {}, None
            self._look_at(start, rerun)

    def close(self, error: BaseException | None = None) -> None:
        """`error` is what is closing the window, if anything is."""
        if self.recorder and self.session and isinstance(error, Exception) and not isinstance(error, InputError):
            save_fault(self.recorder, error, self.session.failed_inputs)
        self._drop_first()
        _finish(self.recorder)
        self.recorder = None
        if self.session:
            self.session.close()

    def _look_at(self, tick: int, rerun: Rerun | None = None) -> None:
        self.review = Review(rerun or self.rerun, tick, self.recorder.match if self.recorder else None)
        self.review.paused = True
        if self.session:
            self.review.overlays, self.review.overlay_names = self.session.overlays, self.session.overlay_names

    def _go_on(self, session: Session) -> None:
        session.send(*self.changes.values())
        self.changes, self.review = {}, None

    def _attach(self, session: Session) -> Session:
        self.session = session
        session.starters.append(self._begin)
        session.watchers.append(self._note)
        return session

    def _begin(self, match: Match) -> None:
        assert self.session
        self._drop_first()
        _finish(self.recorder)
        self.recorder = Recorder.begin(match, library.automatic_path(match.scenario.name))
        self.recorder.recording.stage = self.session.stage
        self.changes, self.review, self.what_if, self.session.stand_in = {}, None, None, None

    def _note(self, match: Match, inputs: Sequence[Input], events: list[Event]) -> None:
        if self.recorder and match is self.recorder.match:
            self.recorder.note(inputs, events)
            if self.recorder.recording.storage.overflowing and match.tick % TICKS_PER_SECOND == 0:
                self._relieve(self.recorder)
            if self.what_if:
                self.what_if.compare(inputs, events)
                if self.session and self.watching and self.what_if.past_first:
                    self.session.paused = True
                    self.take_over()

    def _relieve(self, recorder: Recorder) -> None:
        """Move a recording that is filling the memory to another folder. If none takes it, the fight must wait."""
        try:
            library.keep(recorder.recording)
        except InputError:
            self.shown.paused = True

    def _drop_first(self) -> None:
        if self._first:
            _finish(self._first[1])
            self._first = None


def _finish(recorder: Recorder | None) -> None:
    if recorder and (rescued := recorder.finish()):
        logging.getLogger("botfeel").warning("%s: %s", recorder.recording.storage.path, rescued)
