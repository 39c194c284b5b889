import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pygame
import pytest

from sandbox.view.render.canvas import Canvas
from sandbox.view.render.paint import new_canvas
from sandbox.view.render.strokes import BAND_LINES

SIZE = (150, 140)
STAR = np.array([[60.0, 60], [20, 10], [64, 40], [110, 15], [85, 62], [100, 100], [30, 95]])
SHAPES = {
    "blob": lambda canvas, down: canvas.blob(70, 50 + down, 40, 0xFF8040, 0.9, 1.5),
    "steep line": lambda canvas, down: canvas.streak(80, 95 + down, 60, 8 + down, 7, 0xFFFFFF, 1, 0.5),
    "flat line": lambda canvas, down: canvas.streak(10, 26 + down, 130, 70 + down, 9, 0xFFFFFF, 1, 1),
    "arc": lambda canvas, down: canvas.arc(70, 50 + down, 40, -2, 5, 6, 0x40FF80, 1),
    "glow": lambda canvas, down: canvas.glow_inside(STAR + np.array([0, down]), 60, 0xFFFFFF, 1),
    "wash": lambda canvas, down: canvas.wash_outside(STAR + np.array([0, down]), 0xFFFFFF, 0.5),
    "picture": lambda canvas, down: canvas.blit(noise((90, 70), pygame.SRCALPHA), (20, 10 + down)),
}


def noise(size, flags=0, masks=None):
    picture = pygame.Surface(size, flags, 32, masks) if masks else pygame.Surface(size, flags, 32)
    pygame.surfarray.pixels2d(picture)[:] = np.random.default_rng(1).integers(2**32, size=size)
    return picture


def colours(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def painted(draw, size=SIZE, helper=None):
    canvas = Canvas(surface := new_canvas(size), helper)
    draw(canvas)
    canvas.paint()
    return colours(surface)


@pytest.mark.parametrize("at", [(10, 20), (-25, -31), (120, 100), (150, 0), (-60, 5), (0, 140), (10**9, -(10**9))])
@pytest.mark.parametrize(
    "picture",
    [
        noise((60, 50)),
        noise((60, 50), pygame.SRCALPHA),
        noise((90, 80), pygame.SRCALPHA).subsurface(7, 9, 60, 50),
        noise((60, 50), pygame.SRCALPHA, (0xFF, 0xFF00, 0xFF0000, 0xFF000000)),
        noise((60, 50)).convert(pygame.Surface((1, 1), 0, 24)),
        noise((0, 0)),
    ],
    ids=["opaque", "translucent", "part", "other order", "24 bits", "empty"],
)
def test_a_picture_is_painted_as_pygame_blits_it(picture, at):
    def draw(canvas):
        canvas.blit(noise(SIZE), (0, 0))
        canvas.blit(picture, at)

    draw(expected := new_canvas(SIZE))
    assert abs(painted(draw) - colours(expected)).max() <= 2


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_has_no_seams_between_bands(shape):
    first = painted(lambda canvas: SHAPES[shape](canvas, 0))
    assert first.any(axis=(0, 2)).sum() > BAND_LINES
    for down in (1, 13, BAND_LINES - 1):
        lower = painted(lambda canvas, down=down: SHAPES[shape](canvas, down))
        assert abs(lower[:, down:] - first[:, :-down]).max() <= 1


@pytest.mark.parametrize("shape", SHAPES)
def test_a_clipped_canvas_paints_nothing_beyond_its_size(shape):
    def draw(canvas):
        canvas.clip((75, 45))
        SHAPES[shape](canvas, 0)

    expected = painted(lambda canvas: SHAPES[shape](canvas, 0))
    expected[75:] = expected[:, 45:] = 0
    assert expected.any()
    assert (painted(draw) == expected).all()


def test_two_threads_paint_the_same_picture_as_one():
    def draw(canvas):
        for down in range(0, 2000, 10):
            for shape in SHAPES.values():
                shape(canvas, down)
            canvas.arc(70, down, 30, 0, math.tau, 3, down * 4001, 0.5)

    with ThreadPoolExecutor(1) as helper:
        assert (painted(draw, (150, 2000), helper) == painted(draw, (150, 2000))).all()


def test_what_pygame_draws_on_the_surface_keeps_its_place_in_the_order():
    def draw(canvas):
        canvas.blob(50, 50, 40, 0xFF0000, 1, 50)
        canvas.surface().fill((0, 255, 0), (30, 30, 40, 40))
        canvas.blob(50, 50, 8, 0x0000FF, 1, 50)

    assert painted(draw)[[20, 35, 50], 50].tolist() == [[255, 0, 0], [0, 255, 0], [0, 0, 255]]
