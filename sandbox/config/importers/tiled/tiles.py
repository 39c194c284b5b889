"""The tiles of a tile layer, from any of Tiled's encodings."""

import base64
import zlib
from typing import Any

import numpy as np
import zstandard
from numpy.typing import NDArray

from sandbox.config.errors import InputError
from sandbox.config.importers.budget import ImportBudget
from sandbox.config.importers.tiled.spec import TiledChunk, TiledLayer

TILE_ID_BITS = 0x0FFF_FFFF
"""The four above them say how the tile is flipped."""
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def unpacked_gids(layer: TiledLayer, budget: ImportBudget) -> tuple[tuple[int, int], NDArray[np.uint32]]:
    """Return the column and row of the layer's first cell, and a grid of global tile ids, with 0 for no tile."""
    chunks = layer.chunks or ((layer,) if _holds_tiles(layer.data) else ())
    if not chunks:
        return (0, 0), np.zeros((0, 0), np.uint32)
    left, top = min(chunk.x for chunk in chunks), min(chunk.y for chunk in chunks)
    width = max(chunk.x + chunk.width for chunk in chunks) - left
    height = max(chunk.y + chunk.height for chunk in chunks) - top
    budget.spend_on_layer(width, height, sum(chunk.width * chunk.height for chunk in chunks))
    cells = np.zeros((height, width), np.uint32)
    for chunk in chunks:
        x, y = chunk.x - left, chunk.y - top
        cells[y : y + chunk.height, x : x + chunk.width] = _gids(chunk, layer)
    cells[cells & TILE_ID_BITS == 0] = 0
    return (left, top), cells


def _holds_tiles(data: Any) -> bool:
    return bool(data.strip() if isinstance(data, str) else data)


def _gids(chunk: TiledChunk, layer: TiledLayer) -> NDArray[Any]:
    count, data = chunk.width * chunk.height, chunk.data
    try:
        if layer.encoding == "base64":
            # One tile more than fits is enough to tell that there are too many.
            gids = np.frombuffer(_unpack(base64.b64decode(data), layer.compression, 4 * count + 4), "<u4")
        elif isinstance(data, str):
            gids = np.fromstring(data.strip(), np.uint32, sep=",")
        else:
            gids = np.fromiter(data, np.uint32)
    except (ValueError, TypeError, OverflowError, zlib.error, zstandard.ZstdError):
        form = f"{layer.encoding} {layer.compression}".strip()
        raise InputError(f"its tiles are not readable as {form}; save the map again from Tiled") from None
    if len(gids) != count:
        found = "more than the limit of" if len(gids) > count else f"{len(gids):,} of the"
        raise InputError(f"holds {found} {count:,} tiles that its size of {chunk.width} by {chunk.height} gives")
    return gids.reshape(chunk.height, chunk.width)


def _unpack(packed: bytes, compression: str, most: int) -> bytes:
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most) if compression else packed
