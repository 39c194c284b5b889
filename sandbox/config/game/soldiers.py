"""Bodies, armour and what each class carries."""

from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Pair, choice, count, number, pair, switch

_ARMOURS: dict[str, dict[str, float | None]] = {
    "standard": {"points": 50, "direct": 4, "splash": 15},
    "agile": {"points": 100, "direct": 6, "splash": 25},
    "reinforced": {"points": 200, "direct": 10, "splash": 35},
    "max": {"points": 650, "direct": 2, "splash": None},
}
ARMOURS = tuple(_ARMOURS)
ARMS = ("none", "pistol", "carbine", "rifle", "shotgun", "heavy", "sniper", "anti_vehicle", "rocket", "suit")


class Armour(Section, key="armour", entries=_ARMOURS):
    """Armour takes its resistance out of each hit. A MAX takes it all, less its resistance to small arms."""

    points: float = number(0, 0, 2000, "", "Damage that it can absorb, from the next spawn or terminal.")
    direct: float = number(0, 0, 100, "", "Resistance to a bullet.")
    splash: float = number(0, 0, 100, "", "Resistance to a blast.")


class Loadout(Section, key="loadout", per_bot=True):
    """What a soldier gets at a spawn or a terminal. Each empire has its own weapon of a kind."""

    health: float = number(100, 1, 1000, "", "Full health, from the next spawn or terminal.")
    armour: str = choice(
        "standard", ARMOURS, "The suit worn, from the next spawn or terminal.",
        driver="agile", support="agile", hacker="agile", av="reinforced", max="max", vet="agile", ace="reinforced",
    )  # fmt: skip
    primary: str = choice(
        "rifle", ARMS, "The weapon in slot 1, from the next spawn or terminal.",
        driver="pistol", support="carbine", hacker="carbine", av="carbine", max="suit", vet="heavy", ace="heavy",
    )  # fmt: skip
    secondary: str = choice(
        "pistol", ARMS, "The weapon in slot 2, from the next spawn or terminal.",
        driver="none", av="anti_vehicle", max="none", vet="rocket", ace="anti_vehicle",
    )  # fmt: skip
    third: str = choice(
        "none", ARMS, "The weapon in slot 3, from the next spawn or terminal.", av="rocket", vet="rifle", ace="rifle"
    )
    grenades: int = count(2, 0, 20, "", "Grenades carried, from the next spawn or terminal.", max=0, vet=3, ace=3)
    ammunition: float = number(1, 0, 10, "×", "Scales the spare magazines carried, from the next spawn or terminal.")
    draw_time: float = number(1, 0.1, 5, "×", "Scales the time to change weapon.", support=1.8, driver=0.7)


class Rules(Section, key="rules"):
    """Physics and weapon rules, the same for bots and players."""

    friendly_fire: bool = switch(False, "Bullets and blasts hurt the shooter's own side.")
    burst_reset_s: float = number(0.25, 0.02, 3, "s", "A rest this long ends a burst and its recoil.")
    crouch_size: float = number(0.8, 0.3, 1, "×", "A crouched soldier's width as a target.")
    crouch_recoil: float = number(0.8, 0, 1, "×", "Recoil when crouched.")
    cover_m: float = number(2.5, 0.5, 10, "m", "Low cover shields a crouched soldier this near behind it.")
    wall_height_m: float = number(5, 2, 50, "m", "Sight and shots to and from aircraft clear walls above this.")
    falloff_m: float = number(75, 0, 300, "m", "Small-arms damage falls from here on.")
    falloff_to: float = number(0.25, 0, 1, "×", "Small-arms damage at the end of a bullet's flight.")
    near_miss_m: float = number(1.8, 0.5, 4, "m", "A bullet that passes this near counts as being under fire.")
    reach_m: float = number(2.2, 1, 6, "m", "How near a soldier must be to use something.")


class Grenade(Section, key="grenade"):
    """A thrown frag grenade."""

    damage: float = number(75, 0, 500, "", "Damage at the centre of the blast.")
    radius_m: float = number(7, 0.5, 20, "m", "Reach of the blast.")
    fuse_s: float = number(2.2, 0.3, 10, "s", "From the throw to the burst.")
    range_m: float = number(32, 2, 80, "m", "The longest throw.")
    drag: float = number(1.6, 0.2, 6, "1/s", "How quickly it slows.")
    bounce: float = number(0.45, 0, 1, "×", "Speed kept in a bounce off a wall.")
    throw_s: float = number(0.7, 0.1, 3, "s", "Time after a throw with no shooting.")


class Blast(Section, key="blast"):
    """Any explosion."""

    edge_damage: float = number(0.3, 0, 1, "×", "Damage at the rim of a blast.")
    heard_m: float = number(120, 0, 400, "m", "How far off a blast is heard.")


class Respawn(Section, key="respawn"):
    """Coming back after a death."""

    wait_s: float = number(5, 0, 120, "s", "Least time dead.")
    mobile_spawn_s: float = number(2, 0, 120, "s", "Extra wait to respawn at a mobile spawn.")
    camped_m: float = number(18, 0, 100, "m", "One who dies this near a spawn comes back at another, if there is one.")
    tower_s: float = number(4, 0, 120, "s", "Extra wait to respawn at a tower.")
    bot_delay_s: Pair = pair((1, 5), 0, 120, "s", "A bot's extra wait, as people dawdle at the map screen.")
