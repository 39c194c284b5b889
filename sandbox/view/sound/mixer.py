"""Shares a few channels among many sounds, and keeps their sum from ever clipping."""

import math
import time
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple, Protocol

import pygame

from sandbox.view.sound.clips import STEP_S, Clip

CHANNELS = 28
MAX_SPEAKERS = 2
# The peaks of all that plays add up to no more than this share of full scale; those in front take theirs first.
_CEILING, _FRONT_CEILING = 0.98, 0.7
_RECOVERY_S, _GLIDE_S = 0.35, 0.12
# The device takes sound in blocks, so a clip may be this much behind the clock.
_LAG_S = 0.03
_INAUDIBLE = 0.004
# Above the battle, and below what is in front.
_LOOP_PRIORITY = 1.0


class SoundRequest(NamedTuple):
    """A clip as it reaches the listener."""

    name: str
    left: float
    right: float
    pitch: float = 1
    muffled: bool = False
    front: bool = False
    """The player's own sounds, and speech. The rest of the battle ducks under them."""
    speaker: str | None = None

    @property
    def priority(self) -> float:
        return max(self.left, self.right) + self.front


class ClipSource(Protocol):
    """Where a mixer gets its clips."""

    def get(self, name: str, pitch: float, muffled: bool) -> Clip | None: ...


class Channel(Protocol):
    """Plays one clip at a time."""

    def set_volume(self, left: float, right: float) -> None: ...

    def play(self, clip: Clip, looping: bool) -> None: ...

    def stop(self) -> None: ...


class DeviceChannel:
    """A channel of the audio device."""

    def __init__(self, number: int) -> None:
        self._channel = pygame.Channel(number)

    def set_volume(self, left: float, right: float) -> None:
        self._channel.set_volume(left, right)

    def play(self, clip: Clip, looping: bool) -> None:
        self._channel.play(clip.sound, -1 if looping else 0)

    def stop(self) -> None:
        self._channel.stop()


def _device_channels() -> list[Channel]:
    pygame.mixer.set_num_channels(CHANNELS)
    return [DeviceChannel(number) for number in range(CHANNELS)]


@dataclass(slots=True, eq=False)
class Track:
    """A clip that is playing on a channel."""

    play: SoundRequest
    clip: Clip
    channel: Channel
    started: float
    loop: Hashable | None
    left: float
    right: float
    peak: float
    """The most that is still to come from the clip."""
    priority: float
    """It falls as the clip dies away."""
    volumes: tuple[int, int] | None = None
    """As the channel has them, out of 255. None until it plays."""


class Mixer:
    """Plays requests by priority, with a limiter on their sum."""

    def __init__(
        self, clips: ClipSource, clock: Callable[[], float] = time.perf_counter, channels: Sequence[Channel] = ()
    ) -> None:
        """With no `channels`, it plays on the audio device."""
        self.clips, self.clock, self._free = clips, clock, list(channels) or _device_channels()
        self.tracks: list[Track] = []
        self._front_gain = self._back_gain = 1.0
        self._now = clock()

    def mix(self, starts: list[SoundRequest], loops: dict[Hashable, SoundRequest], volume: float) -> None:
        """Once a frame. A loop goes on for as long as its key is given."""
        now = self.clock()
        seconds, self._now = now - self._now, now
        self._age(loops, 1 - math.exp(-seconds / _GLIDE_S))
        looping = {track.loop for track in self.tracks}
        for key, play in loops.items():
            if key not in looping and play.priority > _INAUDIBLE:
                self._add(play, key)
        for play in starts:
            self._add(play)
        self._limit(seconds / _RECOVERY_S)
        self._send(volume)

    def silence(self) -> None:
        for track in self.tracks[:]:
            self._drop(track)

    def _age(self, loops: dict[Hashable, SoundRequest], glide: float) -> None:
        for track in self.tracks[:]:
            if track.loop is None:
                step = max(int((self._now - track.started - _LAG_S) / STEP_S), 0)
                if step < len(track.clip.peaks):
                    track.peak = track.clip.peaks[step]
                    track.priority = max(track.left, track.right) * track.peak + track.play.front
                    continue
            else:
                wanted = loops.get(track.loop) or SoundRequest("", 0, 0)
                track.left += (wanted.left - track.left) * glide
                track.right += (wanted.right - track.right) * glide
                if max(track.left, track.right, wanted.priority) > _INAUDIBLE:
                    continue
            self._drop(track)

    def _add(self, play: SoundRequest, loop: Hashable | None = None) -> None:
        rivals, priority = [] if self._free else self.tracks, play.priority if loop is None else _LOOP_PRIORITY
        if play.speaker:
            speaking = [track for track in self.tracks if track.play.speaker]
            if any(track.play.speaker == play.speaker for track in speaking):
                return
            rivals = speaking if len(speaking) >= MAX_SPEAKERS else rivals
        weakest = min(rivals, key=attrgetter("priority"), default=None)
        # A speaker is cut short only for a much nearer one.
        if weakest and priority <= weakest.priority + 0.25 * bool(weakest.play.speaker):
            return
        if clip := self.clips.get(play.name, play.pitch, play.muffled):
            if weakest:
                self._drop(weakest)
            left, right = (play.left, play.right) if loop is None else (0.0, 0.0)
            channel = self._free.pop()
            self.tracks.append(Track(play, clip, channel, self._now, loop, left, right, clip.peaks[0], priority))

    def _drop(self, track: Track) -> None:
        track.channel.stop()
        self.tracks.remove(track)
        self._free.append(track.channel)

    def _limit(self, recovery: float) -> None:
        """Gains fall at once, and come back slowly."""
        lefts, rights = [1e-9, 1e-9], [1e-9, 1e-9]
        for track in self.tracks:
            lefts[track.play.front] += track.left * track.peak
            rights[track.play.front] += track.right * track.peak
        self._front_gain = min(self._front_gain + recovery, 1, _FRONT_CEILING / max(lefts[1], rights[1]))
        room = min((_CEILING - front * self._front_gain) / back for back, front in (lefts, rights))
        self._back_gain = min(self._back_gain + recovery, 1, room)

    def _send(self, volume: float) -> None:
        """New tracks are last in the list, so the others have made room before they start."""
        for track in self.tracks:
            gain = 255 * volume * (self._front_gain if track.play.front else self._back_gain)
            volumes = int(track.left * gain), int(track.right * gain)
            if volumes != track.volumes:
                # Before `play`, or the device could take a first block at full volume.
                track.channel.set_volume(volumes[0] / 255, volumes[1] / 255)
                if track.volumes is None:
                    track.channel.play(track.clip, track.loop is not None)
                    track.started = self.clock()
                track.volumes = volumes
