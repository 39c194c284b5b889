"""Signs that an urge may have something to act on. One that names a cue is not asked without it."""

from sandbox.config.game.flanking import Flanking
from sandbox.config.game.morale import Retreating
from sandbox.config.names import NOBODY
from sandbox.core.jit import kernel
from sandbox.core.tables import Rows
from sandbox.senses.contacts import CONTACTS_EACH, HEAVY, VEHICLE, Contact, Perception
from sandbox.world.bodies import Body, Command

NO_CUE = 0
ENEMY_IN_VIEW, CLUE, KNOWN_ARMOUR, KNOWN_VEHICLE, FLANK_RANGE, HURT_OR_EMPTY, AT_WORK = (1 << n for n in range(7))
EVERY_CUE = 2 * AT_WORK - 1
# A bot can come this much nearer between two thinks.
_FLANK_WARNING_M = 6.0


@kernel
def cues_of(
    body: Body,
    command: Command,
    perception: Perception,
    mine: Rows[Contact],
    retreating: Retreating,
    flanking: Flanking,
) -> int:
    cues = ENEMY_IN_VIEW * (perception.in_view > 0) | CLUE * (perception.clue != NOBODY) | AT_WORK * (command.use != 0)
    if body.health < retreating.health or body.loaded[body.slot] + body.spare[body.slot] == 0:
        cues |= HURT_OR_EMPTY
    for place in range(CONTACTS_EACH):
        contact = mine[place]
        if contact.known:
            cues |= KNOWN_VEHICLE * (contact.kind == VEHICLE) | KNOWN_ARMOUR * (contact.kind in (HEAVY, VEHICLE))
            cues |= FLANK_RANGE * (contact.distance < flanking.outer_m + _FLANK_WARNING_M)
    return cues
