"""Open calls for help, and who has answered them."""

from dataclasses import dataclass, field

from sandbox.config.spec import Point
from sandbox.world.things import Actor, Thing

Topic = tuple[str, str, int]
"""Team, code and the subject's handle. Ten soldiers at one door make one request."""


@dataclass(eq=False)
class Request:
    """A call for help that is still open."""

    code: str
    subject: Thing
    """What the help is for: a door, a vehicle, or the caller."""
    caller: Actor
    """Whoever called last."""
    at: Point = (0.0, 0.0)
    """Where the call came from."""
    called_at: float = 0.0
    stands_until: float = 0.0
    hearers: list[int] = field(default_factory=list)
    """Those who heard it and may yet answer."""
    places: int = 0
    """How many more may answer."""
    pledges: list["Pledge"] = field(default_factory=list)
    open: bool = True


@dataclass(eq=False)
class Pledge:
    """One soldier's answer to a request."""

    request: Request
    helper: Actor
    life: int
    answer_at: float
    answered: bool = False
    """It has said VVY."""
    away_since: float | None = None
    """When something more pressing drew it off."""


def topic_of(caller: Actor, code: str, subject: Thing) -> Topic:
    return caller.team, code, subject.handle
