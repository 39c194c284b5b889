"""Being under fire: pressure from near misses, and flinching. Reflexes, so they change no state."""

import math

import numpy as np
from numpy.typing import NDArray

from sandbox.bots.intents import AimState
from sandbox.config.game.morale import Chaos
from sandbox.config.game.senses import Reaction
from sandbox.config.names import NOBODY, TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.rng import rand, rand_range
from sandbox.core.tables import Int32, Record, Rows, record
from sandbox.senses.contacts import Perception
from sandbox.senses.reaction import reaction_time
from sandbox.world.bodies import Body, Command

_MAX_PRESSURE = 1.5
# Between flinches, in flinch lengths, so that a barrage does not freeze a bot for good.
_RECOVERY = 5


@record
class Suppression(Record):
    """How shaken one bot is."""

    near_misses: Int32
    by_blast: bool
    shocked: bool
    """It will flinch at `ducks_at`."""
    rng: int
    pressure: float
    shock_at: float
    """The last blast or death that it has reacted to."""
    ducks_at: float
    ducked_until: float
    steady_until: float


@kernel
def _take_shock(
    now: float, body: Body, perception: Perception, suppression: Suppression, chaos: Chaos, reaction: Reaction
) -> None:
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
        return
    seconds, at = rand_range(suppression, chaos.flinch_s), now + reaction_time(suppression, reaction)
    suppression.ducks_at, suppression.ducked_until, suppression.steady_until = (
        at,
        at + seconds,
        at + _RECOVERY * seconds,
    )
    suppression.shocked, suppression.by_blast = True, blast


@entry_kernel
def apply_suppression(
    now: float, bodies: Rows[Body], commands: Rows[Command], suppressions: Rows[Suppression],
    perceptions: Rows[Perception], aim_states: Rows[AimState], chaoses: Rows[Chaos], reactions: Rows[Reaction],
    flinched: NDArray[np.int64],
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
        if max(perception.blast_at, perception.fall_at) > suppression.shock_at:
            _take_shock(now, body, perception, suppression, chaos, reactions[body.profile])
        if suppression.shocked and now >= suppression.ducks_at:
            suppression.shocked, flinched[count] = False, index
            count += 1
        if suppression.ducks_at <= now < suppression.ducked_until:
            commands[index].crouch, commands[index].fire = True, False
    return count
