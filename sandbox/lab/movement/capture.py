"""Takes telemetry from a running fight or from a replay."""

import logging
import math
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from sandbox.config.errors import InputError
from sandbox.config.game.movement import Movement
from sandbox.config.names import NOBODY, TICK_S, TICKS_PER_SECOND
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.events.base import Event
from sandbox.core.events.common import DRIVEN_STATE, Hit, Shot, Spawn, StateChange
from sandbox.lab.movement.telemetry import (
    AUTO,
    MAX_SAMPLES,
    OTHER,
    ROCKET,
    SAMPLE,
    SHOT,
    SINGLE,
    WOUND,
    Participant,
    Telemetry,
    table_of,
)
from sandbox.match.inputs import Control
from sandbox.match.match import Match
from sandbox.replay.recording import Recording, open_replay
from sandbox.world.things import Actor

_SLOWEST_EVERY_TICKS = 7
_AUTOMATIC_REFIRE_S = 0.2
_ROSTER_EVERY_TICKS = 30
_COLUMNS = ("life", "x", "y", "facing")


class TelemetryLog:
    """Collects the samples and events of one match."""

    def __init__(self, match_name: str, tuning: Tuning) -> None:
        self._match_name, self._tuning = match_name, tuning
        self._numbers: dict[Participant, int] = {}
        self._by_name: dict[str | None, int] = {}
        self._samples: list[Any] = [np.zeros((0, 7))]
        self._shots: list[tuple[int, float, int]] = []
        self._wounds: list[tuple[int, float, int, int]] = []
        self._handles, self._fixed = np.zeros(0, int), np.zeros((0, 7))

    def follow(self, soldiers: Iterable[tuple[int, str, str, float]]) -> None:
        """Say who is in the fight from now on: each one's handle, name, control and running speed."""
        handles, fixed = [], []
        for handle, name, control, run in soldiers:
            player = Participant(self._match_name, name, control)
            self._by_name[name] = number = self._numbers.setdefault(player, len(self._numbers))
            handles.append(handle)
            fixed.append((0, 0, 0, 0, 0, number, run))
        self._handles, self._fixed = np.array(handles, int), np.array(fixed, float).reshape(-1, 7)

    def sample(self, t: float, bodies: Any) -> None:
        rows, handles = self._fixed.copy(), self._handles
        for place, name in enumerate(_COLUMNS):
            rows[:, place] = bodies[name][handles]
        rows[:, 4] = t
        self._samples.append(rows[(bodies["alive"] & (bodies["riding"] == NOBODY))[handles]])

    def note(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) is Shot and event.actor in self._by_name:
                self._shots.append((self._by_name[event.actor], event.t, self._kind_of(event.weapon)))
            elif type(event) is Hit and event.target in self._by_name:
                by = self._by_name.get(event.actor, -1)
                self._wounds.append((self._by_name[event.target], event.t, by, self._kind_of(event.weapon)))

    def telemetry(self) -> Telemetry:
        life, x, y, facing, t, player, run = np.concatenate(self._samples).T
        # Places are rounded to a centimetre, as the recorded people's are, so that rounding tells nobody apart.
        samples = table_of(
            SAMPLE, player=player, life=life, t=t, x=x.round(2), y=y.round(2), yaw=np.degrees(facing), run=run
        )
        return Telemetry.of(list(self._numbers), samples, np.array(self._shots, SHOT), np.array(self._wounds, WOUND))

    def _kind_of(self, weapon: str) -> int:
        try:
            splash_m, refire_s = (self._tuning.get(f"weapon.{weapon}.{name}") for name in ("splash_m", "refire_s"))
        except InputError:
            return OTHER
        if self._tuning.game.weapons[weapon].look == "blade" or not isinstance(refire_s, float):
            return OTHER
        return ROCKET if splash_m else AUTO if refire_s < _AUTOMATIC_REFIRE_S else SINGLE


class MatchWatcher:
    """Logs a match that has not been stepped yet. Call `note` after each step."""

    def __init__(self, match: Match, ticks: int, name: str, played: bool = False) -> None:
        """`played` says that a person is at the player's controls."""
        self._match, self._played, self.log = match, played, TelemetryLog(name, match.tuning)
        self._every = _sampling_ticks(len(match.world.actors), ticks)
        self._follow()

    def note(self, events: list[Event]) -> None:
        match = self._match
        if match.tick % _ROSTER_EVERY_TICKS == 0 or len(match.world.actors) != self._followed:
            self._follow()
        if match.tick % self._every == 0:
            self.log.sample(match.time, match.world.bodies.array)
        self.log.note(events)

    def _follow(self) -> None:
        actors = self._match.world.actors
        self._followed = len(actors)
        self.log.follow((a.handle, a.name, self._control(a), a.tuning[Movement].run_m_s) for a in actors)

    def _control(self, actor: Actor) -> str:
        if actor.name in self._match.driven:
            return "bot"
        if any(stand_in.actor is actor for stand_in in self._match.stand_ins):
            return "stand-in"
        if self._played and actor is self._match.player:
            return "person"
        return "bot" if actor.control == "bot" else "dummy"


