"""A bot's order of concerns."""

from enum import IntEnum


class Priority(IntEnum):
    """An interrupt can break off only what one of a lower priority began.

    The numbers leave room between them: `Priority.COMBAT + 1` is above a fight, and below flanking.
    """

    PLAYER_CONTROL = 1000
    """Nothing interrupts a bot whose body the player has taken."""

    # Staying alive.
    FLEE_GRENADE = 950
    PANIC = 900
    RETREAT = 800
    DODGE_ROCKET = 770

    # What is worth leaving a fight for.
    DISMOUNT = 750
    HIJACK_CREWED_VEHICLE = 740
    TAKE_NEARBY_VEHICLE = 730
    EVADE_VEHICLE = 720
    TAKE_COVER = 715
    FLANK = 710

    COMBAT = 700

    # Below a fight, so that new orders reach a driver at once.
    DRIVE = 610
    RIDE = 600

    TURN_TO_DANGER = 560
    CAUTION = 550
    # What somebody is waiting for.
    LOCKED_DOOR = 530
    ANSWER_CALL = 520
    REJOIN_SQUAD = 510

    # Errands. They outrank a mere clue, since gunfire is everywhere in a war.
    HUNT_ARMOUR = 420
    REPAIR_VEHICLE = 410
    DEMOLISH_SPAWN = 400
    HACK_IN_PASSING = 390
    TAKE_SEAT = 380
    WAIT_FOR_MEDIC = 370
    CHANGE_SUIT = 360
    FETCH_VEHICLE = 350
    HACK_OBJECTIVE = 340
    MEND = 330
    HIJACK_EMPTY_VEHICLE = 320

    KEEP_AWAY = 310
    INVESTIGATE = 300

    # Where to go when nothing is happening.
    ASSAULT = 120
    REVENGE = 110
    DUTY = 100

    IDLE = -(2**31)
    """That of a bot in no state, which anything can interrupt."""
