"""The custom properties by which a level as a whole says how it is to be read."""

import re
from collections.abc import Iterable
from typing import Any

from sandbox.config.errors import InputError
from sandbox.config.scenario.map_link import MetresPerTile
from sandbox.config.spec import Spec
from sandbox.config.validation import validate


class LevelSettings(Spec):
    """The scale of a level, and whether its own art is drawn."""

    metres_per_tile: MetresPerTile = 1
    art: bool = True


def settings_of(properties: Iterable[tuple[str, Any, int | None]], metres_per_tile: float | None) -> LevelSettings:
    """Read a level's properties, each as its name, value and line. A scenario's `metres_per_tile` wins."""
    given: dict[str, Any] = {}
    for name, value, line in properties:
        if re.fullmatch(r"met(re|er)s?[_ -]?per[_ -]?tile", name.strip().lower()) and value is not None:
            try:
                given |= validate(LevelSettings, {"metres_per_tile": value}).given()
            except InputError as error:
                raise InputError(error.cause, line=line) from None
        # The level's own game may have a property of this name, for something else.
        elif name.strip().lower() == "art" and str(value).lower() == "false":
            given["art"] = False
    if metres_per_tile:
        given["metres_per_tile"] = metres_per_tile
    return LevelSettings(**given)
