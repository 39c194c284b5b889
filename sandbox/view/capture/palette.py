"""Brings a film down to a GIF's 256 colours."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product

import av
import numpy as np
import pygame
from numpy.typing import NDArray

from sandbox.view.ui import style

_INKS = (style.ACCENT, style.GOOD, style.BAD, style.COOL, style.TEXT, style.INK)
_SWATCHES = [*product((0, 85, 170, 255), repeat=3), *((grey, grey, grey + 6) for grey in range(20, 240, 12))]


class GifPalette:
    """One for the whole film, so that a GIF stores only what changes.

    Choosing it from every frame would hold them all in memory, so it comes from the first, with swatches of what may
    show later.
    """

    def __init__(
        self, first: NDArray[np.uint8], scenery: pygame.Surface | None, teams: Sequence[style.Colour], frame_s: Fraction
    ) -> None:
        """`first` is the first frame, as BGRA, and `scenery` a picture of wherever else the camera may go."""
        height, width, _ = first.shape
        inks = [style.mix(ink, style.SLATE, share) for ink in (*_INKS, *teams) for share in (0, 0.3, 0.6)]
        swatches = np.array([(blue, green, red, 255) for red, green, blue in (*_SWATCHES, *inks)], np.uint8)
        parts = [first, np.resize(swatches, (height // 8, width, 4))]
        if scenery:
            strip = pygame.image.tobytes(pygame.transform.scale(scenery, (width, height)), "BGRA")
            parts.append(np.frombuffer(strip, np.uint8).reshape(first.shape))
        sample = av.VideoFrame.from_ndarray(np.vstack(parts), "bgra")
        sample.pts, sample.time_base = 0, frame_s
        self._graph = graph = av.filter.Graph()
        self._frames, samples = (
            graph.add_buffer(width=width, height=lines, format=sample.format, time_base=frame_s)
            for lines in (height, sample.height)
        )
        choose, use = graph.add("palettegen"), graph.add("paletteuse", "dither=none")
        # A canvas leaves its fourth channel at 0, which must not count as transparent.
        graph.link_nodes(self._frames, graph.add("format", "rgb24"), use, graph.add("buffersink"))
        graph.link_nodes(samples, graph.add("format", "rgb24"), choose)
        choose.link_to(use, 0, 1)
        graph.configure()
        samples.push(sample)
        samples.push(None)  # type: ignore[arg-type, unused-ignore]

    def applied_to(self, frame: av.VideoFrame) -> av.VideoFrame:
        self._frames.push(frame)
        return self._graph.vpull()
