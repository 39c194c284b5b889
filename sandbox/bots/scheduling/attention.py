"""Whose turn it is to think.

A turn comes ten times a second, or five in a placid state. In a routine state, most thinks would only find that the
legs are still running and the target is still there, so that much is checked here, and the mind is called when it
no longer holds.
"""

import math

import numpy as np
from numpy.typing import NDArray

from sandbox.bots.intents import STALLED_S, WAYPOINTS, Locomotion
from sandbox.bots.scheduling.cues import cues_of
from sandbox.bots.suppression import Suppression
from sandbox.config.game.flanking import Flanking
from sandbox.config.game.morale import Retreating
from sandbox.config.game.tactics import Attention, Investigating
from sandbox.config.names import NOBODY, TICK_S
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.tables import Int32, Record, Rows, record
from sandbox.senses.contacts import CONTACTS_EACH, Contact, Perception
from sandbox.senses.perception import SWEEP_TICKS
from sandbox.world.bodies import Body, Command

MAX_TURNS = 12
"""That one think can stand for."""
_NEARLY_THERE_M = 10.0


@record
class WakeCondition(Record):
    """What a mind in a routine state waits for. Each think starts with `until` and the range wide open."""

    routine: bool
    turns: Int32
    """Since it last thought without being startled."""
    until: float
    nearest_m: float
    """It thinks when its target is nearer than this, or farther than `farthest_m`."""
    farthest_m: float


@kernel
def _is_under_way(now: float, body: Body, locomotion: Locomotion) -> bool:
    """Whether the legs need nothing: they have no path, or make good headway on one with more to come."""
    if locomotion.path_count == 0:
        return True
    last = locomotion.path_count - 1
    return (
        locomotion.path_next < (WAYPOINTS // 2 if locomotion.path_count == WAYPOINTS else locomotion.path_count)
        and now - locomotion.headway_at <= STALLED_S
        and locomotion.lost_s == 0
        and locomotion.doors_ahead <= 0
        and length(locomotion.path_x[last] - body.x, locomotion.path_y[last] - body.y) > _NEARLY_THERE_M
    )


@kernel
def _sees_nothing_new(
    body: Body, perception: Perception, mine: Rows[Contact], vigil: WakeCondition, rules: Investigating
) -> bool:
    if perception.focus == NOBODY:
        return perception.in_view == 0 and (perception.clue == NOBODY or mine[perception.clue].distance > rules.busy_m)
    in_range = vigil.nearest_m < mine[perception.focus].distance < vigil.farthest_m
    return in_range and (body.loaded[body.slot] > 0 or body.reloading)


@entry_kernel
def call_minds(
    tick: int, retuned: bool, bodies: Rows[Body], commands: Rows[Command], perceptions: Rows[Perception],
    contacts: Rows[Contact], vigils: Rows[WakeCondition], locomotion: Rows[Locomotion], suppression: Rows[Suppression],
    attentions: Rows[Attention], investigatings: Rows[Investigating], retreatings: Rows[Retreating],
    flankings: Rows[Flanking], called: NDArray[np.int64],
) -> int:  # fmt: skip
    """Fills `called` with a row for each bot that thinks now: its handle, its turns (0 if startled) and its cues."""
    now, count = tick * TICK_S, 0
    for index in range(len(perceptions)):
        perception, vigil, body = perceptions[index], vigils[index], bodies[index]
        has_turn = (tick + index) % SWEEP_TICKS == 0
        if retuned:
            vigil.until = 0.0
        if not ((has_turn or perception.startled) and perception.active and body.alive):
            continue
        vigil.turns = min(vigil.turns + has_turn, MAX_TURNS)
        mine, profile = contacts[index * CONTACTS_EACH :], body.profile
        if not perception.startled and perception.placid:
            if (tick + index) % (2 * SWEEP_TICKS):
                continue
            if (
                vigil.routine
                and now < vigil.until
                and (vigil.turns + 2) * SWEEP_TICKS * TICK_S < attentions[profile].routine_s + 0.01
                and suppression[index].pressure < 1
                and _is_under_way(now, body, locomotion[index])
                and _sees_nothing_new(body, perception, mine, vigil, investigatings[profile])
            ):
                continue
        called[count, 0], called[count, 1] = index, 0 if perception.startled else vigil.turns
        called[count, 2] = cues_of(body, commands[index], perception, mine, retreatings[profile], flankings[profile])
        vigil.turns, perception.startled = vigil.turns if perception.startled else 0, False
        vigil.until, vigil.nearest_m, vigil.farthest_m = math.inf, 0.0, math.inf
        count += 1
    return count
