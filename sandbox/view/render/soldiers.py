"""Soldiers: figures from close by and, from far off, tokens of the same shape and sign."""

import math

import numpy as np
import pygame

from sandbox.config.game.weapons import BLADE, EMPIRE_ARMS, WEAPONS
from sandbox.config.names import CLASSES, TEAMS
from sandbox.view.render import paint
from sandbox.view.render.component import Component
from sandbox.view.render.scene import Scene
from sandbox.view.render.sprites import SpriteCache, angle_steps, sprite, stacked, tinted, token, turned

_STEPS, _COARSE_STEPS = 48, 16
_KNEELING = 4
_ARMS = ("tool", "pistol", "rifle", "heavy", "launcher", "blade")
_ARM_OF_KIND = {"pistol": 1, "heavy": 3, "anti_vehicle": 4, "rocket": 4}
_ARM_OF_WEAPON = {weapon: arm for kind, arm in _ARM_OF_KIND.items() for weapon in EMPIRE_ARMS[kind]} | {BLADE: 5}
# The last entry serves NOBODY, which is the tool.
_ARM_BY_INDEX = np.array([*(_ARM_OF_WEAPON.get(weapon, 2) for weapon in WEAPONS), 0])


def _who(profile: int) -> tuple[str, str]:
    return TEAMS[profile // len(CLASSES)], CLASSES[profile % len(CLASSES)]


def _figure(profile: int, arm: int, crouched: bool, step: int, size: int) -> pygame.Surface:
    (team, class_name), large = _who(profile), size * (1.7 if crouched else 2)
    parts = [sprite(f"soldier-{class_name}", large, team)]
    if class_name != "max":
        parts.append(sprite(f"arm-{_ARMS[arm]}", large))
    figure = turned(stacked(*parts), step * math.tau / _STEPS)
    picture, drop = pygame.Surface(figure.size, pygame.SRCALPHA), size * (0.06 if crouched else 0.15)
    picture.blit(tinted(figure, (0, 0, 0), 80), (drop, drop))
    picture.blit(tinted(figure, (200, 200, 210)) if crouched else figure)
    return picture


def _plate(profile: int, crouched: bool, size: int, scale: float) -> pygame.Surface:
    """The empire's shape underfoot, which a crouch draws in; and the class's sign, which does not turn."""
    team, class_name = _who(profile)
    plate = sprite(f"plate-{team}", size * (0.82 if crouched else 1.2 if class_name == "max" else 1.02), team)
    picture = stacked(pygame.Surface((size * 2, size * 2), pygame.SRCALPHA), plate)
    if class_name != "basic":
        sign = token(team, class_name, min(size * 0.44, 8 * scale + size * 0.16), hollow=True)
        picture.blit(sign, sign.get_rect(center=(size * 1.62, size * 1.62)))
    return picture


def _far(profile: int, crouched: bool, step: int, size: int) -> pygame.Surface:
    barrel = turned(sprite("barrel", size * 1.6), step * math.tau / _STEPS)
    return stacked(barrel, token(*_who(profile), size * (0.85 if crouched else 1), crouched))


def _legs(pose: int, team: int, step: int, size: int) -> pygame.Surface:
    return turned(sprite(f"legs-{pose}", size * 2, TEAMS[team]), step * math.tau / _COARSE_STEPS)


def _fallen(team: int, step: int, size: int) -> pygame.Surface:
    return tinted(
        turned(sprite("fallen", size * 1.7, TEAMS[team]), step * math.tau / _COARSE_STEPS), (210, 210, 210), 170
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

    def draw(self, canvas: pygame.Surface, scene: Scene) -> None:
        bodies = scene.bodies
        dead = np.flatnonzero(scene.shown & ~bodies["vehicle"] & (bodies["health"] <= 0))
        steps = angle_steps(bodies["facing"][dead] + math.pi, _COARSE_STEPS)
        _FALLEN.put_all(canvas, scene.pixels[dead], bodies["team"][dead], steps, scene.figure_scale)


class SoldierRenderer(Component):
    """The living soldiers who are on foot."""

    def draw(self, canvas: pygame.Surface, scene: Scene) -> None:
        size = scene.figure_scale
        shown = np.flatnonzero(scene.shown & scene.on_foot)
        pixels, profile, crouched = scene.pixels[shown], scene.bodies["profile"][shown], scene.bodies["crouched"][shown]
        steps = angle_steps(scene.facing[shown], _STEPS)
        if scene.player is not None and scene.on_foot[scene.player] and scene.seen[scene.player]:
            x, y = np.rint(scene.pixels[scene.player]).tolist()
            ring = x - 0.5, y - 0.5, size * (1.0 if scene.as_tokens else 0.92), 0.0, math.tau
            paint.arc(paint.pixels_of(canvas), *ring, 2.0 * scene.scale, 0xFFFFFF, 0.95)
        if scene.as_tokens:
            _FAR.put_all(canvas, pixels, profile, crouched, steps, size)
            return
        _PLATES.put_all(canvas, pixels, profile, crouched, size, scene.scale)
        dx, dy = scene.moved[shown].T
        running = (np.hypot(dx, dy) > 0.01) & ~crouched
        pose = np.where(crouched, _KNEELING, running * ((int(scene.time * 11) + shown) % 4))
        heading = angle_steps(np.where(running, np.arctan2(dy, dx), scene.facing[shown]), _COARSE_STEPS)
        _LEGS.put_all(canvas, pixels, pose, scene.bodies["team"][shown], heading, size)
        _FIGURES.put_all(canvas, pixels, profile, _ARM_BY_INDEX[scene.bodies["weapon"][shown]], crouched, steps, size)