def _sampling_ticks(soldiers: int, ticks: int) -> int:
    every = max(1, math.ceil(soldiers * ticks / MAX_SAMPLES))
    if every > _SLOWEST_EVERY_TICKS:
        most = MAX_SAMPLES * _SLOWEST_EVERY_TICKS * TICK_S / 60
        raise InputError(f"the fight is longer than the limit of {most:,.0f} player-minutes: shorten it")
    return every


def fight_telemetry(scenario: Scenario, tuning: Tuning, each_second: Callable[[], None] = lambda: None) -> Telemetry:
    """Run a scenario for its `seconds`."""
    match, ticks = Match(scenario, tuning), round(scenario.seconds * TICKS_PER_SECOND)
    watcher = MatchWatcher(match, ticks, f"{scenario.name}, seed {scenario.seed}")
    for tick in range(1, ticks + 1):
        watcher.note(match.step())
        if tick % TICKS_PER_SECOND == 0:
            each_second()
    return watcher.log.telemetry()


def replay_telemetry(path: Path) -> Telemetry:
    """Run a replay again, since it stores only five frames a second. If it no longer runs the same, use those."""
    with closing(open_replay(path)) as recording:
        try:
            _sampling_ticks(len(recording.frame_at(0).bodies), recording.last_tick)
        except InputError as error:
            raise InputError(error.cause, path) from None
        controls = {
            tick: given
            for tick in range(1, recording.last_tick + 1)
            for given in recording.inputs_of(tick)
            if isinstance(given, Control)
        }
        played = any(control.move_x or control.move_y or control.fire for control in controls.values())
        if telemetry := _rerun(recording, str(path), played):
            return telemetry
        logging.getLogger("botfeel").warning(
            "%s: this build does not repeat that fight, so its stored frames are used. There are only five a second, "
            "which makes paths and turns look smoother than they were",
            path,
        )
        return _from_frames(recording, str(path), controls if played else {})


def _rerun(recording: Recording, name: str, played: bool) -> Telemetry | None:
    try:
        match = recording.begin()
        watcher = MatchWatcher(match, recording.last_tick, name, played)
        for tick in range(1, recording.last_tick + 1):
            watcher.note(match.step(recording.inputs_of(tick)))
            if recording.digest_at(tick) not in (None, match.digest):
                return None
    # As in `Rerun`: a foreign file's inputs can upset a fight in any way.
    except Exception:
        return None
    return watcher.log.telemetry()


def _from_frames(recording: Recording, name: str, controls: dict[int, Control]) -> Telemetry:
    """The player's aim is exact even so, because it is one of the inputs."""
    tuning, every, aim = recording.opening.tuning(recording.game), 4, None
    log, speeds = TelemetryLog(name, tuning), [movement.run_m_s for movement in tuning.each(Movement)]
    events = recording.events_in(-1, recording.last_tick)
    idle = {e.actor for e in events if isinstance(e, Spawn) and e.control}
    idle -= {e.actor for e in events if isinstance(e, StateChange) and e.to == DRIVEN_STATE}
    for tick in range(every, recording.last_tick + 1, every):
        frame = recording.frame_at(tick)
        bodies, person = frame.bodies, frame.player.handle if controls and frame.player else NOBODY
        log.follow(
            (
                handle,
                frame.names[handle],
                "person" if handle == person else "dummy" if frame.names[handle] in idle else "bot",
                speeds[bodies["profile"][handle] % len(speeds)],
            )
            for handle in np.flatnonzero(bodies["present"] & ~bodies["vehicle"]).tolist()
        )
        aim = next((controls[past].aim for past in range(tick, tick - every, -1) if past in controls), aim)
        if person != NOBODY and aim is not None and math.isfinite(aim):
            bodies = bodies.copy()
            bodies["facing"][person] = aim % math.tau
        log.sample(frame.time, bodies)
        log.note(recording.events_in(tick - every, tick))
    return log.telemetry()
