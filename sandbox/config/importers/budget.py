"""The limits on one Tiled map or LDtk level, counted over all the files that it links to."""

from sandbox.config.errors import InputError
from sandbox.config.limits import MAX_AREAS, MAX_FILE_BYTES, MAX_OBJECTS, MAX_WALLS

MAX_TILES_A_SIDE = 4_096
LIMITS = {
    "bytes": MAX_FILE_BYTES,
    "files": 1_000,
    "layers": 1_000,
    "elements": 50_000,
    "attributes": 300_000,
    "shapes": 20_000,
    "tiles": 2 * MAX_TILES_A_SIDE**2,
    "different tiles": 100_000,
    "collision shapes": 250_000,
    "points and properties": 50_000,
    "walls": MAX_WALLS,
    "areas": MAX_AREAS,
    "objects": MAX_OBJECTS,
}


class ImportBudget:
    """Counts work against `LIMITS` before it is done, so that a small file cannot unpack into a huge job."""

    def __init__(self) -> None:
        self._left = dict(LIMITS)

    def spend_on_layer(self, columns: int, rows: int, at_least: int = 0) -> None:
        if max(columns, rows) > MAX_TILES_A_SIDE:
            raise InputError(f"is {columns:,} by {rows:,} tiles, past the limit of {MAX_TILES_A_SIDE:,} a side")
        self.spend("tiles", max(columns * rows, at_least))

    def spend(self, what: str, amount: int = 1) -> None:
        self._left[what] -= amount
        if self._left[what] < 0:
            raise InputError(f"the map has more than the limit of {LIMITS[what]:,} {what}")
