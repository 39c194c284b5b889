"""Being under fire: pressure from near misses, and flinching. Reflexes, so they change no state."""

import math

import numpy as np
from numpy.typing import NDArray

from sandbox.arrays.dice import roll, roll_in
from sandbox.arrays.kernel import entry_kernel, kernel
from sandbox.arrays.maths import length
from sandbox.arrays.records import Record, Rows, Small, record
from sandbox.bots.intents import Hands
from sandbox.config.declared.nerve import Chaos
from sandbox.config.names import NOBODY, TICK_S
from sandbox.senses.contacts import Eye
from sandbox.world.bodies import Body, Command

_MOST_PRESSURE = 1.5
# Between flinches, in flinch lengths, so that a barrage does not freeze a bot for good.
_RECOVERY = 5


@record
class Nerves(Record):
    near_misses: Small
    by_blast: bool
    dice: int
    pressure: float
    shock_at: float
    """The last blast or death that it has reacted to."""
    ducked_until: float
    steady_until: float


@kernel
def _flinches(now: float, body: Body, eye: Eye, nerves: Nerves, chaos: Chaos) -> bool:
    blast = eye.blast_at > nerves.shock_at and length(eye.blast_x - body.x, eye.blast_y - body.y) < chaos.flinch_m
    fall = eye.fall_at > nerves.shock_at and length(eye.fall_x - body.x, eye.fall_y - body.y) < chaos.flinch_m
    nerves.shock_at = now
    if not (blast or fall) or now < nerves.steady_until or roll(nerves) >= chaos.flinch_chance * chaos.level:
        return False
    seconds = roll_in(nerves, chaos.flinch_s)
    nerves.ducked_until, nerves.steady_until, nerves.by_blast = now + seconds, now + _RECOVERY * seconds, blast
    return True


@entry_kernel
def strain(
    now: float, bodies: Rows[Body], commands: Rows[Command], all_nerves: Rows[Nerves], eyes: Rows[Eye],
    all_hands: Rows[Hands], chaoses: Rows[Chaos], flinched: NDArray[np.int64],
) -> int:  # fmt: skip
    """Overrides what the other muscles asked for. Fills `flinched` with handles, and returns how many."""
    count = 0
    for index in range(len(all_nerves)):
        body, nerves, eye = bodies[index], all_nerves[index], eyes[index]
        if not eye.active or not body.alive or body.riding != NOBODY:
            continue
        chaos = chaoses[body.profile]
        added = (body.near_misses - nerves.near_misses) * chaos.pressure_per_miss * chaos.level
        nerves.near_misses = body.near_misses
        nerves.pressure = min(nerves.pressure * (1 - TICK_S / chaos.pressure_fade_s) + added, _MOST_PRESSURE)
        all_hands[index].shake = math.radians(chaos.shaken_deg) * nerves.pressure
        if max(eye.blast_at, eye.fall_at) > nerves.shock_at and _flinches(now, body, eye, nerves, chaos):
            flinched[count] = index
            count += 1
        if now < nerves.ducked_until:
            commands[index].crouch, commands[index].fire = True, False
    return count
