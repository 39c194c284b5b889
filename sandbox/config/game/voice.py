"""The voice menu: needs, answers, warnings, taunts and celebrations."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, count, count_pair, number, pair, switch


class Voices(Section, key="voice"):
    """Any call from the voice menu."""

    range_m: float = number(40, 0, 300, "m", "How far a call carries, to friend and enemy.")
    gap_s: float = number(0.9, 0.1, 5, "s", "Least time between two calls from one bot.")
    chatter: bool = switch(True, "Taunts and celebrations. Needs, warnings and answers go on without it.")


class Helping(Section, key="help", per_bot=True):
    """Calling for help, and answering."""

    repeat_s: float = number(6, 1, 120, "s", "Least time before a need is called again.")
    helpers: Pair = count_pair((1, 2), 0, 8, "bots", "How many answer one call.")
    answer_s: Pair = pair((0.5, 1.3), 0, 10, "s", "From hearing a call to saying VVY.")
    stands_s: float = number(5, 0.5, 60, "s", "One who was busy may still answer this long after the call.")
    route_m: float = number(120, 0, 600, "m", "It does not answer if the way there is longer.")
    distracted_s: float = number(5, 0.5, 60, "s", "A helper drawn off for this long is no longer counted on.")
    give_up_s: float = number(45, 1, 300, "s", "A helper gives up this long after it answered.")
    lock_m: float = number(10, 2, 40, "m", "VNH means the nearest thing to hack within this of the caller.")
    try_s: Pair = pair((0.3, 0.9), 0, 10, "s", "It tries a locked door this long before it calls.")
    stay_s: Pair = pair((4, 8), 0, 120, "s", "A helper who finds nothing to do stays with the caller this long.")


class Distress(Section, key="distress", per_bot=True):
    """When a bot calls VVV."""

    health: float = number(0.35, 0, 1, "×", "It calls under this share of its health; an exosuit, of its armour.")
    pinned: float = number(1, 0, 1.5, "", "It calls above this much pressure from near misses; at 1.5, never.")
    gasp_s: Pair = pair((0.5, 1.5), 0, 10, "s", "From being in trouble to calling.")
    again_s: Pair = pair((12, 25), 0, 300, "s", "Wait before it calls again; never under help.repeat_s.")
    shared_m: float = number(30, 0, 300, "m", "It does not call while a comrade this near has just called.")
    shared_s: float = number(8, 0, 60, "s", "How long that comrade's call speaks for it too.")


class Warnings(Section, key="warning", per_bot=True):
    """VWT, VWV and VWA."""

    troops: int = count(1, 1, 8, "", "Enemy soldiers that it must have in view to call VWT.")
    delay_s: Pair = pair((0.4, 1.1), 0, 10, "s", "From recognising a threat to calling it.")
    stale_s: float = number(1.5, 0.1, 30, "s", "A threat unsensed for this long is not called.")
    again_s: float = number(25, 1, 300, "s", "A threat that it heard called is not called again for this long.")
    same_m: float = number(70, 0, 300, "m", "Vehicles, or aircraft, this near each other are one threat.")
    error_m: float = number(3, 0, 30, "m", "Most error in where a hearer takes the threat to be.")


class Cheering(Section, key="cheer"):
    """Celebrations and taunts."""

    voices: Pair = count_pair((1, 6), 0, 20, "bots", "How many celebrate one event.")
    first_s: Pair = pair((0.3, 0.8), 0, 10, "s", "From the event to the first cheer, or to a taunt.")
    stagger_s: Pair = pair((0.15, 0.7), 0.02, 5, "s", "Time from one bot's cheer to the next one's.")
    pesky_kills: int = count(2, 0, 50, "", "A vehicle that has killed this many is pesky.")
    streak: int = count(10, 1, 100, "", "Ending a streak this long is celebrated.")
    domination: int = count(3, 2, 50, "", "Unanswered kills of one victim that earn a taunt.")


class Flavour(Section, key="flavour", per_bot=True):
    """A class's way of talking."""

    gloats: bool = switch(False, "It adds a taunt to its cheer.", veteran=True, commander=True)
