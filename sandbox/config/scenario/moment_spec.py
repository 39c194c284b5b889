"""The part of a scenario that makes it a saved moment."""

from collections.abc import Collection, Mapping
from typing import Annotated

from pydantic import FailFast, Field

from sandbox.config.limits import MAX_BOTS
from sandbox.config.scenario.actor_spec import Order
from sandbox.config.scenario.game_names import TunableValues
from sandbox.config.spec import Name, Point, Spec, Whole, at_most
from sandbox.config.tunables.tunable import Value

_Rounds = Annotated[Whole, Field(ge=0, le=1_000_000)]


class MemorySpec(Spec):
    """Where a bot believed an enemy to be, and how many seconds before the moment it last sensed it."""

    enemy: Name
    at: Point
    ago: float = Field(default=0, ge=0)
    recognised: bool = False
    cause: str = "sight"


class SoldierNote(Spec):
    """What a soldier knew and had, beyond its entry in `actors`."""

    name: Name
    state: str = ""
    order: Order = None
    """An order from another soldier, who is `ordered_by`."""
    ordered_by: Name | None = None
    loaded: list[_Rounds] = []
    spare: list[_Rounds] = []
    """Both are by weapon slot."""
    grenades: _Rounds | None = None
    armour: float | None = Field(default=None, ge=0)
    vehicle: Name | None = None
    seat: Whole = Field(default=0, ge=0)
    remembers: list[MemorySpec] = []


class MomentSpec(Spec):
    """`state` is the whole fight, exactly. `soldiers` is what is used where that no longer fits."""

    t: float = Field(default=0, ge=0)
    """Its time in the fight that it was saved from."""
    tunables: TunableValues = {}
    """Those in force that were not at their defaults."""
    files: list[str] = []
    filed: TunableValues = {}
    """The names of the tunables files that the fight had read, and what they said."""
    soldiers: Annotated[list[SoldierNote], FailFast(), at_most(MAX_BOTS, "soldiers")] = []
    state: list[str] = []

    def tunables_under(
        self, given: Mapping[str, Value], files: Collection[str], defaults: Mapping[str, Value]
    ) -> dict[str, Value]:
        """Return `tunables`, less those that the values `given` by these files repeat, or have changed since."""
        # A line that is missing has been deleted only if this is the same file.
        now = {**dict.fromkeys(self.filed if {*self.files} <= {*files} else ()), **given}

        def is_edited(key: str) -> bool:
            values = (defaults.get(key) if value is None else value for value in (now[key], self.filed.get(key)))
            return next(values) != next(values)

        kept = {key: value for key, value in self.tunables.items() if key not in now or not is_edited(key)}
        return {key: value for key, value in kept.items() if given.get(key) != value}
