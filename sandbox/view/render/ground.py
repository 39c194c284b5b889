"""All of the map that never changes, painted in square chunks and kept for each zoom step."""

import math
from collections import OrderedDict
from functools import cache, lru_cache
from itertools import product
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from sandbox.config.shipped import ASSETS
from sandbox.core.tables import Array2D, Array3D
from sandbox.match.frame import Stage
from sandbox.view.render import terrain
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.paint import new_canvas, pixels_of
from sandbox.view.render.sprites import SHADOWS, SPRITES, VARIANTS
from sandbox.view.ui.style import TEXT, render_text
from sandbox.world.walls import DOOR, EDGE, TREE

CHUNK = 256
_TILE_M = 16
_MAX_CHUNKS = 640
_BEYOND = (70, 74, 88)


@cache
def _texture(name: str) -> pygame.Surface:
    return pygame.image.load(ASSETS / "textures" / f"{name}.png").convert(new_canvas((1, 1)))


def load_textures() -> None:
    """Decode them now, and not during the first frame. Other threads run meanwhile."""
    for name in (*terrain.TEXTURES, "patches"):
        _texture(name)


@lru_cache(4)
def _tiles(per_metre: float) -> Array3D[np.uint32]:
    size = (max(round(_TILE_M * per_metre), 1),) * 2
    scaled = [pygame.transform.smoothscale(_texture(name), size) for name in terrain.TEXTURES]
    return np.stack([pixels_of(tile) & np.uint32(0xFFFFFF) for tile in scaled])


@cache
def _patches() -> Array2D[np.float32]:
    return ((pixels_of(_texture("patches")) & 0xFF) / 40 - 3.2).astype(np.float32)


class Ground:
    """The static background of one map."""

    def __init__(self, stage: Stage) -> None:
        self._size, self._specs = stage.map.size, stage.map.areas
        rows = np.asarray(stage.walls.rows)
        self._walls = rows[(rows["kind"] != DOOR) & (rows["kind"] != EDGE)]
        centres, along = (np.column_stack([self._walls[a], self._walls[b]]) for a, b in (("x", "y"), ("ux", "uy")))
        reach = abs(along) * self._walls["half_length"][:, None] + 2 * terrain.SHADOW_M
        reach += (self._walls["half_width"] + (self._walls["kind"] == TREE) * _crown(self._walls["half_width"]))[
            :, None
        ]
        self._wall_boxes = np.hstack([centres - reach, centres + reach]).T.copy()
        boxes = [
            [*np.minimum(a.from_, a.to), *np.maximum(a.from_, a.to), terrain.TEXTURES.index(a.surface)]
            for a in self._specs
        ]
        self._areas = np.array(boxes, float).reshape(-1, 5)
        self._art = _tile_art(stage)
        self._chunks: OrderedDict[tuple[float, int, int], pygame.Surface] = OrderedDict()

    def draw(self, canvas: Canvas | pygame.Surface, left: int, top: int, per_metre: float) -> None:
        """`left` and `top` are the canvas's corner, in pixels from the map's."""
        for column, line in _chunks_under(canvas.get_rect().move(left, top)):
            canvas.blit(self._chunk(per_metre, column, line), (column * CHUNK - left, line * CHUNK - top))

    def paint_ahead(self, shown: pygame.Rect, per_metre: float) -> bool:
        """Paint one chunk in or next to `shown`, so that scrolling never needs many at once. False if none is left."""
        for column, line in _chunks_under(shown.inflate(CHUNK, CHUNK)):
            if (per_metre, column, line) not in self._chunks:
                self._chunk(per_metre, column, line)
                return True
        return False

    def overview(self, per_metre: float) -> pygame.Surface:
        picture = new_canvas([math.ceil(side * per_metre) for side in self._size])
        self.draw(picture, 0, 0, per_metre)
        return picture

    def _chunk(self, per_metre: float, column: int, line: int) -> pygame.Surface:
        key = per_metre, column, line
        if key not in self._chunks:
            self._chunks[key] = self._paint(column * CHUNK, line * CHUNK, per_metre)
            if len(self._chunks) > _MAX_CHUNKS:
                self._chunks.popitem(last=False)
        self._chunks.move_to_end(key)
        return self._chunks[key]

    def _paint(self, left: int, top: int, per_metre: float) -> pygame.Surface:
        chunk, place = new_canvas((CHUNK, CHUNK)), (left, top, float(per_metre), _tiles(per_metre))
        west, north, east, south = np.array([left, top, left + CHUNK, top + CHUNK]) / per_metre + (-2, -2, 2, 2)

        def touching(boxes: NDArray[np.float64]) -> NDArray[np.intp]:
            return np.flatnonzero((boxes[0] < east) & (boxes[1] < south) & (boxes[2] > west) & (boxes[3] > north))

        terrain.lay_grass(pixels_of(chunk), *place, _patches())
        areas = touching(self._areas.T)
        for index in areas:
            terrain.lay_area(pixels_of(chunk), *place, _patches(), self._areas[index])
        for index in areas:
            if label := self._specs[index].label:
                _stencil(chunk, label, self._areas[index, :4] * per_metre - (left, top, left, top), per_metre)
        walls = self._walls[touching(self._wall_boxes)]
        if len(walls):
            terrain.raise_walls(pixels_of(chunk), *place, walls)
            _plant(chunk, walls[walls["round"]], left, top, per_metre)
        if self._art:
            self._art.paint(chunk, left, top, per_metre, walls)
        inside = pygame.Rect(-left, -top, self._size[0] * per_metre, self._size[1] * per_metre)
        if not inside.contains(chunk.get_rect()):
            kept = chunk.copy()
            chunk.fill(_BEYOND, special_flags=pygame.BLEND_RGB_MULT)
            shared = inside.clip(chunk.get_rect())
            chunk.blit(kept, shared, shared)
        return chunk


