"""The values that each of a game's weapons has."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import choice, count, number

ROLES = ("infantry", "vehicle", "aircraft")
"""What a weapon is meant for."""


class Weapon(Section, key="weapon", entries="weapons"):
    """A gun. Its hits come from where the bullet flies."""

    role: str = choice("infantry", ROLES, "What bots pick it for. One for infantry counts as small arms.")
    damage: float = number(0, 0, 2000, "", "Damage to a soldier, for each pellet.")
    max_damage: float = number(0, 0, 2000, "", "Damage to a soldier in powered armour.")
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
