"""Clouds of smoke."""

import math

from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene

_PUFFS = 7
_SHADES = (0xC9CDD2, 0xDDE0E4, 0xB9BEC5)


class SmokeRenderer(Component):
    """Each cloud is a core with puffs that roll about its rim. Comrades inside it still show, dimly."""

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        camera = scene.camera
        for at_x, at_y, radius_m, _ in scene.frame.smoke.tolist():
            (x, y), radius = camera.to_pixel(at_x, at_y), float(radius_m * camera.per_metre)
            if not canvas.get_rect().inflate(3 * radius, 3 * radius).collidepoint(x, y):
                continue
            phase = 7 * at_x + 3 * at_y
            canvas.blob(float(x), float(y), radius * 1.05, 0xAEB3BA, 0.62, 2.2)
            for puff in range(_PUFFS):
                angle = phase + math.tau * puff / _PUFFS + 0.12 * scene.time
                out = radius * (0.6 + 0.07 * math.sin(0.9 * scene.time + 2.4 * puff))
                size = radius * (0.5 + 0.06 * math.sin(1.3 * scene.time + 1.7 * puff + phase))
                puff_x, puff_y = x + out * math.cos(angle), y + out * math.sin(angle)
                canvas.blob(puff_x, puff_y, size, _SHADES[puff % len(_SHADES)], 0.55, 1.3)
