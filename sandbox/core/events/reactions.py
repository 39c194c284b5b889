"""Events for a bot's reactions that are no change of state."""

from dataclasses import dataclass

from sandbox.core.events.base import Event


@dataclass(slots=True)
class Draw(Event):
    """A bot changes to a weapon that suits its target better."""

    event = "draw"
    weapon: str
    why: str


@dataclass(slots=True)
class Flinch(Event):
    """A bot ducks at a nearby `blast` or `death`."""

    event = "flinch"
    cause: str
