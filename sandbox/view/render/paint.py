"""A surface's pixels as kernels see them."""

import ctypes
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from sandbox.core.jit import kernel
from sandbox.core.tables import Array2D

Pixels = Array2D[np.uint32]
Floats = NDArray[np.float64]
_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)


def new_canvas(size: Sequence[int]) -> pygame.Surface:
    """A surface in the 0xRRGGBB layout that the kernels assume."""
    return pygame.Surface(size, 0, 32, _MASKS)


def can_paint_on(surface: pygame.Surface) -> bool:
    return surface.get_bitsize() == 32 and surface.get_masks() == _MASKS


@lru_cache(32)
def _memory_type(count: int) -> Any:
    return ctypes.c_uint32 * count


def pixels_of(canvas: pygame.Surface) -> Pixels:
    """By [y, x]. For the top left part of a surface, the rows run on to that surface's right edge.

    pygame's own views lock the surface against blits while they live, and Numba's compiler keeps its
    arguments alive until the next garbage collection. A plain surface needs no lock, so this takes none.
    """
    if canvas.get_bytesize() != 4 or canvas.get_abs_offset() != (0, 0):
        raise ValueError("kernels paint only on a surface from new_canvas")
    width = canvas.get_pitch() // 4
    memory = _memory_type(width * canvas.height).from_address(canvas._pixels_address)
    memory.owner = canvas
    return np.frombuffer(memory, np.uint32).reshape(canvas.height, width)


@kernel
def over(pixel: int, colour: int, alpha: int) -> int:
    """Blend; `alpha` runs to 256. Each sum is cut to 32 bits, so that twice as many pixels fit in a vector."""
    keep = 256 - alpha
    ends = np.uint32(np.uint32((pixel & 0xFF00FF) * keep) + np.uint32((colour & 0xFF00FF) * alpha))
    middle = np.uint32(np.uint32((pixel & 0xFF00) * keep) + np.uint32((colour & 0xFF00) * alpha))
    return np.int64(np.uint32(ends & np.uint32(0xFF00FF00) | middle & np.uint32(0xFF0000)) >> 8)  # type: ignore[return-value]
