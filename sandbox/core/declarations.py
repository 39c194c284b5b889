"""Decides where a declared tunable, event, interrupt or mode is registered.

Botfeel's own go into registries that every fight shares. A user's go into the `Declarations` of the folder that is
being loaded, and so reach only the fights that are given that folder.
"""

from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

T = TypeVar("T")

USERS_MODULE = "botfeel_behaviours_"
"""Begins the module name of each file that is loaded from a user's folder."""


@dataclass(eq=False)
class Declarations:
    """What a user's files declare. The types belong to higher packages."""

    sections: dict[str, Any] = field(default_factory=dict)
    events: dict[str, Any] = field(default_factory=dict)
    modes: dict[str, Any] = field(default_factory=dict)
    interrupts: list[Any] = field(default_factory=list)
    switched_off: list[Any] = field(default_factory=list)


COLLECTING: ContextVar[Declarations | None] = ContextVar("collecting", default=None)


def is_shipped(declared: Any) -> bool:
    """Whether a class or a function is Botfeel's own."""
    return declared.__module__.startswith("sandbox.")


def is_users(declared: Any) -> bool:
    """Whether a class or a function was loaded from a user's folder."""
    return str(declared.__module__).startswith(USERS_MODULE)


def registry_for(declared: Any, shipped: T, kind: Literal["sections", "events", "modes", "interrupts"]) -> T:
    """Return where to register a class or a function. A user's file that is simply imported registers nothing."""
    return shipped if is_shipped(declared) else getattr(COLLECTING.get() or Declarations(), kind)


def refuse_from_users(declared: Any, what: str) -> None:
    """For the registries that no folder has a copy of."""
    if is_users(declared):
        raise TypeError(f"a folder of behaviours cannot add {what}")
