"""Finds the blunders in the recording that is shown, a little at each frame, and takes the user to them."""

from contextlib import suppress

from sandbox.blunders.detector import Blunder
from sandbox.blunders.finder import BlunderFinder
from sandbox.config.errors import InputError
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.replay.format import TimelineMarker
from sandbox.replay.recording import Recording
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState, Phase
from sandbox.view.tools.camera_controller import ON_FOOT, CameraController
from sandbox.view.tools.inspector.inspector import Inspector
from sandbox.view.ui.keys import KeyAction, KeyBindings

# Real time in each frame for the search.
_LIVE_S, _REVIEW_S = 0.001, 0.005
_LIST_EVERY_S = 0.5
_TAKES_THE_CAMERA = ("spectate", "up", "down", "left", "right")


class BlunderTour(Component):
    """Gives the timeline its marks for blunders. It goes to one with the camera and the inspector on that bot."""

    actions = (KeyAction("next_blunder", "U", "Inspect the next blunder", "Timeline"),)

    def __init__(self, state: AppState, keys: KeyBindings, camera: CameraController, inspector: Inspector) -> None:
        self._state, self._keys, self._camera, self._inspector = state, keys, camera, inspector
        self._search: tuple[Recording, BlunderFinder] | None = None
        self.marks: dict[TimelineMarker, Blunder] = {}
        """In order of time. They are kept up to date while the timeline is open."""
        self.visiting: TimelineMarker | None = None
        """The blunder that the user last went to, for as long as the inspector stays on its bot."""
        self._actor, self._following, self._wanted = "", False, False
        self._listed_for: tuple[BlunderFinder | None, int] = None, 0
        self._list_at = 0.0

    @property
    def finder(self) -> BlunderFinder | None:
        """Of the fight that is shown, if that is recorded. It may not have reached the end yet."""
        if (recording := self._state.history.recording) is None:
            return None
        if self._search is None or self._search[0] is not recording:
            self._search, self.visiting = (recording, BlunderFinder.of_recording(recording)), None
        return self._search[1]

    def act(self, action: str, scene: Scene) -> None:
        if action == "next_blunder" and self._state.history.recorded:
            self._state.look_back()
            self._wanted = True
        elif action in _TAKES_THE_CAMERA:
            self._following = False

    def _lend_key_to_mode(self, scene: Scene) -> None:
        """No key is free in every mode. One that has an action on this key has it until the timeline opens."""
        (action,), is_live = self.actions, self._state.phase is Phase.LIVE
        if is_live and scene.match and any(extra.key == action.keys for extra in scene.match.mode.actions):
            action = action._replace(keys="")
        if self._keys.actions[action.name] != action:
            self._keys.add([action])

    def go_to(self, mark: TimelineMarker) -> None:
        self._state.look_back(mark.tick)
        self.visiting, self._actor, self._following = mark, self.marks[mark].actor, True
        self._inspector.select(self._actor)
        if self._camera.roaming:
            self._camera.roaming, self._camera.zoom = False, ON_FOOT

    def update(self, scene: Scene) -> None:
        self._lend_key_to_mode(scene)
        finder, recording = self.finder, self._state.history.recording
        if finder is None or recording is None:
            return
        reviewing, is_done = self._state.phase is Phase.REVIEW, True
        # A damaged second ends the search. Playback reports the damage when it gets there.
        with suppress(InputError):
            finder.read(recording, _REVIEW_S if reviewing else _LIVE_S)
            is_done = finder.tick >= recording.last_tick
        if not reviewing:
            self.visiting, self._wanted = None, False
            return
        self._list(finder, scene, at_once=is_done)
        if self._wanted:
            self._go_to_next(scene, is_done)
        self._follow(scene)

    def _list(self, finder: BlunderFinder, scene: Scene, at_once: bool) -> None:
        is_due = at_once or scene.display.clock >= self._list_at or finder is not self._listed_for[0]
        if is_due and self._listed_for != (finder, finder.tick):
            self._listed_for, self._list_at = (finder, finder.tick), scene.display.clock + _LIST_EVERY_S
            self.marks = {_mark(blunder): blunder for blunder in finder.blunders}

    def _go_to_next(self, scene: Scene, is_done: bool) -> None:
        """Past the last one it starts again, but only once the search has shown that there is no later one."""
        tick = self._state.shown.frame.tick
        after = (tick, self._actor) if self.visiting and self.visiting.tick == tick else (tick, "")
        mark = next((mark for mark, blunder in self.marks.items() if (mark.tick, blunder.actor) > after), None)
        if mark is None and not is_done:
            scene.display.say("Looking for blunders…", seconds=0.5)
            return
        self._wanted = False
        if mark := mark or next(iter(self.marks), None):
            self.go_to(mark)
        else:
            scene.display.say("No bot has blundered in this fight")

    def _follow(self, scene: Scene) -> None:
        if self.visiting and self._inspector.name != self._actor:
            self.visiting = None
        if self.visiting and self._following and (handle := scene.handles.get(self._actor)) is not None:
            camera, (x, y) = scene.camera, scene.points[handle]
            camera.x, camera.y = x + self._inspector.card.rect.width / 2 / camera.per_metre, y


def _mark(blunder: Blunder) -> TimelineMarker:
    return TimelineMarker(round(blunder.t * TICKS_PER_SECOND), "blunder", f"{blunder.actor} {blunder.why}")
