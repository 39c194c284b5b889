"""Whose turn it is to think.

A turn comes ten times a second, or five in a placid state. In a routine state, most thinks would only find that the
legs are still running and the target is still there, so that much is checked here, and the mind is called when it
no longer holds.
"""

import math

import numpy as np
from numpy.typing import NDArray

from sandbox.arrays.kernel import entry_kernel, kernel
from sandbox.arrays.maths import length
from sandbox.arrays.records import Record, Rows, Small, record
from sandbox.bots.cues import cues_of
from sandbox.bots.intents import STALLED_S, WAYPOINTS, Legs
from sandbox.bots.nerves import Nerves
from sandbox.config.declared.flanking import Flanking
from sandbox.config.declared.nerve import Retreating
from sandbox.config.declared.tactics import Attention, Investigating
from sandbox.config.names import NOBODY, TICK_S
from sandbox.senses.contacts import CONTACTS_EACH, Contact, Eye
from sandbox.senses.perception import SWEEP_TICKS
from sandbox.world.bodies import Body, Command

MOST_TURNS = 12
"""That one think can stand for."""
_NEARLY_THERE_M = 10.0


@record
class Vigil(Record):
    """What a mind in a routine state waits for. Each think starts with `until` and the range wide open."""

    routine: bool
    turns: Small
    """Since it last thought without being startled."""
    until: float
    nearest_m: float
    """It thinks when its target is nearer than this, or farther than `farthest_m`."""
    farthest_m: float


@kernel
def _is_under_way(now: float, body: Body, legs: Legs) -> bool:
    """Whether the legs need nothing: they have no path, or make good headway on one with more to come."""
    if legs.path_count == 0:
        return True
    last = legs.path_count - 1
    return (
        legs.path_next < (WAYPOINTS // 2 if legs.path_count == WAYPOINTS else legs.path_count)
        and now - legs.headway_at <= STALLED_S
        and legs.lost_s == 0
        and legs.doors_ahead <= 0
        and length(legs.path_x[last] - body.x, legs.path_y[last] - body.y) > _NEARLY_THERE_M
    )


@kernel
def _sees_nothing_new(body: Body, eye: Eye, mine: Rows[Contact], vigil: Vigil, rules: Investigating) -> bool:
    if eye.focus == NOBODY:
        return eye.in_view == 0 and (eye.clue == NOBODY or mine[eye.clue].distance > rules.busy_m)
    in_range = vigil.nearest_m < mine[eye.focus].distance < vigil.farthest_m
    return in_range and (body.loaded[body.slot] > 0 or body.reloading)


@entry_kernel
def call_minds(
    tick: int, retuned: bool, bodies: Rows[Body], commands: Rows[Command], eyes: Rows[Eye], contacts: Rows[Contact],
    vigils: Rows[Vigil], legs: Rows[Legs], nerves: Rows[Nerves], attentions: Rows[Attention],
    investigatings: Rows[Investigating], retreatings: Rows[Retreating], flankings: Rows[Flanking],
    called: NDArray[np.int64],
) -> int:  # fmt: skip
    """Fills `called` with a row for each bot that thinks now: its handle, its turns (0 if startled) and its cues."""
    now, count = tick * TICK_S, 0
    for index in range(len(eyes)):
        eye, vigil, body = eyes[index], vigils[index], bodies[index]
        has_turn = (tick + index) % SWEEP_TICKS == 0
        if retuned:
            vigil.until = 0.0
        if not ((has_turn or eye.startled) and eye.active and body.alive):
            continue
        vigil.turns = min(vigil.turns + has_turn, MOST_TURNS)
        mine, profile = contacts[index * CONTACTS_EACH :], body.profile
        if not eye.startled and eye.placid:
            if (tick + index) % (2 * SWEEP_TICKS):
                continue
            if (
                vigil.routine
                and now < vigil.until
                and (vigil.turns + 2) * SWEEP_TICKS * TICK_S < attentions[profile].routine_s + 0.01
                and nerves[index].pressure < 1
                and _is_under_way(now, body, legs[index])
                and _sees_nothing_new(body, eye, mine, vigil, investigatings[profile])
            ):
                continue
        called[count, 0], called[count, 1] = index, 0 if eye.startled else vigil.turns
        called[count, 2] = cues_of(body, commands[index], eye, mine, retreatings[profile], flankings[profile])
        vigil.turns, eye.startled = vigil.turns if eye.startled else 0, False
        vigil.until, vigil.nearest_m, vigil.farthest_m = math.inf, 0.0, math.inf
        count += 1
    return count
