"""The window's one state, and every change that can be made to it."""

from collections.abc import Callable
from enum import Enum
from typing import Literal

from sandbox.config.errors import InputError
from sandbox.config.scenario.setup import FightSetup
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.inputs import Possess
from sandbox.view.state.history import History
from sandbox.view.state.playback import Playback, Viewing
from sandbox.view.state.review import Review
from sandbox.view.state.session import Session


class Phase(Enum):
    """What the window is doing. Every other phase is entered from LIVE, and leads back to it."""

    LIVE = "playing or watching a running fight"
    REVIEW = "looking at a recording, while the live fight waits"
    EDIT = "editing the set-up, or giving orders"
    TRIAL = "playing the rounds of a blind trial or a playtest, while the live fight waits"


class AppState:
    """Owns the phase, the playback that is shown and the point of view. Tools change them by calling its methods."""

    def __init__(self, start: Session | Review, on_hold: Callable[[], None] = lambda: None) -> None:
        """`on_hold` is called whenever a menu or a dialog pauses the fight."""
        self.history, self.running = History(start), True
        self.free_camera = False
        self.through: str | None = None
        """The bot whose knowledge limits the picture."""
        self._entered: Phase | None = None
        self._substitute: Playback | None = None
        """The editor's preview or a trial's round, shown in place of what `history` has."""
        self._show_all = {False: False, True: True}
        """By `looking_on`, so that a look back does not change what the player sees afterwards."""
        self._holds: dict[object, tuple[Playback, bool, bool]] = {}
        self._on_hold = on_hold

    @property
    def phase(self) -> Phase:
        return self._entered or (Phase.REVIEW if self.history.review else Phase.LIVE)

    @property
    def shown(self) -> Playback:
        return self._substitute or self.history.shown

    @property
    def session(self) -> Session | None:
        """What is shown, if that is a running fight."""
        return shown if isinstance(shown := self.shown, Session) else None

    @property
    def previewing(self) -> bool:
        return self.phase is Phase.EDIT and self._substitute is not None

    @property
    def looking_on(self) -> bool:
        """Whether a recording moves the player. The user then sees everything, and has a cursor."""
        return self.phase is not Phase.TRIAL and (self.history.review is not None or self.history.watching)

    @property
    def wants_cursor(self) -> bool:
        return self.looking_on or any(cursor for _, _, cursor in self._holds.values())

    @property
    def viewing(self) -> Viewing:
        if self.phase is Phase.TRIAL:
            return Viewing()
        spectating = self.free_camera or self.through is not None or self.phase is Phase.EDIT
        return Viewing(self._show_all[self.looking_on], spectating, self.through)

    def toggle_show_all(self) -> None:
        self._show_all[self.looking_on] ^= True

    def hold(self, owner: object, cursor: bool = True) -> None:
        """Pause the fight and free the mouse, until `release` is called with the same owner."""
        if owner not in self._holds:
            self._holds[owner], self.shown.paused = (self.shown, self.shown.paused, cursor), True
            self._on_hold()

    def release(self, owner: object) -> None:
        if owner in self._holds:
            playback, was_paused, _ = self._holds.pop(owner)
            playback.paused = was_paused

    def start(self, setup: FightSetup, fresh_tuning: Callable[[], Tuning] | None) -> None:
        """Restart the live fight with another set-up. This ends a review. Raises `InputError`."""
        self._expect(Phase.LIVE, Phase.REVIEW, Phase.EDIT)
        self.history.start(setup, fresh_tuning)

    def return_control(self) -> None:
        """Unpause, with the camera back on the player."""
        self.shown.paused, self.free_camera, self.through = False, False, None

    def possess(self, name: str | None) -> None:
        """Give the player this bot, or with None its own soldier. In the past, this branches. Raises `InputError`."""
        review, recorder = self.history.review, self.history.recorder
        if review and review.match is None and review.rerun.reaches(review.tick):
            raise InputError("Still re-simulating up to this moment. Try again shortly.")
        if review and not (recorder and review.match is recorder.match):
            self.branch(watching=False)
        self.history.take_over()
        self.resume()
        assert self.session
        self.session.send(Possess(name or ""))

    def look_back(self, tick: int | None = None) -> Review:
        """To REVIEW, paused at this tick or at the one shown."""
        self._begin_looking_on()
        review = self.history.rewind()
        review.paused, review.backward = True, False
        if tick is not None:
            review.seek(tick)
        return review

    def back_to_first_run(self) -> None:
        """To REVIEW of the run that the present what-if branched from."""
        self._begin_looking_on()
        self.history.back_to_first()

    def resume(self) -> None:
        """From REVIEW to LIVE, if a live fight is waiting."""
        self.history.resume()

    def branch(self, watching: bool) -> None:
        """From REVIEW to LIVE, in a what-if that starts at the moment shown. Raises `InputError`."""
        self._expect(Phase.REVIEW)
        self.history.branch(watching)

    def enter(self, phase: Literal[Phase.EDIT, Phase.TRIAL]) -> None:
        self._expect(Phase.LIVE)
        self._entered = phase

    def show(self, playback: Playback | None) -> None:
        """In EDIT or TRIAL, show this in place of the live fight; None shows the live fight again."""
        self._expect(Phase.EDIT, Phase.TRIAL)
        self._substitute = playback

    def leave(self) -> None:
        """From EDIT or TRIAL to LIVE."""
        self._entered = self._substitute = None

    def quit(self) -> None:
        self.running = False

    def _begin_looking_on(self) -> None:
        self._expect(Phase.LIVE, Phase.REVIEW)
        self._show_all[True] |= not self.looking_on

    def _expect(self, *phases: Phase) -> None:
        assert self.phase in phases, f"not possible while {self.phase.value}"
