"""How a scenario names a map file, and says what the names in a Tiled or LDtk level mean."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from sandbox.config.limits import MAX_MAP_SIDE_M
from sandbox.config.spec import Spec, at_most

MetresPerTile = Annotated[float, Field(ge=0.01, le=MAX_MAP_SIDE_M)]


def _as_list(names: Any) -> Any:
    return [names] if isinstance(names, str) else [] if names is None else names


_Names = Annotated[list[str], at_most(1_000, "names"), BeforeValidator(_as_list)]


class MapLink(Spec):
    """A scenario's `map: {file: ...}`. The lists hold names of layers, classes, objects or IntGrid values."""

    file: str = Field(min_length=1)
    walls: _Names = Field(default_factory=list)
    cover: _Names = Field(default_factory=list)
    ignore: _Names = Field(default_factory=list)
    metres_per_tile: MetresPerTile | None = None
    art: bool | None = None
    """Whether the level's own art is drawn. None leaves it to the level."""

    def options(self) -> dict[str, Any]:
        """Return what it says beside the file's name."""
        return self.model_dump(exclude_defaults=True, exclude={"file"})


class ArtLink(Spec):
    """The Tiled or LDtk level whose art is drawn on a map. A map holds this, and never the art itself."""

    file: str = Field(min_length=1)
    metres_per_tile: MetresPerTile | None = None
    checksum: int | None = None
    """Of where the tiles lay when the map was read, by which a replay tells that the level has changed since."""
