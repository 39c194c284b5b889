"""How a bot notices danger, and keeps out of it."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, count, number, pair


class GrenadeSense(Section, key="live_grenade", per_bot=True):
    """Noticing a live grenade, and running from it."""

    chance: float = number(
        0.75, 0, 1, "", "Chance to notice one that it sees or hears.", veteran=0.97, commander=0.98, exosuit=0.4
    )
    delay_s: Pair = pair(
        (0.05, 0.3),
        0,
        3,
        "s",
        "Time before it runs, on top of its reaction.",
        veteran=(0.02, 0.12),
        commander=(0.02, 0.12),
    )
    heard_m: float = number(6, 0, 20, "m", "It hears one that rolls this near, even behind it.")


class TouchSense(Section, key="touch", per_bot=True):
    """Noticing an enemy who walks into it. It then reacts as it does to a sound."""

    chance: float = number(0.5, 0, 1, "", "Chance to notice, in each tenth of a second.", veteran=0.8, commander=0.8)


class UnderFire(Section, key="under_fire", per_bot=True):
    """Getting away from fire that it cannot answer."""

    hits: float = number(
        2, 0.25, 20, "", "Hits that it takes without shooting back first.", veteran=1, commander=1, exosuit=5
    )
    near_miss: float = number(0.2, 0, 1, "×", "How much of a hit a near miss counts for.")
    chance: float = number(0.8, 0, 1, "", "Chance that it then acts.", veteran=0.96, commander=0.96)
    delay_s: Pair = pair((0.35, 0.75), 0, 5, "s", "Time before it acts.", veteran=(0.28, 0.45), commander=(0.28, 0.45))
    patience_s: float = number(
        2, 0, 20, "s", "Time that it allows itself to answer an attacker who is within its range."
    )
    cover_m: float = number(16, 0, 50, "m", "How far it runs for cover.")
    hide_s: Pair = pair((1.5, 3.5), 0.2, 30, "s", "It hides or weaves for this long after the last hit.")


class Screening(Section, key="smoke_screen", per_bot=True):
    """Throwing smoke, if it carries any, when it is outranged, under fire in the open, or falling back."""

    chance: float = number(0.7, 0, 1, "", "Chance that it throws.")
    share: float = number(0.45, 0.1, 1, "×", "Where it aims: this share of the way to the threat.")
    outranged: float = number(2, 0.5, 10, "×", "An enemy beyond this multiple of its weapon's best range outranges it.")
    again_s: float = number(10, 1, 120, "s", "Having decided, it thinks no more of smoke for this long.")


class Casualties(Section, key="casualties"):
    """How a team's deaths add up to a killing ground."""

    radius_m: float = number(6, 1, 20, "m", "Deaths this near each other count as one place.")
    remember_s: float = number(30, 1, 300, "s", "The place is forgotten this long after its last death.")


class Caution(Section, key="caution", per_bot=True):
    """Coming to a killing ground: a place where comrades keep dying."""

    deaths: int = count(2, 1, 20, "", "Deaths that make it wary of a place.")
    delay_s: float = number(1, 0, 20, "s", "Time that it takes to learn of the first of them, and of each one after.")
    heed_m: float = number(14, 2, 60, "m", "It decides what to do this far from the edge of the place.")
    chance: float = number(0.8, 0, 1, "", "Chance that it takes care.", veteran=0.96, commander=0.96, exosuit=0.4)
    round_chance: float = number(0.65, 0, 1, "", "Chance that it then goes round, if there is a way.")
    detour_m: float = number(60, 0, 300, "m", "The longest detour that it takes to go round.")
    throw_chance: float = number(0.6, 0, 1, "", "Chance that it throws a grenade through first, if it stays.")
    party: int = count(3, 1, 12, "", "It waits until this many can go together, itself included.")
    wait_s: Pair = pair((3, 6), 0.5, 30, "s", "The longest that it waits for them.")
    again_s: float = number(12, 1, 120, "s", "Having decided, it pays no heed to such places for this long.")


class TacticalRouting(Section, key="tactical_route", per_bot=True):
    """Short routes to cover and round a flank. A metre of safe ground costs 1."""

    exposure: float = number(
        2, 0, 20, "", "Extra cost of a metre in view of an enemy that it knows of.", veteran=4, commander=4
    )
    deaths: float = number(1.5, 0, 20, "", "Extra cost of a metre of a killing ground, for each death there.")
