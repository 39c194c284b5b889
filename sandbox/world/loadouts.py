"""Gives a soldier its armour, weapons and ammunition."""

from sandbox.config.game.soldiers import ARMOURS, Armour, Loadout
from sandbox.config.game.weapons import EMPIRE_ARMS, WEAPONS, Weapon
from sandbox.config.names import CLASSES, NOBODY, SUITS, TEAMS, profile_index
from sandbox.config.tunables.tuning import Tuning
from sandbox.world.bodies import PRIMARY, SECONDARY, SLOTS, THIRD
from sandbox.world.things import Actor

KITS = tuple((name, suit) for name in CLASSES for suit in (SUITS if name == "max" else SUITS[:1]))
"""What a terminal offers, as (class, suit)."""


def equip(actor: Actor, tuning: Tuning) -> None:
    """Give the actor its class's armour, weapons and ammunition, all fresh. Health is left as it is."""
    body = actor.body
    actor.tuning = tuning.profile(actor.team, actor.class_name)
    loadout = actor.tuning[Loadout]
    body.profile = profile_index(actor.team, actor.class_name)
    body.full_health, body.health = loadout.health, min(body.health, loadout.health)
    body.armour_kind, body.heavy = ARMOURS.index(loadout.armour), loadout.armour == "max"
    body.armour = body.full_armour = tuning.each(Armour)[body.armour_kind].points
    body.grenades, body.slot, body.reloading = loadout.grenades, PRIMARY, False
    for slot in range(SLOTS):
        body.weapons[slot], body.loaded[slot], body.spare[slot] = NOBODY, 0, 0
    for slot, arm in ((PRIMARY, loadout.primary), (SECONDARY, loadout.secondary), (THIRD, loadout.third)):
        if arm != "none":
            name = EMPIRE_ARMS[f"{actor.suit} suit" if arm == "suit" else arm][TEAMS.index(actor.team)]
            give_weapon(actor, slot, name, tuning)


def give_weapon(actor: Actor, slot: int, name: str, tuning: Tuning) -> None:
    body, weapon = actor.body, tuning.each(Weapon)[WEAPONS.index(name)]
    body.weapons[slot], body.loaded[slot] = WEAPONS.index(name), weapon.magazine
    body.spare[slot] = round(weapon.magazine * weapon.magazines * actor.tuning[Loadout].ammunition)


def limit_ammunition(actor: Actor, shots: int) -> None:
    """Leave the soldier this many rounds for each weapon. With none, it loses its grenades too."""
    body = actor.body
    for slot in (PRIMARY, SECONDARY, THIRD):
        if body.weapons[slot] != NOBODY:
            body.loaded[slot] = min(body.loaded[slot], shots)
            body.spare[slot] = shots - body.loaded[slot]
    if shots == 0:
        body.grenades = 0
