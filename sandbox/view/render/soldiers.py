"""Soldiers: figures from close by and, from far off, tokens of the same shape and sign."""

import math

import numpy as np
import pygame

from sandbox.view.render.canvas import Canvas
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import SpriteCache, angle_steps, sprite, stacked, tinted, token, turned
from sandbox.view.ui.looks import GameLooks

_STEPS, _COARSE_STEPS = 48, 16
_KNEELING = 4


def _figure(looks: GameLooks, profile: int, weapon: int, crouched: bool, step: int, size: int) -> pygame.Surface:
    (team, look), large = looks.soldiers[profile], size * (1.7 if crouched else 2)
    parts = [sprite(f"soldier-{look}", large, team)]
    if look != "exosuit":
        parts.append(sprite(f"arm-{looks.arms[weapon]}", large))
    figure = turned(stacked(*parts), step * math.tau / _STEPS)
    picture, drop = pygame.Surface(figure.size, pygame.SRCALPHA), size * (0.06 if crouched else 0.15)
    picture.blit(tinted(figure, (0, 0, 0), 80), (drop, drop))
    picture.blit(tinted(figure, (200, 200, 210)) if crouched else figure)
    return picture


def _plate(looks: GameLooks, profile: int, crouched: bool, size: int, scale: float) -> pygame.Surface:
    """The team's shape underfoot, which a crouch draws in; and the class's sign, which does not turn."""
    team, look = looks.soldiers[profile]
    plate = sprite("plate", size * (0.82 if crouched else 1.2 if look == "exosuit" else 1.02), team)
    picture = stacked(pygame.Surface((size * 2, size * 2), pygame.SRCALPHA), plate)
    if look != "rifleman":
        sign = token(team, look, min(size * 0.44, 8 * scale + size * 0.16), hollow=True)
        picture.blit(sign, sign.get_rect(center=(size * 1.62, size * 1.62)))
    return picture


def _far(looks: GameLooks, profile: int, crouched: bool, step: int, size: int) -> pygame.Surface:
    barrel = turned(sprite("barrel", size * 1.6), step * math.tau / _STEPS)
    return stacked(barrel, token(*looks.soldiers[profile], size * (0.85 if crouched else 1), crouched))


def _legs(looks: GameLooks, pose: int, team: int, step: int, size: int) -> pygame.Surface:
    return turned(sprite(f"legs-{pose}", size * 2, looks.teams[team]), step * math.tau / _COARSE_STEPS)


def _fallen(looks: GameLooks, team: int, step: int, size: int) -> pygame.Surface:
    return tinted(
        turned(sprite("fallen", size * 1.7, looks.teams[team]), step * math.tau / _COARSE_STEPS), (210, 210, 210), 170
    )


_FIGURES, _PLATES, _FAR, _LEGS, _FALLEN = (
    SpriteCache(_figure),
    SpriteCache(_plate),
    SpriteCache(_far),
    SpriteCache(_legs),
    SpriteCache(_fallen),
)


class CorpseRenderer(Component):
    """The dead, until they respawn."""

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        bodies = scene.bodies
        dead = np.flatnonzero(scene.shown & ~bodies["vehicle"] & (bodies["health"] <= 0))
        steps = angle_steps(bodies["facing"][dead] + math.pi, _COARSE_STEPS)
        _FALLEN.put_all(canvas, scene.pixels[dead], scene.looks, bodies["team"][dead], steps, scene.figure_scale)


class SoldierRenderer(Component):
    """The living soldiers who are on foot."""

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        size = scene.figure_scale
        shown = np.flatnonzero(scene.shown & scene.on_foot)
        pixels, profile, crouched = scene.pixels[shown], scene.bodies["profile"][shown], scene.bodies["crouched"][shown]
        steps = angle_steps(scene.facing[shown], _STEPS)
        if scene.player is not None and scene.on_foot[scene.player] and scene.seen[scene.player]:
            x, y = np.rint(scene.pixels[scene.player]).tolist()
            ring = x - 0.5, y - 0.5, size * (1.0 if scene.as_tokens else 0.92), 0.0, math.tau
            canvas.arc(*ring, 2.0 * scene.scale, 0xFFFFFF, 0.95)
        if scene.as_tokens:
            _FAR.put_all(canvas, pixels, scene.looks, profile, crouched, steps, size)
            return
        _PLATES.put_all(canvas, pixels, scene.looks, profile, crouched, size, scene.scale)
        dx, dy = scene.moved[shown].T
        running = (np.hypot(dx, dy) > 0.01) & ~crouched
        pose = np.where(crouched, _KNEELING, running * ((int(scene.time * 11) + shown) % 4))
        heading = angle_steps(np.where(running, np.arctan2(dy, dx), scene.facing[shown]), _COARSE_STEPS)
        _LEGS.put_all(canvas, pixels, scene.looks, pose, scene.bodies["team"][shown], heading, size)
        _FIGURES.put_all(canvas, pixels, scene.looks, profile, scene.bodies["weapon"][shown], crouched, steps, size)
