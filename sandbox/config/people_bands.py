"""The range of some tunables in which recorded people lie. `assets/make_people_figures.py` works them out."""

from functools import cache

import msgspec

from sandbox.config.shipped import ASSETS

BANDS_FILE = ASSETS / "movement" / "bands.json"


class PeopleBand(msgspec.Struct, frozen=True):
    """From `low` to `high`, in the tunable's unit. `of` says what was measured."""

    low: float
    high: float
    of: str


@cache
def people_bands() -> dict[str, PeopleBand]:
    """By the tunable's key."""
    return msgspec.json.decode(BANDS_FILE.read_bytes(), type=dict[str, PeopleBand])
