"""What a user's program sees of the soldiers in a fight, and the controls that it gives them."""

import math
from dataclasses import dataclass, replace
from typing import Any

from sandbox.config.errors import InputError
from sandbox.config.names import NOBODY, VOICE_CODES
from sandbox.core.events.common import DRIVEN_STATE
from sandbox.match.inputs import Control
from sandbox.match.match import Match
from sandbox.world.bodies import Use
from sandbox.world.things import Actor

USUAL_REACH_M = 20.0


@dataclass(frozen=True)
class ActorState:
    """One soldier, as it stood when `Fight.actors` was read."""

    name: str
    team: str
    class_name: str
    control: str
    """`bot`, `player` or `dummy`."""
    x: float
    y: float
    facing: float
    """In degrees from 0 up to 360, as in a scenario: 0 is east and 90 is south."""
    health: float
    armour: float
    alive: bool
    crouched: bool
    state: str
    """A bot's state path, such as `combat/strafe`. For another soldier it is its `control`, or `driven` once it has
    had a `command`. For any that is not alive it is `dead`."""


def state_of(match: Match, actor: Actor) -> ActorState:
    body, bot = actor.body, match.bot_manager.bots.get(actor.handle)
    state = bot.state_path if bot else DRIVEN_STATE if actor.name in match.driven else actor.control
    return ActorState(
        actor.name, actor.team, actor.class_name, actor.control, body.x, body.y, math.degrees(body.facing) % 360,
        max(body.health, 0.0), body.armour, body.alive, body.crouched, state if body.alive else "dead",
    )  # fmt: skip


def changed(control: Control, given: dict[str, Any]) -> Control:
    """Return the control with those arguments of `Fight.command` that are not None. Raises `InputError`."""
    fields: dict[str, Any] = {}
    for name, value in given.items():
        try:
            fields |= {} if value is None else _fields(name, value)
        except (TypeError, ValueError):
            raise InputError(f"{name} wants {_WANTED.get(name, 'True or False')}, not {value!r}") from None
    return replace(control, **fields)


_WANTED = {
    "move": "a direction of two numbers, as in (1, 0)",
    "face": "a number of degrees",
    "reach": "a number of metres from 0 to 10,000",
    "slot": "1, 2 or 3",
    "say": f"one of {', '.join(VOICE_CODES)}",
}


def _fields(name: str, value: Any) -> dict[str, Any]:
    if name == "move":
        x, y = map(_finite, value)
        length = max(math.hypot(x, y), 1.0)
        return {"move_x": x / length, "move_y": y / length}
    if name == "face":
        return {"aim": math.radians(math.remainder(_finite(value), 360))}
    if name == "reach" and 0 <= _finite(value) <= 10_000:
        return {"aim_range": float(value)}
    if name in ("slot", "say"):
        return {"switch": (1, 2, 3).index(value) + 1} if name == "slot" else {"say": VOICE_CODES.index(value) + 1}
    if name == "reach" or value not in (True, False):
        raise ValueError
    return {"use": int(Use.NEAREST) * bool(value), "choice": NOBODY} if name == "use" else {name: bool(value)}


def _finite(value: Any) -> float:
    if not math.isfinite(value):
        raise ValueError
    return float(value)
