"""Vehicles with their turrets, wrecks, and aircraft above their shadows."""

import math

import numpy as np

from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import SHADOWS, SPRITES, SpriteCache, hull, sprite, tinted, turned
from sandbox.view.ui.looks import NO_TEAM

_WRECKS = SpriteCache(
    lambda name, size, degrees: tinted(turned(sprite(name, 2 * size), math.radians(degrees)), (112, 96, 86))
)


# Each angle is drawn once and kept. A shadow needs fewer.
_STEP_DEG, _SHADOW_STEP_DEG = 2, 6


def _degrees(radians: float, step: int = _STEP_DEG) -> int:
    return round(math.degrees(radians) / step) * step % 360


def _draw_vehicle(scene: Scene, canvas: Canvas, handle: int) -> None:
    per_metre = scene.camera.per_metre
    model, team, facing = scene.model(handle), scene.team_look(handle), scene.facing[handle]
    (x, y), z = scene.pixels[handle].tolist(), float(scene.bodies["z"][handle])
    size = max(per_metre, 3.5 * scene.scale)
    if not scene.bodies["alive"][handle]:
        _WRECKS.put(canvas, x, y, *hull(model, size), _degrees(facing))
        return
    drop = (0.35 + min(z, 40) * 0.16) * per_metre
    SHADOWS.put(canvas, x + drop, y + drop, *hull(model, size), NO_TEAM, _degrees(facing, _SHADOW_STEP_DEG))
    size *= 1 + round(min(z, 25) / 5) * 0.05
    SPRITES.put(canvas, x, y, *hull(model, size), team, _degrees(facing))
    riders = np.flatnonzero(scene.bodies["riding"] == handle).tolist()
    aims = {int(scene.bodies["seat"][rider]): scene.facing[rider] for rider in riders}
    for number, seat in enumerate(model.seats):
        if seat.weapon:
            ahead, aim = seat.ahead_m * size, aims.get(number, facing)
            at_x, at_y = x + ahead * math.cos(facing), y + ahead * math.sin(facing)
            gun, scale = f"turret-{scene.game.weapons[seat.weapon].turret}", size * (0.6 if model.flies else 1)
            SHADOWS.put(
                canvas, at_x + 0.2 * scale, at_y + 0.2 * scale, gun, scale, NO_TEAM, _degrees(aim, _SHADOW_STEP_DEG)
            )
            SPRITES.put(canvas, at_x, at_y, gun, scale, team, _degrees(aim))
    if aims:
        SPRITES.put(canvas, x, y, "hollow", max(0.5 * size, 7 * scene.scale), team)


class VehicleRenderer(Component):
    """Draws either the vehicles on the ground or those in the air."""

    def __init__(self, airborne: bool) -> None:
        self._airborne = airborne

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        bodies = scene.bodies
        mine = (bodies["alive"] & (bodies["z"] > 0)) == self._airborne
        for handle in np.flatnonzero(scene.shown & bodies["vehicle"] & mine).tolist():
            _draw_vehicle(scene, canvas, handle)
