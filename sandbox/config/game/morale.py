"""Fear and fury: retreat, panic, the chaos of a big fight, and each team's style."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, count, number, pair


class Retreating(Section, key="retreat", per_bot=True):
    """Falling back. A bot under orders to defend leaves only for ammunition."""

    health: float = number(0, 0, 1000, "", "It falls back below this health; 0 for never.", veteran=35, commander=35)
    cover_m: float = number(18, 2, 50, "m", "How far it looks for cover to fall back to.")
    pace: float = number(0.9, 0.1, 1, "×", "Speed while backing away.")
    regroup_m: float = number(50, 0, 200, "m", "How far it goes to join a comrade.")
    regroup_s: Pair = pair((3, 6), 0, 60, "s", "Time that it gathers itself before pushing again.")
    keep_away_m: float = number(45, 0, 200, "m", "With no ammunition, it hides from an enemy this near, or gets away.")
    again_s: float = number(15, 1, 120, "s", "After one retreat it fights on for this long, however hurt.")


class Panicking(Section, key="panic", per_bot=True):
    """Shot while hacking or repairing."""

    cover_m: float = number(12, 2, 40, "m", "How far it runs for cover.")
    run_s: float = number(2.5, 0.3, 10, "s", "The longest that it runs.")
    wary_s: float = number(4, 0, 30, "s", "It takes up no tool for this long afterward.")


class Chaos(Section, key="chaos", per_bot=True):
    """Grenades, suppressive fire and flinching."""

    level: float = number(1, 0, 4, "×", "The one dial: scales grenades, suppression and flinching. 0 is a calm war.")
    grenades_per_min: float = number(9, 0, 60, "/min", "Throws by a bot that has a target within a throw.")
    grenade_group: float = number(3, 1, 10, "×", "Scales that rate if it knows of another enemy beside the target.")
    hidden_grenade_chance: float = number(0.35, 0, 1, "", "Chance of a grenade after an enemy that just hid.")
    grenade_error: float = number(0.12, 0, 0.5, "×", "Scatter of a throw, over its length.")
    pressure_per_miss: float = number(
        0.1, 0, 1, "", "Pressure from one near miss; at 1 a bot is pinned.", veteran=0.05, commander=0.04, exosuit=0.02
    )
    pressure_fade_s: float = number(2.5, 0.2, 20, "s", "Time in which pressure falls to about a third.")
    shaken_deg: float = number(1.2, 0, 10, "°", "Aim error added at full pressure.")
    pinned_s: Pair = pair((1, 2.2), 0.2, 10, "s", "Time that a pinned bot keeps its head down.")
    pinned_cover_m: float = number(6, 0, 30, "m", "How far a pinned bot dives for cover.")
    flinch_m: float = number(12, 0, 30, "m", "A blast, or a comrade's death, this near can make it flinch.")
    flinch_chance: float = number(0.75, 0, 1, "", "Chance to flinch.", veteran=0.4, commander=0.3, exosuit=0)
    flinch_s: Pair = pair((0.25, 0.55), 0.05, 3, "s", "Length of a flinch: it ducks, and stops firing.")


class Style(Section, key="style", per_bot=True):
    """What sets teams apart: one closes in, another pours on fire, and a third keeps its distance and goes around."""

    closing: float = number(1, 0.2, 10, "×", "Divides the range that it closes to.")
    barrage: float = number(1, 0, 5, "×", "Scales grenades, and fire at where an enemy hid.")
    flanking: float = number(1, 0, 3, "×", "Scales the chance to go around for an angle.")


class Objectives(Section, key="objective", per_bot=True):
    """Hacking what matters, for a bot that can."""

    console_m: float = number(30, 0, 300, "m", "It makes for a console this near.", infiltrator=70, commander=45)
    terminal_m: float = number(
        0, 0, 60, "m", "It hacks an enemy terminal this near, in passing.", infiltrator=35, commander=8
    )
    busy_m: float = number(18, 0, 150, "m", "At work with its tool, it ignores an enemy farther off than this.")


class Population(Section, key="population"):
    """Bots fill each team to its target, and leave as players join."""

    scale: float = number(1, 0, 3, "×", "Scales the targets that the scenario's `teams` set.")
    leader_from: int = count(10, 1, 3000, "bots", "A team of this many has a leader, from the next bot that joins.")
