"""Interpolates the frames between those that a replay stores."""

import math
from dataclasses import replace

import numpy as np

from sandbox.config.names import TICKS_PER_SECOND
from sandbox.match.frame import Frame

# Nothing moves this fast, so such a body was placed by the script and must not be interpolated.
_TELEPORT_M_PER_TICK = 2.0


def interpolate(earlier: Frame, later: Frame, tick: int) -> Frame:
    """Return the frame for `earlier.tick < tick <= later.tick`. Only bodies and bullets move in between."""
    span, base = later.tick - earlier.tick, later if tick == later.tick else earlier
    bodies, shared = base.bodies.copy(), min(len(earlier.bodies), len(later.bodies))
    old, new = earlier.bodies[:shared], later.bodies[:shared]
    moved = {name: new[name] - old[name] for name in ("x", "y", "z", "facing")}
    moved["facing"] = (moved["facing"] + math.pi) % math.tau - math.pi
    glides = (old["life"] == new["life"]) & (np.hypot(moved["x"], moved["y"]) < _TELEPORT_M_PER_TICK * span)
    for name, change in moved.items():
        pace = np.where(glides, change / span, 0)
        bodies[name][:shared] += pace * (tick - base.tick)
        if name != "z":
            bodies[f"last_{name}"][:shared] = bodies[name][:shared] - pace

    # Bullets cannot be matched between frames, but they fly straight, so those of the later frame are moved back.
    bullets = later.bullets.copy()
    back = bullets["step"] * (later.tick - tick)
    bullets["x"] -= bullets["ux"] * back
    bullets["y"] -= bullets["uy"] * back
    bullets["flown"] -= back
    bullets["spent"] &= tick == later.tick
    bullets = bullets[bullets["flown"] >= 0]
    return replace(base, tick=tick, time=tick / TICKS_PER_SECOND, bodies=bodies, bullets=bullets)
