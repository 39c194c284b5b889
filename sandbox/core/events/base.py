"""What all events share."""

from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, ClassVar

from sandbox.core.declarations import registry_for

EVENT_KINDS: dict[str, type["Event"]] = {}


@dataclass(slots=True, kw_only=True)
class Event:
    """Something that happened. A subclass sets `event` to its name in the log, and lists its own fields.

    Emitting it fills in `t`, `actor`, `team`, `x` and `y`. A field holds text, a number, a boolean or a tuple of them.
    """

    event: ClassVar[str]
    t: float = 0.0
    actor: str | None = None
    team: str | None = None
    x: float | None = None
    y: float | None = None

    def __init_subclass__(cls) -> None:
        if not hasattr(cls, "event"):
            raise TypeError(f'{cls.__name__} needs its name in the log, as in event = "went_home"')
        registry_for(cls, EVENT_KINDS, "events")[cls.event] = cls

    def as_dict(self) -> dict[str, Any]:
        """The event as a line of the log has it."""
        record: dict[str, Any] = {"t": round(self.t, 4), "event": self.event}
        kind: type = type(self)
        for name, attribute in field_names(kind).items():
            value = getattr(self, attribute)
            if name != "t" and value is not None:
                record[name] = round(value, 4) if isinstance(value, float) else value
        return record


@lru_cache(512)
def field_names(kind: type) -> dict[str, str]:
    """Attributes by their name in the log, which drops the underscore of `from_` and `class_`."""
    return {field.name.rstrip("_"): field.name for field in fields(kind)}
