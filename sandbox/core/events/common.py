"""The events of every mode. Actors and objects go by name."""

from dataclasses import dataclass
from typing import Any

from sandbox.core.events.base import Event


@dataclass(slots=True)
class Spawn(Event):
    """A soldier enters the fight. An exosuit has a `suit`; a player or dummy has its `control`."""

    event = "spawn"
    class_: str
    area: str | None = None
    suit: str | None = None
    control: str | None = None


@dataclass(slots=True)
class Leave(Event):
    """An actor leaves the match."""

    event = "leave"


@dataclass(slots=True)
class Spot(Event):
    """A bot senses an enemy. For a full spot, `took` is the time since it came into view.

    `empty` is true if what it recognised is an enemy vehicle with nobody in it.
    """

    event = "spot"
    target: str
    level: str
    cause: str
    distance: float
    took: float | None = None
    teller: str | None = None
    empty: bool | None = None


SPAWN_STATE = "spawn"
"""What a bot's first state in each life comes `from`."""
PLAYER_STATE = "player"
"""The state of a bot whose body the player has."""
DRIVEN_STATE = "driven"
"""The state of a dummy or a player that a user's program drives."""
SAVED_STATE = "saved"
"""What a state comes `from` in the first tick after a saved moment."""
PSEUDO_STATES = SPAWN_STATE, PLAYER_STATE, "dummy", DRIVEN_STATE, SAVED_STATE
"""All that an end of a `state` event can be, other than a state's path."""


@dataclass(slots=True)
class StateChange(Event):
    """A bot changes state. `tunable` is the key behind the reason, where there is one."""

    event = "state"
    from_: str
    to: str
    why: str
    tunable: str | None = None


@dataclass(slots=True)
class Shot(Event):
    """A shot or a throw; `n` is its place in the burst, from 1, and `distance` the range to what was aimed at."""

    event = "shot"
    weapon: str
    n: int
    facing: float
    distance: float = 0.0


@dataclass(slots=True)
class Hit(Event):
    """A shot or a blast does damage, before armour, at the target's place. Pellets in one tick are one hit."""

    event = "hit"
    target: str
    damage: float
    weapon: str
    n: int
    distance: float
    splash: bool


@dataclass(slots=True)
class Explosion(Event):
    """A grenade, shell or vehicle bursts."""

    event = "blast"
    radius: float
    weapon: str


@dataclass(slots=True)
class Smoke(Event):
    """A grenade bursts into a cloud that blocks sight for `seconds`."""

    event = "smoke"
    radius: float
    seconds: float
    weapon: str


@dataclass(slots=True)
class Death(Event):
    """A soldier dies. `outside_cone` says whether the killer stood outside its field of view."""

    event = "death"
    killer: str | None
    weapon: str | None = None
    outside_cone: bool | None = None


@dataclass(slots=True)
class Wreck(Event):
    """A vehicle is destroyed; the actor did it."""

    event = "wreck"
    object: str
    model: str
    crew: int


@dataclass(slots=True)
class Tuned(Event):
    """A tunable changes in the running fight."""

    event = "tune"
    key: str
    value: Any
    source: str


@dataclass(slots=True)
class Voice(Event):
    """A call from the voice menu."""

    event = "voice"
    code: str


@dataclass(slots=True)
class Arrive(Event):
    """A bot reaches its `goto`."""

    event = "arrive"


@dataclass(slots=True)
class Stuck(Event):
    """A bot wanted to move and made no headway for 5 s."""

    event = "stuck"


@dataclass(slots=True)
class DoorMoved(Event):
    """A door opens or closes."""

    event = "door"
    object: str
    open: bool


@dataclass(slots=True)
class Hack(Event):
    """A hack's `phase` is start, done or abort."""

    event = "hack"
    object: str
    phase: str


@dataclass(slots=True)
class Capture(Event):
    """A console, with all that belongs to it, changes hands."""

    event = "capture"
    object: str


@dataclass(slots=True)
class Resupply(Event):
    """A soldier takes a fresh loadout of this class from a terminal."""

    event = "resupply"
    object: str
    class_: str
    suit: str | None = None


@dataclass(slots=True)
class Pull(Event):
    """A soldier orders a vehicle at a terminal."""

    event = "pull"
    object: str
    model: str


@dataclass(slots=True)
class Mend(Event):
    """A soldier starts to heal or repair the target."""

    event = "mend"
    target: str


@dataclass(slots=True)
class Board(Event):
    """A soldier takes a seat: driver, gunner or passenger."""

    event = "board"
    object: str
    seat: str


@dataclass(slots=True)
class Exit(Event):
    """A soldier leaves a seat."""

    event = "exit"
    object: str
    seat: str
