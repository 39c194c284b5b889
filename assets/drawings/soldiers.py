"""Soldiers, what they hold, and the shapes and signs that tell empires and classes apart."""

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
    WHITE,
    around,
    both,
    box,
    disc,
    mirrored,
    oval,
    shape,
    sheet,
    stroke,
)  # fmt: skip

SIDE = 210


def limb(points, width, colour):
    return stroke(points, width + 7, INK) + stroke(points, width, colour)


def pads(size, colour):
    return both(lambda side: box(-2, side * 37, size + 4, size - 5, colour, 7, 3))


PACKS = {
    "rifleman": box(-22, 0, 18, 36, GUNMETAL, 5, 4),
    "crewman": "",
    "medic": box(-32, 0, 34, 50, WHITE, 6, 4) + box(-34, 0, 22, 8, "#1fa866") + box(-34, 0, 8, 26, "#1fa866"),
    "infiltrator": limb([(-24, -12), (-56, -30)], 2, PALE)
    + disc(-56, -30, 7, GLASS, 3)
    + box(-25, 0, 22, 34, RUBBER, 5, 4),
    "tank_hunter": box(-30, 0, 20, 84, "#7b8a55", 6, 4) + both(lambda side: box(-30, side * 40, 22, 12, AMBER, 3, 3)),
    "veteran": box(-26, 0, 24, 48, GUNMETAL, 5, 4),
    "commander": shape(mirrored([(-4, 38), (-50, 44), (-42, 18), (-60, 0)]), DARK, 4),
}
SHOULDERS = {"tank_hunter": pads(20, GUNMETAL), "veteran": pads(22, PALE), "commander": pads(24, AMBER)}
HELMETS = {"crewman": AMBER, "infiltrator": RUBBER, "medic": WHITE}


def soldier(kind):
    if kind == "exosuit":
        return sheet(
            SIDE,
            box(-34, 0, 30, 64, GUNMETAL, 6, 5),
            both(lambda side: disc(-46, side * 18, 10, AMBER, 4) + box(48, side * 42, 80, 20, STEEL, 4, 5)),
            shape(mirrored([(32, 18), (18, 40), (-26, 40), (-32, 20)]), DARK, 5),
            both(lambda side: box(0, side * 44, 58, 36, MAIN, 11, 5) + box(0, side * 46, 34, 9, LIGHT, 4)),
            disc(6, 0, 19, LIGHT, 4),
            box(17, 0, 8, 22, INK, 3),
        )
    return sheet(
        SIDE,
        PACKS[kind],
        limb([(0, -30), (26, -24), (46, 6)], 14, MAIN),
        limb([(0, 32), (16, 34), (28, 16)], 14, MAIN),
        oval(-3, 0, 27, 47, MAIN, 5),
        SHOULDERS.get(kind, ""),
        disc(3, -1, 19, HELMETS.get(kind, LIGHT), 4),
        stroke([(13, -11), (17, -1), (13, 9)], 6, GLASS if kind == "infiltrator" else INK),
    )


ARMS = {
    "pistol": box(52, 10, 32, 11, PALE, 2, 4),
    "rifle": box(78, 12, 44, 10, WHITE, 2, 3) + box(44, 12, 44, 13, PALE, 3, 3),
    "heavy": box(76, 14, 48, 16, WHITE, 2, 3) + box(44, 14, 38, 22, PALE, 5, 3),
    "launcher": box(26, 25, 116, 19, "#7b8a55", 4, 4) + box(84, 25, 18, 26, AMBER, 4, 4),
    "blade": shape([(44, 7), (104, 7), (120, 13), (104, 19), (44, 19)], WHITE, 3) + box(44, 13, 8, 30, AMBER, 3, 3),
    "crossbow": stroke([(62, -26), (82, -8), (86, 12), (82, 32), (62, 50)], 13, INK)
    + stroke([(62, -26), (82, -8), (86, 12), (82, 32), (62, 50)], 7, WHITE)
    + stroke([(62, -26), (46, 12), (62, 50)], 2.5, PALE)
    + box(58, 12, 68, 11, "#b07a3e", 3, 3),
    "staff": box(38, 14, 112, 9, "#b07a3e", 4, 3) + disc(92, 14, 12, GLASS, 3) + disc(92, 14, 5, WHITE),
    "knife": shape([(48, 6), (72, 6), (88, 12), (72, 18), (48, 18)], WHITE, 3),
    "tool": box(48, 8, 24, 20, PALE, 4, 4) + disc(64, 8, 8, "#6dffb0", 3),
}

