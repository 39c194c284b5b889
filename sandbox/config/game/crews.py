"""What bots do with vehicles, in them and against them."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, count, number, pair


class DriverTactics(Section, key="drive", per_bot=True):
    """At the wheel."""

    pace: float = number(0.85, 0.1, 1, "×", "Cruising speed, over the vehicle's top speed.")
    corner_pace: float = number(0.3, 0.05, 1, "×", "Speed into a right-angled corner, over top speed.")
    caution: float = number(1.7, 1, 5, "×", "It starts to brake this many stopping distances early.")
    nudge_m_s: float = number(1.5, 0.3, 10, "m/s", "Speed at which it edges through comrades on foot.")
    weave_deg: float = number(4, 0, 20, "°", "How far it strays from its line on open ground.")
    stand_off_m: Pair = pair((20, 45), 5, 150, "m", "It takes up a post this far from the place to attack.")
    post_s: Pair = pair((6, 14), 1, 120, "s", "Time at one post before it shifts to another.")
    engage_m: float = number(80, 0, 300, "m", "It leaves its route for an enemy this near; a pilot, half as far again.")
    keep_range: float = number(0.7, 0.1, 2, "×", "It fights at this share of its main gun's best range.")
    circle_chance: float = number(0.4, 0, 1, "", "Chance that a tank circles rather than halts. A buggy always does.")
    halt_s: Pair = pair((2.5, 6), 0.5, 60, "s", "Time that it halts, or circles one way, before it thinks again.")
    pass_m: float = number(75, 20, 300, "m", "A pilot flies on this far past the target before turning.")
    retreat_health: float = number(0.35, 0, 1, "×", "It retreats when the vehicle's health is under this share.")
    retreat_m: float = number(80, 10, 400, "m", "How far it falls back to repair.")
    calm_s: float = number(6, 0, 60, "s", "It counts as under threat for this long after it saw an enemy or was hit.")
    forget_s: float = number(4, 0.5, 60, "s", "It drives on this long after it last saw its enemy.")
    unload_s: float = number(4, 0.5, 30, "s", "Time that it stands for its passengers to get out.")


class VehicleSupply(Section, key="motor_pool", per_bot=True):
    """How a driver comes by a vehicle."""

    fetch_m: float = number(110, 0, 600, "m", "It walks this far for a parked vehicle or a vehicle terminal.")
    handy_m: float = number(20, 0, 100, "m", "A vehicle this near is taken even in a fight, or under a goto or patrol.")
    most_vehicles: int = count(8, 0, 100, "", "Bots pull no more while their side has this many in use.")
    cooldown_s: float = number(40, 0, 900, "s", "Time before the same bot pulls another.")
    keep_s: float = number(30, 1, 600, "s", "Others leave a vehicle alone this long after its driver steps out.")


class Fleet(Section, key="fleet", per_bot=True):
    """Shares of what drivers pull. A kind that the side already has in use is less likely."""

    buggy: float = number(15, 0, 100, "", "Share of buggies.")
    light_tank: float = number(18, 0, 100, "", "Share of light tanks.")
    tank: float = number(32, 0, 100, "", "Share of the team's own tank.")
    transport: float = number(10, 0, 100, "", "Share of transports.")
    mobile_spawn: float = number(10, 0, 100, "", "Share of mobile spawns.")
    aircraft: float = number(15, 0, 100, "", "Share of aircraft.")


class Crewing(Section, key="crew", per_bot=True):
    """Gunners and passengers."""

    wait_s: float = number(15, 0, 120, "s", "A driver waits this long for a gunner or passengers.")
    seek_m: float = number(0, 0, 200, "m", "It takes an empty gun seat this near, unasked.", medic=45)
    ride_m: float = number(35, 0, 200, "m", "It boards a waiting transport this near.")
    walk_m: float = number(70, 0, 600, "m", "It takes no transport to a place nearer than this.")
    driver_gone_s: float = number(3, 0, 120, "s", "It gets out this long after the driver has gone.")
    drop_m: Pair = pair((35, 55), 5, 200, "m", "A transport unloads, and a mobile spawn parks, this far from the goal.")
    off_per_s: float = number(
        1.25, 0.1, 20, "/s", "How promptly each passenger gets off, so that they file out one by one."
    )
    chase_s: float = number(
        40, 1, 120, "s", "It gives up on a vehicle or a terminal that it has not reached in this time."
    )


class Repairing(Section, key="repair", per_bot=True):
    """Mending vehicles."""

    below: float = number(0.8, 0, 1, "×", "It repairs a vehicle whose health is under this share.")
    seek_m: float = number(0, 0, 200, "m", "It goes this far to repair a comrade's vehicle.", medic=45)
    wary_m: float = number(25, 0, 200, "m", "An enemy in sight this near makes it put the tool away.")
    most_hands: int = count(2, 1, 8, "", "It stays away if this many are already at it.")


class AntiVehicle(Section, key="anti_vehicle", per_bot=True):
    """On foot against vehicles."""

    hunt_m: float = number(0, 0, 400, "m", "It goes this far after a known vehicle or exosuit.", tank_hunter=140)
    demolish_m: float = number(
        0, 0, 200, "m", "It fires on an enemy mobile spawn seen this near.", tank_hunter=70, veteran=30
    )
    fear_m: float = number(35, 0, 200, "m", "With nothing to hurt a vehicle, it keeps clear of one this near.")
    cover_m: float = number(14, 0, 50, "m", "How far it runs for cover from a vehicle.")
    hide_s: Pair = pair((2.5, 5), 0.5, 60, "s", "Time that it keeps its head down.")
    hack_empty_m: float = number(30, 0, 150, "m", "It hacks an empty enemy vehicle that it sees this near.")
    hack_crewed_m: float = number(0, 0, 150, "m", "The same for a crewed one that has stopped.", infiltrator=18)
