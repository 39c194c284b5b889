"""Every weapon, and which empire carries which."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import choice, count, number

ROLES = ("infantry", "vehicle", "aircraft")
"""What a weapon is meant for."""

_COLUMNS = (
    "role damage max_damage vehicle_damage pellets magazine magazines refire_s reload_s draw_s "
    "speed_m_s range_m spread_deg kick splash_m best_m heard_m"
)
# A dash marks a value that means nothing for that weapon: a vehicle's gun is never drawn, and never runs dry.
# One that holds a single shot fires no bursts, so it has no kick.
_TABLE = """
repeater      infantry  20   20   4   1  20  5  0.2   1.6  0.5   500 200  0.25 1.5  0   16  50
beamer        infantry  22   22   5   1  16  6  0.25  1.6  0.5   500 200  0.25 1.5  0   16  50
mag_scatter   infantry  13   13   2   6  8   6  0.6   1.8  0.5   400 100  2.6  1    0   7   50
suppressor    infantry  17   17   3   1  25  7  0.12  1.9  0.6   500 200  0.15 1    0   20  70
cycler        infantry  18   18   4   1  50  4  0.115 2.3  0.6   500 200  0    1    0   26  70
gauss         infantry  20   20   5   1  30  6  0.125 2    0.6   500 200  0    1    0   26  70
pulsar        infantry  20   20   5   1  40  5  0.13  2.1  0.6   500 200  0    1    0   26  70
sweeper       infantry  12   12   2   8  12  5  0.75  2.4  0.6   400 100  2.4  1    0   8   70
mini_chaingun infantry  18   18   4   1  100 3  0.09  3.2  0.75  500 200  0.45 0.8  0   18  80
jackhammer    infantry  13   13   3   8  16  5  0.65  3    0.75  400 100  2.2  1    0   8   80
lasher        infantry  30   30   8   1  35  5  0.19  2.8  0.75  120 90   0.35 1    0   18  80
bolt_driver   infantry  100  100  20  1  1   20 0.5   2.2  0.6   500 300  0    -    0   90  120
striker       vehicle   35   125  175 1  5   4  0.8   3    0.75  80  200  0.2  1    1.5 45  90
phoenix       vehicle   50   250  350 1  1   12 0.5   2.2  0.75  60  200  0.2  -    2   45  90
lancer        vehicle   25   125  175 1  6   4  0.9   3    0.75  400 250  0.2  1    0   55  90
decimator     vehicle   80   300  400 1  1   3  0.5   3.2  0.75  45  120  0.4  -    2.5 25  90
dual_cycler   infantry  18   18   5   1  150 4  0.08  3    -     500 200  0.7  0.6  0   18  90
scattercannon infantry  13   13   3   8  30  4  0.55  3    -     400 100  2.6  1    0   8   90
quasar        infantry  26   26   7   1  80  4  0.13  3    -     500 200  0.6  0.7  0   18  90
pounder       vehicle   22   60   90  1  24  5  0.45  3    -     80  140  0.6  1    2   35  90
falcon        vehicle   35   110  170 1  16  5  0.85  3    -     90  180  0.4  1    1.5 35  90
comet         vehicle   26   75   110 1  20  5  0.55  3    -     70  160  0.5  1    1.5 35  90
burster       aircraft  9    12   36  1  40  6  0.25  3    -     300 220  0.5  0.4  0   60  90
sparrow       aircraft  18   25   85  1  12  8  0.6   3    -     220 220  0.3  0.4  0   60  90
starfire      aircraft  12   16   50  1  24  7  0.35  3    -     260 220  0.4  0.4  0   60  90
chaingun      infantry  20   20   12  1  100 -  0.11  3    -     500 200  0.5  0.5  0   35  100
light_cannon  vehicle   55   120  220 1  6   -  1.1   3    -     130 200  0.3  1    3.5 50  130
heavy_cannon  vehicle   100  250  480 1  4   -  2.2   4    -     150 220  0.3  1    5   60  150
rail_gun      vehicle   70   200  340 1  6   -  1.5   4    -     400 250  0.2  1    2   65  130
rocket_pod    vehicle   35   60   90  1  12  -  0.3   4    -     110 180  0.9  0.5  3   60  120
blade         infantry  20   20   2   3  99  50 0.4   0.1  0.2   60  3.2  9    0    0   1.6 12
"""
_ENTRIES = {
    name: dict(zip(_COLUMNS.split(), [role, *(None if v == "-" else float(v) for v in values)], strict=True))
    for name, role, *values in map(str.split, _TABLE.strip().splitlines())
}
WEAPONS = tuple(_ENTRIES)
BLADE = "blade"
"""Its cut is a short fan of pellets, shown with no flash and no count of shots."""

EMPIRE_ARMS = {
    # TR, NC, VS
    "pistol": ("repeater", "mag_scatter", "beamer"),
    "carbine": ("suppressor",) * 3,
    "rifle": ("cycler", "gauss", "pulsar"),
    "shotgun": ("sweeper",) * 3,
    "heavy": ("mini_chaingun", "jackhammer", "lasher"),
    "sniper": ("bolt_driver",) * 3,
    "anti_vehicle": ("striker", "phoenix", "lancer"),
    "rocket": ("decimator",) * 3,
    "anti_infantry suit": ("dual_cycler", "scattercannon", "quasar"),
    "anti_vehicle suit": ("pounder", "falcon", "comet"),
    "anti_air suit": ("burster", "sparrow", "starfire"),
}


class Weapon(Section, key="weapon", entries=_ENTRIES):
    """A gun. Its hits come from where the bullet flies."""

    role: str = choice("infantry", ROLES, "What bots pick it for. One for infantry counts as small arms.")
    damage: float = number(0, 0, 2000, "", "Damage to a soldier, for each pellet.")
    max_damage: float = number(0, 0, 2000, "", "Damage to a MAX.")
    vehicle_damage: float = number(0, 0, 5000, "", "Damage to a vehicle.")
    pellets: int = count(1, 1, 16, "", "Bullets in one shot.")
    magazine: int = count(1, 1, 500, "shots", "Shots between reloads, from the next one.")
    magazines: int = count(0, 0, 50, "", "Spare magazines carried, from the next spawn or terminal.")
    refire_s: float = number(1, 0.03, 10, "s", "Time between shots.")
    reload_s: float = number(1, 0.1, 15, "s", "Time to reload.")
    draw_s: float = number(0.5, 0, 5, "s", "Time to draw it.")
    speed_m_s: float = number(500, 10, 1500, "m/s", "Speed of the bullet.")
    range_m: float = number(200, 1, 500, "m", "The bullet is spent after this.")
    spread_deg: float = number(0, 0, 15, "°", "Scatter of every shot, before recoil.")
    kick: float = number(1, 0, 10, "×", "Scales the recoil of each shot.")
    splash_m: float = number(0, 0, 15, "m", "Reach of the blast where it lands; 0 for none.")
    best_m: float = number(20, 1, 200, "m", "The range that a bot wants with it.")
    heard_m: float = number(70, 0, 400, "m", "How far off a shot is heard.")
