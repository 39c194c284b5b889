"""The director's settings."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Curve, count, curve, number, switch

_CLOCK = (0, 600, "s")


class Directing(Section, key="director"):
    """Waves: how many enemies come, and when. The curves run over the fight's time, and stay level after it."""

    least: Curve = curve(
        ((0, 2), (300, 4), (600, 6)), _CLOCK, 0, 100, "", "Fewest enemies alive. It tops them up even without points."
    )
    most: Curve = curve(
        ((0, 6), (180, 12), (240, 7), (600, 24)), _CLOCK, 0, 100, "", "Most enemies alive. It wins over the fewest."
    )
    income: Curve = curve(((0, 3), (180, 6), (240, 3), (600, 12)), _CLOCK, 0, 100, "/s", "Points earned.")
    interval_s: Curve = curve(((0, 5), (600, 3)), _CLOCK, 0.1, 60, "s", "Time from one spawn to the next.")
    batch: int = count(3, 1, 100, "", "Most enemies in one spawn.")
    bank: float = number(80, 0, 10_000, "", "Most points kept, unless the enemy that it is saving for costs more.")
    tell_s: float = number(2, 0.2, 60, "s", "Time between tellings of where an enemy's player is.")
    flanking: bool = switch(True, "The players' enemies flank, whatever flank.enabled says.")


class EnemyType(Section, key="enemy", entries="classes"):
    """Waves: what the director can buy."""

    cost: float = number(
        10, 0, 1000, "", "Points paid for one.",
        crewman=6, medic=12, tank_hunter=18, exosuit=45, veteran=25, commander=60,
    )  # fmt: skip
    share: float = number(
        40, 0, 100, "", "How often it is the next one saved for; with 0 it never comes.",
        crewman=6, medic=8, infiltrator=6, tank_hunter=8, exosuit=12, veteran=20, commander=4,
    )  # fmt: skip
