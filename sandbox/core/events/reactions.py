"""Events for a bot's involuntary reactions."""

from dataclasses import dataclass

from sandbox.core.events.base import Event


@dataclass(slots=True)
class Flinch(Event):
    """A bot ducks at a nearby `blast` or `death`."""

    event = "flinch"
    cause: str
