"""Maps from the Tiled editor, as TMX or JSON."""

from sandbox.config.importers.tiled.reader import read_tiled

__all__ = ["read_tiled"]