SIGNS = {
    "rifleman": lambda ink: disc(0, 0, 12, ink),
    "crewman": lambda ink: disc(0, 0, 25, "none", 14, ink),
    "medic": lambda ink: box(0, 0, 68, 22, ink) + box(0, 0, 22, 68, ink),
    "infiltrator": lambda ink: shape([(14, -40), (-28, 8), (-4, 8), (-14, 40), (28, -10), (4, -10)], ink),
    "tank_hunter": lambda ink: shape([(0, -34), (31, 24), (-31, 24)], ink),
    "exosuit": lambda ink: stroke([(-26, 22), (-26, -22), (0, 8), (26, -22), (26, 22)], 15, ink),
    "veteran": lambda ink: stroke([(-26, -16), (0, 20), (26, -16)], 18, ink),
    "commander": lambda ink: shape([around(10, 17 if n % 2 else 42, -90)[n] for n in range(10)], ink),
}
CROSS = mirrored([(70, 34), (34, 34), (34, 70), (-34, 70), (-34, 34), (-70, 34)])
EMBLEMS = {
    "square": lambda *style: box(0, 0, 108, 108, style[0], 12, *style[1:]),
    "circle": lambda *style: disc(0, 0, 60, *style),
    "diamond": lambda *style: shape(around(4, 76), *style),
    "triangle": lambda *style: shape([(0, -76), (74, 52), (-74, 52)], *style),
    "hexagon": lambda *style: shape([(-76, 0), (-38, -50), (38, -50), (76, 0), (38, 50), (-38, 50)], *style),
    "shield": lambda *style: shape([(-56, -56), (56, -56), (56, 16), (0, 74), (-56, 16)], *style),
    "pentagon": lambda *style: shape(around(5, 70, -90), *style),
    "cross": lambda *style: shape(CROSS, *style),
}


def spokes(start, near, far, colour):
    lines = zip(around(4, near, start), around(4, far, start), strict=True)
    return sheet(200, *(stroke(line, 16, INK, 0.7) + stroke(line, 8, colour) for line in lines))


def drawings():
    for kind, sign in SIGNS.items():
        yield f"soldier-{kind}", soldier(kind)
        yield f"sign-{kind}", sheet(190, sign(WHITE))
    for name, arm in ARMS.items():
        yield f"arm-{name}", sheet(SIDE, arm)
    for name, emblem in EMBLEMS.items():
        yield f"emblem-{name}", sheet(190, emblem(MAIN, 13))
        yield f"hollow-{name}", sheet(190, emblem(INK, 28), emblem(INK, 19, MAIN))
        yield f"plate-{name}", sheet(190, emblem(MAIN, 0, INK, 0.2), emblem("none", 5, LIGHT, 0.75))
    yield "barrel", sheet(300, box(84, 0, 100, 26, WHITE, 6, 12))
    for pose, reach in enumerate((0, 30, 0, -30)):
        boots = (box(side * reach + 4, side * 16, 36, 19, RUBBER, 9, 4) for side in (-1, 1))
        yield f"legs-{pose}", sheet(130, *boots)
    yield "legs-4", sheet(130, limb([(0, -14), (30, -34)], 17, DARK), limb([(0, 16), (-30, 30), (-50, 18)], 16, RUBBER))
    yield "fallen", sheet(
        SIDE,
        limb([(-10, -10), (-42, -22), (-72, -16)], 15, RUBBER),
        limb([(-10, 10), (-44, 14), (-66, 34)], 15, RUBBER),
        limb([(26, -18), (40, -42), (64, -46)], 11, DARK),
        limb([(26, 18), (14, 42), (-8, 48)], 11, DARK),
        box(12, 0, 54, 44, DARK, 14, 4),
        disc(50, 2, 15, STEEL, 4),
    )  # fmt: skip
    yield "crosshair", spokes(0, 20, 44, WHITE)
    yield "hit", spokes(45, 36, 64, WHITE)
    yield "kill", spokes(45, 36, 80, "#ff6b5e")
    arrow = mirrored([(-34, 0), (-62, 66), (78, 0)])
    yield "shooter", sheet(200, shape(arrow, WHITE, 34), shape(arrow, MAIN, 12, WHITE))
    yield "grenade", sheet(60, disc(0, 0, 20, "#56633c", 7), disc(0, 0, 8, AMBER))
    flame = mirrored([(0, 0), (14, 12), (20, 34), (32, 14), (52, 17), (56, 8), (96, 0)])
    yield "flash", sheet(200, shape(flame, "#ffb43c"), shape([(x * 0.62, y * 0.55) for x, y in flame], "#fffbe0"))
