"""The last few seconds of a fight, as a replay stores them. It is all that a detector may look at."""

from collections import defaultdict, deque
from collections.abc import Iterable
from itertools import product
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from sandbox.config.limits import MAX_BODIES
from sandbox.config.names import NOBODY, TICK_S
from sandbox.core.events.base import Event
from sandbox.core.events.common import DRIVEN_STATE, SAVED_STATE, Spawn, StateChange
from sandbox.match.frame import Frame, Stage
from sandbox.replay.recorder import FRAME_EVERY_TICKS

FRAME_S = FRAME_EVERY_TICKS * TICK_S
KEPT_S = 5.0
_SPOT_M = 1.0
"""A body that stays this near to where it stopped is on one spot."""
_POST_M = 3.0
_CELL_M = 8.0
_POSSESSED = "player"
_RULED_TO_STAY = ("/hold", "combat/stand", "routine/watch", "fetch/die")
"""The ends of the state paths that show the `hold` order, a guard at its post, and a fetcher's short cut home."""

E = TypeVar("E", bound=Event)
Mask = NDArray[np.bool_]


def per_body(dtype: type = float) -> NDArray[Any]:
    """Return zeros for each handle that a frame can have. Slice it to the length of `Footage.bodies`."""
    return np.zeros(MAX_BODIES, dtype)


def place_of(event: Event) -> complex:
    return complex(event.x or 0, event.y or 0)


