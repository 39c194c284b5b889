"""The running totals and the digest of a fight."""

import hashlib
from collections import Counter

import numpy as np
from numpy.typing import NDArray

from sandbox.core.events.base import Event
from sandbox.core.events.common import Death, Hit, Shot, Stuck
from sandbox.core.jit import entry_kernel
from sandbox.core.tables import Rows
from sandbox.world.bodies import Body
from sandbox.world.world import World


@entry_kernel
def _fold(state: NDArray[np.uint64], bodies: Rows[Body], events: int) -> int:
    """Mix this tick into the state, and return how many soldiers are alive."""
    mixed, living = state[0] + np.uint64(events), 0
    for index in range(len(bodies)):
        body = bodies[index]
        living += body.alive and not body.vehicle
        for value in (body.x, body.y, body.facing, body.health + body.armour, float(body.shots)):
            mixed = (mixed ^ np.float64(value).view(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
            mixed ^= mixed >> np.uint64(29)
    state[0] = mixed
    return living


class MatchTotals:
    """Counts each team's kills, deaths, shots and hits, and hashes every tick into the fight's digest."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._state = np.array([world.seed % 2**63], np.uint64)
        self._landed: dict[tuple[str | None, str, int], bool] = {}
        """Whether the last shot of each shooter, weapon and place in a burst has hit."""
        self.begin_counting()

    def begin_counting(self) -> None:
        """Start the totals from nothing. The digest runs on."""
        self.actor_ticks = self.stuck = 0
        self.counts: Counter[tuple[str | None, str]] = Counter()
        """Keyed by a team and one of kills, deaths, shots and hits."""

    @property
    def digest(self) -> str:
        """A hash of the whole fight so far. Two fights with the same digest went the same way."""
        return hashlib.sha256(self._state.tobytes()).hexdigest()[:16]

    def add(self, events: list[Event]) -> None:
        """Count the tick that has just run, with its events."""
        self.actor_ticks += _fold(self._state, self._world.bodies.rows, len(events))
        counts = self.counts
        for event in events:
            if type(event) is Shot:
                counts[event.team, "shots"] += 1
                self._landed[event.actor, event.weapon, event.n] = False
            elif type(event) is Hit:
                # A shot counts once, however many pellets land or soldiers its blast reaches.
                if not self._landed.get(shot := (event.actor, event.weapon, event.n), True):
                    counts[event.team, "hits"] += 1
                    self._landed[shot] = True
            elif type(event) is Death:
                counts[event.team, "deaths"] += 1
                team = getattr(self._world.named.get(event.killer or ""), "team", event.team)
                counts[team, "kills"] += self._world.game.are_hostile(team, event.team)
            elif type(event) is Stuck:
                self.stuck += 1
