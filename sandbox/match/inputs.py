"""The inputs of a fight. With the scenario and the tunables, they decide it completely.

A replay stores each input under its class's name and its fields' names, so those cannot change.
"""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Control:
    """The player's `Command`. It holds until the next one, except that the last four fields act only once."""

    move_x: float = 0.0
    move_y: float = 0.0
    aim: float = 0.0
    aim_range: float = 0.0
    aim_height: float = 0.0
    fire: bool = False
    crouch: bool = False
    use: int = 0
    use_on: int = 0
    choice: int = 0
    reload: bool = False
    throw: bool = False
    switch: int = 0
    say: int = 0


@dataclass(frozen=True)
class Tune:
    """Sets a tunable. A value of None returns the key to its default."""

    key: str
    value: Any
    source: str = "panel"


@dataclass(frozen=True)
class Act:
    """One of the mode's actions, at the place under the cursor."""

    name: str
    x: float = 0.0
    y: float = 0.0
    option: str = ""


@dataclass(frozen=True)
class Instruct:
    """The designer's order to one bot. `points` are its place, or its patrol; `free` lets it decide again."""

    actor: str
    kind: Literal["free", "hold", "goto", "attack", "defend", "patrol", "follow"]
    points: tuple[tuple[float, float], ...] = ()
    leader: str = ""


@dataclass(frozen=True)
class Possess:
    """Take control of the bot of this name; with none, give it back."""

    name: str = ""


@dataclass(frozen=True)
class Drive:
    """The `Control` of a dummy or the player, from a user's program. It also holds through a death."""

    actor: str
    control: Control


@dataclass(frozen=True)
class Reload:
    """Changes to the version of the user's behaviours that has this digest. It names code, and never loads any."""

    digest: str


Input = Instruct | Control | Tune | Act | Possess | Drive | Reload
