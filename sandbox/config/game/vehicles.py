"""How vehicles handle."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import number


class Handling(Section, key="vehicle", entries="vehicles"):
    """One model of vehicle."""

    health: float = number(1, 1, 20000, "", "Full health.")
    top_km_h: float = number(60, 5, 200, "km/h", "Top speed.")
    acceleration_m_s2: float = number(5, 0.5, 30, "m/s²", "How fast it gathers speed.")
    turning_m: float = number(8, 2, 60, "m", "Radius of its tightest turn on the move.")
    pivot_deg_s: float = number(0, 0, 180, "°/s", "How fast it turns on the spot; 0 for wheels.")
    tonnes: float = number(1, 0.3, 80, "t", "Weight in a collision.")
    turret_deg_s: float = number(90, 10, 720, "°/s", "How fast its guns turn.")


class Driving(Section, key="driving"):
    """Rules for every vehicle."""

    reverse_pace: float = number(0.4, 0.1, 1, "×", "Top speed in reverse.")
    braking: float = number(2.2, 0.5, 6, "×", "Braking, over acceleration.")
    grip_m_s2: float = number(30, 2, 80, "m/s²", "Sideways grip; less lets a vehicle slide.")
    altitude_m: float = number(25, 8, 100, "m", "The height that aircraft fly at.")
    climb_m_s: float = number(8, 1, 40, "m/s", "How fast aircraft rise and land.")
    wreck_damage: float = number(60, 0, 500, "", "Damage from a vehicle's explosion.")
    wreck_m: float = number(7, 0.5, 20, "m", "Reach of a vehicle's explosion.")
    return_s: float = number(45, 1, 900, "s", "A destroyed vehicle that the map parks is replaced after this.")
    abandoned_s: float = number(120, 5, 3600, "s", "An empty vehicle in the field is cleared away after this.")
    spawn_apart_m: float = number(40, 0, 300, "m", "A mobile spawn works only this far from its side's spawn rooms.")
    seat_repair: float = number(0.4, 0.05, 1, "×", "Speed of a repair from a seat, over one from outside.")
    heard_m: float = number(45, 0, 300, "m", "How far off a moving vehicle is heard.")


class Roadkill(Section, key="roadkill"):
    """A vehicle that runs into a soldier. It hurts its own side only with `rules.friendly_fire`."""

    safe_km_h: float = number(12, 1, 200, "km/h", "A vehicle that closes no faster than this only pushes.")
    damage_per_km_h: float = number(4, 0, 50, "", "Damage for each km/h above the safe speed.")
