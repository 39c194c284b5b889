"""Writes textures/*.png. Each is a seamless 16 m square, but `patches`, which spans 256 m and mottles the rest."""

import os
from pathlib import Path

import numpy as np
from scipy import ndimage

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame

SIDE = 512
METRE = SIDE // 16
RNG = np.random.default_rng(7)
X, Y = np.indices((SIDE, SIDE))


def noise(*blurs):
    """Seamless, with a spread of 1 and equal strength at each blur."""
    layers = [ndimage.gaussian_filter(RNG.normal(size=(SIDE, SIDE)), blur, mode="wrap") for blur in blurs]
    return sum((layer - layer.mean()) / layer.std() for layer in layers) / len(layers) ** 0.5


def lit(height):
    """Brightness of a relief under light from the top left."""
    return np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1))


def specks(count, blur):
    dots = np.zeros((SIDE, SIDE))
    dots[tuple(RNG.integers(SIDE, size=(2, count)))] = RNG.uniform(0.4, 1, count)
    dots = ndimage.gaussian_filter(dots, blur, mode="wrap")
    return np.clip(dots / dots.max() * 2, 0, 1)


def slabs(metres, variety, joint):
    side = metres * METRE
    tone = RNG.normal(size=(SIDE // side, SIDE // side))[X // side, Y // side] * variety
    inset = np.minimum(X % side, Y % side)
    return tone - joint * (inset < 2) + joint * 0.35 * ((inset >= 2) & (inset < 4))


def coloured(colour, light):
    return np.array(colour) * (1 + light[..., None])


def grass():
    blades = noise((0.6, 1.8)) * 0.035 + lit(specks(1500, (1.3, 2.2))) * 0.2
    picture = coloured((74, 92, 62), blades + noise(2, 7) * 0.028)
    return picture + noise(5, 16)[..., None] * (2.6, 1.2, -0.6)


def dirt():
    return coloured((108, 99, 78), noise(0.7, 2, 9) * 0.035 + lit(specks(700, 1.5)) * 0.22)


def road():
    return coloured((66, 69, 73), noise(0.6) * 0.04 + noise(5, 22) * 0.025)


def paving():
    cracks = (abs(noise(9, 26) + noise(2) * 0.06) < 0.014) & (noise(30) > 0.8)
    return coloured((108, 111, 110), slabs(4, 0.022, 0.2) + noise(0.7, 4, 20) * 0.022 - cracks * 0.17)


def floor():
    rivets = np.hypot(abs(X % 64 - 32.5) - 24, abs(Y % 64 - 32.5) - 24) < 1.7
    grille = (RNG.random((8, 8)) < 0.07)[X // 64, Y // 64] & (np.maximum(abs(X % 64 - 32), abs(Y % 64 - 32)) < 19)
    wear = noise((5, 0.6), 14) * 0.014
    return coloured((78, 88, 101), slabs(2, 0.022, 0.24) + wear + rivets * 0.16 - (grille & (Y % 8 < 4)) * 0.22)


def concrete():
    return coloured((186, 191, 194), noise(0.7, 3, 12) * 0.022)


def patches():
    return np.repeat((128 + 40 * (noise(14, 30) * 0.92 + noise(2, 5) * 0.38))[..., None], 3, axis=2)


if __name__ == "__main__":
    for make in (grass, dirt, road, paving, floor, concrete, patches):
        pixels = np.clip(make(), 0, 255).astype(np.uint8)
        pygame.image.save(
            pygame.surfarray.make_surface(pixels), Path(__file__).parent / f"textures/{make.__name__}.png"
        )
