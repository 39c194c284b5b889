"""Tracers, muzzle flashes, sparks, blasts, smoke and the scorch marks that they leave."""

import math
import random
from collections import deque

import numpy as np

from sandbox.config.names import NOBODY
from sandbox.core.events.common import Explosion, Hit, Shot, Spawn
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.particles import Particles, ParticleStyle, draw_tracers
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import SPRITES, VARIANTS
from sandbox.view.ui.looks import NO_TEAM

_FLASH_S = 0.05
_MUZZLE_LIGHT = ParticleStyle(0.07, (1.5, 1.9), (0xFFE2A0, 0xFFB050), 0.3)
_SPARK = ParticleStyle(0.22, (0.13, 0.05), (0xFFF6D0, 0xFF9030), 1.0, 2.0)
_DUST = ParticleStyle(0.45, (0.15, 0.6), (0xE0DACA, 0x9A958A), 0.5)
_STRUCK = ParticleStyle(0.1, (0.6, 0.85), (0xFFFFFF, 0xFFD0B0), 0.7, 1.1)
_ARRIVAL = ParticleStyle(0.6, (2.2, 0.4), (0xFFFFFF, 0x8FE3F0), 0.45)
_TRAIL = ParticleStyle(0.6, (0.2, 0.65), (0xD8D4CC, 0x808080), 0.3)
_BURNING = ParticleStyle(2.4, (0.6, 2.2), (0x2C2826, 0x55575C), 0.45)
_FLAME = ParticleStyle(0.6, (0.8, 0.3), (0xFFD070, 0xE04410), 0.85)
# In radii of the blast.
_GLARE = ParticleStyle(0.16, (0.8, 1.15), (0xFFF4D0, 0xFFA040), 0.6)
_FIRE = ParticleStyle(0.55, (0.16, 0.36), (0xFF8A1C, 0x5A1408), 0.95, 1.3)
_HEAT = ParticleStyle(0.42, (0.12, 0.22), (0xFFF2B0, 0xFF9A20), 1.0, 1.1)
_CORE = ParticleStyle(0.22, (0.24, 0.36), (0xFFFFFF, 0xFFC040), 1.0, 1.6)
_SMOKE = ParticleStyle(2.2, (0.3, 0.5), (0x38322E, 0x9A9A9E), 0.45, 1.1)
_EMBER = ParticleStyle(0.6, (0.035, 0.015), (0xFFF0B0, 0xFF6010), 1.0, 2.0)


def _flashes(scene: Scene, weapon: str) -> bool:
    return weapon in scene.game.weapons and scene.game.weapons[weapon].look not in ("blade", "crossbow", "knife")


class ScorchRenderer(Component):
    """The marks that recent blasts left on the ground."""

    def reset(self, scene: Scene) -> None:
        self._marks: deque[tuple[float, float, int]] = deque(maxlen=120)

    def update(self, scene: Scene) -> None:
        for event in scene.events:
            if isinstance(event, Explosion) and event.x is not None and event.y is not None:
                self._marks.append((event.x, event.y, min(math.ceil(event.radius * 0.35), 4)))

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        camera = scene.camera
        (left, top), (right, bottom) = camera.to_metres(0, 0), camera.to_metres(*camera.size)
        for x, y, radius in self._marks:
            if left - 2 * radius < x < right + 2 * radius and top - 2 * radius < y < bottom + 2 * radius:
                name = f"scorch-{int(x * 100) % VARIANTS}"
                SPRITES.put(canvas, *camera.to_pixel(x, y), name, radius * camera.per_metre)


