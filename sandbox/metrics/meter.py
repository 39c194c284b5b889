"""Turns the event stream into metrics."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass, field

from sandbox.config.game_file.game import Game
from sandbox.config.metrics import RANGE_EDGES_M, SHOT_EDGES
from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Hit, Shot, Spawn, Spot, Stuck, Tuned, Voice
from sandbox.core.events.voice import Answer
from sandbox.metrics.measurements import DeathLocation, Measurements, ShotKind

HELP_CODES = ("VVV", "VNG", "VNH")
STUCK_EVENT_S = 5
_FIRST_SHOT_GAP_S = 2.0
"""A bot that fired more recently than this is changing targets, which is no first shot."""
_MAX_HIT_GAP_S = 5.0
"""A longer lull between two hits starts the time to kill again."""
_MERGE_CHANGES_S = 2.0


@dataclass(slots=True)
class _SoldierRecord:
    team: str | None = None
    player: bool = False
    fired_at: float = -_FIRST_SHOT_GAP_S
    died_at: float = -1.0
    sighting: tuple[str, float] | None = None
    """Whom it has recognised and not yet fired at, and when they came into view."""
    pending_shots: dict[tuple[str, int], tuple[Measurements, ShotKind]] = field(default_factory=dict)
    """The latest shot for each weapon and position in a burst, until it hits."""
    hit_times: dict[str | None, tuple[float, float]] = field(default_factory=dict)
    """The times of each attacker's first and last hit on this soldier."""
    unanswered: dict[str, Measurements] = field(default_factory=dict)


class _SoldierRecords(dict[str | None, _SoldierRecord]):
    def __missing__(self, name: str | None) -> _SoldierRecord:
        return self.setdefault(name, _SoldierRecord())


class Meter:
    """Is fed a fight's events, and adds them up in `reading`."""

    def __init__(self, game: Game, split: bool = False) -> None:
        """With `split`, each change of tunables starts a new `Measurements`, and `readings` keeps them all."""
        self.measurements = Measurements()
        self.periods = [self.measurements]
        self.dragging = False
        """While a slider is held, its changes are one change however slowly they come."""
        self._game, self._split, self._soldiers = game, split, _SoldierRecords()
        self._tuned_at, self._in_drag = -_MERGE_CHANGES_S, False
        self._first_team: str | None = None
        self._has_players = False

    def feed(self, events: Iterable[Event], now: float) -> None:
        """Count these events. `now` is the fight's time after them."""
        for event in events:
            if handler := _HANDLERS.get(type(event)):
                handler(self, event)  # type: ignore[operator]
        self.measurements.end_s = now
        self._in_drag &= self.dragging

    def _spawn(self, event: Spawn) -> None:
        soldier = self._soldiers[event.actor]
        soldier.team, soldier.player = event.team, event.control is not None
        soldier.sighting, soldier.hit_times, soldier.fired_at = None, {}, -_FIRST_SHOT_GAP_S
        self._first_team = self._first_team or event.team
        self._has_players |= soldier.player

    def _spot(self, event: Spot) -> None:
        if event.empty:
            return
        soldier = self._soldiers[event.actor]
        if event.level == "full":
            if soldier.sighting is None and event.t >= soldier.fired_at + _FIRST_SHOT_GAP_S:
                soldier.sighting = event.target, event.t - (event.took or 0)
        elif soldier.sighting and soldier.sighting[0] == event.target:
            soldier.sighting = None

    def _shot(self, event: Shot) -> None:
        if event.weapon in self._game.throwables:
            return
        soldier, reading = self._soldiers[event.actor], self.measurements
        kind = soldier.player, bisect(RANGE_EDGES_M, event.distance), bisect(SHOT_EDGES, event.n)
        reading.shots[kind] += 1
        soldier.pending_shots[event.weapon, event.n], soldier.fired_at = (reading, kind), event.t
        if soldier.sighting:
            target, since = soldier.sighting
            soldier.sighting = None
            # If somebody else killed that target meanwhile, this shot is at another.
            if self._soldiers[target].died_at < since:
                reading.add("time_to_first_shot_s", event.t - since)

    def _hit(self, event: Hit) -> None:
        shooter, target = self._soldiers[event.actor], self._soldiers[event.target]
        if not self._game.are_hostile(target.team, event.team):
            return
        # The first pellet or splash takes the shot off the list, so that it counts once.
        if shot := shooter.pending_shots.pop((event.weapon, event.n), None):
            shot[0].hits[shot[1]] += 1
        first, last = target.hit_times.get(event.actor, (event.t, event.t))
        target.hit_times[event.actor] = first if event.t - last <= _MAX_HIT_GAP_S else event.t, event.t

    def _death(self, event: Death) -> None:
        victim, killer, reading = self._soldiers[event.actor], self._soldiers[event.killer], self.measurements
        exchange, victim.hit_times, victim.died_at = victim.hit_times.get(event.killer), {}, event.t
        reading.add("deaths", 1)
        reading.add("player_deaths", victim.player)
        reading.death_locations.append(
            DeathLocation(round(event.x or 0, 1), round(event.y or 0, 1), event.team, victim.player)
        )
        if event.killer is None or not self._game.are_hostile(killer.team, event.team):
            return
        reading.add("player_kills", killer.player)
        won, lost = (
            soldier.player if self._has_players else not self._game.are_hostile(soldier.team, self._first_team)
            for soldier in (killer, victim)
        )
        if won != lost:
            reading.add("win_rate", won)
        if event.outside_cone is not None:
            reading.add("outside_cone_share", event.outside_cone)
        if exchange and exchange[1] == event.t:
            reading.add("time_to_kill_s", event.t - exchange[0])

    def _voice(self, event: Voice) -> None:
        self.measurements.add("calls_per_minute", 1)
        if event.code in HELP_CODES:
            self.measurements.add("help_answered_share", 0)
            self._soldiers[event.actor].unanswered[event.code] = self.measurements

    def _answer(self, event: Answer) -> None:
        if reading := self._soldiers[event.caller].unanswered.pop(event.code, None):
            reading.add("help_answered_share", 1, count=0)

    def _stuck(self, event: Stuck) -> None:
        self.measurements.add("stuck_s", STUCK_EVENT_S)

    def _tune(self, event: Tuned) -> None:
        if not self._split:
            return
        if event.t > 0 and not self._in_drag and event.t >= self._tuned_at + _MERGE_CHANGES_S:
            self.measurements.end_s, self.measurements = event.t, Measurements(event.t, event.t)
            self.periods.append(self.measurements)
        self.measurements.changes[event.key] = event.value
        self._tuned_at, self._in_drag = event.t, self.dragging


_HANDLERS = {
    Spawn: Meter._spawn, Spot: Meter._spot, Shot: Meter._shot, Hit: Meter._hit, Death: Meter._death,
    Voice: Meter._voice, Answer: Meter._answer, Stuck: Meter._stuck, Tuned: Meter._tune,
}  # fmt: skip