def _tile_art(stage: Stage) -> Any:
    if stage.map.art is None:
        return None
    # Imported only now, as the importers are slow to load.
    from sandbox.view.render.tile_art import tile_art

    return tile_art(stage.map.art)


def _chunks_under(rect: pygame.Rect) -> list[tuple[int, int]]:
    columns = range(rect.left // CHUNK, (rect.right - 1) // CHUNK + 1)
    return list(product(columns, range(rect.top // CHUNK, (rect.bottom - 1) // CHUNK + 1)))


def _crown(trunk: Any) -> Any:
    return trunk * 1.6 + 1


def _stencil(chunk: pygame.Surface, label: str, box: NDArray[np.float64], per_metre: float) -> None:
    """Paint a room's name on its floor."""
    pixels = round(min(1.2 * per_metre, (box[2] - box[0]) * 1.15 / len(label)))
    if pixels >= 7:
        name = render_text(label.upper(), pixels, TEXT, True).copy()
        name.set_alpha(60)
        chunk.blit(
            name,
            name.get_rect(center=((box[0] + box[2]) // 2, min(box[1] + 2.2 * per_metre, (box[1] + box[3]) / 2) // 1)),
        )


def _plant(chunk: pygame.Surface, things: NDArray[np.void], left: int, top: int, per_metre: float) -> None:
    for x, y, radius, kind, low in things[["x", "y", "half_width", "kind", "low"]].tolist():
        variant = int(x * 7 + y * 13) % VARIANTS
        x, y = round(x * per_metre) - left, round(y * per_metre) - top
        if kind == TREE:
            name, size = f"tree-{variant}", math.ceil(min(_crown(radius) * per_metre, 1000))
            SHADOWS.put(chunk, x + round(per_metre), y + round(per_metre), name, size)
            SPRITES.put(chunk, x, y, name, size)
        elif radius * per_metre > 1000:
            pygame.draw.circle(chunk, (124, 126, 122), (x, y), radius * per_metre)
        else:
            SPRITES.put(chunk, x, y, f"rock-{variant}", math.ceil(radius * per_metre))
            if low:
                pygame.draw.aacircle(chunk, (140, 128, 96), (x, y), radius * per_metre * 0.4)
