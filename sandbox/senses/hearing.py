"""Clues to enemies out of sight: sounds, tracers and wounds."""

import math

from sandbox.config.game.senses import Hearing, Vision
from sandbox.config.names import NOBODY
from sandbox.core.jit import kernel
from sandbox.core.math import clamp, length
from sandbox.core.rng import rand
from sandbox.core.tables import Rows
from sandbox.senses.contacts import SOUND, TRACER, Perception
from sandbox.world.bodies import Body, is_hostile
from sandbox.world.noises import BLAST, DEATH, SHOT, Noise
from sandbox.world.rays import line_of_sight
from sandbox.world.vision_cone import Cone, sees_point
from sandbox.world.walls import Walls

# Blasts and falls this near are noted whoever caused them; `chaos.flinch_m` is the range at which a bot flinches.
SHOCK_M = 30.0


@kernel
def misplace(perception: Perception, body: Body, x: float, y: float, hearing: Hearing) -> tuple[float, float]:
    error, angle = length(x - body.x, y - body.y) * hearing.misplacement * rand(perception), math.tau * rand(perception)
    return x + error * math.cos(angle), y + error * math.sin(angle)


@kernel
def _flies_by(body: Body, noise: Noise, vision: Vision) -> bool:
    """A quick test that rules out nearly every tracer."""
    aside = (body.x - noise.x) * noise.tracer_y - (body.y - noise.y) * noise.tracer_x
    return (noise.kind == SHOT) & (aside**2 < vision.tracer_m**2 * (noise.tracer_x**2 + noise.tracer_y**2))


@kernel
def _sees_tracer(body: Body, cone: Cone, noise: Noise, walls: Walls, vision: Vision) -> bool:
    flight = length(noise.tracer_x, noise.tracer_y)
    if flight < 1:
        return False
    ux, uy = noise.tracer_x / flight, noise.tracer_y / flight
    abreast, aside = (
        (body.x - noise.x) * ux + (body.y - noise.y) * uy,
        (body.x - noise.x) * uy - (body.y - noise.y) * ux,
    )
    if abs(aside) >= vision.tracer_m or not -vision.tracer_m < abreast < flight + vision.tracer_m:
        return False
    half_chord = math.sqrt(vision.tracer_m**2 - aside**2)
    for step in range(-4, 5):
        along = clamp(abreast + half_chord * step / 4.001, 0.0, flight - 0.1)
        x, y = noise.x + ux * along, noise.y + uy * along
        if length(x - body.x, y - body.y) <= vision.tracer_m and sees_point(cone, body, x, y, walls):
            return True
    return False


@kernel
def _note_blast_or_death(perception: Perception, body: Body, noise: Noise, now: float, walls: Walls) -> None:
    distance = length(noise.x - body.x, noise.y - body.y)
    if noise.kind == BLAST:
        if perception.blast_at < now or distance < length(perception.blast_x - body.x, perception.blast_y - body.y):
            perception.blast_at, perception.blast_x, perception.blast_y = now, noise.x, noise.y
    elif not is_hostile(body, noise.team) and line_of_sight(walls, body.x, body.y, noise.x, noise.y):
        perception.fall_at, perception.fall_x, perception.fall_y = now, noise.x, noise.y


@kernel
def listen(
    now: float,
    body: Body,
    perception: Perception,
    cone: Cone,
    noises: Rows[Noise],
    walls: Walls,
    hearing: Hearing,
    vision: Vision,
) -> tuple[int, int]:
    """The nearest enemy noise that the bot hears or sees the tracer of, and which of the two. A fight drowns all."""
    found, cause, nearest = NOBODY, SOUND, math.inf if perception.in_view == 0 else 0.0
    for slot in range(len(noises)):
        noise = noises[slot]
        if nearest == 0 and noise.kind != BLAST and noise.kind != DEATH:
            continue
        squared = (noise.x - body.x) ** 2 + (noise.y - body.y) ** 2
        if noise.kind in (BLAST, DEATH) and squared < SHOCK_M**2:
            _note_blast_or_death(perception, body, noise, now, walls)
        if (not is_hostile(body, noise.team)) | (squared >= nearest):
            continue
        reach = noise.reach * hearing.sharpness * perception.keenness
        if squared < reach**2 and (
            squared < (reach * hearing.through_walls) ** 2 or line_of_sight(walls, body.x, body.y, noise.x, noise.y)
        ):
            found, cause, nearest = slot, SOUND, squared
        elif _flies_by(body, noise, vision) and _sees_tracer(body, cone, noise, walls, vision):
            found, cause, nearest = slot, TRACER, squared
    if found != NOBODY and noises[found].kind == SHOT and _sees_tracer(body, cone, noises[found], walls, vision):
        cause = TRACER
    return found, cause
