"""What the garrison adds to the log."""

from dataclasses import dataclass

from sandbox.core.events.base import Event


@dataclass(slots=True)
class Alert(Event):
    """A guard's `level` changes, to calm, suspicion, threat or combat."""

    event = "alert"
    level: str
    why: str


@dataclass(slots=True)
class Message(Event):
    """A guard gives a command by one `channel`: radio, shout, speech or wave. `hearers` are those that it reached."""

    event = "message"
    command: str
    channel: str
    hearers: list[str]
    words: str


@dataclass(slots=True)
class Device(Event):
    """An alarm, siren, whistle, flare or searchlight; its `phase` is on, off or cut."""

    event = "device"
    device: str
    phase: str
    object: str | None = None


@dataclass(slots=True)
class Sound(Event):
    """A `sound` that has no other event: footsteps, stone or scream. It carries `reach` metres."""

    event = "sound"
    sound: str
    reach: float


@dataclass(slots=True)
class Take(Event):
    """An intruder takes an item."""

    event = "take"
    object: str
    vital: bool


@dataclass(slots=True)
class Mission(Event):
    """The intruders' `result` is won or lost."""

    event = "mission"
    result: str
    why: str
