"""Records every fight, and gives the keys that go back in it, branch from it and save it."""

import sys
from contextlib import suppress
from pathlib import Path

import pygame

from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.core.events.base import Event
from sandbox.replay import library
from sandbox.view.history import History
from sandbox.view.keys import Action
from sandbox.view.layer import MENUS, Layer
from sandbox.view.layers.tuner import Tuner
from sandbox.view.past_tuning import PastTuning
from sandbox.view.review import Review
from sandbox.view.screen import Screen
from sandbox.view.session import Session
from sandbox.view.style import ACCENT, BAD

_REPEAT_AFTER_S = 0.3
_WAITING_S = 0.04
_JUMPS = {"second_back": -TICKS_PER_SECOND, "second_on": TICKS_PER_SECOND}


class Rewind(Layer):
    order = MENUS + 40
    in_pictures = False
    actions = (
        Action("rewind", "BACKSPACE", "Open or close the timeline", "Timeline"),
        Action("step_back", "COMMA", "One tick back (hold to go on)", "Timeline"),
        Action("backward", "J", "Play backward", "Timeline"),
        Action("second_back", "LEFTBRACKET", "A second back", "Timeline"),
        Action("second_on", "RIGHTBRACKET", "A second on", "Timeline"),
        Action("mark_back", "SEMICOLON", "The mark before", "Timeline"),
        Action("mark_on", "APOSTROPHE", "The next mark", "Timeline"),
        Action("what_if_play", "RETURN KP_ENTER", "What if: play from here", "Timeline"),
        Action("what_if_watch", "L", "What if: watch from here", "Timeline"),
        Action("first_run", "K", "Back to the first run", "Timeline"),
        Action("save_moment", "N", "Save this moment as a scenario", "Timeline"),
        Action("save_replay", "F9", "Save the replay", "Timeline"),
    )

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        assert isinstance(screen.session, Session | Review)
        self.history = History(screen.session)
        self.wanted: str | None = None
        """An action that waits for re-simulation to reach the moment shown."""
        self._past, self._showed_all = PastTuning(), screen.show_all
        self._looking = False
        self._repeat_at = 0.0
        self._told: set[str] = set()

    def look_back(self, tick: int | None = None) -> Review:
        """Open the timeline, paused, at this tick or where it is."""
        review = self.history.rewind()
        review.paused, review.backward = True, False
        if tick is not None:
            review.seek(tick)
        self._switch()
        return review

    def resume(self) -> None:
        self.history.resume()
        self._switch()

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and self.wanted:
            self.wanted = None
            return True
        return False

    def act(self, action: str) -> bool | None:
        history, review = self.history, self.history.review
        if self.screen.session is not history.shown or not history.recorded:
            return None
        if action == "rewind":
            (self.resume if review and history.recorder else self.look_back)()
        elif action == "step_back":
            self._nudge()
            self._repeat_at = self.screen.clock + _REPEAT_AFTER_S
        elif action == "first_run" and history.what_if:
            history.back_to_first()
            self._switch()
        elif action == "what_if_play" and not review:
            history.take_over()
            self._switch()
        elif action in ("save_moment", "save_replay") or (review and action.startswith("what_if_")):
            self._ask(action)
        elif review:
            return self._steer(review, action)
        return None

    def _steer(self, review: Review, action: str) -> bool | None:
        if action == "pause":
            (review.play if review.paused else self.look_back)()
        elif action == "backward" and review.backward:
            self.look_back()
        elif action == "backward":
            review.play(backward=True)
        elif action in _JUMPS:
            review.seek(review.tick + _JUMPS[action])
        elif action in ("mark_back", "mark_on"):
            review.seek(review.next_mark(backward=action == "mark_back"))
        elif action in ("restart", "reseed") and self.history.recorder:
            self.resume()
            return None
        else:
            return None
        return True

    def _nudge(self) -> None:
        review = self.look_back()
        review.seek(review.tick - 1)

    def _ask(self, action: str) -> None:
        if (review := self.history.review) and action != "save_replay":
            review.paused, self.wanted = True, action
            self._wanted_at = review.tick
        else:
            self._do(action)

    def _do(self, action: str) -> None:
        history, folders = self.history, [Path.cwd(), library.home() / "saved"]
        try:
            if action == "save_replay":
                if history.recorder:
                    history.recorder.flush()
                self.screen.say(f"Saved {library.save(history.rerun.recording, folders)}", seconds=6)
            elif action == "save_moment":
                if (match := history.shown.match) is None:
                    raise InputError(f"This moment cannot be saved: {history.rerun.mismatch}.")
                self.screen.say(f"Saved {library.save_moment(match, folders)}", seconds=6)
            else:
                history.branch(watching=action == "what_if_watch")
                self._switch()
        except InputError as error:
            self.screen.say(str(error), BAD, 8)

    def _switch(self) -> None:
        """Put what the history shows on the screen. Whoever is not playing sees everything, and has a cursor."""
        screen, history = self.screen, self.history
        looking = history.review is not None or history.watching
        if looking != self._looking:
            self._showed_all, screen.show_all = (screen.show_all, True) if looking else (False, self._showed_all)
            (screen.pointer_claims.add if looking else screen.pointer_claims.discard)("timeline")
            self._looking = looking
        screen.session = history.shown

    def reset(self) -> None:
        shown = self.screen.session
        if isinstance(shown, Session) and shown is not self.history.session and shown.match.tick == 0:
            self.history.close()
            self.history = History(shown)
        if shown is self.history.shown:
            self._switch()
        if shown is self.history.review and not self.screen.layer(Tuner).panel:
            with suppress(InputError):
                self.screen.layer(Tuner).panel_for(self.history.setup())

    def update(self, seconds: float, events: list[Event]) -> None:
        screen, history = self.screen, self.history
        if screen.keys.held("step_back") and screen.clock >= self._repeat_at:
            self._nudge()
        if panel := screen.layer(Tuner).panel:
            self._past.follow(panel.desk, history)
        if self.wanted and (review := history.review) and review.tick == self._wanted_at:
            review.catch_up(_WAITING_S)
            if review.match or not review.rerun.reaches(review.tick):
                action, self.wanted = self.wanted, None
                self._do(action)
        else:
            self.wanted = None
        if history.recorded:
            self._report()

    def _report(self) -> None:
        rerun, save = self.history.rerun, self.screen.keys.label("save_replay")
        if rerun.recording.tape.overflowing and self.screen.session.paused:
            self.screen.say("Paused: no folder has room for the recording. Free some space, or restart.", BAD, 1)
            return
        trouble, mismatch, damage = rerun.recording.tape.trouble, rerun.mismatch, rerun.recording.damage
        for text, colour in (
            (
                trouble
                and f"The recording cannot be written: {trouble}. It is kept in memory. Save it elsewhere with {save}.",
                BAD,
            ),
            (mismatch and f"Playing what was recorded, as {mismatch}. Branching is unavailable from there.", ACCENT),
            (damage and f"This replay {damage}.", ACCENT),
        ):
            if text and text not in self._told:
                self._told.add(text)
                self.screen.say(text, colour, 8)

    def close(self) -> None:
        self.history.close(sys.exception())
