"""Turns what happens in the fight into what reaches the listener's two ears."""

import math
import random
import zlib
from collections.abc import Hashable
from functools import partial
from operator import itemgetter

from sandbox.config.names import TICK_S
from sandbox.config.spec import Point
from sandbox.core.events.base import Event
from sandbox.match.frame import Player
from sandbox.modes.marks import Icon
from sandbox.modes.presentation import ICON_SOUNDS, SoundCue
from sandbox.view.render.scene import Scene
from sandbox.view.sound.clips import PITCHES, VARIED
from sandbox.view.sound.cues import cue_for
from sandbox.view.sound.mixer import SoundRequest
from sandbox.world.rays import line_of_sight

MAX_STARTS, MAX_ENGINES = 3, 3
# A sound is at half strength at this share of its reach.
_HALF_SHARE, _SPEECH_HALF_SHARE = 0.12, 0.8
_CENTRE_M, _WIDEST_PAN = 5.0, 0.85
_THROUGH_WALLS, _DULL_SHARE = 0.55, 0.5
# A door, or a shell that bursts on a wall, is not behind that wall.
_CLEARANCE_M = 1.0
_VOICES = (0.84, 0.92, 1, 1.07)
# In a crowd somebody is always calling for help.
_SAME_LINE_S = 5
_ENGINE_M, _FULL_REVS_M_S = 110, 15
_LOOPS_EVERY_S = 0.1
_USUAL_VIEW_M = 100


class Listener:
    """Chooses each frame's sounds, and pans, fades and muffles them by where they come from."""

    def __init__(self) -> None:
        self._rng = random.Random(0)
        self._said_at: dict[str, float] = {}
        self._loops: dict[Hashable, SoundRequest] = {}
        self._looped_at = -math.inf
        self._player: Player | None = None

    def listen(self, scene: Scene) -> None:
        """First in each frame. From a free camera that shows twice the usual view, everything seems half as far."""
        view_m = scene.camera.size[0] / scene.camera.per_metre
        self._scene, self._distance = scene, max(view_m / _USUAL_VIEW_M, 1) if scene.eye is None else 1
        self._x, self._y = map(float, scene.focus)

    def weapon_sounds(self) -> list[SoundRequest]:
        """The player's reloading and switching of weapons, which have no event."""
        scene, before = self._scene, self._player
        now = self._player = scene.frame.player if scene.player is not None and scene.on_foot[scene.player] else None
        if before is None or now is None:
            return []
        if now.slot != before.slot:
            return [SoundRequest("own-draw", 0.25, 0.25, front=True)]
        if (now.reloaded is None) != (before.reloaded is None):
            return [SoundRequest("own-load" if now.reloaded is None else "own-unload", 0.35, 0.35, front=True)]
        return []

    def starts(self, events: list[Event], speech: bool = True) -> list[SoundRequest]:
        """The few that matter most, and of each clip only the loudest."""
        heard: dict[str, tuple[float, SoundCue, float, float, str]] = {}
        for event in events:
            if (cue := cue_for(event, self._scene)) and self._wanted(cue, speech):
                (x, y), own = self._source(cue, event), self._is_own(cue)
                if gain := cue.gain if own else self._gain(cue, x, y):
                    rank = gain + 2 * own + cue.speech
                    if cue.clip not in heard or rank > heard[cue.clip][0]:
                        heard[cue.clip] = rank, cue, x, y, event.actor or ""
        plays = []
        for _, cue, x, y, actor in sorted(heard.values(), key=itemgetter(0), reverse=True)[:MAX_STARTS]:
            at_the_ear = SoundRequest(cue.clip, cue.gain * 0.8, cue.gain * 0.8, front=True)
            play = at_the_ear if self._is_own(cue) else self._placed(cue, x, y)
            if cue.speech:
                self._said_at[cue.clip] = self._scene.time
                voice = _VOICES[zlib.crc32(actor.encode(errors="replace")) % len(_VOICES)]
                play = play._replace(pitch=voice, front=True, speaker=actor)
            elif cue.clip.startswith(VARIED):
                play = play._replace(pitch=self._rng.choice(PITCHES))
            plays.append(play)
        return plays

    def loops(self) -> dict[Hashable, SoundRequest]:
        """Engines, and a mode's icons. They come from the frame, not from events, so they are right after a seek."""
        if self._scene.time >= self._looped_at + _LOOPS_EVERY_S:
            self._loops, self._looped_at = self._find_loops(), self._scene.time
        return self._loops

    def _find_loops(self) -> dict[Hashable, SoundRequest]:
        scene, bodies, loops = self._scene, self._scene.bodies, dict[Hashable, SoundRequest]()
        for handle in scene.nearest(bodies["vehicle"] & bodies["alive"] & (bodies["crew"] > 0), MAX_ENGINES):
            engine = scene.model(handle).sound
            revs = min(math.hypot(*scene.moved[handle].tolist()) / TICK_S / _FULL_REVS_M_S, 1)
            place = self._placed(SoundCue("", 1, _ENGINE_M), *scene.points[handle].tolist())
            for pace, gain in (("idle", 0.2 * (1 - revs)), ("fast", 0.34 * revs)):
                loops[handle, engine, pace] = SoundRequest(
                    f"loop-{engine}-{pace}", place.left * gain, place.right * gain
                )
        for mark in scene.frame.marks[""]:
            if isinstance(mark, Icon) and (cue := ICON_SOUNDS.get((mark.shape, mark.colour))):
                play = self._placed(cue, *mark.at)._replace(muffled=False)
                loops[mark.shape] = max(play, loops.get(mark.shape, play), key=lambda one: one.priority)
        return loops

    def _is_own(self, cue: SoundCue) -> bool:
        return cue.owner == self._scene.player_name

    def _source(self, cue: SoundCue, event: Event) -> Point:
        scene = self._scene
        places = [scene.points[scene.handles[name]].tolist() for name in cue.sources if name in scene.handles]
        return min(places, key=partial(math.dist, (self._x, self._y)), default=(event.x or 0.0, event.y or 0.0))

    def _wanted(self, cue: SoundCue, speech: bool) -> bool:
        if not cue.speech:
            return True
        return speech and (
            self._is_own(cue) or self._scene.time > self._said_at.get(cue.clip, -math.inf) + _SAME_LINE_S
        )

    def _share(self, cue: SoundCue, x: float, y: float) -> float:
        return math.hypot(x - self._x, y - self._y) / self._distance / max(cue.reach_m, 1)

    def _gain(self, cue: SoundCue, x: float, y: float) -> float:
        share, half = self._share(cue, x, y), _SPEECH_HALF_SHARE if cue.speech else _HALF_SHARE
        return cue.gain * (1 - share**4) * half / (half + share) if share < 1 else 0

    def _placed(self, cue: SoundCue, x: float, y: float) -> SoundRequest:
        gain, dx, dy = self._gain(cue, x, y), x - self._x, y - self._y
        metres = math.hypot(dx, dy)
        walled = False
        if gain and self._scene.eye is not None and metres > _CLEARANCE_M:
            short = 1 - _CLEARANCE_M / metres
            walled = not line_of_sight(
                self._scene.stage.walls, self._x, self._y, self._x + dx * short, self._y + dy * short
            )
            gain *= _THROUGH_WALLS if walled else 1
        angle = (1 + _WIDEST_PAN * dx / math.hypot(metres, _CENTRE_M * self._distance)) * math.pi / 4
        dull = walled or (not cue.speech and self._share(cue, x, y) > _DULL_SHARE)
        return SoundRequest(cue.clip, gain * math.cos(angle), gain * math.sin(angle), muffled=dull)