def cell_of(place: complex) -> tuple[int, int]:
    """Return the square of a coarse grid that holds a place."""
    return int(place.real // _CELL_M), int(place.imag // _CELL_M)


def cells_near(place: complex, metres: float) -> Iterable[tuple[int, int]]:
    (left, top), (right, bottom) = cell_of(place - metres * (1 + 1j)), cell_of(place + metres * (1 + 1j))
    return product(range(left, right + 1), range(top, bottom + 1))


class Footage:
    """The newest frames, the events between the last two, and what several detectors need to know of them.

    Every array is by handle. A place is a complex number, x + iy.
    """

    def __init__(self, stage: Stage, first: Frame) -> None:
        self.game = stage.game
        self.walls = stage.walls._replace(rows=stage.walls.rows.copy())  # type: ignore[attr-defined]
        """A door counts as shut only if it is so in both of the last two frames."""
        self._doors = [place for place, prop in enumerate(stage.props) if prop.kind == "door"]
        self._door_walls = [stage.props[place].wall for place in self._doors]
        self.frames = deque([first], maxlen=round(KEPT_S / FRAME_S) + 1)
        self.names: tuple[str, ...] = ()
        self.handles: dict[str, int] = {}
        self._spots, self._stopped_at, self._born_at = per_body(complex), per_body(), per_body()
        self._possessed: set[str] = set()
        self._driven: set[str] = set()
        """The dummies and players that a user's program drives, which are judged as bots."""
        self._posts: dict[str, tuple[str, complex]] = {}
        self.add(first, ())

    def are_hostile(self, handle: int, other: int) -> bool:
        return self.game.are_hostile(*map(self.game.team_name, self.bodies["team"][[handle, other]]))

    def add(self, frame: Frame, events: Iterable[Event]) -> None:
        """Move on to the next stored frame. `events` are those since the last one."""
        last, bodies, count = self.frames[-1], frame.bodies, len(frame.bodies)
        self.frames.append(frame)
        self.now, self.bodies, self.at = frame.time, bodies, _places(bodies)
        if frame.names != self.names:
            self.names, self.handles = frame.names, {name: handle for handle, name in enumerate(frame.names)}
        self._events: dict[type, list[Any]] = defaultdict(list)
        for event in events:
            self._events[type(event)].append(event)
        if self._doors:
            is_open = frame.fixtures["open"] | last.fixtures["open"]
            self.walls.rows["open"][self._door_walls] = is_open[self._doors]  # type: ignore[call-overload]

        self.before = last.bodies if len(last.bodies) == count else _padded(last.bodies, count)
        """The bodies in the frame before."""
        self.alive: Mask = bodies["alive"] & bodies["present"]
        same_life = self.alive & self.before["alive"] & (bodies["life"] == self.before["life"])
        self.moved = np.where(same_life, self.at - _places(self.before), 0)
        self.on_foot: Mask = same_life & ~bodies["vehicle"] & (bodies["riding"] == NOBODY)
        self.born_at = self._born_at[:count]
        self.born_at[~same_life] = self.now
        self.stopped_at = self._stopped_at[:count]
        """When each body came to the spot where it is."""
        left = ~same_life | (abs(self.at - self._spots[:count]) > _SPOT_M)
        self._spots[:count][left], self.stopped_at[left] = self.at[left], self.now

        self._cells: dict[tuple[int, int], list[int]] | None = None
        self._follow_states()
        self.bots: Mask = ~(bodies["human"] | bodies["vehicle"])
        self.bots[self._handles_of(self._driven)] = True
        self.bots[self._handles_of(self._possessed)] = False
        self.free: Mask = self.bots & self.on_foot
        """The bots on foot that no order or rule keeps where they are."""
        self.free[self._handles_of(self._posts)] = False

    def events(self, kind: type[E]) -> list[E]:
        """Return the events of one kind since the frame before."""
        return self._events[kind]

    def bot(self, name: str | None) -> int | None:
        """Return the handle of this actor, if it is a bot that plays itself."""
        handle = self.handles.get(name) if name else None
        return handle if handle is not None and self.bots[handle] else None

    def is_posted(self, name: str) -> bool:
        """Whether an order or a rule keeps this bot where it is."""
        return name in self._posts

    def track(self, handle: int, seconds: float) -> list[tuple[Frame, complex]]:
        """Return where a body was in each frame of the last `seconds` in which it lived this life, oldest first."""
        life, track = self.bodies["life"][handle], []
        for frame in list(self.frames)[-round(seconds / FRAME_S) - 1 :]:
            if handle < len(frame.bodies) and (body := frame.bodies[handle])["alive"] and body["life"] == life:
                track.append((frame, complex(body["x"], body["y"])))
        return track

    def soldiers_near(self, place: complex, metres: float) -> list[int]:
        """Return the soldiers on foot who are within this distance of a place."""
        if self._cells is None:
            self._cells, self._places = defaultdict(list), self.at.tolist()
            for handle in np.flatnonzero(self.on_foot).tolist():
                self._cells[cell_of(self._places[handle])].append(handle)
        return [
            handle
            for cell in cells_near(place, metres)
            for handle in self._cells.get(cell, ())
            if abs(self._places[handle] - place) <= metres
        ]

    def place_at(self, handle: int, t: float) -> complex:
        """Return where a body was at a time between the last two frames."""
        return complex(self.at[handle]) - complex(self.moved[handle]) * (self.now - t) / FRAME_S

    def stayed_crouched(self, handle: int) -> bool:
        return bool(self.bodies["crouched"][handle] and self.before["crouched"][handle])

    def _handles_of(self, names: Iterable[str]) -> list[int]:
        return [self.handles[name] for name in names if name in self.handles]

    def _follow_states(self) -> None:
        for spawn in self.events(Spawn):
            self._posts.pop(spawn.actor or "", None)
        for change in self.events(StateChange):
            name, parent = change.actor or "", change.to.partition("/")[0]
            (self._possessed.add if change.to == _POSSESSED else self._possessed.discard)(name)
            if change.to == DRIVEN_STATE:
                self._driven.add(name)
            if change.from_ == SAVED_STATE and name in self.handles:
                self.born_at[self.handles[name]] = -np.inf
            if change.to.endswith(_RULED_TO_STAY):
                self._posts[name] = parent, place_of(change)
            elif name in self._posts and self._posts[name][0] == parent != "combat":
                del self._posts[name]
        for name, (_, post) in list(self._posts.items()):
            if name not in self.handles or abs(self.at[self.handles[name]] - post) > _POST_M:
                del self._posts[name]


def _places(bodies: NDArray[Any]) -> NDArray[np.complex128]:
    return bodies["x"].astype(float) + 1j * bodies["y"].astype(float)


def _padded(bodies: NDArray[Any], count: int) -> NDArray[Any]:
    padded = np.zeros(count, bodies.dtype)
    padded[: len(bodies)] = bodies[:count]
    return padded
