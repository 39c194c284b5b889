"""Fire, smoke, sparks and tracers. A particle's place follows from its age, so pausing and slowing cost nothing."""

import math
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.core.jit import entry_kernel
from sandbox.core.tables import Array2D, Record, Rows, Table, record
from sandbox.match.frame import BULLET
from sandbox.view.render.canvas import Canvas
from sandbox.view.render.paint import over
from sandbox.view.render.scene import Scene
from sandbox.view.render.strokes import STROKE_LENGTH, write_blob, write_streak

_MAX_PARTICLES = 3000
# Past this many screenfuls, older smoke is left out: it would bury the fight and the frame rate.
_MAX_COVER = 0.6


class ParticleStyle(NamedTuple):
    """Each pair is at birth and at death."""

    seconds: float
    radius: tuple[float, float]
    colour: tuple[int, int]
    alpha: float
    hardness: float = 1.0


@record
class Particle(Record):
    """One row of the particle buffer."""

    x: float
    y: float
    dx: float
    """How far it drifts in all."""
    dy: float
    born: float
    seconds: float
    radius: float
    last_radius: float
    colour: int
    last_colour: int
    alpha: float
    hardness: float


@entry_kernel
def _write_particles(
    strokes: Array2D[np.float64],
    particles: Rows[Particle],
    newest: int,
    now: float,
    left: int,
    top: int,
    zoom: float,
    room: float,
) -> int:
    count = written = 0
    while count < _MAX_PARTICLES and room > 0:
        particle = particles[(newest - count) % _MAX_PARTICLES]
        if now < particle.born + particle.seconds:
            room -= 2 * (particle.last_radius * zoom) ** 2
        count += 1
    for back in range(count - 1, -1, -1):
        particle = particles[(newest - back) % _MAX_PARTICLES]
        if particle.born <= now < particle.born + particle.seconds:
            age = (now - particle.born) / particle.seconds
            eased = 1 - (1 - age) ** 3
            x, y = (particle.x + particle.dx * eased) * zoom - left, (particle.y + particle.dy * eased) * zoom - top
            radius = max((particle.radius + (particle.last_radius - particle.radius) * eased) * zoom, 1.4)
            colour = over(particle.colour, particle.last_colour, int(256 * age))
            write_blob(strokes[written], x, y, radius, colour, particle.alpha * (1 - age * age), particle.hardness)
            written += 1
    return written


class Particles:
    """A ring buffer of particles, in which the newest replaces the oldest."""

    def __init__(self) -> None:
        self._table, self._newest = Table(Particle, _MAX_PARTICLES, _MAX_PARTICLES), 0
        self._strokes = np.zeros((_MAX_PARTICLES, STROKE_LENGTH))

    def add(
        self, style: ParticleStyle, born: float, x: float, y: float, size: float = 1, angle: float = 0, drift: float = 0
    ) -> None:
        self._newest = (self._newest + 1) % _MAX_PARTICLES
        self._table.array[self._newest] = (
            x, y, drift * math.cos(angle), drift * math.sin(angle), born, style.seconds,
            style.radius[0] * size, style.radius[1] * size, *style.colour, style.alpha, style.hardness,
        )  # fmt: skip

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        room = _MAX_COVER * scene.display.size[0] * canvas.height
        view = *scene.camera.corner, scene.camera.per_metre, room
        written = _write_particles(self._strokes, self._table.rows, self._newest, scene.time, *view)
        canvas.extend(self._strokes[:written])


def draw_tracers(canvas: Canvas, scene: Scene) -> None:
    camera, bullets = scene.camera, scene.frame.bullets
    width = min(max(camera.per_metre / 13, 1.1 * scene.scale), 2 * scene.scale)
    strokes, view = np.empty((3 * len(bullets), STROKE_LENGTH)), (*camera.corner, *canvas.size, camera.per_metre)
    canvas.extend(strokes[: _write_tracers(strokes, bullets, scene.blend, *view, width, scene.looks.colours)])


@entry_kernel
def _write_tracers(
    strokes: Array2D[np.float64], bullets: Annotated[NDArray[Any], BULLET], blend: float,
    left: int, top: int, columns: int, lines: int, zoom: float, width: float, colours: NDArray[np.uint32],
) -> int:  # fmt: skip
    written = 0
    for index in range(len(bullets)):
        bullet = bullets[index]
        slow, trail = bullet.step < 2.6, min(2.5 + bullet.step * 0.6, 8.0)
        head = 0.0 if bullet.spent else min((1 - blend) * bullet.step, bullet.flown)
        tail = min(head + trail * (1 - 0.6 * blend * bullet.spent), bullet.flown - 0.9)
        if tail > head:
            x, y = bullet.x * zoom - left, bullet.y * zoom - top
            x, y, from_x, from_y = (
                x - bullet.ux * head * zoom, y - bullet.uy * head * zoom,
                x - bullet.ux * tail * zoom, y - bullet.uy * tail * zoom,
            )  # fmt: skip
            if max(x, from_x) > 0 and min(x, from_x) < columns and max(y, from_y) > 0 and min(y, from_y) < lines:
                colour, thick = np.int64(colours[bullet.team]).item(), width * (1.8 if slow else 1.0)
                dx, dy, core = x - from_x, y - from_y, over(colour, 0xFFFFFF, 160)
                write_streak(strokes[written], from_x, from_y, dx, dy, thick * 2.4, colour, 0.0, 0.6)
                write_streak(strokes[written + 1], from_x, from_y, dx, dy, thick * 0.9, core, 0.05, 1.0)
                write_blob(strokes[written + 2], x, y, thick * 2.6, over(colour, 0xFFFFFF, 190), 1.0, 1.3)
                written += 3 if slow else 2
    return written
