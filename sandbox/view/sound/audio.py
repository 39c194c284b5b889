"""Plays the fight's sound, and has the keys for its volume."""

from functools import partial

import pygame

from sandbox.match.frame import Player
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.sound.clips import ClipLibrary, open_device
from sandbox.view.sound.listener import Listener
from sandbox.view.sound.mixer import Mixer, SoundRequest
from sandbox.view.state.settings import Settings
from sandbox.view.ui.buttons import Button, ButtonGroup
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import KeyAction, KeyBindings

_VOLUME_STEP = 10
# The first is the application's own, and the second makes the first picture.
_UPDATES_BEFORE_OPENING = 2
_FASTEST_SPEECH = 2
_USUAL_VIEW_M = 100


class AudioPlayer(Component):
    """Feeds each frame's sounds to the mixer, if there is an audio device."""

    actions = (
        KeyAction("louder", "CTRL+RIGHTBRACKET HOME", "Louder", "Sound"),
        KeyAction("quieter", "CTRL+LEFTBRACKET END", "Quieter", "Sound"),
        KeyAction("mute", "F7", "Mute", "Sound"),
    )
    mixer: Mixer | None = None
    _updates = 0

    def __init__(self, settings: Settings, keys: KeyBindings, display: Display) -> None:
        self._settings, self._keys, self._display = settings, keys, display

    def reset(self, scene: Scene) -> None:
        self._player: Player | None = None
        self._listener = Listener()
        if self.mixer:
            self.mixer.silence()

    def act(self, action: str, scene: Scene | None = None) -> None:
        settings = self._settings
        if action == "mute":
            settings.change(muted=not settings.now.muted)
        elif action in ("louder", "quieter"):
            volume = settings.now.volume + (_VOLUME_STEP if action == "louder" else -_VOLUME_STEP)
            settings.change(volume=min(max(volume, 0), 100), muted=False)
        else:
            return
        state = "Muted" if settings.now.muted else f"Volume {settings.now.volume}%"
        self._display.say(state if self.mixer else f"{state}. There is no audio device.")

    def menu_rows(self) -> list[ButtonGroup]:
        now, keys = self._settings.now, self._keys
        buttons = [
            Button(label, partial(self.act, action), action == "mute" and now.muted, key=keys.label(action))
            for label, action in (("Quieter", "quieter"), ("Louder", "louder"), ("Mute", "mute"))
        ]
        return [(f"Volume {now.volume}%", buttons)]

    def update(self, scene: Scene) -> None:
        if self._updates == _UPDATES_BEFORE_OPENING and open_device():
            self.mixer = Mixer(ClipLibrary())
        self._updates += 1
        if self.mixer is None:
            return
        wanted = self._settings.now
        if scene.paused or wanted.muted or not wanted.volume or scene.backward:
            self.reset(scene)
            return
        listener, view_m = self._listener, scene.camera.size[0] / scene.camera.per_metre
        listener.listen(scene, max(view_m / _USUAL_VIEW_M, 1) if scene.eye is None else 1)
        hurried = scene.speed > _FASTEST_SPEECH
        # Squared, so that each step sounds about as large as the last.
        volume = (wanted.volume / 100) ** 2 * (0.5 if hurried else 1)
        self.mixer.mix(
            [*self._weapon_sounds(scene), *listener.starts(scene.events, speech=not hurried)], listener.loops(), volume
        )

    def _weapon_sounds(self, scene: Scene) -> list[SoundRequest]:
        """Reloading and switching weapons have no event."""
        before = self._player
        now = self._player = scene.frame.player if scene.player is not None and scene.on_foot[scene.player] else None
        if before is None or now is None:
            return []
        if now.slot != before.slot:
            return [SoundRequest("own-draw", 0.25, 0.25, front=True)]
        if (now.reloaded is None) != (before.reloaded is None):
            return [SoundRequest("own-load" if now.reloaded is None else "own-unload", 0.35, 0.35, front=True)]
        return []

    def close(self) -> None:
        if self.mixer:
            self.mixer.clips.loader.join()
            self.mixer = None
            pygame.mixer.quit()
