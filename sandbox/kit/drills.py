"""Short scenes that between them take a bot through every part of the model."""

import math
from collections.abc import Callable, Iterator
from random import Random

from sandbox.config.game.senses import Recognition, Vision
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.config.tuning.tuning import Tuning
from sandbox.kit.formulas import Soldier
from sandbox.kit.rig import CENTRE, Plan, Rig
from sandbox.world.points import point_at_angle
from sandbox.world.things import Actor

Drill = Callable[[Tuning, Soldier, Random], Rig]


def _ticks(seconds: float) -> Iterator[int]:
    return iter(range(round(seconds * TICKS_PER_SECOND)))


def _weave(enemy: Actor, rng: Random) -> None:
    if rng.random() < 0.04:
        enemy.command.move_x, enemy.command.move_y = rng.uniform(-0.3, 0.3), rng.choice((-1, 0, 1))


def _face(rig: Rig, distance: float) -> Actor:
    """Set an enemy ahead of the bot, within sight."""
    enemy = rig.enemies[0]
    rig.put(enemy, min(distance, 0.8 * rig.bot.tuning[Vision].range_m), 0.0)
    return enemy


def turning(tuning: Tuning, soldier: Soldier, rng: Random) -> Rig:
    """It looks at places that jump and slide, standing and running, and fires at the last."""
    rig, angle = Rig(tuning, soldier, rng.getrandbits(32)), 0.0
    spells = (1.5, 100, 0, 0), (1.5, -12, 0, 1), (1, 170, 1, 0.3), (0.7, -40, -3, 0), (1.3, 5, 0.1, 0)
    for number, (seconds, jump_deg, slide_deg, pace) in enumerate(spells, 1):
        angle += math.radians(jump_deg) * rng.uniform(0.8, 1.2)
        for _ in _ticks(seconds):
            angle += math.radians(slide_deg)
            rig.plan = Plan("AtPoint", point_at_angle(rig.bot.at, angle, 30), number == len(spells), run=(pace, 0))
            rig.step()
    rig.plan = Plan()
    for _ in _ticks(0.5):
        rig.step()
    return rig


def recognition(tuning: Tuning, soldier: Soldier, rng: Random) -> Rig:
    """Two enemies come into view at several ranges, leave it and come back. Wounds add to the news."""
    rig = Rig(tuning, soldier, rng.getrandbits(32), [(CENTRE[0] + 3, CENTRE[1] - 0.9, 0.4)])
    vision, bands, (near, far) = rig.bot.tuning[Vision], rig.bot.tuning[Recognition], rig.enemies
    hidden, outside = math.atan2(-0.9, 3), math.radians(vision.fov_deg) / 2 + 0.05
    close_m, medium_m = 0.7 * bands.close_m, (bands.close_m + bands.far_m) / 2
    far_m = bands.far_m + rng.uniform(0.1, 0.5) * (vision.range_m - bands.far_m)
    moves = {
        0.1: (far, far_m, 0.0), 0.3: (near, medium_m, 0.02), 0.55: (near, medium_m, hidden), 0.8: (near, medium_m, 0.0),
        1.0: (far, far_m, outside), 1.4: (far, far_m, 0.0), 2.2: (near, close_m, hidden), 2.8: (near, close_m, 0.0),
        3.4: (near, close_m, outside), 3.7: (far, 1.05 * vision.range_m, 0.0), 5.0: (near, close_m, 0.0),
    }  # fmt: skip
    by_tick = {round((t + rng.uniform(0, 0.1)) * TICKS_PER_SECOND): move for t, move in moves.items()}
    wounds = {round(t * TICKS_PER_SECOND) for t in (1.1, 1.9, rng.uniform(4.8, 5.3))}
    for tick in _ticks(6):
        if tick in by_tick:
            rig.put(*by_tick[tick])
        rig.step(hurt=tick in wounds)
    return rig


def aim(tuning: Tuning, soldier: Soldier, rng: Random) -> Rig:
    """It shoots at a weaving enemy while under fire. That one hides, steps out and falls, and it takes on another."""
    rig = Rig(tuning, soldier, rng.getrandbits(32), [(CENTRE[0] + 3, CENTRE[1] - 3, 1.2)])
    first, second = _face(rig, rng.uniform(8, 25)), rig.enemies[1]
    rig.plan = Plan("AtTarget", fire=True, target=first)
    for tick in _ticks(8):
        _weave(rig.plan.target or first, rng)
        if tick == 200:
            rig.put(first, 12, -math.pi / 4)
        elif tick == 230:
            rig.plan.fire = False
        elif tick == 290:
            rig.put(first, 8, rig.bot.body.facing + 0.2)
            rig.plan.fire = True
        elif tick == 350:
            rig.put(second, 10, rig.bot.body.facing + 0.1)
        elif tick == 390:
            rig.fell(first)
            rig.plan.target = second
        rig.step(near_misses=rng.choice((1, 3)) * (rng.random() < 0.1))
    return rig


def strafing(tuning: Tuning, soldier: Soldier, rng: Random) -> Rig:
    """It strafes between a rock that is in its way and one that would hide its enemy. Then it stops, and drifts."""
    (x, y), side = CENTRE, rng.choice((-1, 1))
    rig = Rig(tuning, soldier, rng.getrandbits(32), [(x, y + 4 * side, 1.0), (x + 4, y - 2.4 * side, 0.9)])
    enemy = _face(rig, 12)
    for seconds, footwork, fire in (7, "Strafe", True), (1, "None", False), (2, "Drift", True):
        rig.plan = Plan("AtTarget", fire=fire, footwork=footwork, target=enemy)
        for _ in _ticks(seconds):
            _weave(enemy, rng)
            rig.step(hurt=rng.random() < 0.01)
    return rig


DRILLS: tuple[Drill, ...] = (turning, recognition, aim, strafing)
