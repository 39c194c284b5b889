"""How much each fitted tunable moves each measure. `benchmarks/movement_sensitivities.py` writes the table."""

from functools import cache

import msgspec

from sandbox.config.shipped import ASSETS

SENSITIVITIES_FILE = ASSETS / "movement" / "sensitivities.json"


class Sensitivities(msgspec.Struct, frozen=True):
    """The slopes of a linear model, in the units of `fitting.moments` for each step of a `FittedTunable`."""

    slopes: dict[str, dict[str, float]]
    """By moment, then by tunable. One that is left out is 0."""


@cache
def shipped_sensitivities() -> Sensitivities:
    return msgspec.json.decode(SENSITIVITIES_FILE.read_bytes(), type=Sensitivities)
