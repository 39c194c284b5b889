"""Plays the fight's sound, and has the keys for its volume."""

from functools import partial

import pygame

from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.sound.clips import ClipLibrary, open_device
from sandbox.view.sound.listener import Listener
from sandbox.view.sound.mixer import Mixer
from sandbox.view.state.settings import Settings
from sandbox.view.ui.buttons import Button, ButtonGroup
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import KeyAction, KeyBindings

_VOLUME_STEP = 10
# The first is the application's own, and the second makes the first picture.
_UPDATES_BEFORE_OPENING = 2
_FASTEST_SPEECH = 2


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
            self.clips = ClipLibrary()
            self.mixer = Mixer(self.clips)
        self._updates += 1
        if self.mixer is None:
            return
        wanted = self._settings.now
        if scene.paused or wanted.muted or not wanted.volume or scene.backward:
            self.reset(scene)
            return
        listener = self._listener
        listener.listen(scene)
        hurried = scene.speed > _FASTEST_SPEECH
        # Squared, so that each step sounds about as large as the last.
        volume = (wanted.volume / 100) ** 2 * (0.5 if hurried else 1)
        self.mixer.mix(
            [*listener.weapon_sounds(), *listener.starts(scene.events, speech=not hurried)], listener.loops(), volume
        )

    def close(self) -> None:
        if self.mixer:
            self.clips.loader.join()
            self.mixer = None
            pygame.mixer.quit()
