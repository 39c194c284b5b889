"""Plays the fight's sound, and has the keys for its volume."""

from functools import partial

import pygame

from sandbox.core.events.base import Event
from sandbox.match.frame import Player
from sandbox.view.buttons import Button, Group
from sandbox.view.keys import Action
from sandbox.view.layer import EFFECTS, Layer
from sandbox.view.review import Review
from sandbox.view.sound.clips import Clips, open_device
from sandbox.view.sound.hearing import Hearing
from sandbox.view.sound.mixer import Mixer, Play

_VOLUME_STEP = 10
# The first is the screen's own, and the second makes the first picture.
_UPDATES_BEFORE_OPENING = 2
_FASTEST_SPEECH = 2
_USUAL_VIEW_M = 100


class Audio(Layer):
    order = EFFECTS + 90
    in_pictures = False
    actions = (
        Action("louder", "HOME", "Louder", "Sound"),
        Action("quieter", "END", "Quieter", "Sound"),
        Action("mute", "F7", "Mute", "Sound"),
    )
    mixer: Mixer | None = None
    _updates = 0

    def reset(self) -> None:
        self._hands: Player | None = None
        self._hearing = Hearing()
        if self.mixer:
            self.mixer.silence()

    def act(self, action: str) -> None:
        settings = self.screen.settings
        if action == "mute":
            settings.change(muted=not settings.now.muted)
        elif action in ("louder", "quieter"):
            volume = settings.now.volume + (_VOLUME_STEP if action == "louder" else -_VOLUME_STEP)
            settings.change(volume=min(max(volume, 0), 100), muted=False)
        else:
            return
        state = "Muted" if settings.now.muted else f"Volume {settings.now.volume}%"
        self.screen.say(state if self.mixer else f"{state}. There is no audio device.")

    def menu_rows(self) -> list[Group]:
        now, keys = self.screen.settings.now, self.screen.keys
        buttons = [
            Button(label, partial(self.act, action), action == "mute" and now.muted, key=keys.label(action))
            for label, action in (("Quieter", "quieter"), ("Louder", "louder"), ("Mute", "mute"))
        ]
        return [(f"Volume {now.volume}%", buttons)]

    def update(self, seconds: float, events: list[Event]) -> None:
        if self._updates == _UPDATES_BEFORE_OPENING and open_device():
            self.mixer = Mixer(Clips())
        self._updates += 1
        if self.mixer is None:
            return
        screen, session, wanted = self.screen, self.screen.session, self.screen.settings.now
        if session.paused or wanted.muted or not wanted.volume or (isinstance(session, Review) and session.backward):
            self.reset()
            return
        hearing, view_m = self._hearing, screen.camera.size[0] / screen.camera.per_metre
        hearing.listen(screen.scene, max(view_m / _USUAL_VIEW_M, 1) if screen.scene.eye is None else 1)
        hurried = session.speed > _FASTEST_SPEECH
        # Squared, so that each step sounds about as large as the last.
        volume = (wanted.volume / 100) ** 2 * (0.5 if hurried else 1)
        self.mixer.mix([*self._handling(), *hearing.starts(events, speech=not hurried)], hearing.loops(), volume)

    def _handling(self) -> list[Play]:
        """Reloading and drawing have no event."""
        scene = self.screen.scene
        before = self._hands
        now = self._hands = scene.frame.player if scene.player is not None and scene.on_foot[scene.player] else None
        if before is None or now is None:
            return []
        if now.slot != before.slot:
            return [Play("own-draw", 0.25, 0.25, front=True)]
        if (now.reloaded is None) != (before.reloaded is None):
            return [Play("own-load" if now.reloaded is None else "own-unload", 0.35, 0.35, front=True)]
        return []

    def close(self) -> None:
        if self.mixer:
            self.mixer.clips.loader.join()
            self.mixer = None
            pygame.mixer.quit()
