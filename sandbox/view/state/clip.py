"""Plays a clip of a person-or-bot trial, without anything but the play itself that could tell which it is."""

import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game_file.game import Game
from sandbox.config.names import NOBODY
from sandbox.core.events.base import Event
from sandbox.core.events.common import Explosion, Hit, Shot
from sandbox.match.frame import Frame, Player, take_frame
from sandbox.playtest.clips import Clip
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from sandbox.view.state.playback import Playback

_WORK_S = 0.15


class ClipPlayback(Playback):
    """Call `prepare` until it is true. The clip then plays over and over."""

    title, seed = "", 0

    def __init__(self, clip: Clip) -> None:
        super().__init__()
        self.clip, self.seen_whole, self._place = clip, False, 0
        self._frames: list[Frame] = []
        self._happened: list[list[Event]] = []
        self._work = self._read()

    def prepare(self) -> bool:
        """Do a frame's worth of the reading. Raises `InputError`."""
        stop_at = time.perf_counter() + _WORK_S
        return not any(time.perf_counter() > stop_at for _ in self._work)

    @property
    def frame(self) -> Frame:
        return self._frames[self._place]

    @property
    def progress(self) -> float:
        return self._place / max(len(self._frames) - 1, 1)

    def _tick(self) -> list[Event]:
        self._place = (self._place + 1) % len(self._frames)
        if self._place == 0:
            self.epoch, self.seen_whole, self._events = self.epoch + 1, True, []
        return self._happened[self._place]

    def _read(self) -> Iterator[None]:
        """A replay stores five frames a second, which would smooth away the hand. So it is run again, if it can be."""
        clip = self.clip
        with closing(open_replay(clip.replay)) as recording:
            stage, rerun = recording.stage, Rerun(recording, rewindable=False)
            # Words on the ground would show that the picture is mirrored.
            areas = [area.model_copy(update={"label": None}) for area in stage.map.areas]
            self.stage = replace(stage, map=stage.map.model_copy(update={"areas": areas}))
            for tick in range(clip.start, clip.end + 1):
                while (match := rerun.match_at(tick, _WORK_S)) is None and rerun.reaches(tick):
                    yield
                frame = take_frame(match) if match else recording.frame_at(tick)
                self._frames.append(anonymous(frame, clip.actor, recording.game))
                events = recording.events_in(tick - 1, tick)
                self._happened.append([event for event in events if isinstance(event, Shot | Hit | Explosion)])
                yield


def anonymous(frame: Frame, subject: str, game: Game) -> Frame:
    """Return the frame with `subject` as its player, on the first team, and with every soldier dressed alike."""
    handle, names = frame.names.index(subject), list(game.teams)
    own = names[frame.bodies["team"][handle]]
    # The last entry serves NOBODY.
    sides = np.array([*(int(game.are_hostile(own, name)) for name in names), NOBODY])

    def recoloured(table: NDArray[Any], *columns: str) -> NDArray[Any]:
        table = table.copy()
        for column in columns:
            table[column] = sides[table[column]]
        return table

    bodies = recoloured(frame.bodies, "team")
    soldiers, look = ~bodies["vehicle"], game.profiles[0][1]
    profiles = np.array([game.profiles.index((name, look)) for name in names])
    bodies["profile"][soldiers], bodies["weapon"][soldiers] = profiles[bodies["team"][soldiers]], 0
    return replace(
        frame,
        bodies=bodies,
        bullets=recoloured(frame.bullets, "team"),
        grenades=recoloured(frame.grenades, "team"),
        fixtures=recoloured(frame.fixtures, "owner", "hacked_by"),
        player=Player(handle, 0, (), (), (), 0, None, 0, 0, None),
        status=(),
        marks={},
    )
