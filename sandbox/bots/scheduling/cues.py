"""Cues: things in a bot's situation that wake it, and that an interrupt can wait for."""

from enum import IntFlag

from sandbox.config.names import NOBODY
from sandbox.core.jit import kernel
from sandbox.core.tables import Rows
from sandbox.senses.contacts import CONTACTS_EACH, HEAVY, VEHICLE, Contact, Perception
from sandbox.senses.danger import Danger
from sandbox.senses.empty_vehicles import EMPTY_VEHICLES_EACH
from sandbox.world.bodies import Body, Command


class Cue(IntFlag):
    """Something that a bot senses. It thinks as soon as one appears."""

    ENEMY_IN_VIEW = 1
    """It sees an enemy that it has recognised."""
    CLUE = 2
    """It has a partial spot that it has not looked into."""
    ENEMY_KNOWN = 4
    """It knows of any enemy, in view or not."""
    ARMOUR_KNOWN = 8
    """It knows of an enemy vehicle with a crew, or of an exosuit."""
    EMPTY_VEHICLE = 16
    """It sees an enemy vehicle that it has recognised as empty."""
    INCOMING_ROCKET = 32
    """It sees a rocket coming at it."""
    AT_WORK = 64
    """It is hacking, mending or using something."""
    LIVE_GRENADE = 128
    """It has noticed a grenade that would catch it."""
    UNANSWERED_FIRE = 256
    """It has been under fire for a while without shooting back."""
    KILLING_GROUND = 512
    """It is moving toward a place where comrades keep dying."""


REVIEW = 1 << 30
"""No cue, but passed along with them: the think is one at which the interrupts that name no cue are asked."""

# Kernels take plain numbers.
_IN_VIEW, _CLUE, _KNOWN, _ARMOUR, _EMPTY_VEHICLE, _ROCKET, _AT_WORK, _GRENADE, _UNANSWERED, _GROUND = map(int, Cue)
MINOR_CUES = _CLUE | _EMPTY_VEHICLE | _GROUND
"""These do not wake a bot that has a target. It sees to them at its next think."""
TIMED_CUES = _IN_VIEW | _CLUE | _KNOWN | _ARMOUR | _EMPTY_VEHICLE | _AT_WORK | _UNANSWERED
"""These have had their reaction time, or need none. Any other cue starts one when it appears."""
FAST_CUES = _ROCKET
"""While one of these lasts, the bot thinks at every turn."""


@kernel
def cues_of(
    body: Body, command: Command, perception: Perception, contacts: Rows[Contact], empty_vehicles: Rows[Contact],
    sees_rocket: bool, danger: Danger, now: float,
) -> int:  # fmt: skip
    cues = _IN_VIEW * (perception.in_view > 0) | _CLUE * (perception.clue != NOBODY)
    cues |= _AT_WORK * (command.use != 0) | _ROCKET * sees_rocket
    cues |= _GRENADE * (danger.runs_at <= now < danger.bursts_at) | _UNANSWERED * (danger.ducks_at <= now + 1e-6)
    cues |= _GROUND * (danger.ground != NOBODY)
    for slot in range(CONTACTS_EACH):
        if contacts[slot].known:
            cues |= _KNOWN | _ARMOUR * (contacts[slot].kind in (HEAVY, VEHICLE))
    for slot in range(EMPTY_VEHICLES_EACH):
        cues |= _EMPTY_VEHICLE * (empty_vehicles[slot].full and empty_vehicles[slot].visible)
    return cues
