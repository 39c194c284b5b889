"""Doors, terminals and the tools that work on things."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Curve, count, curve, number

_SKILL = (0, 3, "skill")


class Doors(Section, key="door"):
    """A door opens by itself for those whom it admits."""

    sensor_m: float = number(2.5, 1, 8, "m", "It opens for someone this near.")
    open_s: float = number(5, 0.2, 60, "s", "It closes this long after the last one passed.")
    heard_m: float = number(10, 0, 60, "m", "How far off an opening door is heard.")


class Terminals(Section, key="terminal"):
    """Equipment and vehicle terminals."""

    use_s: float = number(1, 0, 10, "s", "Time to resupply, change class or order a vehicle.")


class Hacking(Section, key="hack"):
    """Time to hack, by skill. Damage, or letting go, starts it over."""

    door_s: Curve = curve(((1, 3), (2, 1), (3, 1)), _SKILL, 0.1, 120, "s", "Time to hack a door.")
    terminal_s: Curve = curve(((1, 10), (2, 5), (3, 3)), _SKILL, 0.1, 120, "s", "Time to hack a terminal.")
    console_s: Curve = curve(((1, 40), (2, 20), (3, 15)), _SKILL, 0.1, 120, "s", "Time to hack a console.")
    vehicle_s: Curve = curve(((1, 15), (2, 8), (3, 5)), _SKILL, 0.1, 120, "s", "Time to hack a vehicle.")
    lasts_s: float = number(60, 1, 900, "s", "A hacked door or terminal serves the hacker's side this long.")


class Skills(Section, key="skill", per_bot=True):
    """What a class can do with its tool; the same for a player."""

    hacking: int = count(0, 0, 3, "", "0 cannot hack; 3 is fastest.", infiltrator=3, commander=3, veteran=1)
    heal_per_s: float = number(0, 0, 200, "/s", "Health given to a soldier.", medic=20, commander=20, veteran=10)
    armour_per_s: float = number(0, 0, 200, "/s", "Armour given to a soldier.", medic=30, commander=30, veteran=12)
    vehicle_per_s: float = number(
        0, 0, 2000, "/s", "Health given to a vehicle.", medic=140, commander=140, crewman=100, veteran=50
    )


class Capturing(Section, key="capture"):
    """Taking a base. A tower changes hands as soon as it is hacked."""

    hold_s: float = number(60, 0, 1800, "s", "A hacked console must be held this long.")
