"""The adjustment half of the two-force aim. Recoil, the other half, is the world's: see `guns.spread`."""

import math

from sandbox.config.game.aim import Aim
from sandbox.config.game.soldiers import Loadout
from sandbox.config.game.weapons import Weapon
from sandbox.config.names import SOLDIER_RADIUS
from sandbox.config.tunables.scopes import Scope
from sandbox.config.tuning.tuning import Tuning
from sandbox.core.jit import entry_kernel
from sandbox.core.math import lerp
from sandbox.world.guns import spread


@entry_kernel
def first_error(aim: Aim, distance: float) -> float:
    return math.radians(max(lerp(aim.first_error_deg, distance / aim.far_m), aim.least_error_deg))


@entry_kernel
def next_error(aim: Aim, distance: float, error: float) -> float:
    return max(error * lerp(aim.error_kept, distance / aim.far_m), math.radians(aim.least_error_deg))


def hit_chances(tuning: Tuning, who: Scope, distance_m: float, shots: int) -> list[float]:
    """For each shot of a burst from the class's first weapon, a bullet's chance to hit a still soldier."""
    arm, game = tuning.profile(*who)[Loadout].primary, tuning.game
    name = game.weapon_for(who.team, "rifle" if arm == "none" else arm)
    aim, weapon = tuning.table(Aim)[tuning.row_of(*who)], tuning.table(Weapon)[game.index("weapons", name)]
    accuracy = tuning.profile(*who)[Aim].accuracy
    half_width = math.asin(min(SOLDIER_RADIUS / distance_m, 1))
    chances, error = [], first_error(aim, float(distance_m))
    for n in range(1, shots + 1):
        total = math.hypot(error / accuracy, spread(weapon, aim, n, 1.0))
        chances.append(math.erf(half_width / (total * math.sqrt(2))) if total else 1.0)
        error = next_error(aim, float(distance_m), error)
    return chances
