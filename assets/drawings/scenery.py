"""Fixtures, rocks, trees and scorch marks."""

import random

from pen import (
    AMBER,
    DARK,
    GLASS,
    GUNMETAL,
    INK,
    LIGHT,
    MAIN,
    PALE,
    RUBBER,
    STEEL,
    around,
    box,
    disc,
    shape,
    sheet,
    stroke,
)

VARIANTS = 4


def rock(rng):
    """100 in radius. Its facets are lit from the top left, so it is never turned."""
    rim = [(x * (k := rng.uniform(0.96, 1.1)), y * k) for x, y in around(9, 100, rng.uniform(0, 40))]
    top = [(x * (k := rng.uniform(0.42, 0.68)) - 8, y * k - 8) for x, y in rim]
    parts = [shape(rim, "#55585a", 6, "#24282b")]
    for n in range(len(rim)):
        (x, y), (u, v) = rim[n - 1], rim[n]
        grey = round(108 - 42 * (x + u + y + v) / 270 + rng.uniform(-7, 7))
        parts.append(shape([rim[n - 1], rim[n], top[n], top[n - 1]], f"#{grey:02x}{grey:02x}{grey - 3:02x}"))
    parts += [shape(top, "#8a8b85"), shape([*top[:4], (-10, -4)], "#7e807b")]
    parts += [
        disc(rng.uniform(-50, 50), rng.uniform(-50, 50), rng.uniform(5, 13), "#66784e", opacity=0.4) for _ in range(5)
    ]
    return sheet(240, *parts)


def tree(rng):
    """A crown 100 in radius."""
    parts = []
    for reach, size, count, lift, colour in (
        (72, 26, 15, 0, "#1c3322"), (60, 24, 13, 4, "#28482c"), (44, 21, 11, 9, "#365e35"),
        (28, 16, 8, 15, "#48753e"), (15, 9, 6, 22, "#628e4b"),
    ):  # fmt: skip
        parts.append(disc(-lift, -lift, reach * 0.9, colour))
        for x, y in around(count, reach, rng.uniform(0, 90)):
            spread = rng.uniform(0.8, 1.12)
            parts.append(disc(x * spread - lift, y * spread - lift, size * rng.uniform(0.65, 1.1), colour))
    return sheet(240, *parts)


def scorch(rng):
    rays = ([(x * (k := rng.uniform(0.45, 1)), y * k) for x, y in around(26, r)] for r in range(100, 10, -9))
    return sheet(200, *(shape(points, "#0c0a08", opacity=0.1) for points in rays))


def terminal(sign):
    return sheet(
        220, disc(0, 0, 104, MAIN, opacity=0.16), box(10, 12, 124, 104, INK, 16, opacity=0.35),
        box(0, 0, 120, 100, STEEL, 14, 7), box(0, -10, 94, 58, "#0d2b33", 6, 6, MAIN), sign,
        *(box(x, 35, 18, 10, colour, 2) for x, colour in ((-30, PALE), (0, PALE), (30, AMBER))),
    )  # fmt: skip


def drawings():
    for n in range(VARIANTS):
        for draw in (rock, tree, scorch):
            yield f"{draw.__name__}-{n}", draw(random.Random(n))
    yield "terminal", terminal("".join(box(x, -10, 13, 34, GLASS, 5) for x in (-22, 0, 22)))
    yield "garage", terminal(box(0, -16, 60, 20, GLASS, 5) + disc(-18, 2, 9, GLASS) + disc(18, 2, 9, GLASS))
    yield "console", sheet(
        400, disc(0, 0, 190, MAIN, opacity=0.14), disc(0, 0, 160, "none", 6, MAIN, 0.7),
        shape([(x + 12, y + 14) for x, y in around(6, 112)], INK, opacity=0.35), shape(around(6, 108), GUNMETAL, 8),
        *(disc(x, y, 11, GLASS, 4) for x, y in around(6, 84)),
        shape(around(6, 62), DARK, 6), shape(around(6, 44), MAIN), shape(around(6, 20), LIGHT),
    )  # fmt: skip
    arcs = [around(48, 96)[start : start + 7] for start in range(1, 48, 8)]
    yield "spawn", sheet(
        200, disc(0, 0, 96, MAIN, opacity=0.1), *(stroke(arc, 2.5, MAIN, 0.85) for arc in arcs),
        shape(around(6, 30), RUBBER, 2, MAIN, 0.6), shape(around(6, 17), "none", 2, LIGHT, 0.7),
    )  # fmt: skip
    corners = ([(x * 44, y * 30), (x * 44, y * 44), (x * 30, y * 44)] for x in (-1, 1) for y in (-1, 1))
    yield "pad", sheet(
        142, box(0, 0, 96, 96, RUBBER, 4, opacity=0.5), *(stroke(c, 3, AMBER, 0.8) for c in corners),
        *(stroke([(x, -16), (x + 14, 0), (x, 16)], 4, MAIN, 0.7) for x in (-22, -6, 10)),
    )  # fmt: skip
