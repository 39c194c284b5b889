"""Picks the clips of a person-or-bot trial from people's replays."""

import logging
import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from sandbox.config.errors import InputError
from sandbox.config.messages import counted
from sandbox.config.names import NOBODY, TICKS_PER_SECOND
from sandbox.core.events.common import Shot
from sandbox.match.inputs import Control, Drive
from sandbox.playtest.folder import read_sittings
from sandbox.replay.format import SUFFIX
from sandbox.replay.recording import Recording, open_replay

_LEAST_MOVE_M = 2.0
_CANDIDATES = 30
_log = logging.getLogger("botfeel")


class Clip(NamedTuple):
    """Some seconds of one soldier's play in a replay."""

    replay: Path
    start: int
    end: int
    """In ticks, as `start` is."""
    actor: str
    is_person: bool
    fires: bool
    team: int = NOBODY
    preset: str = ""


def choose_clips(sources: Sequence[Path], count: int, seconds: float, rng: Random) -> list[Clip]:
    """Return up to `count` clips, half of people and half of bots. Raises `InputError` for none.

    A source is a replay, or a folder with replays in it. Each person's clip has a bot's from the same replay, so that
    neither the map nor the recording tells them apart.
    """
    replays = _replays_in(sources)
    stored, _ = read_sittings(filter(Path.is_dir, sources))
    presets = {each.folder / played.replay: played.preset for each in stored for played in each.sitting.rounds}
    rng.shuffle(replays)
    wanted, found = count // 2, []
    for path in replays:
        try:
            with closing(open_replay(path)) as recording:
                if pairs := list(islice(_pairs(recording, path, round(seconds * TICKS_PER_SECOND), rng), wanted)):
                    found.append(pairs)
        except InputError as error:
            if path in sources:
                raise
            _log.warning("%s; it is left out", error)
        if len(found) == wanted:
            break
    # One pair from each replay in turn, so that a long one does not stand for everybody.
    pairs = [each[turn] for turn in range(wanted) for each in found if turn < len(each)][:wanted]
    if not pairs:
        raise InputError(
            f"no clips could be cut from {counted(len(replays), 'replay')}: a person and a bot must each stay alive, "
            f"on foot and active for {seconds:g} s, at different times. Give longer replays, or a lower --seconds"
        )
    return [clip._replace(preset=presets.get(clip.replay, "")) for pair in pairs for clip in pair]


def _replays_in(sources: Sequence[Path]) -> list[Path]:
    paths = [path for each in sources for path in (sorted(each.rglob(f"[!.]*{SUFFIX}")) if each.is_dir() else [each])]
    return list({path.resolve(): path for path in paths}.values())


def _pairs(recording: Recording, path: Path, ticks: int, rng: Random) -> Iterator[tuple[Clip, Clip]]:
    """Yield a person's clip with a bot's. No two overlap in time, as one would show the other's soldier."""
    if _has_stand_in(recording):
        return
    starts = list(range(0, recording.last_tick - ticks + 1, TICKS_PER_SECOND))
    rng.shuffle(starts)
    known: dict[int, list[Clip]] = {}
    inputs = [(tick, given) for tick in range(1, recording.last_tick + 1) for given in recording.inputs_of(tick)]
    driven = {given.actor for _, given in inputs if isinstance(given, Drive)}
    if not any(isinstance(given, Control) and (given.move_x or given.move_y or given.fire) for _, given in inputs):
        return

    def free(taken: list[int]) -> Iterator[Clip]:
        for start in starts:
            if all(abs(start - other) >= ticks for other in taken):
                if start not in known:
                    known[start] = [c for c in _clips_at(recording, path, start, ticks) if c.actor not in driven]
                    rng.shuffle(known[start])
                yield from known[start]

    taken: list[int] = []
    for person in (clip for clip in free(taken) if clip.is_person):
        # Otherwise whoever is shooting, or is on the player's side of the map, would nearly always be the person.
        alike = (c for c in free([*taken, person.start]) if not c.is_person and c.fires == person.fires)
        if bot := min(islice(alike, _CANDIDATES), key=lambda clip: clip.team != person.team, default=None):
            taken += person.start, bot.start
            yield person, bot


def _has_stand_in(recording: Recording) -> bool:
    """A stand-in overrides the keys, although they are recorded."""
    scenario = recording.scenario
    player = next((actor for actor in scenario.actors if actor.control == "player"), None)
    return (scenario.stand_in or (player and player.stand_in)) not in (None, "none")


def _clips_at(recording: Recording, path: Path, start: int, ticks: int) -> Iterator[Clip]:
    """Yield a clip for the player and for each bot that is alive and on foot throughout, and moves or fires."""
    end = start + ticks
    frames = [recording.frame_at(tick) for tick in (*range(start, end, TICKS_PER_SECOND), end)]
    players = {frame.player.handle if frame.player else NOBODY for frame in frames}
    shared = min(len(frame.bodies) for frame in frames)
    bodies = np.stack([frame.bodies[:shared] for frame in frames])
    on_foot = bodies["present"] & bodies["alive"] & ~bodies["vehicle"] & (bodies["riding"] == NOBODY)
    shooters = {event.actor for event in recording.events_in(start, end) if isinstance(event, Shot)}
    for handle in np.flatnonzero((on_foot & (bodies["life"] == bodies["life"][0])).all(axis=0)).tolist():
        name, track = frames[0].names[handle], bodies[:, handle]
        is_person, is_bot = players == {handle}, handle not in players and not track["human"].any()
        moves = math.hypot(np.ptp(track["x"]), np.ptp(track["y"])) >= _LEAST_MOVE_M
        if (is_person or is_bot) and (moves or name in shooters):
            yield Clip(path, start, end, name, is_person, name in shooters, int(track["team"][0]))
