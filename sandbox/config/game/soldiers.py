"""Bodies, armour and what each class carries."""

from sandbox.config.tunables.sections import GameNames, Section
from sandbox.config.tunables.tunable import Pair, count, entry_of, number, pair, switch

ARMS = ("none", "pistol", "carbine", "rifle", "shotgun", "heavy", "sniper", "anti_vehicle", "rocket", "suit")
"""The kinds of weapon that a loadout can name. The game says which weapon each is for a team."""


class Armour(Section, key="armour", entries="armour"):
    """Armour takes its resistance out of each hit. An exosuit takes it all, less its resistance to small arms."""

    points: float = number(0, 0, 2000, "", "Damage that it can absorb, from the next spawn or terminal.")
    direct: float = number(0, 0, 100, "", "Resistance to a bullet.")
    splash: float = number(0, 0, 100, "", "Resistance to a blast.")


class Loadout(Section, key="loadout", per_bot=True):
    """What a soldier gets at a spawn or a terminal. Each team can have its own weapon of a kind."""

    health: float = number(100, 1, 1000, "", "Full health, from the next spawn or terminal.")
    armour: str = entry_of("armour", "standard", "The suit worn, from the next spawn or terminal.")
    primary: str = entry_of("weapons", "rifle", "The weapon in slot 1, from the next spawn or terminal.", ARMS)
    secondary: str = entry_of("weapons", "pistol", "The weapon in slot 2, from the next spawn or terminal.", ARMS)
    third: str = entry_of("weapons", "none", "The weapon in slot 3, from the next spawn or terminal.", ARMS)
    throwable: str = entry_of("throwables", "grenade", "The kind of grenade carried, from the next spawn or terminal.")
    grenades: int = count(2, 0, 20, "", "Grenades carried, from the next spawn or terminal.")
    ammunition: float = number(1, 0, 10, "×", "Scales the spare magazines carried, from the next spawn or terminal.")
    draw_time: float = number(1, 0.1, 5, "×", "Scales the time to change weapon.", medic=1.8, crewman=0.7)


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


class Grenade(Section, key="throwable", entries="throwables"):
    """A thrown grenade, which bursts into a blast, smoke or both."""

    damage: float = number(75, 0, 500, "", "Damage at the centre of the blast.")
    radius_m: float = number(7, 0.5, 20, "m", "Reach of the blast or the smoke.")
    fuse_s: float = number(2.2, 0.3, 10, "s", "From the throw to the burst.")
    range_m: float = number(32, 2, 80, "m", "The longest throw.")
    drag: float = number(1.6, 0.2, 6, "1/s", "How quickly it slows.")
    bounce: float = number(0.45, 0, 1, "×", "Speed kept in a bounce off a wall.")
    throw_s: float = number(0.7, 0.1, 3, "s", "Time after a throw with no shooting.")
    smoke_s: float = number(0, 0, 120, "s", "How long its smoke lasts; 0 for none.")
    smoke_sight_m: float = number(2.5, 0.1, 40, "m", "How far anyone can see through its smoke.")

    @classmethod
    def groups(cls, names: GameNames) -> dict[str, str]:
        """The keys of the plain grenade are older than the catalogue, and have no prefix."""
        return {entry: entry if entry == "grenade" else group for entry, group in super().groups(names).items()}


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
