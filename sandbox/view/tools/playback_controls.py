"""Keys that change how the fight is played back."""

import secrets

from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.state.app_state import AppState
from sandbox.view.ui.keys import KeyAction
from sandbox.view.ui.layout import titled


class PlaybackControls(Component):
    """Pause, single step, speed and restart."""

    actions = (
        KeyAction("pause", "SPACE P", "Pause", "Time"),
        KeyAction("step", "PERIOD", "One tick", "Time"),
        KeyAction("slower", "MINUS KP_MINUS", "Slower, to 0.1×", "Time"),
        KeyAction("faster", "EQUALS KP_PLUS", "Faster, to 8×", "Time"),
        KeyAction("normal_speed", "0", "Normal speed", "Time"),
        KeyAction("restart", "F5", "Restart with the same seed", "Time"),
        KeyAction("reseed", "F6", "Restart with a new seed", "Time"),
    )

    def __init__(self, state: AppState) -> None:
        self._state = state

    def act(self, action: str, scene: Scene) -> None:
        shown = self._state.shown
        if action == "pause":
            shown.paused = not shown.paused
        elif action == "step":
            shown.single_step()
        elif action in ("slower", "faster"):
            shown.change_speed(1 if action == "faster" else -1)
        elif action == "normal_speed":
            shown.speed = 1
        elif action in ("restart", "reseed") and (session := self._state.session):
            session.restart(secrets.randbelow(100_000) if action == "reseed" else None)
            scene.display.say(f"Restarted with seed {session.seed}")


class ModeOverlaySwitch(Component):
    """Chooses which of the mode's overlays the frames carry."""

    actions = (KeyAction("mode_overlay", "F3", "This mode's overlays, in turn", "Overlays"),)

    def __init__(self, state: AppState) -> None:
        self._state = state

    def act(self, action: str, scene: Scene) -> None:
        if action == "mode_overlay":
            shown, names = self._state.shown, self._state.shown.overlay_names
            turns = [(), *((name,) for name in names), *([names] if len(names) > 1 else [])]
            now = turns.index(shown.overlays) if shown.overlays in turns else 0
            shown.overlays = turns[(now + 1) % len(turns)]
            titles = ", ".join(map(titled, shown.overlays)) or "off"
            scene.display.say(f"Overlay: {titles}" if names else "This mode has no overlays")
