"""Being under fire: pressure from near misses, and flinching. Reflexes, so they change no state."""

import math

import numpy as np
from numpy.typing import NDArray

from sandbox.bots.intents import AimState
from sandbox.config.game.morale import Chaos
from sandbox.config.names import NOBODY, TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.rng import rand, rand_range
from sandbox.core.tables import Int32, Record, Rows, record
from sandbox.senses.contacts import Perception
from sandbox.world.bodies import Body, Command

_MAX_PRESSURE = 1.5
# Between flinches, in flinch lengths, so that a barrage does not freeze a bot for good.
_RECOVERY = 5


@record
class Suppression(Record):
    """How shaken one bot is."""

    near_misses: Int32
    by_blast: bool
    rng: int
    pressure: float
    shock_at: float
    """The last blast or death that it has reacted to."""
    ducked_until: float
    steady_until: float


@kernel
def _flinches(now: float, body: Body, perception: Perception, suppression: Suppression, chaos: Chaos) -> bool:
    blast = (
        perception.blast_at > suppression.shock_at
        and length(perception.blast_x - body.x, perception.blast_y - body.y) < chaos.flinch_m
    )
    fall = (
        perception.fall_at > suppression.shock_at
        and length(perception.fall_x - body.x, perception.fall_y - body.y) < chaos.flinch_m
    )
    suppression.shock_at = now
    if not (blast or fall) or now < suppression.steady_until or rand(suppression) >= chaos.flinch_chance * chaos.level:
        return False
    seconds = rand_range(suppression, chaos.flinch_s)
    suppression.ducked_until, suppression.steady_until, suppression.by_blast = (
        now + seconds,
        now + _RECOVERY * seconds,
        blast,
    )
    return True


@entry_kernel
def apply_suppression(
    now: float, bodies: Rows[Body], commands: Rows[Command], suppressions: Rows[Suppression],
    perceptions: Rows[Perception], aim_states: Rows[AimState], chaoses: Rows[Chaos], flinched: NDArray[np.int64],
) -> int:  # fmt: skip
    """Overrides what the other motor kernels asked for. Fills `flinched` with handles, and returns how many."""
    count = 0
    for index in range(len(suppressions)):
        body, suppression, perception = bodies[index], suppressions[index], perceptions[index]
        if not perception.active or not body.alive or body.riding != NOBODY:
            continue
        chaos = chaoses[body.profile]
        added = (body.near_misses - suppression.near_misses) * chaos.pressure_per_miss * chaos.level
        suppression.near_misses = body.near_misses
        suppression.pressure = min(suppression.pressure * (1 - TICK_S / chaos.pressure_fade_s) + added, _MAX_PRESSURE)
        aim_states[index].shake = math.radians(chaos.shaken_deg) * suppression.pressure
        if max(perception.blast_at, perception.fall_at) > suppression.shock_at and _flinches(
            now, body, perception, suppression, chaos
        ):
            flinched[count] = index
            count += 1
        if now < suppression.ducked_until:
            commands[index].crouch, commands[index].fire = True, False
    return count
