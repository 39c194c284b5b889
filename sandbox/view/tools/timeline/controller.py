"""The keys that go back in a fight, branch from it and save it."""

import sys

import pygame

from sandbox.config.disk import working_folder
from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.replay import library
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.state.review import Review
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import KeyAction, KeyBindings, is_key
from sandbox.view.ui.style import ACCENT, BAD

_REPEAT_AFTER_S = 0.3
_WAITING_S = 0.04
_JUMPS = {"second_back": -TICKS_PER_SECOND, "second_on": TICKS_PER_SECOND}


class TimelineController(Component):
    """Turns the timeline's actions into changes of state, and reports trouble with the recording."""

    actions = (
        KeyAction("rewind", "BACKSPACE", "Open or close the timeline", "Timeline"),
        KeyAction("step_back", "COMMA", "One tick back (hold to go on)", "Timeline"),
        KeyAction("backward", "J", "Play backward", "Timeline"),
        KeyAction("second_back", "LEFTBRACKET", "A second back", "Timeline"),
        KeyAction("second_on", "RIGHTBRACKET", "A second on", "Timeline"),
        KeyAction("mark_back", "SEMICOLON", "The mark before", "Timeline"),
        KeyAction("mark_on", "APOSTROPHE", "The next mark", "Timeline"),
        KeyAction("what_if_play", "RETURN KP_ENTER", "What if: play from here", "Timeline"),
        KeyAction("what_if_watch", "L", "What if: watch from here", "Timeline"),
        KeyAction("first_run", "K", "Back to the first run", "Timeline"),
        KeyAction("save_replay", "F9", "Save the replay", "Timeline"),
    )

    def __init__(self, state: AppState, keys: KeyBindings, display: Display) -> None:
        self._state, self._history, self._keys, self._display = state, state.history, keys, display
        self.wanted: str | None = None
        """An action that waits for re-simulation to reach the moment shown."""
        self._repeat_at = 0.0
        self._told: set[str] = set()

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        if is_key(event, pygame.K_ESCAPE) and self.wanted:
            self.wanted = None
            return True
        return False

    def act(self, action: str, scene: Scene) -> bool | None:
        history, review = self._history, self._history.review
        if not history.recorded:
            return None
        if action == "rewind":
            (self._state.resume if review and history.recorder else self._state.look_back)()
        elif action == "step_back":
            self._step_back()
            self._repeat_at = self._display.clock + _REPEAT_AFTER_S
        elif action == "first_run" and history.what_if:
            self._state.back_to_first_run()
        elif action == "what_if_play" and not review:
            history.take_over()
        elif action == "save_replay" or (review and action.startswith("what_if_")):
            self._ask(action)
        elif review:
            return self._navigate(review, action)
        return None

    def _navigate(self, review: Review, action: str) -> bool | None:
        if action == "pause":
            (review.play if review.paused else self._state.look_back)()
        elif action == "backward" and review.backward:
            self._state.look_back()
        elif action == "backward":
            review.play(backward=True)
        elif action in _JUMPS:
            review.seek(review.tick + _JUMPS[action])
        elif action in ("mark_back", "mark_on"):
            review.seek(review.next_mark(backward=action == "mark_back"))
        elif action in ("restart", "reseed") and self._history.recorder:
            self._state.resume()
            return None
        else:
            return None
        return True

    def _step_back(self) -> None:
        review = self._state.look_back()
        review.seek(review.tick - 1)

    def _ask(self, action: str) -> None:
        if (review := self._history.review) and action != "save_replay":
            review.paused, self.wanted = True, action
            self._wanted_at = review.tick
        else:
            self._do(action)

    def _do(self, action: str) -> None:
        history, folders = self._history, [working_folder(), library.home() / "saved"]
        try:
            if action == "save_replay":
                if history.recorder:
                    history.recorder.flush()
                self._display.say(f"Saved {library.save(history.rerun.recording, folders)}", seconds=6)
            else:
                self._state.branch(watching=action == "what_if_watch")
        except InputError as error:
            self._display.say(str(error), BAD, 8)

    def update(self, scene: Scene) -> None:
        history = self._history
        if self._keys.held("step_back") and self._display.clock >= self._repeat_at:
            self._step_back()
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
        rerun, save = self._history.rerun, self._keys.label("save_replay")
        if rerun.recording.storage.overflowing and self._state.shown.paused:
            self._display.say("Paused: no folder has room for the recording. Free some space, or restart.", BAD, 1)
            return
        trouble, mismatch, damage = rerun.recording.storage.trouble, rerun.mismatch, rerun.recording.damage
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
                self._display.say(text, colour, 8)

    def close(self) -> None:
        self._history.close(sys.exception())