class EffectRenderer(Component):
    """Turns events into particles, and draws them with the tracers and grenades."""

    def reset(self, scene: Scene) -> None:
        self.particles, self._rng, self._tick = Particles(), random.Random(0), -1
        self._fired_at: dict[int, float] = {}

    def update(self, scene: Scene) -> None:
        camera = scene.camera
        near = camera.rect.inflate(20 * camera.per_metre, 20 * camera.per_metre)
        # Born at the start of the tick's blend, so that an effect shows in the frame that brings its event.
        early = scene.frame.time - scene.time
        for event in scene.events:
            x, y = event.x, event.y
            if x is None or y is None or not near.collidepoint(x * camera.per_metre, y * camera.per_metre):
                continue
            if isinstance(event, Explosion):
                self._blast(event.t - early, x, y, event.radius)
            elif isinstance(event, Shot) and _flashes(scene, event.weapon) and self._seen(scene, event.actor):
                self._fired_at[scene.handles[event.actor]] = event.t - early
                self.particles.add(_MUZZLE_LIGHT, event.t - early, x, y, 1, math.radians(event.facing), 1.5)
            elif isinstance(event, Hit) and self._seen(scene, event.target):
                self.particles.add(_STRUCK, event.t - early, x, y)
            elif isinstance(event, Spawn) and event.t > 0 and self._seen(scene, event.actor):
                self.particles.add(_ARRIVAL, event.t - early, x, y)
        if scene.frame.tick != self._tick:
            self._mark_bullets(scene)
            if scene.frame.tick // 12 != self._tick // 12:
                self._emit_smoke(scene)
            self._tick = scene.frame.tick

    def _seen(self, scene: Scene, name: str | None) -> bool:
        return name in scene.handles and bool(scene.seen[scene.handles[name]])

    def _scatter(
        self, style: ParticleStyle, count: int, born: float, x: float, y: float, size: float, reach: float
    ) -> None:
        roll = self._rng.uniform
        for _ in range(count):
            self.particles.add(style, born, x, y, size * roll(0.7, 1.2), roll(0, math.tau), reach * roll(0.3, 1))

    def _blast(self, born: float, x: float, y: float, radius: float) -> None:
        self._scatter(_SMOKE, 5, born + 0.08, x, y, radius, radius * 0.75)
        self.particles.add(_GLARE, born, x, y, radius)
        self._scatter(_FIRE, 7, born, x, y, radius, radius * 0.42)
        self._scatter(_HEAT, 6, born, x, y, radius, radius * 0.36)
        self.particles.add(_CORE, born, x, y, radius)
        self._scatter(_EMBER, 14, born, x, y, radius, radius * 1.1)

    def _mark_bullets(self, scene: Scene) -> None:
        camera, bullets = scene.camera, scene.frame.bullets
        notable = bullets[bullets["spent"] | ((bullets["step"] < 1.9) & (scene.frame.tick % 2 == 0))]
        notable = notable[camera.shows(camera.to_pixels(np.column_stack([notable["x"], notable["y"]])))][:30]
        for x, y, spent, struck in notable[["x", "y", "spent", "struck"]].tolist():
            if not spent or struck == NOBODY:
                self.particles.add(_DUST if spent else _TRAIL, scene.time, x, y)
            if spent and (struck == NOBODY or scene.seen[struck]):
                self._scatter(_SPARK, 2, scene.time, x, y, 1, 1.1)

    def _emit_smoke(self, scene: Scene) -> None:
        bodies = scene.bodies
        for handle in np.flatnonzero(scene.shown & bodies["vehicle"] & (bodies["health"] < bodies["full_health"] / 3)):
            x, y = scene.points[handle].tolist()
            self.particles.add(_BURNING, scene.time, x, y, 1, self._rng.uniform(-1, -0.3), 4)
            if not bodies["alive"][handle]:
                self._scatter(_FLAME, 2, scene.time, x, y, 1, 1.4)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        camera = scene.camera
        size, per_metre = scene.figure_scale, float(camera.per_metre)
        for x, y, age, _ in scene.frame.grenades.tolist():
            SPRITES.put(canvas, *camera.to_pixel(x, y), "grenade", size * (1.3 if age * 4 % 1 < 0.5 else 1))
        self.particles.draw(canvas, scene)
        draw_tracers(canvas, scene)
        self._fired_at = {handle: at for handle, at in self._fired_at.items() if scene.time < at + _FLASH_S}
        for handle in self._fired_at:
            (x, y), facing = scene.pixels[handle].tolist(), scene.facing[handle]
            ahead, scale = (0.9 * size, size) if scene.on_foot[handle] else (2.6 * per_metre, size * 1.5)
            cos, sin = math.cos(facing), math.sin(facing)
            x, y = x + ahead * cos - 0.1 * size * sin, y + ahead * sin + 0.1 * size * cos
            SPRITES.put(canvas, x, y, "flash", scale, NO_TEAM, round(math.degrees(facing) / 10) * 10)
